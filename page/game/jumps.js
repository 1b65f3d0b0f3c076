// Snakes and ladders. `unit` is the size of a square.

/** @import { Spot } from "./pawns.js" */
import { svg } from "../ui/dom.js";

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

/** @type {(head: Spot, tail: Spot, unit: number, index: number) => SVGElement} */
export function snake(head, tail, unit, index) {
  const SAMPLES = 48;
  return between(head, tail, `snake snake-${index % 3}`, (length) => {
    const bends = Math.max(2, Math.round(length / unit));
    const spine = Array.from({ length: SAMPLES + 1 }, (_, sample) => {
      const share = sample / SAMPLES;
      const sway = Math.sin(share * bends * Math.PI) * unit * 0.17 * Math.min(1, share * bends * 2);
      return { x: share * length, y: sway, girth: unit * 0.115 * Math.min(1, (1 - share) * 2.2) };
    });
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
