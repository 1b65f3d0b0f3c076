// A link to the room, as a QR code and as text to send.

/** @import { Links } from "../types.js" */
import { button, fill, html, svg } from "../dom.js";
import { fillFrom } from "../sheet.js";

/** Scanners need this many light squares round a code. */
const MARGIN = 4;

/**
 * @param {Promise<Links>} links
 * @param {string} advice
 */
export function invitation(links, advice) {
  const element = html("div", { class: "invitation" });
  /** @type {(reply: Links, index: number) => import("../dom.js").Child[]} */
  const draw = (reply, index) => {
    const { url, code } = reply.links[index];
    const field = html("input", { value: url, readonly: true, "aria-label": "Link" });
    field.addEventListener("focus", () => field.select());
    const copier = button(
      "small",
      "Copy",
      async () => (copier.textContent = (await copy(field)) ? "Copied" : "Selected"),
    );
    const next = () => fill(element, draw(reply, (index + 1) % reply.links.length));
    return [
      !reply.local && code && picture(code),
      html("p", {}, reply.local ? "This link works only on this computer. For phones, run: pasa serve --lan" : advice),
      html("div", { class: "link" }, field, copier),
      reply.links.length > 1 && button("quiet", "Does not open? Try another address", next),
    ];
  };
  fillFrom(element, links, (reply) => draw(reply, 0));
  return element;
}

/** @param {string[]} rows */
function picture(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const side = rows.length + 2 * MARGIN;
  const frame = {
    class: "qr",
    viewBox: `${-MARGIN} ${-MARGIN} ${side} ${side}`,
    role: "img",
    "aria-label": "QR code of the link",
  };
  return svg("svg", frame, svg("path", { d: runs.join("") }));
}

/**
 * Over plain HTTP there is no `navigator.clipboard`, but copying a selection still works.
 * @param {HTMLInputElement} field
 */
async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
