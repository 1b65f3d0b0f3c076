// The editions on offer, and the settings that choose one.

/** @import { Catalogue, Offer, Rules, View } from "../types.js" */
import { html } from "../dom.js";
import { capitalised, icon } from "../pieces.js";

export const MOST_SEATS = 4;

/** @type {Record<string, string>} */
const EMBLEMS = {
  "business classic": "fee",
  "business family": "house",
  "business metro": "city",
  "race snakes": "ladder",
};

const keyOf = (/** @type {{game: string, board: string}} */ { game, board }) => `${game} ${board}`;

/**
 * Race takes an exact number of players. Its lobby has room for the most, and the number is settled at the start.
 * @param {{game: string, board: string, by_lot: boolean, rules?: Rules}} choice
 * @param {number} [players]
 */
export function settingsOf({ game, board, by_lot, rules }, players = MOST_SEATS) {
  return { game, board, by_lot, rules: game === "race" ? { ...rules, players } : rules };
}

/** @param {View} view */
export function currentChoice({ edition, by_lot }) {
  return { ...edition, by_lot };
}

/**
 * @param {Catalogue} catalogue
 * @param {View} view
 */
export function currentOffer({ editions }, view) {
  return editions.find((offer) => keyOf(offer) === keyOf(view.edition)) ?? editions[0];
}

/**
 * @param {Catalogue} catalogue
 * @param {FormData} values Of a form with an `offerPicker`.
 */
export function chosenOffer({ editions }, values) {
  return editions[Number(values.get("offer"))];
}

/** @param {Offer} offer */
export function offerSummary(offer) {
  return [
    html("span", { class: `emblem ${keyOf(offer)}` }, icon(EMBLEMS[keyOf(offer)] ?? "start")),
    html("span", { class: "offer-text" }, html("b", {}, offer.title), html("small", {}, capitalised(offer.blurb))),
  ];
}

/**
 * @param {Catalogue} catalogue
 * @param {Offer} current
 */
export function offerPicker({ editions }, current) {
  const offers = editions.map((offer, index) => {
    const radio = html("input", { type: "radio", name: "offer", value: index, checked: offer === current });
    return html("label", { class: "offer" }, offerSummary(offer), radio);
  });
  return html("fieldset", { class: "offers" }, html("legend", {}, "Choose a game"), offers);
}
