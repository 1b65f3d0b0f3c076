// Title cards, and what the other squares say when they are tapped.

/** @import { Square } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { fill, html } from "../ui/dom.js";
import { factList, icon, token } from "../ui/pieces.js";
import { openSheet } from "../ui/sheet.js";

/** @type {(room: Room, position: number) => Square} */
export function squareAt({ board }, position) {
  return /** @type {{squares: Square[]}} */ (board).squares[position];
}

/** The classes that give a square's `--colour`. @param {Square} square */
export function coloured({ kind, colour }) {
  return `kind-${kind} colour-${colour}`;
}

/** @param {Square} square */
export function titleCard(square) {
  const { name, kind, facts, blurb } = square;
  const top = html("p", { class: "card-top" }, icon(kind), name);
  return html(
    "div",
    { class: `card ${coloured(square)}` },
    top,
    facts.length > 0 ? factList(facts) : html("p", { class: "blurb" }, blurb),
  );
}

/** @type {(room: Room, position: number) => void} */
export function openSquare(room, position) {
  const square = squareAt(room, position);
  openSheet(square.name, null, (body) => {
    const site = room.view.game?.table.sites[position];
    fill(
      body,
      titleCard(square),
      site && html("p", { class: "named centred" }, site.owner !== null && token(site.owner), site.text),
    );
  });
}
