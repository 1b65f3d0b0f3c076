// What a player holds: notes and title cards.

/** @import { Square } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { html } from "../dom.js";
import { icon, rupees, token } from "../pieces.js";
import { openSquare } from "./cards.js";

/**
 * The wallet of this device's player. For a watcher, or a device that is passed round, it follows the turn.
 * @param {Room} room
 * @param {Square[]} squares
 */
export function wallet(room, squares) {
  const [own, asked] = [room.ownSeats, room.view.ask?.player ?? 0];
  const seat = own.length === 0 || own.includes(asked) ? asked : own[0];
  const { name, notes, sites = [], houses = [] } = room.players[seat];
  if (!notes) return null;

  const bundles = Object.entries(notes).map(([value, count]) =>
    html(
      "li",
      { class: count === 0 && "is-empty" },
      html("span", { class: `note note-${value}` }, rupees(Number(value))),
      ` ×${count}`,
    ),
  );
  const deeds = squares
    .filter((square) => sites.includes(square.name))
    .map((square) => {
      const hasHouse = houses.includes(square.name);
      const look = {
        type: "button",
        class: `deed kind-${square.kind} colour-${square.colour}`,
        "aria-label": hasHouse && `${square.name}, with a house`,
      };
      return html(
        "button",
        { ...look, onclick: () => openSquare(room, square) },
        square.name,
        hasHouse && icon("house"),
      );
    });
  return html(
    "section",
    { class: "panel wallet" },
    html("h2", { class: "named" }, token(seat), html("span", {}, html("bdi", {}, name), "'s notes and title cards")),
    html("ul", { class: "notes" }, bundles),
    deeds.length > 0 && html("div", { class: "deeds" }, deeds),
  );
}
