// A player's token: their face, on a plate that has the shape and the colour of their seat.

/** @import { Portrait, SeatView } from "../types.js" */
import { svg } from "../ui/dom.js";
import { face } from "./faces.js";

/** Each has the height at which a face sits on it. @type {[string, number][]} */
const PLATES = [
  ["M0-15a15 15 0 1 0 .01 0z", 0],
  ["M-2-15Q0-17 2-15Q11-4 16 11Q16.5 14 13 14H-13Q-16.5 14-16 11Q-11-4-2-15z", 3],
  ["M-12-14H12q2 0 2 2V12q0 2-2 2H-12q-2 0-2-2V-12q0-2 2-2z", 0],
  ["M0-17Q10-10 17 0Q10 10 0 17Q-10 10-17 0Q-10-10 0-17z", 0],
  ["M0-16.5L6.5-8L16.5-4.5L10.5 4.5L10.5 15L0 12L-10.5 15L-10.5 4.5L-16.5-4.5L-6.5-8z", 1],
  ["M-2 15Q0 17 2 15Q11 4 16-11Q16.5-14 13-14H-13Q-16.5-14-16-11Q-11 4-2 15z", -3],
  ["M0-11C6-19 17-14 16-4Q15 6 0 16Q-15 6-16-4C-17-14-6-19 0-11z", -1],
  ["M-7-7A7.3 7.3 0 1 1 7-7A7.3 7.3 0 1 1 7 7A7.3 7.3 0 1 1-7 7A7.3 7.3 0 1 1-7-7z", 0],
];

const FRAME = { viewBox: "-17 -17 34 34", "aria-hidden": "true" };

/** Those of the room on show, by seat. @type {Portrait[]} */
let cast = [];

/** @param {SeatView[]} seats */
export function seatCast(seats) {
  cast = seats.map(({ portrait }) => portrait);
}

/**
 * @param {number} seat
 * @param {Portrait | null} [portrait] For someone other than who has that seat now; null for no face.
 */
export function token(seat, portrait = cast[seat]) {
  const [d, y] = PLATES[seat];
  const { name, href } = portrait ? face(portrait) : {};
  const image = href && svg("image", { href, x: -13, y: y - 13, width: 26, height: 26 });
  return svg("svg", { class: `token seat-${seat}`, "data-face": name, ...FRAME }, svg("path", { d }), image);
}

/** A seat's shape alone, for where a face would be too small to see. @param {number} seat */
export function plate(seat) {
  return svg("svg", { class: `token plate seat-${seat}`, ...FRAME }, svg("path", { d: PLATES[seat][0] }));
}
