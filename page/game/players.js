// A tile for each player, with their score.

/** @import { Motion, Table } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { fill, html } from "../ui/dom.js";
import { token } from "../ui/pieces.js";
import { words } from "../welcome.js";

/** @param {Room} room */
export function playerTiles(room) {
  const tiles = room.view.seats.map(({ name }, seat) => {
    const [score, status] = [html("b", { class: "score" }), html("small")];
    const named = html("span", { class: "named" }, token(seat), html("bdi", { title: name }, name));
    return { element: html("li", { class: `player seat-${seat}` }, named, score, status), score, status };
  });
  const list = { class: "players", "aria-label": words.page_players, "data-count": tiles.length };

  return {
    element: html(
      "ol",
      list,
      tiles.map((tile) => tile.element),
    ),

    /** @type {(table: Table, asked: number | null) => void} */
    update({ players }, asked) {
      for (const [seat, { element, score, status }] of tiles.entries()) {
        const { has_stand_in, is_away } = room.view.seats[seat];
        const absence = (has_stand_in && words.page_computer_plays) || (is_away && words.page_away);
        element.ariaCurrent = seat === asked ? "true" : null;
        fill(score, players[seat].score);
        fill(
          status,
          absence || players[seat].hindrance || (room.view.is_shared && room.you.seats[seat].is_own && words.page_you),
        );
      }
    },

    /** @param {Extract<Motion, {type: "pay"}>} payment */
    pay({ seat, change, is_gain, score }) {
      const tile = tiles[seat];
      const earlier = tile.element.querySelectorAll(".change").length;
      const look = { class: `change ${is_gain ? "gain" : "loss"}`, "aria-hidden": "true", "--earlier": earlier };
      const label = html("span", look, change);
      label.onanimationend = () => label.remove();
      tile.element.append(label);
      fill(tile.score, score);
    },
  };
}
