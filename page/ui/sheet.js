// The one dialog that can lie over a screen.

/** @import { Child } from "./dom.js" */
import { words } from "../welcome.js";
import { button, fill, html, part, rescueFocus } from "./dom.js";
import { icon } from "./pieces.js";

/** @type {{dialog: HTMLDialogElement, closing: AbortController, refresh?: () => unknown} | undefined} */
let open;
/** Whether the page itself is on its way back from a sheet's entry in the history. */
let isGoingBack = false;

addEventListener("popstate", () => {
  if (!isGoingBack) closeSheet();
  isGoingBack = false;
  matchHistory();
});
// A reload keeps the entry, but not the sheet.
matchHistory();

/** An open sheet has an entry in the history, so that Back closes it and leaves the screen alone. */
function matchHistory() {
  if (isGoingBack || Boolean(open) === Boolean(history.state?.sheet)) return;
  isGoingBack = !open;
  if (open) history.pushState({ sheet: true }, "");
  else history.back();
}

/**
 * @param {string} title
 * @param {Child | Child[]} content
 * @param {(body: HTMLElement) => unknown} [refresh] Fills the body now, and whenever the room changes.
 */
export function openSheet(title, content, refresh) {
  closeSheet();
  const titled = { "aria-labelledby": "sheet-title" };
  const body = html("div", { class: "sheet-body", tabindex: 0, role: "group", ...titled }, content);
  const close = button("bare", icon("close"), closeSheet, { "aria-label": words.page_close });
  const heading = html("div", { class: "sheet-top" }, html("h2", { id: "sheet-title" }, title), close);
  // Outside an open dialog, nothing is seen clearly or read out.
  const dialog = html("dialog", { class: "sheet", ...titled }, heading, part("alerts"), body);
  // A drag that only ends on the backdrop is a click on it too. And a slip there must not lose what has been typed.
  dialog.onpointerdown = ({ target }) => {
    dialog.onclick = target === dialog && !body.querySelector("form") ? closeSheet : null;
  };
  dialog.onclose = () => open?.dialog === dialog && closeSheet();
  open = { dialog, closing: new AbortController(), refresh: refresh && (() => refresh(body)) };
  document.body.append(dialog);
  dialog.showModal();
  matchHistory();
  refreshSheet();
}

/** Fires when the sheet that is open now closes, to cancel what was asked for it. */
export function sheetClosing() {
  return open?.closing.signal;
}

export function closeSheet() {
  if (!open) return;
  part("screen").before(part("alerts"));
  open.dialog.close();
  open.dialog.remove();
  open.closing.abort();
  open = undefined;
  // What closed it may go on to open another, or to another address.
  setTimeout(matchHistory);
  rescueFocus(part("screen"));
}

/** Once a sheet has closed. The way back from its entry in the history would cancel a reload that had begun. */
export function reloadPage() {
  if (history.state?.sheet) addEventListener("popstate", () => location.reload(), { once: true });
  else location.reload();
}

export function refreshSheet() {
  open?.refresh?.();
}

/**
 * Shows in `place` what comes of a request, or why nothing did.
 * @template T
 * @param {HTMLElement} place
 * @param {Promise<T>} reply
 * @param {(reply: T) => Child | Child[]} draw
 */
export function fillFrom(place, reply, draw) {
  reply.then(
    (value) => fill(place, draw(value)),
    (refusal) => fill(place, html("p", { class: "problem", role: "alert" }, refusal.message)),
  );
}
