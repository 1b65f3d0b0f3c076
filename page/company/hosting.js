// The host's own sheet: the clock, the lock, the watchers, and deleting the room.

/** @import { Room } from "../room/room.js" */
import { forget, recall } from "../memory.js";
import { button, fill, html } from "../ui/dom.js";
import { roomSetting, toggle } from "../ui/form.js";
import { complain } from "../ui/notices.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { words } from "../welcome.js";
import { clockSettings } from "./clock.js";

/** The way there for the host; for a watcher, what the host knows them by. @param {Room} room */
export function hostingButton(room) {
  const { company, you } = room;
  if (!company) return null;
  if (you.is_host) return button("small", words.page_clock_and_lock, () => openHosting(room));
  return company.watchers.length > 0 && html("p", { class: "aside" }, watcherName(company.watchers[0]));
}

/** @param {string} tag */
function watcherName(tag) {
  return html("span", { class: "who" }, words.page_watcher, " ", html("b", { translate: "no" }, tag));
}

/** @param {Room} room */
function openHosting(room) {
  openSheet(words.page_clock_and_lock, null, (body) => {
    if (!room.company || !room.you.is_host) return closeSheet();
    const { is_locked, watchers, may_delete } = room.company;
    const lock = [html("b", {}, words.page_lock), html("small", {}, words.page_lock_advice)];
    const watching = watchers.map((tag) => {
      const remove = () => room.attempt({ type: "remove_watcher", tag });
      const named = { "aria-label": `${words.page_remove_watcher}: ${tag}` };
      return html("li", { class: "seat" }, watcherName(tag), button("small", words.page_remove_watcher, remove, named));
    });
    fill(
      body,
      clockSettings(room),
      toggle(lock, ...roomSetting(room, "lock", is_locked, (on) => ({ type: "lock", on }))),
      watching.length > 0 && html("ul", { class: "seats" }, watching),
      may_delete && button("", `${words.page_delete_room}…`, () => confirmDeletion(room)),
    );
  });
}

/** @param {Room} room */
function confirmDeletion(room) {
  // The answer to a deletion is that the room is gone, which the screen then says.
  const remove = () =>
    room.ask({ type: "delete_room" }, "done").catch((refusal) => {
      if (refusal.kind !== "gone") complain(refusal);
      else if (recall("lastRoom") === room.name) forget("lastRoom");
    });
  const answers = [button("primary", words.page_go_back, closeSheet), button("", words.page_delete_room, remove)];
  openSheet(words.page_delete_room, [
    html("p", {}, words.page_delete_room_advice),
    html("div", { class: "buttons" }, answers),
  ]);
}
