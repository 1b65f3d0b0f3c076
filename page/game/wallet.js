// What a player holds: notes and title cards.

/** @import { Table } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { recall } from "../memory.js";
import { html } from "../ui/dom.js";
import { token } from "../ui/pieces.js";
import { deedButton } from "./cards.js";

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
  const deeds = held.sites.map((position) => deedButton(room, position));
  return html(
    "section",
    { class: "panel wallet" },
    html("h2", { class: "named" }, token(seat), html("span", {}, held.heading)),
    (!room.view.has_real_dice || recall("notes")) && html("ul", { class: "notes" }, bundles),
    deeds.length > 0 && html("div", { class: "deeds" }, deeds),
  );
}
