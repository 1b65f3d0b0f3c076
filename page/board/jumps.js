// Snakes and ladders. `unit` is the size of a square.

/** @import { Spot } from "./pawns.js" */
import { svg } from "../ui/dom.js";

/** The points that make a snake's curve. */
const SAMPLES = 48;

/**
 * Draws along the x axis, from 0 to the length, and lays that between two spots.
 * @param {Spot} from
 * @param {Spot} to
 * @param {string} look
 * @param {(length: number) => SVGElement[]} draw
 */
function between(from, to, look, draw) {
  const [right, down] = [to.x - from.x, to.y - from.y];
  const transform = `translate(${from.x} ${from.y}) rotate(${(Math.atan2(down, right) * 180) / Math.PI})`;
  return svg("g", { class: look, transform }, draw(Math.hypot(right, down)));
}

/** @type {(from: Spot, to: Spot, unit: number) => SVGElement} */
export function ladder(from, to, unit) {
  return between(from, to, "ladder", (length) => {
    const [half, count] = [unit * 0.16, Math.max(2, Math.round(length / (unit * 0.36)))];
    const rungs = Array.from(
      { length: count },
      (_, rung) => `M${((rung + 0.5) * length) / count} ${-half}v${2 * half}`,
    );
    return [
      svg("path", { d: `M0 ${-half}h${length}M0 ${half}h${length}${rungs.join("")}`, "stroke-width": unit * 0.07 }),
    ];
  });
}

/** A snake that lies along the x axis. @type {(length: number, unit: number) => (Spot & {girth: number})[]} */
function spineOf(length, unit) {
  const bends = Math.max(2, Math.round(length / unit));
  return Array.from({ length: SAMPLES + 1 }, (_, sample) => {
    const share = sample / SAMPLES;
    const sway = Math.sin(share * bends * Math.PI) * unit * 0.24 * Math.min(1, share * bends * 2);
    return { x: share * length, y: sway, girth: unit * 0.115 * Math.min(1, (1 - share) * 2.2) };
  });
}

/** The very curve of a snake, on the board. @type {(head: Spot, tail: Spot, unit: number) => Spot[]} */
export function wayDown(head, tail, unit) {
  const length = Math.hypot(tail.x - head.x, tail.y - head.y);
  const [right, down] = [(tail.x - head.x) / length, (tail.y - head.y) / length];
  return spineOf(length, unit).map(({ x, y }) => ({
    x: head.x + x * right - y * down,
    y: head.y + x * down + y * right,
  }));
}

/** Up a ladder, with a rest on every few rungs. @type {(from: Spot, to: Spot) => Spot[]} */
export function wayUp(from, to) {
  const shares = [0, 1, 1, 2, 2, 3, 3, 4, 4, 5].map((rest) => rest / 5);
  return shares.map((share) => ({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }));
}

/** @type {(head: Spot, tail: Spot, unit: number, index: number) => SVGElement} */
export function snake(head, tail, unit, index) {
  return between(head, tail, `snake snake-${index % 3}`, (length) => {
    const spine = spineOf(length, unit);
    const flank = (/** @type {number} */ sign) => spine.map(({ x, y, girth }) => `${x},${y + sign * girth}`);
    const eye = (/** @type {number} */ sign) =>
      svg("circle", {
        class: "eye",
        cx: -unit * 0.05,
        cy: sign * unit * 0.08,
        r: unit * 0.04,
        "stroke-width": unit * 0.03,
      });
    const spots = { class: "spots", "stroke-width": unit * 0.07, "stroke-dasharray": `0 ${unit * 0.22}` };
    return [
      svg("polygon", { points: [...flank(1), ...flank(-1).reverse()].join(" ") }),
      svg("polyline", {
        points: flank(0)
          .slice(0, SAMPLES * 0.75)
          .join(" "),
        ...spots,
      }),
      svg("ellipse", { rx: unit * 0.22, ry: unit * 0.17 }),
      eye(1),
      eye(-1),
    ];
  });
}
