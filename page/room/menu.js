// The menu: the pace, tips, the invitation, the seats, the last result, and the host's undo and finish.

/** @import { Button, SeatActions } from "../types.js" */
/** @import { Room } from "./room.js" */
import { hostingButton } from "../company/hosting.js";
import { reactButton, reactionsSwitch } from "../company/reactions.js";
import { setTips } from "../ui/tips.js";
import { adopt } from "../editor/shelf.js";
import { askToFinish } from "../question/answer.js";
import { complain } from "../ui/notices.js";
import { recall, remember } from "../memory.js";
import { lastResultButton } from "../result/report.js";
import { button, fill, html } from "../ui/dom.js";
import { roomSetting, toggle } from "../ui/form.js";
import { closeSheet, openSheet, refreshSheet } from "../ui/sheet.js";
import { words } from "../welcome.js";
import { invitation } from "./invitation.js";
import { chosenPace, PACES } from "./pace.js";
import { seatList } from "./seats.js";

/** @param {Room} room */
export function openMenu(room) {
  const invite = () => openSheet(words.page_invite, invitation(room, { type: "links" }));
  openSheet(words.page_menu, null, (body) => {
    const { undo, finish } = room.you.may;
    const hosts = [
      undo && button("", words.page_undo_last, () => undoLast(room)),
      finish && button("", words.page_finish_game, () => askToFinish(room, words.page_finish_game)),
    ];
    fill(
      body,
      room.view.is_shared && html("div", { class: "buttons" }, reactButton(room, "small"), hostingButton(room)),
      paceChooser(),
      toggle(words.page_explain, !recall("noTips"), { onchange: () => setTips(Boolean(recall("noTips"))), id: "tips" }),
      room.view.has_real_dice && room.view.game?.table.players[0].wallet && notesSwitch(room),
      hintsSwitch(room),
      room.view.is_shared && reactionsSwitch(),
      (undo || finish) && html("div", { class: "buttons" }, hosts),
      html("h3", {}, words.page_seats),
      seatList(room, (actions) => seatButtons(room, actions)),
      lastResultButton(room),
      room.view.is_shared && button("", words.page_copy_board, () => copyBoard(room).catch(complain)),
      room.view.is_shared ? button("", words.page_show_link, invite) : room.homeLink(),
    );
  });
}

/** @param {Room} room */
export function hintsSwitch(room) {
  const setting = roomSetting(room, "hints", Boolean(room.view.has_hints), (on) => ({ type: "set_hints", on }));
  return room.you.may.set_hints && toggle(words.page_allow_hints, ...setting);
}

/** @param {Room} room */
function notesSwitch(room) {
  const onchange = () => {
    remember("notes", !recall("notes"));
    room.redraw();
  };
  return toggle(words.page_say_notes, Boolean(recall("notes")), { onchange, id: "notes" });
}

/** Opens the room's board in this browser's editor. @param {Room} room */
async function copyBoard(room) {
  const { design } = await room.ask({ type: "copy_board" }, "design");
  location.href = `./#edit=${await adopt(design)}`;
}

function paceChooser() {
  const choose = (/** @type {string} */ pace) => () => {
    remember("pace", pace);
    refreshSheet();
  };
  const buttons = /** @type {(keyof typeof PACES)[]} */ (Object.keys(PACES)).map((pace) =>
    button("small", words[`page_pace_${pace}`], choose(pace), { "aria-pressed": String(pace === chosenPace()) }),
  );
  return html(
    "fieldset",
    { class: "paces" },
    html("legend", {}, words.page_pace),
    html("div", { class: "buttons" }, buttons),
  );
}

/** @param {Room} room */
function undoLast(room) {
  closeSheet();
  room.attempt({ type: "undo", step: room.view.step });
}

/** @type {(room: Room, actions: SeatActions) => HTMLElement | null} */
function seatButtons(room, { stand_in, move, make_host }) {
  const buttons = [room.button(stand_in, "small"), move && moveButton(room, move), room.button(make_host, "small")];
  return buttons.some(Boolean) ? html("div", { class: "buttons" }, buttons) : null;
}

/** @type {(room: Room, move: Button) => HTMLElement} */
function moveButton(room, { label, spoken, request }) {
  const open = () => {
    const { step } = room.view;
    const hasMoved = () => room.view.step > step && room.view.has_moved_seat;
    openSheet(spoken, invitation(room, request), () => hasMoved() && closeSheet());
  };
  return button("small", label, open, { "aria-label": spoken });
}
