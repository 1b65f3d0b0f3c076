// The lobby: who is here, how to join, and the start.

/** @import { Start } from "../types.js" */
/** @import { Room, Screen } from "../room/room.js" */
import { followSetUp } from "../editor/next-game.js";
import { recall, remember } from "../memory.js";
import { lastResultButton } from "../result/report.js";
import { invitation } from "../room/invitation.js";
import { seatList } from "../room/seats.js";
import { button, fill, html } from "../ui/dom.js";
import { form, nameField } from "../ui/form.js";
import { icon } from "../ui/pieces.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { bots, words } from "../welcome.js";
import { settingsPanel } from "./settings.js";

/**
 * @param {Room} room
 * @returns {Screen}
 */
export function lobby(room) {
  const joinForm = form([nameField(words.page_your_name, recall("name"))], words.page_join, ({ name }) => {
    remember("name", name);
    return room.change({ type: "join", name });
  });
  const heading = html("h1");
  const joining = html("section", { class: "panel" }, joinForm);
  const { is_shared } = room.view;
  const inviting =
    is_shared && html("section", { class: "panel inviting patterned" }, invitation(room, { type: "links" }));
  const seats = html("section", { class: "panel" });
  const settings = html("section", { class: "panel" });
  const starting = html("section", { class: "bottom-panel" });
  const element = html(
    "div",
    { class: is_shared ? "lobby" : "lobby is-alone" },
    heading,
    joining,
    inviting,
    seats,
    settings,
    starting,
  );
  const follow = followSetUp(room);

  function update() {
    const { view, you } = room;
    [joining.hidden, starting.hidden] = [!you.may.join, you.may.join];
    element.classList.toggle("is-guest", !you.is_host);
    fill(heading, view.title);
    fill(seats, seatsPanel(room));
    fill(settings, view.lobby && settingsPanel(room, view.lobby), lastResultButton(room));
    fill(starting, you.start ? startButton(room, you.start) : html("p", { class: "waiting" }, you.status));
    follow();
  }

  return { element, update };
}

/** @param {Room} room */
function seatsPanel(room) {
  const { add_bot, share } = room.you.may;
  const sharing = room.view.is_shared ? words.page_share : words.page_add_a_player;
  const additions = [
    add_bot && button("small", [icon("bot"), words.page_add_bot], () => openBots(room)),
    share && button("small", [icon("plus"), sharing], () => openSharing(room, sharing)),
  ];
  return [
    html("h2", {}, words.page_players),
    seatList(room, ({ rename, remove }, seat) => [
      rename && button("quiet", words.page_rename, () => openRenaming(room, seat, rename), { "aria-label": rename }),
      room.button(remove, "quiet"),
    ]),
    (add_bot || share) && html("div", { class: "buttons" }, additions),
  ];
}

/** @type {(room: Room, start: Start) => HTMLElement} */
function startButton(room, { is_ready, note }) {
  const label = [words.page_start, note && html("small", {}, note)];
  return button("primary large", label, () => room.attempt({ type: "start" }), { disabled: !is_ready });
}

/** @param {Room} room */
function openBots(room) {
  const rows = bots.map(({ level, name, blurb }) =>
    button("row", [html("b", { class: "blurb" }, name), html("small", { class: "blurb" }, blurb)], () => {
      closeSheet();
      room.attempt({ type: "add_bot", level });
    }),
  );
  openSheet(words.page_add_bot, rows);
}

/** @type {(room: Room, title: string) => void} */
function openSharing(room, title) {
  const adding = form([nameField(words.page_their_name)], words.page_add_player, ({ name }) =>
    room.change({ type: "join", name }).then(closeSheet),
  );
  const advice = room.view.is_shared ? words.page_share_advice : words.page_name_is_optional;
  openSheet(title, [html("p", {}, advice), adding]);
}

/** @type {(room: Room, seat: number, title: string) => void} */
function openRenaming(room, seat, title) {
  const renaming = form([nameField(words.page_name, room.view.seats[seat].name)], words.page_ok, ({ name }) =>
    room.change({ type: "rename", seat, name }).then(closeSheet),
  );
  openSheet(title, renaming);
  renaming.querySelector("input")?.select();
}
