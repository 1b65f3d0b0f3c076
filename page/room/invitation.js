// A link to the room, as a QR code and as text to send.

/** @import { Reply, Request } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Room } from "./room.js" */
import { button, fill, html, svg } from "../ui/dom.js";
import { fillFrom } from "../ui/sheet.js";
import { words } from "../welcome.js";

/** Scanners need this many light squares round a code. */
const MARGIN = 4;

/**
 * @param {Room} room
 * @param {Request} request One that is answered with links.
 */
export function invitation(room, request) {
  const element = html("div", { class: "invitation" });
  /** @type {(reply: Extract<Reply, {type: "links"}>, index: number, copied?: string) => Child[]} */
  const draw = (reply, index, copied) => {
    const { url, code } = reply.links[index];
    const field = html("input", { value: url, readonly: true, "aria-label": words.page_link });
    const copyLink = async () =>
      fill(element, draw(reply, index, (await copy(element)) ? words.page_copied : words.page_selected));
    const next = () => fill(element, draw(reply, (index + 1) % reply.links.length));
    return [
      !reply.local && code && picture(code),
      html("p", {}, reply.advice),
      html("div", { class: "link" }, field, button("small", copied ?? words.page_copy, copyLink, { id: "copy" })),
      reply.links.length > 1 && button("quiet", words.page_other_address, next),
    ];
  };
  fillFrom(element, room.ask(request, "links"), (reply) => draw(reply, 0));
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
    "aria-label": words.page_qr_code,
  };
  return svg("svg", frame, svg("path", { d: runs.join("") }));
}

/**
 * Over plain HTTP there is no `navigator.clipboard`, but copying a selection still works.
 * @param {HTMLElement} invitation
 */
async function copy(invitation) {
  const field = /** @type {HTMLInputElement} */ (invitation.querySelector("input"));
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
