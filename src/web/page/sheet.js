// The one dialog that can lie over a screen.

/** @import { Child } from "./dom.js" */
import { button, fill, html, part } from "./dom.js";
import { icon } from "./pieces.js";

/** @type {{dialog: HTMLDialogElement, refresh?: () => unknown} | undefined} */
let open;

/**
 * @param {string} title
 * @param {Child | Child[]} content
 * @param {(body: HTMLElement) => unknown} [refresh] Fills the body now, and whenever the room changes.
 */
export function openSheet(title, content, refresh) {
  closeSheet();
  const body = html(
    "div",
    { class: "sheet-body", tabindex: 0, role: "group", "aria-labelledby": "sheet-title" },
    content,
  );
  const close = button("bare", icon("close"), closeSheet, { "aria-label": "Close" });
  const heading = html("div", { class: "sheet-top" }, html("h2", { id: "sheet-title" }, title), close);
  const dialog = html("dialog", { class: "sheet", "aria-labelledby": "sheet-title" }, heading, body);
  dialog.addEventListener("click", (event) => event.target === dialog && closeSheet());
  dialog.addEventListener("close", () => open?.dialog === dialog && closeSheet());
  open = { dialog, refresh: refresh && (() => refresh(body)) };
  document.body.append(dialog);
  // Outside an open dialog, nothing is seen clearly or read out.
  dialog.append(part("alerts"));
  dialog.showModal();
  refreshSheet();
}

export function closeSheet() {
  if (!open) return;
  document.body.append(part("alerts"));
  open.dialog.close();
  open.dialog.remove();
  open = undefined;
}

export function refreshSheet() {
  open?.refresh?.();
}

export function isSheetOpen() {
  return open !== undefined;
}

/**
 * Asks before doing something that affects everyone.
 * @param {string} question
 * @param {string} consequence
 * @param {string} yes
 * @param {() => unknown} act
 */
export function confirmSheet(question, consequence, yes, act) {
  const agree = () => {
    closeSheet();
    act();
  };
  const answers = html("div", { class: "buttons" }, button("", "Go back", closeSheet), button("primary", yes, agree));
  openSheet(question, [html("p", {}, consequence), answers]);
}

/**
 * Shows in `place` what comes of a request, or why nothing did.
 * @template T
 * @param {HTMLElement} place
 * @param {Promise<T>} reply
 * @param {(reply: T) => Child | Child[]} draw
 */
export function fillFrom(place, reply, draw) {
  return reply.then(
    (value) => fill(place, draw(value)),
    (refusal) => fill(place, html("p", { class: "problem", role: "alert" }, refusal.message)),
  );
}
