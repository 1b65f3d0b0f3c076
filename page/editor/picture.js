// The board that is being edited, as it last could be played. A tap on it edits what is there.

/** @import { Editor } from "../types.js" */
/** @import { Work } from "./work.js" */
import { ring } from "../board/ring.js";
import { track } from "../board/track.js";
import { fill, html, isOutdated } from "../ui/dom.js";
import { words } from "../welcome.js";
import { openPart } from "./part.js";

/** @param {Work} work */
export function picture(work) {
  const [field, advice] = [html("div", { class: "playfield" }), html("p", { class: "aside", role: "status" })];
  /** Where a new jump begins, once that has been tapped. @type {number | undefined} */
  let from;

  /** @param {number} position */
  function tapTrack(position) {
    const there = work.design.parts.find((part) => part.values.from?.trim() === String(position));
    const blank = work.view?.lists[0].addition?.part;
    if (from === undefined && there) return openPart(work, there.id);
    if (blank && from !== undefined && from !== position)
      work.add({ ...blank, values: { from: String(from), leads_to: String(position) } });
    from = from === undefined ? position : undefined;
    markStart();
  }

  function markStart() {
    for (const [position, tile] of field.querySelectorAll(".tile").entries())
      tile.classList.toggle("is-picked", position === from);
    fill(advice, from === undefined ? words.page_tap_a_start : words.page_tap_an_end);
  }

  return {
    element: html("div", { class: "picture" }, field, advice),

    /** @param {Editor} view */
    update({ board, lists }) {
      field.classList.toggle("is-outdated", !board);
      const ids = lists[0].rows.map((row) => row.id);
      if (!board || !isOutdated(field, [board, ids])) return;
      const isRing = board.type === "ring";
      const drawing = isRing ? ring(board.squares, (at) => openPart(work, ids[at])) : track(board, tapTrack);
      field.replaceChildren(drawing.element);
      if (isRing) return fill(advice, words.page_tap_a_square);
      drawing.element.querySelector("svg")?.setAttribute("aria-label", words.page_board);
      markStart();
    },
  };
}
