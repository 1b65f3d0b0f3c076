// The charts of the closing report and the review.

/** @import { Chart, PlayerReport, Review, Throws } from "../types.js" */
/** @import { TokenOf } from "./cast.js" */
import { svg } from "../ui/dom.js";

const WIDTH = 280;
const PLOT = { right: 268, top: 12, bottom: 156 };
const LETTER = 6.4;
const MARKER = 16;

/**
 * A line for each player, which ends in their token. The last is drawn on top.
 * @param {string} heading
 * @param {{score: number, label: string}[]} levels From nought up.
 * @param {[number, number][]} rounds Each with its place along the lines.
 * @param {{seat: number, figures: number[]}[]} series
 * @param {TokenOf} tokenOf
 */
function lineChart(heading, levels, rounds, series, tokenOf) {
  const [highest, last] = [levels[levels.length - 1], Math.max(1, series[0].figures.length - 1)];
  const left = 10 + LETTER * highest.label.length;
  const x = (/** @type {number} */ place) => left + ((PLOT.right - left) * place) / last;
  const y = (/** @type {number} */ score) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * score) / highest.score;

  const grid = levels.flatMap(({ score, label }) => [
    svg("path", { class: "grid", d: `M${left} ${y(score)}H${PLOT.right}` }),
    svg("text", { x: left - 5, y: y(score) + 3, "text-anchor": "end" }, label),
  ]);
  const dates = rounds.map(([round, place]) => svg("text", { x: x(place), y: PLOT.bottom + 20 }, String(round)));
  const lines = series.flatMap(({ seat, figures }) => {
    const points = figures.map((figure, place) => [x(place), y(figure)]);
    const [endX, endY] = points[points.length - 1];
    return [
      svg("polyline", { class: `seat-${seat}`, points: points.join(" ") }),
      svg("svg", { x: endX - MARKER / 2, y: endY - MARKER / 2, width: MARKER, height: MARKER }, tokenOf(seat)),
    ];
  });
  const frame = { class: "chart", viewBox: `0 0 ${WIDTH} ${PLOT.bottom + 26}`, role: "img", "aria-label": heading };
  return { element: svg("svg", frame, grid, dates, lines), x, y };
}

/** Everyone's score, round by round. @type {(chart: Chart, players: PlayerReport[], tokenOf: TokenOf) => SVGElement} */
export function progressChart({ heading, levels, rounds }, players, tokenOf) {
  const series = players.map(({ seat, progress }) => ({ seat, figures: progress })).reverse();
  return lineChart(
    heading,
    levels,
    rounds.map((round) => [round, round]),
    series,
    tokenOf,
  ).element;
}

/**
 * Everyone's chance of winning, with a number on each swing.
 * @type {(review: Review, tokenOf: TokenOf, onTap: (swing: number) => void) => SVGElement}
 */
export function chancesChart({ chart_heading, rounds, players, swings }, tokenOf, onTap) {
  const levels = [0, 25, 50, 75, 100].map((score) => ({ score, label: `${score}%` }));
  const series = players.map(({ seat, chances }) => ({ seat, figures: chances }));
  const { element, x, y } = lineChart(chart_heading, levels, rounds, series, tokenOf);
  /** @type {number[][]} */
  const taken = [];
  const marks = swings.map(({ turn, seat }, index) => {
    let [across, down] = [
      x(turn) - MARKER * 0.7,
      Math.max(y(players[seat].chances[turn]) - MARKER * 0.6, MARKER / 2 + 1),
    ];
    while (taken.some(([left, top]) => Math.hypot(left - across, top - down) <= MARKER)) across -= 2;
    taken.push([across, down]);
    const pointer = svg("path", { d: `M${across} ${down}L${x(turn)} ${y(players[seat].chances[turn])}` });
    const number = svg("text", { x: across, y: down + 4 }, String(index + 1));
    const disc = svg("circle", { cx: across, cy: down, r: MARKER / 2 });
    return svg("g", { class: "swing-mark", onclick: () => onTap(index) }, pointer, disc, number);
  });
  element.append(...marks);
  element.classList.add("chances");
  return element;
}

/**
 * A bar for how often a player threw each total, and a mark where fair dice would have it.
 * @param {Throws} player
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
