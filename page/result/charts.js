// The charts of the closing report.

/** @import { Chart, PlayerReport } from "../types.js" */
import { svg } from "../ui/dom.js";
import { token } from "../art/token.js";

const WIDTH = 280;
const PLOT = { right: 268, top: 12, bottom: 156 };
const LETTER = 6.4;
const MARKER = 16;

/**
 * Everyone's score, round by round. Each line ends in its player's token.
 * @param {Chart} chart
 * @param {PlayerReport[]} players
 */
export function progressChart({ heading, levels, rounds }, players) {
  const [highest, lastRound] = [levels[levels.length - 1], Math.max(1, players[0].progress.length - 1)];
  const left = 10 + LETTER * highest.label.length;
  const x = (/** @type {number} */ round) => left + ((PLOT.right - left) * round) / lastRound;
  const y = (/** @type {number} */ score) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * score) / highest.score;

  const grid = levels.flatMap(({ score, label }) => [
    svg("path", { class: "grid", d: `M${left} ${y(score)}H${PLOT.right}` }),
    svg("text", { x: left - 5, y: y(score) + 3, "text-anchor": "end" }, label),
  ]);
  const dates = rounds.map((round) => svg("text", { x: x(round), y: PLOT.bottom + 18 }, String(round)));
  const lines = [...players].reverse().flatMap(({ seat, progress }) => {
    const points = progress.map((score, round) => [x(round), y(score)]);
    const [endX, endY] = points[points.length - 1];
    return [
      svg("polyline", { class: `seat-${seat}`, points: points.join(" ") }),
      svg("svg", { x: endX - MARKER / 2, y: endY - MARKER / 2, width: MARKER, height: MARKER }, token(seat)),
    ];
  });
  const frame = { class: "chart", viewBox: `0 0 ${WIDTH} ${PLOT.bottom + 24}`, role: "img", "aria-label": heading };
  return svg("svg", frame, grid, dates, lines);
}

/**
 * A bar for how often a player threw each total, and a mark where fair dice would have it.
 * @param {PlayerReport} player
 * @param {number[]} totals
 */
export function throwsChart({ seat, thrown, fair }, totals) {
  const [width, height] = [WIDTH / totals.length, 40];
  const scale = (height - 2) / Math.max(1, ...thrown, ...fair);
  const columns = totals.flatMap((total, index) => {
    const bar = thrown[index] * scale;
    return [
      svg("rect", { x: (index + 0.2) * width, y: height - bar, width: 0.6 * width, height: bar, rx: 2 }),
      svg("path", { class: "fair", d: `M${(index + 0.1) * width} ${height - fair[index] * scale}h${0.8 * width}` }),
      svg("text", { x: (index + 0.5) * width, y: height + 13 }, String(total)),
    ];
  });
  const described = {
    role: "img",
    "aria-label": totals.map((total, index) => `${total}: ${thrown[index]}`).join(", "),
  };
  return svg("svg", { class: `chart seat-${seat}`, viewBox: `0 0 ${WIDTH} ${height + 17}`, ...described }, columns);
}
