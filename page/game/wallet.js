// What a player holds: notes and title cards.

/** @import { Table } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { html } from "../ui/dom.js";
import { icon, token } from "../ui/pieces.js";
import { coloured, openSquare, squareAt } from "./cards.js";

/**
 * @param {Room} room
 * @param {Table} table
 */
export function wallet(room, table) {
  const seat = room.you.wallet;
  const held = table.players[seat].wallet;
  if (!held) return null;

  const bundles = held.notes.map(({ value, label, count }) =>
    html(
      "li",
      { class: count === 0 && "is-empty" },
      html("span", { class: `note note-${value}` }, label),
      ` ×${count}`,
    ),
  );
  const deeds = held.sites.map((position) => {
    const [square, site] = [squareAt(room, position), table.sites[position]];
    const look = { type: "button", class: `deed ${coloured(square)}`, title: site?.text };
    return html(
      "button",
      { ...look, onclick: () => openSquare(room, position) },
      square.name,
      site?.has_house && icon("house"),
    );
  });
  return html(
    "section",
    { class: "panel wallet" },
    html("h2", { class: "named" }, token(seat), html("span", {}, held.heading)),
    html("ul", { class: "notes" }, bundles),
    deeds.length > 0 && html("div", { class: "deeds" }, deeds),
  );
}
