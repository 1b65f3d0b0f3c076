// The tokens on a board.

/** @import { Portrait, Table } from "../types.js" */
import { token } from "../art/token.js";
import { fill, html, isOutdated } from "../ui/dom.js";

/** @typedef {{x: number, y: number}} Spot In percent of a board's width and height, which are equal. */

/**
 * @typedef {object} BoardDrawing All that differs from game to game.
 * @property {HTMLElement} element
 * @property {HTMLElement} [middle] Room for the stage.
 * @property {HTMLElement[]} [squares] Those that things can fly to.
 * @property {(position: number, place: number, company: number) => Spot} spot Where each token on a square stands.
 * @property {(from: number, to: number) => number[]} path The positions over which a token walks.
 * @property {(from: number, to: number) => Spot[]} [slide] The way along a snake or a ladder.
 * @property {(table: Table, current: number | null, dangers: number[]) => void} mark `current` is the square that the
 * question is about.
 */

/** @typedef {ReturnType<typeof pawns>} Pawns */
/** @typedef {(pawn: Element, keyframes: Keyframe[]) => unknown} Animate */

/** How high a hop is, in the units of a spot, and how much nearer a token looks at the top of one. */
const [HOP, RAISED] = [3, 1.7];

/** @type {(spot: Spot, size?: number) => {transform: string}} */
const standing = ({ x, y }, size = 1) => ({ transform: `translate(${x}cqw, ${y}cqw) scale(${size})` });

/** @type {(from: Spot, to: Spot, height: number) => Spot} */
const above = (from, to, height) => ({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - height });

/**
 * @param {BoardDrawing} board
 * @param {number} count
 */
export function pawns(board, count) {
  const elements = Array.from({ length: count }, () => html("div", { class: "pawn scenery" }));
  const positions = elements.map(() => 0);
  board.element.append(...elements);

  /** @param {number} seat */
  function spotOf(seat) {
    const company = positions.flatMap((other, index) => (other === positions[seat] ? [index] : []));
    return board.spot(positions[seat], company.indexOf(seat), company.length);
  }

  function arrange() {
    for (const [seat, element] of elements.entries()) Object.assign(element.style, standing(spotOf(seat)));
  }

  /** Puts a token on a square, and gives where it stood and where it stands. @type {(seat: number, to: number) => Spot[]} */
  function put(seat, to) {
    const from = spotOf(seat);
    positions[seat] = to;
    arrange();
    return [from, spotOf(seat)];
  }

  return {
    positions,

    /** @type {(seat: number, path: number[], animate: Animate) => void} */
    walk(seat, path, animate) {
      if (path.length === 0) return;
      const [from, to] = put(seat, path[path.length - 1]);
      const spots = [from, ...path.slice(0, -1).map((position) => board.spot(position, 0, 1)), to];
      const hops = spots.slice(1).flatMap((spot, step) => [
        { ...standing(above(spots[step], spot, HOP), RAISED), easing: "ease-in" },
        { ...standing(spot, spot === to ? 1 : 1.3), easing: "ease-out" },
      ]);
      animate(elements[seat], [standing(from), ...hops]);
    },

    /** @type {(seat: number, to: number, animate: Animate) => void} */
    leap(seat, square, animate) {
      const slide = board.slide?.(positions[seat], square);
      const [from, to] = put(seat, square);
      const between = slide?.map((spot) => standing(spot, 1.15)) ?? [standing(above(from, to, 2 * HOP), 2 * RAISED)];
      animate(elements[seat], [standing(from), ...between, standing(to)]);
    },

    /** @type {(table: Table, asked: number | null, portraits: (Portrait | null)[]) => void} */
    update({ players }, asked, portraits) {
      for (const [seat, { position, is_out, is_jailed }] of players.entries()) {
        positions[seat] = position;
        if (isOutdated(elements[seat], portraits[seat])) fill(elements[seat], token(seat, portraits[seat]));
        elements[seat].classList.toggle("is-asked", seat === asked);
        elements[seat].classList.toggle("is-out", is_out);
        elements[seat].classList.toggle("is-jailed", is_jailed);
      }
      arrange();
    },
  };
}
