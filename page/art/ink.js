// What the pictures are made of: a few colours, and flat layers on a grid from −12 to 12.

import { svg } from "../ui/dom.js";

/** @typedef {Record<string, string | number>} Layer The attributes of a path. */
/** @typedef {(Layer | Layer[])[]} Picture The lowest layer first. */

export const INK = "#2a1d3d";
export const WHITE = "#fff";
export const CREAM = "#ffeccb";
export const SAND = "#e6b877";
export const GOLD = "#ffc02e";
export const ORANGE = "#f98a1f";
export const RED = "#df3b3b";
export const PINK = "#f795a8";
export const BROWN = "#96582f";
export const GREEN = "#2f9e50";
export const LIME = "#8fd14f";
export const TEAL = "#16a39a";
export const SKY = "#7cc9f2";
export const BLUE = "#2a63d4";
export const GREY = "#a9b2c6";
export const SLATE = "#69738f";

/** @type {(colour: string, d: string) => Layer} */
export const patch = (colour, d) => ({ d, fill: colour });

/** @type {(colour: string, d: string, width?: number) => Layer} */
export const line = (colour, d, width = 1) => ({ d, fill: "none", stroke: colour, "stroke-width": width });

/** @type {(colour: string, x: number, y: number, across: number, down?: number) => Layer} */
export const spot = (colour, x, y, across, down = across) =>
  patch(colour, `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`);

/** Each layer, and its mirror image. @type {(...layers: Layer[]) => Layer[]} */
export const pair = (...layers) => layers.flatMap((layer) => [layer, { ...layer, transform: "scale(-1 1)" }]);

/**
 * As an image, with an outline that keeps a green face apart from a green plate. A browser draws an image far sooner
 * than so many elements.
 * @param {Picture} picture
 */
export function imageOf(picture) {
  const paths = () => picture.flat().map((layer) => svg("path", layer));
  const outline = svg("g", { stroke: INK, "stroke-width": 1.4 }, paths());
  const frame = { viewBox: "-14 -14 28 28", "stroke-linecap": "round", "stroke-linejoin": "round" };
  const text = new XMLSerializer().serializeToString(svg("svg", frame, outline, paths()));
  return `data:image/svg+xml,${encodeURIComponent(text)}`;
}
