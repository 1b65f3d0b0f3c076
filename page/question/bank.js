// The banker's ways of putting things right.

/** @import { Room } from "../room/room.js" */
import { button, html } from "../ui/dom.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { words } from "../welcome.js";
import { answer } from "./answer.js";

/** @param {Room} room */
export function openCorrections(room) {
  const row = (/** @type {string} */ title, /** @type {string} */ advice, /** @type {() => unknown} */ act) =>
    button("row", [html("b", {}, title), html("small", {}, advice)], act);
  const undo = () => {
    closeSheet();
    room.attempt({ type: "undo", step: room.view.step });
  };
  const forms = (room.you.bank?.corrections ?? []).map(({ title, advice, open }) =>
    row(title, advice, () => answer(room, { type: "open", open }, title)),
  );
  openSheet(words.page_put_right, [
    room.you.may.undo && row(words.page_undo_last, words.page_undo_advice, undo),
    ...forms,
  ]);
}
