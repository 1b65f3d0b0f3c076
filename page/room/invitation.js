// A link to the room, as a QR code and as text to send.

/** @import { Reply, Request } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Room } from "./room.js" */
import { button, fill, html, svg } from "../ui/dom.js";
import { icon } from "../ui/pieces.js";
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
  /** @type {(reply: Extract<Reply, {type: "links"}>, index: number) => Child[]} */
  const draw = (reply, index) => {
    const { url, code } = reply.links[index];
    const next = () => fill(element, draw(reply, (index + 1) % reply.links.length));
    return [
      !reply.local && code && picture(code),
      html("p", {}, reply.advice),
      !reply.local && shareButton(url),
      linkField(url),
      reply.links.length > 1 && button("quiet", words.page_other_address, next),
    ];
  };
  fillFrom(element, room.ask(request, "links"), (reply) => draw(reply, 0));
  return element;
}

/** Opens the phone's own share sheet, which browsers offer only over HTTPS. @param {string} url */
function shareButton(url) {
  // Closing the sheet without choosing anyone counts as a failure.
  const share = () => navigator.share({ title: "pasa", text: words.page_preview_title, url }).catch(() => {});
  return "share" in navigator && button("primary", [icon("send"), words.page_send_invitation], share);
}

/** A link, with a button that copies it. @param {string} url */
export function linkField(url) {
  const field = html("input", { value: url, readonly: true, "aria-label": words.page_link });
  // The element that is on show may be an earlier one, which was made to look like this.
  const onclick = async (/** @type {{currentTarget: HTMLElement}} */ { currentTarget: pressed }) =>
    fill(
      pressed,
      (await copy(/** @type {HTMLInputElement} */ (pressed.previousSibling))) ? words.page_copied : words.page_selected,
    );
  return html(
    "div",
    { class: "link" },
    field,
    html("button", { type: "button", id: "copy", class: "button small", onclick }, words.page_copy),
  );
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
