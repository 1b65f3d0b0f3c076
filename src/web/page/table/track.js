// The Race board: rows that wind upwards from the start, with snakes for jumps back and ladders for jumps on.

/** @import { Board, Spot, Track } from "../types.js" */
import { html, svg } from "../dom.js";
import { ladder, snake } from "./jumps.js";

/** The picture's size, in its own units. */
const [WIDTH, HEIGHT] = [100, 100];
/** Beyond this many columns there is room to number only every tenth square. */
const MOST_NUMBERED_COLUMNS = 15;

/**
 * @param {Track} layout
 * @returns {Board}
 */
export function track({ goal, jumps }) {
  const columns = Math.max(4, Math.round(Math.sqrt(goal)));
  const [width, height] = [WIDTH / columns, HEIGHT / (Math.ceil(goal / columns) + 1)];
  const unit = Math.min(width, height, 12);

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
    return svg("rect", { class: `tile ${special ?? `plain-${position % 2}`}`, ...box });
  });
  const numbered = positions.filter(
    (position) => columns <= MOST_NUMBERED_COLUMNS || position % 10 === 0 || position === goal,
  );
  const numbers = numbered.map((position) => {
    const { x, y, width: span } = frame(position);
    const banner = span > 2 * width && (position === 0 ? "Start" : `Goal ${goal}`);
    const place = banner
      ? { class: "banner", x: x + span / 2, y: y + height / 2, "font-size": unit * 0.45 }
      : { x: x + unit * 0.14, y: y + unit * 0.42, "font-size": Math.max(unit * 0.32, 2.7 * Math.min(1, unit / 5)) };
    return svg("text", place, banner || String(position));
  });
  const links = jumps.map(([from, to], index) =>
    to < from ? snake(centre(from), centre(to), unit, index) : ladder(centre(from), centre(to), unit),
  );
  const picture = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" }, tiles, links, numbers);

  return {
    element: html("div", { class: "board track", "--pawn": `${Math.max(unit * 0.68, 4)}cqw` }, picture),

    spot(position) {
      const { x, y } = centre(position);
      return { x: (100 * x) / WIDTH, y: (100 * y) / HEIGHT };
    },

    // A move tells its jump too, so the token follows that alone.
    path({ kind, from, landing, to }) {
      if (kind !== "move" || typeof from !== "number" || typeof landing !== "number" || typeof to !== "number")
        return [];
      const counted = Array.from({ length: landing - from }, (_, step) => from + step + 1);
      return to === landing ? counted : [...counted, to];
    },

    mark(players) {
      const places = players.map(({ name, position }) => `${name} is on ${position}`);
      picture.ariaLabel = [`A track to ${goal}`, ...places].join(". ");
    },
  };
}
