// The seats as a list, with who holds each.

/** @import { SeatActions } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Room } from "./room.js" */
import { html } from "../ui/dom.js";
import { token } from "../ui/pieces.js";
import { words } from "../welcome.js";

/**
 * @param {Room} room
 * @param {(actions: SeatActions, seat: number) => Child | Child[]} controls
 */
export function seatList({ view, you }, controls) {
  const rows = view.seats.map(({ name, is_host, has_stand_in, is_away }, seat) => {
    const tags = [
      view.is_shared && is_host && words.page_host,
      view.is_shared && you.seats[seat].is_own && words.page_you,
      has_stand_in && words.page_computer_plays,
      is_away && words.page_away,
    ];
    const who = [html("bdi", {}, name), ...tags.map((tag) => tag && html("span", { class: "tag" }, tag))];
    return html(
      "li",
      { class: "seat" },
      token(seat),
      html("span", { class: "who" }, who),
      controls(you.seats[seat], seat),
    );
  });
  return html("ol", { class: "seats" }, rows);
}
