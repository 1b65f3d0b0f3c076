// Title cards, and what the other squares say when they are tapped.

/** @import { SiteStatus, Square } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { fill, html } from "../ui/dom.js";
import { factList, icon, token } from "../ui/pieces.js";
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
  return html("button", attributes, square.name, siteMarks(site));
}

/** @param {Square} square */
export function titleCard(square) {
  const { name, kind, facts, blurb } = square;
  const top = html("p", { class: "card-top" }, icon(kind), name);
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
