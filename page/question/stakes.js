// Where each player stands in an auction or a deal.

/** @import { Stake } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Room } from "../room/room.js" */
import { html } from "../ui/dom.js";
import { token } from "../art/token.js";
import { icon } from "../ui/pieces.js";
import { deedButton } from "../board/cards.js";

/** In words, for an offer that is being put together. @param {Stake[]} stakes */
export function stakeList(stakes) {
  const items = stakes.map(({ seat, text, notes }) => {
    const remarks = notes.map((note) => html("span", { class: `tone-${note.tone}` }, ` ${note.text}`));
    return html("li", { class: "stake" }, token(seat), html("p", {}, html("b", {}, text), remarks));
  });
  return items.length > 0 && html("ul", { class: "stakes" }, items);
}

/** As pictures: each bidder, or what each side would give and to whom. @type {(room: Room, stakes: Stake[]) => Child} */
export function stakePictures(room, stakes) {
  const isDeal = stakes.some((stake) => stake.notes.length > 0);
  const items = stakes.map(({ seat, text, squares, sum, notes, is_out }, index) =>
    html(
      "li",
      { class: `stake is-picture ${is_out ? "is-out" : ""}` },
      html("span", { class: "unseen" }, text),
      token(seat),
      squares.map((square) => deedButton(room, square)),
      sum && html("b", { "aria-hidden": "true" }, sum),
      isDeal && [icon("go_to"), token(stakes[1 - index].seat)],
      notes.map((note) => html("span", { class: note.tone === "aside" ? "unseen" : `tone-${note.tone}` }, note.text)),
    ),
  );
  return items.length > 0 && html("ul", { class: isDeal ? "stakes" : "stakes is-brief" }, items);
}
