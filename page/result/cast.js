// The faces of a finished game's players, who may since have changed seats or left.

/** @import { Portrait, Report, SeatView } from "../types.js" */
import { token } from "../art/token.js";

/** @typedef {(seat: number) => Element} TokenOf */

/** By that game's seats. @type {(report: Report, seats: SeatView[]) => (Portrait | null)[]} */
export function portraitsIn({ standings }, seats) {
  return standings.map((_, seat) => {
    const name = standings.find((player) => player.seat === seat)?.name;
    return seats.find((now) => now.name === name)?.portrait ?? null;
  });
}

/** @type {(portraits: (Portrait | null)[]) => TokenOf} */
export function tokensOf(portraits) {
  return (seat) => token(seat, portraits[seat]);
}
