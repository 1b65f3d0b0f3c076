// A ring of squares, clockwise from the bottom left.

/** @import { Square } from "../types.js" */
/** @import { BoardDrawing } from "./pawns.js" */
import { fill, html, isOutdated } from "../ui/dom.js";
import { emblem } from "../art/emblems.js";
import { plate } from "../art/token.js";
import { icon } from "../ui/pieces.js";
import { words } from "../welcome.js";
import { coloured, siteMarks } from "./cards.js";

/** How far the squares reach into the board, in percent. */
const DEPTH = 17;

/** A token's width, how far apart tokens stand on one square, and where the lane lies in which they stand. */
const [PAWN, SPACING] = [6.2, 3.8];
/** Any more than this stand in a second row, so far behind the first. */
const [ABREAST, ROW] = [4, 5.4];
const LANE = DEPTH + 0.6 + PAWN / 2;

const SIDES = ["left", "top", "right", "bottom"];

const ruler = /** @type {CanvasRenderingContext2D} */ (html("canvas").getContext("2d"));

/**
 * @param {Square[]} squares
 * @param {(position: number) => void} onTap
 * @returns {BoardDrawing}
 */
export function ring(squares, onTap) {
  const cells = squares.map((square, position) => {
    const { side, x, y, width, height } = frame(position, squares.length);
    const [band, figure] = [html("span", { class: "band" }, emblem(square)), html("small", {}, square.price)];
    const element = html(
      "button",
      {
        type: "button",
        class: `square ${side ?? "corner"} ${coloured(square)}`,
        "--breadth": `${Math.min(width, height)}cqw`,
        "--ems": breadthOf(square.name),
        "--lines": square.name.includes(" ") ? 2 : 1,
        onclick: () => onTap(position),
      },
      square.price ? band : icon(square.kind),
      html("span", { class: "name" }, square.name, (square.price || square.kind === "free") && figure),
    );
    Object.assign(element.style, { left: `${x}%`, top: `${y}%`, width: `${width}%`, height: `${height}%` });
    return { element, band, figure };
  });

  const middle = html("div", { class: "middle" });

  return {
    middle,
    squares: cells.map((cell) => cell.element),
    element: html(
      "div",
      { class: "board ring patterned", role: "group", "aria-label": words.page_board, "--pawn": `${PAWN}cqw` },
      cells.map((cell) => cell.element),
      middle,
    ),

    // Tokens stand in a row beside their square, where they hide neither its name nor its marks. A corner has room on it.
    spot(position, place, company) {
      const { side, x, y, width, height } = frame(position, squares.length);
      const abreast = Math.min(company, ABREAST);
      const half = ((abreast - 1) * SPACING) / 2;
      const [offset, back] = [(place % abreast) * SPACING - half, Math.floor(place / abreast) * ROW];
      if (!side) return { x: x + width / 2 + offset, y: y + height / 3 + back };
      const inwards = side === "top" || side === "left" ? back : -back;
      const inLane = (/** @type {number} */ along, margin = 0) =>
        Math.min(Math.max(along, LANE + margin), 100 - LANE - margin);
      // Two squares meet at each corner of the lane, so their tokens keep out of it.
      const clear = Math.max(PAWN / 2, half + PAWN / 4);
      const [across, down] = [x + width / 2, y + height / 2];
      return side === "top" || side === "bottom"
        ? { x: inLane(across, clear) + offset, y: inLane(down) + inwards }
        : { x: inLane(across) + inwards, y: inLane(down, clear) + offset };
    },

    path(from, to) {
      const steps = (to - from + squares.length) % squares.length;
      return Array.from({ length: steps }, (_, step) => (from + step + 1) % squares.length);
    },

    mark({ players, sites, pot }, current, dangers) {
      for (const [position, cell] of cells.entries()) {
        const [{ element, band, figure }, site, square] = [cell, sites[position], squares[position]];
        const [owner, isDanger] = [site?.owner ?? null, dangers.includes(position)];
        const visitors = players.filter((player) => player.position === position).map((player) => player.whereabouts);
        const sum = square.kind === "free" ? pot : owner === null ? square.price : site?.rent;
        const label = [square.name, sum, site?.text, isDanger && words.page_danger, ...visitors];
        if (!isOutdated(element, [label, site, position === current])) continue;
        element.ariaLabel = label.filter(Boolean).join(". ");
        element.dataset.owner = String(owner ?? "");
        element.classList.toggle("is-current", position === current);
        element.classList.toggle("is-mortgaged", Boolean(site?.is_mortgaged));
        element.classList.toggle("is-boosted", Boolean(site?.is_boosted));
        element.classList.toggle("is-danger", isDanger);
        fill(band, owner === null ? emblem(square) : plate(owner), siteMarks(site));
        fill(figure, sum);
      }
    },
  };
}

/**
 * Where a square lies, in percent of the board. A corner has no side. Where the count is no multiple of four, some
 * sides have one square more, and theirs are narrower.
 * @param {number} position
 * @param {number} count
 */
function frame(position, count) {
  const corner = (/** @type {number} */ turns) => Math.ceil((turns * count) / SIDES.length);
  const turns = Math.floor((position * SIDES.length) / count);
  const along = position - corner(turns);
  const breadth = along === 0 ? DEPTH : (100 - 2 * DEPTH) / (corner(turns + 1) - corner(turns) - 1);
  const start = along === 0 ? 0 : DEPTH + (along - 1) * breadth;
  const [back, far] = [100 - start - breadth, 100 - DEPTH];
  const [x, y, width, height] = [
    [0, back, DEPTH, breadth],
    [start, 0, breadth, DEPTH],
    [far, start, DEPTH, breadth],
    [back, far, breadth, DEPTH],
  ][turns];
  return { side: along === 0 ? undefined : SIDES[turns], x, y, width, height };
}

/**
 * How many ems wide a name is, on the two lines that suit it best, so that its type can be sized to fit.
 * @param {string} name
 */
function breadthOf(name) {
  ruler.font = `600 100px ${getComputedStyle(document.body).fontFamily}`;
  const parts = name.split(" ");
  const ems = (/** @type {string[]} */ line) => ruler.measureText(line.join(" ")).width / 100;
  return Math.min(...parts.map((_, first) => Math.max(ems(parts.slice(0, first)), ems(parts.slice(first)))));
}
