// The strip of players, each with their cash or position.

/** @import { GameEvent } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { fill, html } from "../dom.js";
import { rupees, token } from "../pieces.js";

/** @param {Room} room */
export function playerStrip(room) {
  const chips = room.view.seats.map(({ name }, seat) => {
    const [score, note] = [html("b", { class: "score" }), html("small")];
    const element = html(
      "li",
      { class: `player seat-${seat}` },
      token(seat),
      html("bdi", { title: name }, name),
      score,
      note,
    );
    return { element, score, note };
  });

  /** @type {(seat: number | null | undefined, text: string, look: string) => void} */
  function float(seat, text, look) {
    if (typeof seat !== "number") return;
    const { element } = chips[seat];
    const earlier = element.querySelectorAll(".change").length;
    const change = html("span", { class: `change ${look}`, "aria-hidden": "true", "--earlier": earlier }, text);
    change.addEventListener("animationend", () => change.remove());
    element.append(change);
  }

  return {
    element: html(
      "ol",
      { class: "players", "aria-label": "Players", "data-count": chips.length },
      chips.map((chip) => chip.element),
    ),

    update() {
      for (const [seat, { cash, position }] of room.players.entries()) {
        const { element, score, note } = chips[seat];
        const { bot, device } = room.view.seats[seat];
        const standIn = bot && device !== null && "computer plays";
        element.ariaCurrent = seat === room.view.ask?.player ? "true" : null;
        fill(score, cash === undefined ? `on ${position}` : rupees(cash));
        fill(
          note,
          standIn ||
            (room.isAway(seat) && "away") ||
            room.view.page?.hindrances[seat] ||
            (room.ownSeats.includes(seat) && "you"),
        );
      }
    },

    /** @param {GameEvent} payment */
    pay({ from, to, amount }) {
      if (!amount) return;
      float(from, `−${rupees(amount)}`, "loss");
      float(to, `+${rupees(amount)}`, "gain");
    },
  };
}
