// The menu: sound, the invitation, seats whose players are away, and the host's undo and finish.

/** @import { Room } from "./room.js" */
import { ring } from "../alerts.js";
import { button, fill, html } from "../dom.js";
import { toggle } from "../form.js";
import { recall, remember } from "../memory.js";
import { closeSheet, confirmSheet, openSheet } from "../sheet.js";
import { invitation } from "./invitation.js";
import { attempt } from "./room.js";
import { seatRow } from "./seats.js";

/** @param {Room} room */
export function openMenu(room) {
  const invite = () =>
    openSheet("Invite", invitation(room.request("page", "links"), "Anyone with this link can watch."));
  openSheet("Menu", null, (body) =>
    fill(
      body,
      toggle("Chime and buzz on my turn", !recall("quiet"), { id: "sound", onchange: toggleSound }),
      room.isHost && room.view.started && hostActions(room),
      html("h3", {}, "Seats"),
      html(
        "ul",
        { class: "seats" },
        room.view.seats.map((_, seat) => seatRow(room, seat, null, seatActions(room, seat))),
      ),
      button("", "Show the link and code", invite),
    ),
  );
}

/**
 * @param {Room} room
 * @param {string} label
 */
export function undoButton(room, label) {
  const undo = () => {
    closeSheet();
    room.answer("undo");
  };
  return room.view.page?.can_undo && button("", label, undo);
}

/**
 * Hands a person's seat to the computer, or back.
 * @param {Room} room
 * @param {number} seat
 * @param {string} look
 */
export function standInButton(room, seat, look) {
  const { name, bot } = room.view.seats[seat];
  const back = room.ownSeats.includes(seat) ? "Take seat back" : "Give seat back";
  const label = bot ? back : "Let a bot play";
  const swap = () => attempt(room.request("page", `seats/${seat}/stand-in`, { bot: !bot }));
  return button(look, label, swap, { "aria-label": `${label} for ${name}` });
}

function toggleSound() {
  remember("quiet", !recall("quiet"));
  ring();
}

/** @param {Room} room */
function hostActions(room) {
  const finish = () =>
    confirmSheet("Finish the game now?", "Whoever is ahead wins, and everyone is told.", "Finish", () =>
      room.answer("finish"),
    );
  return html(
    "div",
    { class: "buttons" },
    undoButton(room, "Undo the last move"),
    !room.view.end && button("", "Finish the game", finish),
  );
}

/**
 * @param {Room} room
 * @param {number} seat
 */
function seatActions(room, seat) {
  const { name, device } = room.view.seats[seat];
  if (device === null || !(room.isHost || room.ownSeats.includes(seat))) return null;
  const move = () => {
    const advice = `Scan this on ${name}'s new phone. It works once, and the old phone then only watches.`;
    // The code is spent once the seat has moved.
    const closeOnceMoved = () => room.view.seats[seat]?.device !== device && closeSheet();
    openSheet("Move a seat", invitation(room.request("page", `seats/${seat}/code`, {}), advice), closeOnceMoved);
  };
  return html(
    "div",
    { class: "buttons" },
    room.view.ask && standInButton(room, seat, "small"),
    button("small", "Change phone", move, { "aria-label": `Change phone for ${name}` }),
  );
}
