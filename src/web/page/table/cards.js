// Title cards, and what the other squares say when they are tapped.

/** @import { Player, Square } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { fill, html } from "../dom.js";
import { factList, icon, token } from "../pieces.js";
import { openSheet } from "../sheet.js";

/**
 * @param {Player[]} players
 * @param {Square} square
 */
export function ownerOf(players, { name, price }) {
  const seat = players.findIndex((player) => player.sites?.includes(name));
  if (seat < 0) return { seat: undefined, hasHouse: false, text: price === null ? "" : "Unsold" };
  const hasHouse = players[seat].houses?.includes(name) === true;
  return { seat, hasHouse, text: `Owned by ${players[seat].name}${hasHouse ? ", with a house" : ""}` };
}

/** @param {Square} square */
export function titleCard({ name, kind, colour, facts, blurb }) {
  const top = html("p", { class: "card-top" }, icon(kind), name);
  return html(
    "div",
    { class: `card kind-${kind} colour-${colour}` },
    top,
    facts.length > 0 ? factList(facts) : html("p", {}, blurb),
  );
}

/**
 * @param {Room} room
 * @param {Square} square
 */
export function openSquare(room, square) {
  openSheet(square.name, null, (body) => {
    const { seat, text } = ownerOf(room.players, square);
    fill(
      body,
      titleCard(square),
      text && html("p", { class: "named centred" }, seat !== undefined && token(seat), text),
    );
  });
}
