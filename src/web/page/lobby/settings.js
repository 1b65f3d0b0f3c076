// The lobby's panel for the game: its edition, its house rules and the order of play.

/** @import { HouseRule, Rules } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { button, html } from "../dom.js";
import { form, toggle } from "../form.js";
import { factList, rupees } from "../pieces.js";
import { attempt } from "../room/room.js";
import { closeSheet, openSheet } from "../sheet.js";
import { chosenOffer, currentChoice, currentOffer, offerPicker, offerSummary, settingsOf } from "./offers.js";

/** @param {Room} room */
export function settingsPanel(room) {
  const { view, catalogue } = room;
  const offer = currentOffer(catalogue, view);
  const changed = houseRules(room).filter(({ key }) => view.edition.rules[key] !== offer.rules[key]);
  const drawLots = () => attempt(choose(room, { ...currentChoice(view), by_lot: !view.by_lot }));
  const controls = [
    html(
      "div",
      { class: "buttons" },
      button("small", "Change game", () => openOffers(room)),
      button("small", "House rules", () => openHouseRules(room)),
    ),
    toggle("Draw the order by lot", view.by_lot, { id: "by-lot", onchange: drawLots }),
  ];
  return [
    html("h2", { class: "unseen" }, "The game"),
    html("div", { class: "chosen" }, offerSummary(offer)),
    changed.length > 0 && factList(changed.map((rule) => [rule.label, shown(rule, view.edition.rules[rule.key])])),
    ...(room.isHost ? controls : [view.by_lot && html("p", { class: "aside" }, "The order will be drawn by lot.")]),
  ];
}

/**
 * @param {Room} room
 * @param {Parameters<typeof settingsOf>} settings
 */
export function choose(room, ...settings) {
  return room.request("page", "edition", settingsOf(...settings));
}

/** @param {Room} room */
function houseRules({ catalogue, view }) {
  return catalogue.rules.filter(({ key }) => key in view.edition.rules && key !== "players");
}

/**
 * @param {HouseRule} rule
 * @param {Rules[string]} value
 */
function shown({ unit }, value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return unit === "₹" ? rupees(Number(value)) : `${value}${unit}`;
}

/** @param {Room} room */
function openOffers(room) {
  const picker = offerPicker(room.catalogue, currentOffer(room.catalogue, room.view));
  openSheet(
    "Change game",
    form([picker], "Choose", (values) => choose(room, chosenOffer(room.catalogue, values)).then(closeSheet)),
  );
}

/** @param {Room} room */
function openHouseRules(room) {
  const [rules, current] = [houseRules(room), currentChoice(room.view)];
  const save = (/** @type {FormData} */ values) => {
    const typed = rules.map(({ key }) => [
      key,
      typeof current.rules[key] === "boolean" ? values.has(key) : values.get(key),
    ]);
    return choose(room, { ...current, rules: Object.fromEntries(typed) }).then(closeSheet);
  };
  openSheet(
    "House rules",
    form(
      rules.map((rule) => ruleField(rule, current.rules[rule.key])),
      "Use these rules",
      save,
    ),
  );
}

/**
 * The server reads what is typed, so "15,000" will do.
 * @param {HouseRule} rule
 * @param {Rules[string]} value
 */
function ruleField({ key, label, meaning, unit, options }, value) {
  const text = [html("b", {}, unit ? `${label} (${unit})` : label), html("small", {}, meaning)];
  if (typeof value === "boolean") return toggle(text, value, { name: key });
  const control = options
    ? html(
        "select",
        { name: key },
        options.map((option) => html("option", { selected: option === value }, option)),
      )
    : html("input", { name: key, value, inputmode: "numeric", autocomplete: "off", required: true });
  return html("label", { class: "setting" }, html("span", {}, text), control);
}
