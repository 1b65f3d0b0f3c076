// The tokens on a board.

/** @import { Board, Player } from "../types.js" */
import { html } from "../dom.js";
import { token } from "../pieces.js";

/** How tokens that share a square stand aside, by how many they are. In tokens' widths. */
const HUDDLES = [
  [[0, 0]],
  [
    [-0.3, -0.2],
    [0.3, 0.2],
  ],
  [
    [0, -0.35],
    [-0.38, 0.3],
    [0.38, 0.3],
  ],
  [
    [-0.36, -0.36],
    [0.36, -0.36],
    [-0.36, 0.36],
    [0.36, 0.36],
  ],
];

/**
 * @param {Board} board
 * @param {number} count
 */
export function pawns(board, count) {
  const elements = Array.from({ length: count }, (_, seat) => html("div", { class: "pawn" }, token(seat)));
  let positions = elements.map(() => 0);
  board.element.append(...elements);

  function arrange() {
    const places = positions.map((position) => board.spot(position));
    for (const [seat, { x, y }] of places.entries()) {
      const company = places.flatMap((other, index) => (other.x === x && other.y === y ? [index] : []));
      const [right, down] = HUDDLES[company.length - 1][company.indexOf(seat)];
      Object.assign(elements[seat].style, {
        left: `${x}%`,
        top: `${y}%`,
        translate: `${100 * right - 50}% ${100 * down - 50}%`,
      });
    }
  }

  return {
    /** @type {(seat: number, position: number, milliseconds: number) => void} */
    move(seat, position, milliseconds) {
      elements[seat].style.transitionDuration = `${milliseconds}ms`;
      positions[seat] = position;
      arrange();
    },

    /** @type {(players: Player[], asked: number | undefined) => void} */
    placeAll(players, asked) {
      positions = players.map((player) => player.position);
      for (const [seat, element] of elements.entries()) {
        element.classList.toggle("is-asked", seat === asked);
        element.classList.toggle("is-out", players[seat].bankrupt === true);
      }
      arrange();
    },
  };
}
