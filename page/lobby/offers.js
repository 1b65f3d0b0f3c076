// The editions on offer.

/** @import { Offer } from "../types.js" */
/** @import { Attributes, Child } from "../ui/dom.js" */
import { allOffers } from "../editor/shelf.js";
import { toggle } from "../ui/form.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/pieces.js";
import { words } from "../welcome.js";

/** The boards that have a picture of their own. @type {Record<string, string>} */
const EMBLEMS = {
  "business/classic": "fee",
  "business/family": "house",
  "business/evening": "hotel",
  "business/boxed": "chest",
  "business/metro": "city",
  "business/metro-boxed": "service",
  banker: "dice",
  phone: "phone",
  others: "globe",
  "race/classic": "start",
  "race/snakes": "ladder",
};

/** @param {Omit<Offer, "leads">} offer */
export function offerSummary({ id, title, blurb, fit }) {
  const emblem = EMBLEMS[id] ?? "pencil";
  return [
    html("span", { class: `emblem emblem-${emblem}` }, icon(emblem)),
    html(
      "span",
      { class: "offer-text" },
      html("b", {}, title),
      html("small", { class: "blurb" }, blurb),
      fit && html("small", { class: "blurb fit" }, fit),
    ),
  ];
}

/** A form's field named `edition`. @param {Offer} current */
export function offerPicker(current) {
  const offers = allOffers();
  // A room's own copy of a board is on offer only there.
  const all = offers.some(({ id }) => id === current.id) ? offers : [current, ...offers];
  const rows = leadingFirst(
    all.map((offer) => ({ ...offer, leads: offer.leads || offer.id === current.id })),
    (offer) => {
      const radio = html("input", {
        type: "radio",
        name: "edition",
        value: offer.id,
        checked: offer.id === current.id,
      });
      return html("label", { class: "offer" }, offerSummary(offer), radio);
    },
  );
  return html("fieldset", { class: "offers" }, html("legend", {}, words.page_choose_game), rows);
}

/** The few that lead, and the rest one tap further. @type {(offers: Offer[], draw: (offer: Offer) => Child) => Child[]} */
export function leadingFirst(offers, draw) {
  const rest = offers.filter((offer) => !offer.leads).map(draw);
  const more = html("details", {}, html("summary", {}, words.page_other_games), html("div", { class: "offers" }, rest));
  return [...offers.filter((offer) => offer.leads).map(draw), rest.length > 0 && more];
}

/** @type {(isOn: boolean, attributes: Attributes) => HTMLElement} */
export function diceSwitch(isOn, attributes) {
  return toggle(
    [html("b", {}, words.page_have_board), html("small", {}, words.page_have_board_advice)],
    isOn,
    attributes,
  );
}
