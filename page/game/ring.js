// A ring of squares, clockwise from the bottom left.

/** @import { Square } from "../types.js" */
/** @import { BoardDrawing } from "./pawns.js" */
import { fill, html } from "../ui/dom.js";
import { icon, token } from "../ui/pieces.js";
import { words } from "../welcome.js";
import { coloured, siteMarks } from "./cards.js";

/** How far the squares reach into the board, in percent. */
const DEPTH = 17;

/** A token's width, how far apart tokens stand on one square, and where the lane lies in which they stand. */
const [PAWN, SPACING] = [5.6, 3.4];
const LANE = DEPTH + 0.6 + PAWN / 2;

const SIDES = ["left", "top", "right", "bottom"];

/**
 * @param {Square[]} squares
 * @param {(position: number) => void} onTap
 * @returns {BoardDrawing}
 */
export function ring(squares, onTap) {
  const perSide = Math.ceil(squares.length / SIDES.length);
  const cells = squares.map((square, position) => {
    const { side, x, y, width, height } = frame(position, perSide);
    const band = html("span", { class: "band" });
    const element = html(
      "button",
      {
        type: "button",
        class: `square ${side ?? "corner"} ${coloured(square)}`,
        // A name has two lines.
        "--letters": Math.max(breadthOf(square.name) / 2 + 1, ...square.name.split(" ").map(breadthOf)),
        onclick: () => onTap(position),
      },
      square.price ? band : icon(square.kind),
      html("span", { class: "name" }, square.name, square.price && html("small", {}, square.price)),
    );
    Object.assign(element.style, { left: `${x}%`, top: `${y}%`, width: `${width}%`, height: `${height}%` });
    return { element, band };
  });

  const middle = html("div", { class: "middle" });

  return {
    middle,
    element: html(
      "div",
      { class: "board ring patterned", role: "group", "aria-label": words.page_board, "--pawn": `${PAWN}cqw` },
      cells.map((cell) => cell.element),
      middle,
    ),

    // Tokens stand in a row beside their square, where they hide neither its name nor its marks. A corner has room on it.
    spot(position, place, company) {
      const { side, x, y, width, height } = frame(position, perSide);
      const half = ((company - 1) * SPACING) / 2;
      const offset = place * SPACING - half;
      if (!side) return { x: x + width / 2 + offset, y: y + height / 3 };
      const inLane = (/** @type {number} */ along, margin = 0) =>
        Math.min(Math.max(along, LANE + margin), 100 - LANE - margin);
      // Two squares meet at each corner of the lane, so their tokens keep out of it.
      const clear = Math.max(PAWN / 2, half + PAWN / 4);
      const [across, down] = [x + width / 2, y + height / 2];
      return side === "top" || side === "bottom"
        ? { x: inLane(across, clear) + offset, y: inLane(down) }
        : { x: inLane(across), y: inLane(down, clear) + offset };
    },

    path(from, to) {
      const steps = (to - from + squares.length) % squares.length;
      return Array.from({ length: steps }, (_, step) => (from + step + 1) % squares.length);
    },

    mark({ players, sites }, asked) {
      for (const [position, { element, band }] of cells.entries()) {
        const [site, { name, price }] = [sites[position], squares[position]];
        const owner = site?.owner ?? null;
        const visitors = players.filter((player) => player.position === position).map((player) => player.whereabouts);
        element.ariaLabel = [name, price, site?.text, ...visitors].filter(Boolean).join(". ");
        element.dataset.owner = String(owner ?? "");
        element.classList.toggle("is-current", asked !== null && players[asked].position === position);
        element.classList.toggle("is-mortgaged", Boolean(site?.is_mortgaged));
        element.classList.toggle("is-boosted", Boolean(site?.is_boosted));
        fill(band, owner !== null && token(owner), siteMarks(site));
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
 * Roughly how many average letters wide a text is, so that its type can be sized to fit. Marks above and below take
 * no room, and the letters of scripts such as Devanagari are wide.
 * @param {string} text
 */
function breadthOf(text) {
  const count = (/** @type {RegExp} */ letters) => text.match(letters)?.length ?? 0;
  const [marks, uncased] = [count(/\p{Mn}/gu), count(/\p{Lo}/gu)];
  return text.length - marks + 0.25 * uncased + 0.55 * count(/[mwMW]/g) - 0.4 * count(/[fijlrt]/g);
}
