// The lobby's panel for the game: its edition, its house rules and the order of play.

/** @import { Lobby } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { hostingButton } from "../company/hosting.js";
import { wanted } from "../editor/shelf.js";
import { hintsSwitch } from "../room/menu.js";
import { button, html } from "../ui/dom.js";
import { form, formField, roomSetting, toggle } from "../ui/form.js";
import { factList } from "../ui/pieces.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { words } from "../welcome.js";
import { diceSwitch, offerPicker, offerSummary } from "./offers.js";

/**
 * @param {Room} room
 * @param {Lobby} lobby
 */
export function settingsPanel(room, lobby) {
  const { edition, changed_rules, by_lot, length } = lobby;
  const limit = length?.limit;
  const { has_real_dice } = room.view;
  const asides = [has_real_dice && words.page_real_dice, by_lot && words.page_by_lot];
  const setting = (/** @type {string} */ key, /** @type {boolean} */ isOn) =>
    roomSetting(room, key, isOn, (on) => ({ type: "set", fields: [[key, String(on)]] }));
  const controls = [
    html(
      "div",
      { class: "buttons" },
      button("small", words.page_change_game, () => openOffers(room, lobby)),
      button("small", words.page_house_rules, () => openHouseRules(room, lobby)),
      hostingButton(room),
    ),
    diceSwitch(...setting("real_dice", has_real_dice)),
    toggle(words.page_draw_lot, ...setting("by_lot", by_lot)),
    hintsSwitch(room),
  ];
  return [
    html("h2", { class: "unseen" }, words.page_the_game),
    html("div", { class: "chosen" }, offerSummary({ ...edition, fit: length?.text ?? edition.fit })),
    room.you.may.set_up &&
      limit &&
      button("small", limit.label, () => room.attempt({ type: "set", fields: [limit.field] })),
    changed_rules.length > 0 && factList(changed_rules),
    ...(room.you.may.set_up ? controls : asides.map((text) => text && html("p", { class: "aside" }, text))),
  ];
}

/** @type {(room: Room, lobby: Lobby) => void} */
function openOffers(room, lobby) {
  const choosing = form([offerPicker(lobby.edition)], words.page_choose, async ({ edition }) =>
    room.change({ type: "choose_edition", edition: await wanted(edition) }).then(closeSheet),
  );
  openSheet(words.page_change_game, choosing);
}

/** @type {(room: Room, lobby: Lobby) => void} */
function openHouseRules(room, lobby) {
  const groups = lobby.form.house_rules.map(({ heading, fields }) =>
    html("fieldset", { class: "group" }, html("legend", {}, heading), fields.map(formField)),
  );
  const setting = form(groups, words.page_use_rules, (rules) =>
    room.change({ type: "set", fields: Object.entries(rules) }).then(closeSheet),
  );
  openSheet(words.page_house_rules, setting);
}
