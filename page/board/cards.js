// Title cards, and what the other squares say when they are tapped.

/** @import { SiteStatus, Square } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { fill, html } from "../ui/dom.js";
import { emblem } from "../art/emblems.js";
import { token } from "../art/token.js";
import { factList } from "../ui/pieces.js";
import { openSheet } from "../ui/sheet.js";

/** @type {(room: Room, position: number) => Square} */
export function squareAt({ board }, position) {
  return /** @type {{squares: Square[]}} */ (board).squares[position];
}

/** The classes that give a square's `--colour`. @param {Pick<Square, "kind" | "colour">} square */
export function coloured({ kind, colour }) {
  return `kind-${kind} colour-${colour}`;
}

/** What stands on a site, or that it is in a set, in a way that needs no colour. @param {SiteStatus | null} [site] */
export function siteMarks(site) {
  const mark = (/** @type {string} */ look, /** @type {string} */ text) =>
    html("span", { class: `mark mark-${look}`, "aria-hidden": "true" }, text);
  if (site?.has_hotel) return mark("hotel", "★");
  if (site?.houses) return mark("houses", String(site.houses));
  return site?.is_boosted && mark("set", "≡");
}

/** A site's name, which opens its title card. @type {(room: Room, position: number) => HTMLElement} */
export function deedButton(room, position) {
  const [square, site] = [squareAt(room, position), room.view.game?.table.sites[position]];
  const look = `deed ${coloured(square)} ${site?.is_mortgaged ? "is-mortgaged" : ""}`;
  const attributes = { type: "button", class: look, title: site?.text, onclick: () => openSquare(room, position) };
  return html("button", attributes, emblem(square), square.name, siteMarks(site));
}

/** A square in a picture. @param {Square} square */
export function deedLabel(square) {
  return html("span", { class: `deed-label ${coloured(square)}` }, emblem(square), html("span", {}, square.name));
}

/** A site that someone owns, at its smallest. @type {(room: Room, position: number) => HTMLElement} */
export function deedMark(room, position) {
  const [square, site] = [squareAt(room, position), room.view.game?.table.sites[position]];
  const look = `deed-mark ${coloured(square)} ${site?.is_mortgaged ? "is-mortgaged" : ""}`;
  return html("span", { class: look, title: square.name }, emblem(square));
}

/**
 * @param {Square} square
 * @param {number} [firstFact] The price comes first, and a button may state that already.
 */
export function titleCard(square, firstFact = 0) {
  const [{ name, blurb }, facts] = [square, square.facts.slice(firstFact)];
  const top = html("p", { class: "card-top" }, emblem(square), name);
  return html(
    "div",
    { class: `card ${coloured(square)}` },
    top,
    facts.length > 0 ? factList(facts) : html("p", { class: "blurb" }, blurb),
  );
}

/** @type {(room: Room, position: number) => void} */
export function openSquare(room, position) {
  const square = squareAt(room, position);
  openSheet(square.name, null, (body) => {
    const site = room.view.game?.table.sites[position];
    fill(
      body,
      titleCard(square),
      site && html("p", { class: "named centred" }, site.owner !== null && token(site.owner), site.text),
    );
  });
}
