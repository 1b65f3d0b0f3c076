// The small things that every screen draws: icons, tokens, dice and figures.

/** @import { Fact } from "../types.js" */
import { html, svg } from "./dom.js";

/** Outlines on a grid of 24. The kinds of square are among them. @type {Record<string, string>} */
const ICONS = {
  bot: "M5 9h14v10H5zM12 9V5M10 5h4M9 13v2M15 13v2M2 13v2M22 13v2",
  chance: "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 19.5v.1",
  chest: "M4 19V10a5 5 0 0 1 5-5h6a5 5 0 0 1 5 5v9zM4 12h16M12 11v4",
  city: "M4 20V11M20 20V11M2 20h20M7 20v-8c0-4 4-4 5-8c1 4 5 4 5 8v8M12 20v-4",
  close: "M6 6l12 12M18 6L6 18",
  crown: "M4 18L3 7l5.5 4L12 5l3.5 6L21 7l-1 11z",
  fee: "M7 5h10M7 9.5h10M9 5c7 0 7 9-1 9l7 6",
  free: "M12 8a4 4 0 1 0 0 8a4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M19 5l-1.5 1.5M5 19l1.5-1.5M19 19l-1.5-1.5",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18",
  go_to: "M4 12h15M13 6l6 6l-6 6",
  dice: "M5 5h14v14H5zM9 9v.1M12 12v.1M15 15v.1",
  event: "M12 3l2.6 6l6.4.6l-4.8 4.3l1.4 6.4L12 17l-5.6 3.3l1.4-6.4L3 9.6L9.4 9z",
  hotel: "M5 20V4h14v16M3 20h18M9 8v.1M15 8v.1M9 12v.1M15 12v.1M12 20v-4",
  house: "M3 12l9-8l9 8h-3v8H6v-8z",
  income_tax: "M18 5L6 19M7.5 5a2.5 2.5 0 1 0 .01 0M16.5 14a2.5 2.5 0 1 0 .01 0",
  jail: "M4 4h16v16H4zM9.3 4v16M14.7 4v16",
  ladder: "M8 3v18M16 3v18M8 7h8M8 12h8M8 17h8",
  log: "M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1",
  more: "M4 7h16M4 12h16M4 17h16",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  plus: "M12 5v14M5 12h14",
  rest: "M3 6v13M3 15h18v4M21 15v-2a3 3 0 0 0-3-3h-7v5M7 11.5v.1",
  rules: "M12 6C10 4.5 6 4.5 3 5v13c3-.5 7-.5 9 1c2-1.5 6-1.5 9-1V5c-3-.5-7-.5-9 1v13",
  service: "M13 3L5 14h6l-1 7l8-11h-6z",
  show: "M5 20v-7M12 20V4M19 20V9",
  start: "M6 21V4M6 5h13l-3 4l3 4H6",
};

/** Each seat has a shape as well as a colour, the same as in the terminal. */
const SHAPES = ["M12 7a5 5 0 1 0 .01 0z", "M12 6l5.6 10H6.4z", "M7.5 7.5h9v9h-9z", "M12 5.5l6.5 6.5l-6.5 6.5L5.5 12z"];

/** The pips of each face, as places in a grid of nine. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const DECORATION = { viewBox: "0 0 24 24", "aria-hidden": "true" };

/** @param {string} name */
export function icon(name) {
  return svg("svg", { class: `icon icon-${name}`, ...DECORATION }, svg("path", { d: ICONS[name] }));
}

/** @param {number} seat */
export function token(seat) {
  const disc = svg("circle", { cx: 12, cy: 12, r: 11 });
  return svg("svg", { class: `token seat-${seat}`, ...DECORATION }, disc, svg("path", { d: SHAPES[seat] }));
}

/** @param {number} face */
export function die(face) {
  const pip = (/** @type {number} */ place) =>
    svg("circle", { cx: 6.5 + 5.5 * (place % 3), cy: 6.5 + 5.5 * Math.floor(place / 3), r: face === 1 ? 3 : 2.1 });
  const body = svg("rect", { width: 24, height: 24, rx: 5 });
  return svg("svg", { class: `die face-${face}`, ...DECORATION }, body, PIPS[face - 1].map(pip));
}

/** @param {Fact[]} facts */
export function factList(facts) {
  const row = (/** @type {Fact} */ { label, value }) => html("div", {}, html("dt", {}, label), html("dd", {}, value));
  return html("dl", { class: "facts" }, facts.map(row));
}
