// Runs the core off the page's thread. The first message sets it up, and each later one is a call.

import { XzReadableStream } from "xz-decompress";
import load, { Device } from "./core/pasa.js";

/** @type {Promise<Device> | undefined} */
let device;

/** @param {string} base64 */
async function unsqueezed(base64) {
  const text = atob(base64);
  const squeezed = new Uint8Array(text.length);
  // A plain loop is twice as quick as `map`, and every visit waits for it.
  for (let index = 0; index < text.length; index++) squeezed[index] = text.charCodeAt(index);
  const stream = new XzReadableStream(/** @type {ReadableStream<Uint8Array>} */ (new Response(squeezed).body));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {{code: string, seed: Uint8Array, preferences: string}} setting */
async function start({ code, seed, preferences }) {
  await load({ module_or_path: await unsqueezed(code) });
  return new Device(seed, preferences);
}

/** Calls are answered in order, though one may first have a pack to unpack. @type {Promise<unknown>} */
let lastCall = Promise.resolve();

/** @param {{call: string, bytes: Uint8Array, squeezed?: string}} message */
async function answer({ call, bytes, squeezed }) {
  const [core, load] = [await device, squeezed ? await unpacked(squeezed) : bytes];
  postMessage(core?.call(call, load, performance.now()));
}

/** A pack that has been spoilt is empty. @param {string} squeezed */
async function unpacked(squeezed) {
  const packed = await unsqueezed(squeezed).catch(() => new Uint8Array());
  return new TextEncoder().encode(new TextDecoder("utf-16be").decode(packed));
}

self.onmessage = ({ data }) => {
  if (!device) device = start(data);
  else lastCall = lastCall.then(() => answer(data)).catch(fail);
};

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage(null);
}
