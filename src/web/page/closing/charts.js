// The charts of the closing report.

/** @import { Report, Standing } from "../types.js" */
import { svg } from "../dom.js";
import { token } from "../pieces.js";

const PLOT = { left: 22, right: 304, top: 12, bottom: 166 };
const MARKER = 16;

/**
 * A round step that covers `range` in at most four.
 * @param {number} range
 */
function roundStep(range) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(range / 4)));
  return power * ([1, 2, 5].find((factor) => factor * power * 4 >= range) ?? 10);
}

/** @type {(last: number, step: number) => number[]} */
function ticks(last, step) {
  return Array.from({ length: Math.floor(last / step) + 1 }, (_, index) => index * step);
}

/**
 * Everyone's score, round by round. Each line ends in its player's token.
 * @param {Standing[]} standings
 * @param {(score: number) => string} format
 * @param {string} description
 */
export function progressChart(standings, format, description) {
  const rounds = Math.max(1, standings[0].progress.length - 1);
  const highest = standings.flatMap((standing) => standing.progress).reduce((most, score) => Math.max(most, score), 1);
  const step = roundStep(highest);
  const ceiling = Math.ceil(highest / step) * step;
  const left = Math.max(PLOT.left, 8 + 5.6 * format(ceiling).length);
  const x = (/** @type {number} */ round) => left + ((PLOT.right - left) * round) / rounds;
  const y = (/** @type {number} */ score) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * score) / ceiling;

  const levels = ticks(ceiling, step).flatMap((score) => [
    svg("path", { class: "grid", d: `M${left} ${y(score)}H${PLOT.right}` }),
    svg("text", { x: left - 5, y: y(score) + 3, "text-anchor": "end" }, format(score)),
  ]);
  const dates = ticks(rounds, roundStep(rounds)).map((round) =>
    svg("text", { x: x(round), y: PLOT.bottom + 16 }, String(round)),
  );
  const lines = [...standings].reverse().flatMap(({ player, progress, score }) => [
    svg("polyline", {
      class: `seat-${player}`,
      points: progress.map((value, round) => `${x(round)},${y(value)}`).join(" "),
    }),
    svg(
      "svg",
      { x: x(progress.length - 1) - MARKER / 2, y: y(score) - MARKER / 2, width: MARKER, height: MARKER },
      token(player),
    ),
  ]);
  return svg(
    "svg",
    { class: "chart", viewBox: "0 0 316 188", role: "img", "aria-label": description },
    levels,
    dates,
    lines,
  );
}

/**
 * A bar for how often a player threw each total, and a mark where fair dice would have it.
 * @param {Standing} standing
 * @param {Report["figures"]["fair_dice"]} fair
 */
export function throwsChart({ player, totals }, fair) {
  const [width, height] = [316 / fair.length, 40];
  const throws = totals.reduce((sum, times) => sum + times, 0);
  const scale = (height - 2) / Math.max(1, ...totals, ...fair.map(({ chance }) => chance * throws));
  const columns = fair.flatMap(({ total, chance }, index) => [
    svg("rect", {
      x: (index + 0.2) * width,
      y: height - totals[index] * scale,
      width: 0.6 * width,
      height: totals[index] * scale,
      rx: 2,
    }),
    svg("path", { class: "fair", d: `M${(index + 0.1) * width} ${height - chance * throws * scale}h${0.8 * width}` }),
    svg("text", { x: (index + 0.5) * width, y: height + 12 }, String(total)),
  ]);
  const description = fair.map(({ total }, index) => `${total}: ${totals[index]}`).join(", ");
  return svg(
    "svg",
    { class: `chart seat-${player}`, viewBox: `0 0 316 ${height + 15}`, role: "img", "aria-label": description },
    columns,
  );
}
