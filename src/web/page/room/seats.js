// A seat in a list, with who holds it.

/** @import { Child } from "../dom.js" */
/** @import { Room } from "./room.js" */
import { html } from "../dom.js";
import { token } from "../pieces.js";

/**
 * @param {Room} room
 * @param {number} seat
 * @param {Child} beside
 * @param {Child} [below]
 */
export function seatRow(room, seat, beside, below) {
  const { name, host, bot } = room.view.seats[seat];
  const tags = [host && "host", room.ownSeats.includes(seat) && "you", bot && "computer", room.isAway(seat) && "away"];
  const who = html(
    "span",
    { class: "who" },
    html("bdi", {}, name),
    tags.map((tag) => tag && html("span", { class: "tag" }, tag)),
  );
  return html("li", {}, html("div", { class: "seat" }, token(seat), who, beside), below);
}
