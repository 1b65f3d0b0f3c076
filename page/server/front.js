// The front page, where a host makes a room.

import { secret } from "../connection.js";
import { proposal } from "../editor/next-game.js";
import { editorLink } from "../editor/route.js";
import { wanted } from "../editor/shelf.js";
import { keepingAdvice } from "../keeping/advice.js";
import { diceSwitch, offerPicker, offerSummary } from "../lobby/offers.js";
import { recall, remember } from "../memory.js";
import { frontBanner } from "../ui/banner.js";
import { html } from "../ui/dom.js";
import { form, nameField } from "../ui/form.js";
import { siteAddress, words } from "../welcome.js";
import { send } from "./transport.js";

/**
 * @param {(room: string) => void} moveInto
 * @param {URLSearchParams} asked With `new`, which may give the offer that is marked at first instead of the last game's.
 * @param {AbortSignal} leaving
 */
export async function frontPage(moveInto, asked, leaving) {
  const lastRoom = recall("lastRoom");
  const back = lastRoom && html("a", { class: "button small", href: `?room=${lastRoom}` }, words.page_last_room);
  if (siteAddress && !asked.has("new")) {
    return html("div", { class: "front" }, frontBanner(words.page_how_to_play, back), twoWays(siteAddress));
  }
  const { offer, realDice } = proposal(asked.get("new"));
  const token = secret();
  const create = async (/** @type {Record<string, string>} */ { name, edition, dice }) => {
    const settings = { edition: await wanted(edition, true), real_dice: dice === "true" };
    const { room } = await send({ type: "make_room", token, name, ...settings }, "room");
    remember("name", name);
    remember(`key:${room}`, { token });
    moveInto(room);
  };
  const fields = [
    nameField(words.page_your_name, recall("name")),
    offerPicker(offer),
    diceSwitch(realDice, { name: "dice" }),
    editorLink(),
  ];
  return html(
    "div",
    { class: "front" },
    frontBanner(words.page_front_advice, back),
    await keepingAdvice(leaving),
    html("section", { class: "panel" }, form(fields, words.page_make_room, create)),
  );
}

/** @param {string} site */
function twoWays(site) {
  /** @type {(href: string, id: string, title: string, blurb: string) => HTMLElement} */
  const way = (href, id, title, blurb) =>
    html("a", { class: "offer", href }, offerSummary({ id, title, blurb, fit: "" }));
  return html(
    "section",
    { class: "panel offers ways" },
    way(site, "phone", words.page_on_this_phone, words.page_on_this_phone_advice),
    way("#new", "others", words.page_with_others, words.page_with_others_advice),
  );
}
