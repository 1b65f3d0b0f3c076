// Events as lines to read.

/** @import { GameEvent } from "../types.js" */
import { html } from "../dom.js";
import { token } from "../pieces.js";

/**
 * An event's main line. A payment's comes after any notes that were broken, and before the indented details.
 * @param {GameEvent} event
 */
export function gist(event) {
  const lines = (event.text ?? "").split("\n").filter((line) => !line.startsWith(" "));
  return (event.kind === "payment" ? lines.at(-1) : lines[0]) ?? "";
}

/** @param {GameEvent[]} events */
function logLines(events) {
  return events.map((event) => {
    const thrower = event.kind === "throw" && event.player !== undefined && token(event.player);
    return html("p", { class: `logged logged-${event.kind}` }, thrower, event.text);
  });
}

/**
 * Shows the latest events in a box that scrolls, and stays at its end unless the reader has gone back.
 * @param {HTMLElement} box
 * @param {GameEvent[]} events
 */
export function fillLog(box, events) {
  const isAtEnd = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
  box.replaceChildren(...logLines(events));
  if (isAtEnd) box.scrollTop = box.scrollHeight;
}
