// A tile for each player: their face, their score, and how they stand. A tap on it opens the rest.

/** @import { PlayerStatus, Purse, Table } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { token } from "../art/token.js";
import { fill, html, isOutdated } from "../ui/dom.js";
import { icon } from "../ui/pieces.js";
import { words } from "../welcome.js";
import { deedMark } from "../board/cards.js";
import { openWallet } from "./wallet.js";

/** @typedef {ReturnType<typeof playerTiles>} PlayerTiles */

/** @param {Room} room */
export function playerTiles(room) {
  const tiles = room.view.seats.map((_, seat) =>
    html("button", { type: "button", class: `player seat-${seat}`, onclick: () => openWallet(room, seat) }),
  );

  return {
    element: html(
      "ol",
      { class: "players", "aria-label": words.page_players },
      tiles.map((tile) => html("li", {}, tile)),
    ),

    tile: (/** @type {number} */ seat) => tiles[seat],

    /** @type {(table: Table, asked: number | null) => void} */
    update(table, asked) {
      const { players } = table;
      for (const [seat, tile] of tiles.entries()) {
        const { name, score, worth, share, is_leading, is_out, wallet } = players[seat];
        const sites = wallet?.sites.map((site) => [site, table.sites[site]?.is_mortgaged]);
        const all = [
          score,
          worth,
          share,
          is_leading,
          players[seat].hindrance,
          players[seat].jail_cards,
          sites,
          room.view.seats[seat],
          room.you.seats[seat].is_own,
        ];
        if (!isOutdated(tile, [all, seat === asked])) continue;
        tile.ariaCurrent = seat === asked ? "true" : null;
        tile.classList.toggle("is-out", is_out);
        fill(
          tile,
          html("bdi", { title: name }, name),
          html("span", { class: "face" }, token(seat), is_leading && badge("crown", words.page_leading)),
          html("b", { class: "score scenery" }, score),
          html("small", { class: "status" }, status(room, seat, players[seat])),
          worth && html("small", { class: "worth" }, worth),
          wallet &&
            html(
              "span",
              { class: "holdings", "aria-hidden": "true" },
              wallet.sites.map((site) => deedMark(room, site)),
            ),
          html("span", { class: "share", "--share": share / 100 }),
        );
      }
    },

    /** Shows a player's cash ahead of the rest, and gives where. @type {(purse: Purse) => Element} */
    showCash({ seat, score }) {
      const figure = /** @type {Element} */ (tiles[seat].querySelector(".score"));
      fill(figure, score);
      isOutdated(tiles[seat], null);
      return figure;
    },
  };
}

/** What most needs saying of a player. @type {(room: Room, seat: number, player: PlayerStatus) => Node | string | null | false} */
function status({ view, you }, seat, { hindrance, is_jailed, is_out, brief_hindrance, jail_cards }) {
  const { has_stand_in, is_away, level } = view.seats[seat];
  if (has_stand_in && !is_out) return badge("bot", words.page_computer_plays);
  if (is_away) return badge("away", words.page_away);
  if (hindrance && brief_hindrance) return badge(is_out ? "out" : is_jailed ? "jail" : "asleep", hindrance);
  if (jail_cards > 0) return badge("key", words.page_keeps_card);
  return level ?? (view.is_shared && you.seats[seat].is_own && words.page_you);
}

/** @type {(name: string, meaning: string) => HTMLElement} */
function badge(name, meaning) {
  return html(
    "span",
    { class: `badge badge-${name}`, title: meaning },
    icon(name),
    html("span", { class: "unseen" }, meaning),
  );
}
