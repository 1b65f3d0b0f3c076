// The lobby's panel for the game: its edition, its house rules and the order of play.

/** @import { Lobby } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { hintsSwitch } from "../room/menu.js";
import { button, html } from "../ui/dom.js";
import { form, formField, toggle } from "../ui/form.js";
import { factList } from "../ui/pieces.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { words } from "../welcome.js";
import { offerPicker, offerSummary } from "./offers.js";

/**
 * @param {Room} room
 * @param {Lobby} lobby
 */
export function settingsPanel(room, lobby) {
  const { edition, changed_rules, by_lot } = lobby;
  const controls = [
    html(
      "div",
      { class: "buttons" },
      button("small", words.page_change_game, () => openOffers(room, lobby)),
      button("small", words.page_house_rules, () => openHouseRules(room, lobby)),
    ),
    toggle(words.page_draw_lot, by_lot, { onchange: () => room.attempt({ type: "set_lot", on: !by_lot }) }),
    hintsSwitch(room),
  ];
  return [
    html("h2", { class: "unseen" }, words.page_the_game),
    html("div", { class: "chosen" }, offerSummary(edition)),
    changed_rules.length > 0 && factList(changed_rules),
    ...(room.you.may.set_up ? controls : [by_lot && html("p", { class: "aside" }, words.page_by_lot)]),
  ];
}

/** @type {(room: Room, lobby: Lobby) => void} */
function openOffers(room, lobby) {
  const choosing = form([offerPicker(lobby.edition)], words.page_choose, ({ edition }) =>
    room.change({ type: "choose_edition", edition }).then(closeSheet),
  );
  openSheet(words.page_change_game, choosing);
}

/** @type {(room: Room, lobby: Lobby) => void} */
function openHouseRules(room, lobby) {
  const groups = lobby.form.house_rules.map(({ heading, fields }) =>
    html("fieldset", { class: "group" }, html("legend", {}, heading), fields.map(formField)),
  );
  const setting = form(groups, words.page_use_rules, (rules) =>
    room.change({ type: "set_rules", rules }).then(closeSheet),
  );
  openSheet(words.page_house_rules, setting);
}
