// The front page, where a host makes a room.

import { offerPicker } from "../lobby/offers.js";
import { recall, remember } from "../memory.js";
import { frontBanner } from "../ui/banner.js";
import { html } from "../ui/dom.js";
import { form, nameField } from "../ui/form.js";
import { offers, words } from "../welcome.js";
import { secret, send } from "./transport.js";

/** @param {(room: string) => void} moveInto */
export function frontPage(moveInto) {
  const token = secret();
  const create = async (/** @type {Record<string, string>} */ { name, edition }) => {
    const { room } = await send({ type: "make_room", name, edition }, "room", { token });
    remember("name", name);
    remember(`key:${room}`, { token });
    moveInto(room);
  };
  const lastRoom = recall("lastRoom");
  const back = lastRoom && html("a", { class: "button small", href: `?room=${lastRoom}` }, words.page_last_room);
  const fields = [nameField(words.page_your_name, recall("name")), offerPicker(offers[0])];
  return html(
    "div",
    { class: "front" },
    frontBanner(words.page_front_advice, back),
    html("section", { class: "panel" }, form(fields, words.page_make_room, create)),
  );
}
