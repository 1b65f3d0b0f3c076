// The small things that every screen draws: icons, tokens, dice and figures.

/** @import { Fact, Sign } from "../types.js" */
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
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  hotel: "M5 20V4h14v16M3 20h18M9 8v.1M15 8v.1M9 12v.1M15 12v.1M12 20v-4",
  house: "M3 12l9-8l9 8h-3v8H6v-8z",
  income_tax: "M18 5L6 19M7.5 5a2.5 2.5 0 1 0 .01 0M16.5 14a2.5 2.5 0 1 0 .01 0",
  jail: "M4 4h16v16H4zM9.3 4v16M14.7 4v16",
  key: "M8 8a4 4 0 1 0 .01 0M12 12h9M17 12v4M21 12v3",
  ladder: "M8 3v18M16 3v18M8 7h8M8 12h8M8 17h8",
  log: "M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1",
  more: "M4 7h16M4 12h16M4 17h16",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  phone: "M7 3h10v18H7zM12 17.5v.1",
  plus: "M12 5v14M5 12h14",
  pot: "M7 5h10M9 5c0 3-5 4-5 9c0 4 4 6 8 6s8-2 8-6c0-5-5-6-5-9M9 14h6",
  react: "M12 3a9 9 0 1 0 .01 0M9 9.5v.1M15 9.5v.1M8 14q4 4.5 8 0",
  rest: "M3 6v13M3 15h18v4M21 15v-2a3 3 0 0 0-3-3h-7v5M7 11.5v.1",
  rules: "M12 6C10 4.5 6 4.5 3 5v13c3-.5 7-.5 9 1c2-1.5 6-1.5 9-1V5c-3-.5-7-.5-9 1v13",
  service: "M13 3L5 14h6l-1 7l8-11h-6z",
  again: "M19 12a7 7 0 1 1-3-5.7M17 2v5h-5",
  asleep: "M3 12h7l-7 8h7M14 4h7l-7 8h7",
  auction: "M13 3l8 8l-3 3l-8-8zM14 10l-9 9M12 21h9",
  away: "M12 3a9 9 0 1 0 .01 0M12 7v5l4 2",
  back: "M9 4L4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3",
  bank: "M3 9l9-6l9 6zM6 12v6M12 12v6M18 12v6M3 21h18",
  danger: "M12 3l10 18H2zM12 10v4M12 17.5v.1",
  demolition: "M3 12l9-8l9 8h-3v8H6v-8zM9.5 14h5",
  mortgage: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
  muted: "M3 9h4l5-5v16l-5-5H3zM16 9l6 6M22 9l-6 6",
  out: "M12 3a9 9 0 1 0 .01 0M8 9l2 2M10 9l-2 2M14 9l2 2M16 9l-2 2M9 16.5q3-3 6 0",
  redemption: "M5 11h14v10H5zM8 11V6a4 4 0 0 1 8-.5M12 15v2",
  send: "M12 15V3M8 7l4-4l4 4M7 11H5v10h14V11h-2",
  set: "M5 6h14M5 12h14M5 18h14",
  short: "M3 7h18v11H3zM12 10.5a2 2 0 1 0 .01 0M4 21L20 4",
  silent: "M9 18V5l11-2v13M9 18a3 3 0 1 1-.1-.8M20 16a3 3 0 1 1-.1-.8M2 3l20 19",
  skip: "M4 5l8 7l-8 7zM13 5l8 7l-8 7z",
  snake: "M20 6a2 2 0 1 1-2-2H9a4 4 0 0 0 0 8h6a4 4 0 0 1 0 8H4",
  sound: "M9 18V5l11-2v13M9 18a3 3 0 1 1-.1-.8M20 16a3 3 0 1 1-.1-.8",
  stuck: "M12 3a9 9 0 1 0 .01 0M7 12h10",
  swap: "M4 8h16M16 4l4 4l-4 4M20 16H4M8 12l-4 4l4 4",
  voice: "M3 9h4l5-5v16l-5-5H3zM16 9q2 3 0 6M19 6q4.5 6 0 12",
  yes: "M4 13l5 5L20 6",
  start: "M6 21V4M6 5h13l-3 4l3 4H6",
};

/** The signs that look like something else. @type {Partial<Record<Sign, string>>} */
const SIGN_ICONS = { no: "close", home: "house", tax: "income_tax", sale: "bank", goal: "crown" };

/** The pips of each face, as places in a grid of nine. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const DECORATION = { viewBox: "0 0 24 24", "aria-hidden": "true" };

/** @param {string} name */
export function icon(name) {
  return outline(ICONS[name], `icon-${name}`);
}

/** @type {(d: string, look?: string) => SVGElement} */
export function outline(d, look = "") {
  return svg("svg", { class: `icon ${look}`, ...DECORATION }, svg("path", { d }));
}

/** @param {Sign} sign */
export function signIcon(sign) {
  return outline(ICONS[SIGN_ICONS[sign] ?? sign], `sign-${sign}`);
}

/** A banknote. @param {{value: number, label: string}} note */
export function banknote({ value, label }) {
  return html("span", { class: `note note-${value}` }, label);
}

/** @param {number} face */
export function die(face) {
  const pips = PIPS[face - 1].map((place) => `M${6.5 + 5.5 * (place % 3)} ${6.5 + 5.5 * Math.floor(place / 3)}h0`);
  return svg("svg", { class: `die face-${face}`, ...DECORATION }, svg("path", { d: pips.join("") }));
}

/** @param {Fact[]} facts */
export function factList(facts) {
  const row = (/** @type {Fact} */ { label, value }) => html("div", {}, html("dt", {}, label), html("dd", {}, value));
  return html("dl", { class: "facts" }, facts.map(row));
}
