// The tokens on a board.

/** @import { Table } from "../types.js" */
import { html } from "../ui/dom.js";
import { token } from "../ui/pieces.js";

/** @typedef {{x: number, y: number}} Spot In percent of a board's width and height. */

/**
 * @typedef {object} BoardDrawing All that differs from game to game.
 * @property {HTMLElement} element
 * @property {HTMLElement} [middle] Room for the dice and the story.
 * @property {(position: number, place: number, company: number) => Spot} spot Where each token on a square stands.
 * @property {(from: number, to: number) => number[]} path The positions over which a token walks.
 * @property {(table: Table, current: number | null) => void} mark `current` is the square that the question is about.
 */

/**
 * @param {BoardDrawing} board
 * @param {number} count
 */
export function pawns(board, count) {
  const elements = Array.from({ length: count }, (_, seat) => html("div", { class: "pawn" }, token(seat)));
  const positions = elements.map(() => 0);
  board.element.append(...elements);

  function arrange() {
    for (const [seat, position] of positions.entries()) {
      const company = positions.flatMap((other, index) => (other === position ? [index] : []));
      const { x, y } = board.spot(position, company.indexOf(seat), company.length);
      Object.assign(elements[seat].style, { left: `${x}%`, top: `${y}%` });
    }
  }

  return {
    positions,

    /** @type {(seat: number, position: number, milliseconds: number) => void} */
    move(seat, position, milliseconds) {
      elements[seat].style.transitionDuration = `${milliseconds}ms`;
      positions[seat] = position;
      arrange();
    },

    /** @type {(table: Table, asked: number | null) => void} */
    update({ players }, asked) {
      for (const [seat, { position, is_out }] of players.entries()) {
        positions[seat] = position;
        elements[seat].classList.toggle("is-asked", seat === asked);
        elements[seat].classList.toggle("is-out", is_out);
      }
      arrange();
    },
  };
}
