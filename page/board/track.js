// A track: rows that wind upwards from the start, with snakes for jumps back and ladders for jumps on.

/** @import { Track } from "../types.js" */
/** @import { BoardDrawing, Spot } from "./pawns.js" */
import { html, svg } from "../ui/dom.js";
import { ladder, snake, wayDown, wayUp } from "./jumps.js";

/** The picture's units are hundredths of the board. */
const [WIDTH, HEIGHT] = [100, 100];
/** Beyond this many columns there is room to number only every tenth square. */
const MOST_NUMBERED_COLUMNS = 15;

/**
 * @param {Track} layout
 * @param {(position: number) => void} [onTap]
 * @returns {BoardDrawing}
 */
export function track({ goal, jumps, start_label, goal_label }, onTap) {
  const columns = Math.max(4, Math.round(Math.sqrt(goal)));
  const [width, height] = [WIDTH / columns, HEIGHT / (Math.ceil(goal / columns) + 1)];
  const unit = Math.min(width, height, 12);
  const pawn = Math.max(unit * 0.85, 4.5);

  /** The start has the bottom row to itself, and the goal has what is left of the top one. */
  function frame(/** @type {number} */ position) {
    const [row, along] = position === 0 ? [-1, 0] : [Math.floor((position - 1) / columns), (position - 1) % columns];
    const span = position === 0 || position === goal ? columns - along : 1;
    const column = row % 2 === 1 ? columns - along - span : along;
    return { x: column * width, y: HEIGHT - (row + 2) * height, width: span * width, height };
  }

  /** @type {(position: number) => Spot} */
  function centre(position) {
    const cell = frame(Math.min(position, goal));
    const isWide = cell.width > 2 * width;
    return { x: cell.x + (isWide ? width : cell.width * 0.58), y: cell.y + height * 0.6 };
  }

  const positions = Array.from({ length: goal + 1 }, (_, position) => position);
  const tiles = positions.map((position) => {
    const { x, y, width: span } = frame(position);
    const jump = jumps.find(([from]) => from === position);
    const special =
      position === 0 ? "start" : position === goal ? "goal" : jump && (jump[1] < position ? "down" : "up");
    const gap = unit / 22;
    const box = { x: x + gap, y: y + gap, width: span - 2 * gap, height: height - 2 * gap, rx: unit / 6 };
    return svg("rect", {
      class: `tile ${special ?? `plain-${position % 2}`}`,
      ...box,
      onclick: onTap && (() => onTap(position)),
    });
  });
  const numbered = positions.filter(
    (position) => columns <= MOST_NUMBERED_COLUMNS || position % 10 === 0 || position === goal,
  );
  const numbers = numbered.map((position) => {
    const { x, y, width: span } = frame(position);
    const label = span > 2 * width && (position === 0 ? start_label : `${goal_label} · ${goal}`);
    const place = label
      ? { class: "label", x: x + span / 2, y: y + height / 2, "font-size": unit * 0.45 }
      : { x: x + unit * 0.14, y: y + unit * 0.42, "font-size": Math.max(unit * 0.32, 2.7 * Math.min(1, unit / 5)) };
    return svg("text", place, label || String(position));
  });
  const links = jumps.map(([from, to], index) =>
    to < from ? snake(centre(from), centre(to), unit, index) : ladder(centre(from), centre(to), unit),
  );
  const picture = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" }, tiles, links, numbers);

  return {
    element: html("div", { class: "board track", "--pawn": `${pawn}cqw` }, picture),

    // Tokens that share a square stand in a circle, and a crowd on the start in a row.
    spot(position, place, company) {
      const { x, y } = centre(position);
      if (position === 0 && company > 4) return { x: pawn * (place + 0.7), y };
      const [angle, radius] = [
        (2 * Math.PI * (place + 0.1)) / company,
        company > 1 ? pawn * Math.max(0.42, company / 9) : 0,
      ];
      const within = (/** @type {number} */ middle) =>
        company > 4 ? Math.min(Math.max(middle, radius + pawn / 2), WIDTH - radius - pawn / 2) : middle;
      return { x: within(x) - radius * Math.cos(angle), y: within(y) - radius * Math.sin(angle) };
    },

    path(from, to) {
      return Array.from({ length: Math.abs(to - from) }, (_, step) => from + Math.sign(to - from) * (step + 1));
    },

    slide: (from, to) => (to < from ? wayDown(centre(from), centre(to), unit) : wayUp(centre(from), centre(to))),

    mark({ players }) {
      picture.ariaLabel = players.map((player) => player.whereabouts).join(". ");
    },
  };
}
