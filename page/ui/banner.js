// The top of a front page.

/** @import { Child } from "./dom.js" */
import { words } from "../welcome.js";
import { html } from "./dom.js";
import { otherLanguages } from "./language.js";
import { die } from "./pieces.js";

/**
 * @param {string} advice
 * @param {Child} [below]
 */
export function frontBanner(advice, below) {
  const dice = html("div", { class: "dice" }, die(5), die(1));
  const text = [html("h1", {}, words.page_front_title), html("p", {}, advice)];
  return html("section", { class: "banner patterned" }, dice, text, below, otherLanguages());
}
