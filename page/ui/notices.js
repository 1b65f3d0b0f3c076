// Short news. It has a row of its own under the top bar, or in the open sheet, so it covers nothing.

/** @import { Child } from "./dom.js" */
import { Refusal } from "../connection.js";
import { button, html, part } from "./dom.js";

const NOTICE_MS = 4000;
const READING_MS_PER_LETTER = 50;
const MOST_NOTICES = 2;
const MOST_ANNOUNCEMENTS = 12;

/** @param {string} text */
export function readingTime(text) {
  return text.length * READING_MS_PER_LETTER;
}

/**
 * It goes by itself, once the page has been in view for long enough.
 * @param {Child | Child[]} text
 * @param {"plain" | "trouble"} [tone]
 */
export function notify(text, tone = "plain") {
  const notice = html("p", { class: `notice ${tone}` }, text);
  const expire = () => setTimeout(() => notice.remove(), NOTICE_MS + readingTime(notice.textContent));
  append(part("notices"), notice, MOST_NOTICES);
  if (document.hidden) document.addEventListener("visibilitychange", expire, { once: true });
  else expire();
}

/** Makes a notice of a refusal. Any other error is a fault, and goes on its way. @param {unknown} error */
export function complain(error) {
  if (!(error instanceof Refusal)) throw error;
  notify(error.message, "trouble");
}

/**
 * It stays until its button is pressed, or another takes its place.
 * @type {(text: string, label: string, onPress: () => void) => void}
 */
export function notifyUntilPressed(text, label, onPress) {
  const press = () => {
    notice.remove();
    onPress();
  };
  const notice = html("p", { class: "notice named" }, html("span", {}, text), button("small", label, press));
  append(part("lasting-notice"), notice, 1);
}

/** @param {string} text For screen readers alone. */
export function announce(text) {
  append(part("announcer"), html("p", {}, text), MOST_ANNOUNCEMENTS);
}

/** @type {(list: HTMLElement, item: HTMLElement, most: number) => void} */
function append(list, item, most) {
  list.append(item);
  if (list.childElementCount > most) list.firstElementChild?.remove();
}
