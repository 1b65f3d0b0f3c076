// The languages other than English. The one file holds them all. The hosted page fetches each when it is needed.

import { recall, remember } from "../page/memory.js";
import { part } from "../page/ui/dom.js";

const PATIENCE_MS = 15_000;

/**
 * A language's pack, compressed and in base64; none if it cannot be had. An earlier version's is better than none.
 * @param {string} tag
 */
export async function findPack(tag) {
  const { textContent: all, dataset } = part("packs");
  const [kept, version] = [recall(`pack:${tag}`), dataset.version ?? ""];
  if (all || kept?.version === version) return all || kept?.squeezed;
  try {
    const response = await fetch(`${tag}.pack?${version}`, { signal: AbortSignal.timeout(PATIENCE_MS) });
    const bytes = Array.from(new Uint8Array(await response.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(
      "",
    );
    // Some hosts answer for a missing file with a page of their own.
    if (!bytes.startsWith("\xfd7zXZ")) return kept?.squeezed;
    const squeezed = btoa(bytes);
    remember(`pack:${tag}`, { version, squeezed });
    return squeezed;
  } catch {
    return kept?.squeezed;
  }
}
