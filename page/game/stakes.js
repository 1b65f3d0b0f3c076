// Where each player stands in an auction or a deal.

/** @import { Stake } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { html } from "../ui/dom.js";
import { token } from "../ui/pieces.js";
import { deedButton } from "./cards.js";

/**
 * @param {Room} room
 * @param {Stake[]} stakes
 * @param {boolean} [hasDeeds] Whether each site comes with a button for its title card.
 */
export function stakeList(room, stakes, hasDeeds = true) {
  const items = stakes.map(({ seat, text, squares, notes, is_out }) => {
    const remarks = notes.map((note) => html("span", { class: `tone-${note.tone}` }, ` ${note.text}`));
    const deeds = hasDeeds && squares.map((square) => deedButton(room, square));
    return html(
      "li",
      { class: `stake ${is_out ? "is-out" : ""}` },
      token(seat),
      html("p", {}, html("b", {}, text), remarks),
      deeds && deeds.length > 0 && html("div", { class: "deeds" }, deeds),
    );
  });
  const isBrief = stakes.every((stake) => stake.notes.length === 0);
  return items.length > 0 && html("ul", { class: `stakes ${isBrief ? "is-brief" : ""}` }, items);
}
