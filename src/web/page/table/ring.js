// The Business board: a ring of squares, clockwise from the bottom left.

/** @import { Board, Square } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { fill, html } from "../dom.js";
import { icon, rupees, token } from "../pieces.js";
import { openSquare, ownerOf } from "./cards.js";

/** How far the squares reach into the board, in percent. */
const DEPTH = 17;

const SIDES = [
  { name: "left", inward: [1, 0] },
  { name: "top", inward: [0, 1] },
  { name: "right", inward: [-1, 0] },
  { name: "bottom", inward: [0, -1] },
];

/**
 * @param {Room} room
 * @param {Square[]} squares
 * @returns {Board}
 */
export function ring(room, squares) {
  const perSide = Math.ceil(squares.length / SIDES.length);
  const cells = squares.map((square, position) => {
    const { side, x, y, width, height } = frame(position, perSide);
    const [band, spoken] = [html("span", { class: "band" }), html("span", { class: "unseen" })];
    const isSite = square.price !== null;
    const element = html(
      "button",
      {
        type: "button",
        class: `square ${side?.name ?? "corner"} kind-${square.kind} colour-${square.colour}`,
        "--letters": Math.max(...square.name.split(" ").map(breadthOf)),
        onclick: () => openSquare(room, square),
      },
      isSite ? band : icon(square.kind),
      html("span", { class: "name" }, square.name, square.price !== null && html("small", {}, rupees(square.price))),
      spoken,
    );
    Object.assign(element.style, { left: `${x}%`, top: `${y}%`, width: `${width}%`, height: `${height}%` });
    return { element, band, spoken };
  });

  return {
    element: html(
      "div",
      { class: "board ring felt", role: "group", "aria-label": "Board" },
      cells.map((cell) => cell.element),
    ),

    // Tokens stand at a square's inner edge, where they do not hide its name.
    spot(position) {
      const { side, x, y, width, height } = frame(position, perSide);
      const [right, down] = side?.inward ?? [Math.sign(50 - x) * 0.44, Math.sign(50 - y) * 0.44];
      return { x: x + width / 2 + right * (DEPTH / 2 + 0.4), y: y + height / 2 + down * (DEPTH / 2 + 0.4) };
    },

    path({ kind, from, to }) {
      if (typeof from !== "number" || typeof to !== "number") return [];
      if (kind === "jump") return [to];
      const steps = kind === "move" ? (to - from + squares.length) % squares.length : 0;
      return Array.from({ length: steps }, (_, step) => (from + step + 1) % squares.length);
    },

    mark(players, asked) {
      for (const [position, { element, band, spoken }] of cells.entries()) {
        const { seat, hasHouse, text } = ownerOf(players, squares[position]);
        const visitors = players
          .filter((player) => player.position === position)
          .map((player) => `${player.name} is here`);
        fill(
          spoken,
          [text, ...visitors].map((fact) => fact && `. ${fact}`),
        );
        element.dataset.owner = String(seat ?? "");
        element.classList.toggle("is-current", asked !== undefined && players[asked].position === position);
        fill(band, seat !== undefined && token(seat), hasHouse && icon("house"));
      }
    },
  };
}

/**
 * Where a square lies, in percent of the board. A corner has no side.
 * @param {number} position
 * @param {number} perSide
 */
function frame(position, perSide) {
  const [turns, along] = [Math.floor(position / perSide), position % perSide];
  const [column, row] = [
    [0, perSide - along],
    [along, 0],
    [perSide, along],
    [perSide - along, perSide],
  ][turns];
  const breadth = (100 - 2 * DEPTH) / (perSide - 1);
  const start = (/** @type {number} */ index) => (index === 0 ? 0 : DEPTH + (index - 1) * breadth);
  const size = (/** @type {number} */ index) => (index % perSide === 0 ? DEPTH : breadth);
  return {
    side: along === 0 ? undefined : SIDES[turns],
    x: start(column),
    y: start(row),
    width: size(column),
    height: size(row),
  };
}

/**
 * Roughly how many average letters wide a word is, so that its type can be sized to fit.
 * @param {string} word
 */
function breadthOf(word) {
  const count = (/** @type {RegExp} */ letters) => word.match(letters)?.length ?? 0;
  return word.length + 0.55 * count(/[mwMW]/g) - 0.4 * count(/[fijlrt]/g);
}
