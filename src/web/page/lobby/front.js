// The front page, where a host makes a room.

/** @import { Catalogue } from "../types.js" */
import { request } from "../api.js";
import { html } from "../dom.js";
import { form, nameField } from "../form.js";
import { recall, remember } from "../memory.js";
import { die } from "../pieces.js";
import { chosenOffer, offerPicker, settingsOf } from "./offers.js";

/**
 * @param {Catalogue} catalogue
 * @param {(room: string) => void} moveInto
 */
export function frontPage(catalogue, moveInto) {
  const create = async (/** @type {FormData} */ values) => {
    const name = String(values.get("name"));
    const { room, token, device } = await request("rooms", {
      body: { name, ...settingsOf(chosenOffer(catalogue, values)) },
    });
    remember("name", name);
    remember("lastRoom", room);
    remember(`key:${room}`, { token, device });
    moveInto(room);
  };
  const lastRoom = recall("lastRoom");
  const fields = [nameField("Your name", recall("name")), offerPicker(catalogue, catalogue.editions[0])];
  return html(
    "div",
    { class: "front" },
    html(
      "section",
      { class: "hero felt" },
      html("div", { class: "dice" }, die(5), die(1)),
      html("h1", {}, "Game night"),
      html("p", {}, "Make a room. The others scan its code and play from their phones."),
      lastRoom && html("a", { class: "button small", href: `?room=${lastRoom}` }, "Back to your last room"),
    ),
    html("section", { class: "panel" }, form(fields, "Make a room", create)),
  );
}
