// The lobby: who is here, how to join, and the start.

/** @import { Screen } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { button, fill, html } from "../dom.js";
import { form, nameField } from "../form.js";
import { recall, remember } from "../memory.js";
import { capitalised, icon } from "../pieces.js";
import { invitation } from "../room/invitation.js";
import { attempt } from "../room/room.js";
import { seatRow } from "../room/seats.js";
import { closeSheet, openSheet } from "../sheet.js";
import { MOST_SEATS, currentChoice } from "./offers.js";
import { choose, settingsPanel } from "./settings.js";

/**
 * @param {Room} room
 * @returns {Screen}
 */
export function lobby(room) {
  const join = (/** @type {FormData} */ values) => {
    remember("name", String(values.get("name")));
    return room.takeSeat("rooms", "seats", { name: values.get("name") });
  };
  // The form is never drawn again, since someone may be typing in it while another joins.
  const joining = html(
    "section",
    { class: "panel joining" },
    form([nameField("Your name", recall("name"))], "Join the game", join),
  );
  const inviting = html(
    "section",
    { class: "panel inviting felt" },
    invitation(room.request("page", "links"), "Scan to join, or send the link."),
  );
  const [heading, seats, settings] = [
    html("h1"),
    html("section", { class: "panel" }),
    html("section", { class: "panel" }),
  ];
  const starting = html("section", { class: "dock" });

  function update() {
    const isSeated = room.ownSeats.length > 0;
    document.title = "Lobby · pasa";
    fill(heading, html("bdi", {}, room.hostName), "'s room");
    joining.hidden = isSeated || !hasVacancy(room);
    starting.hidden = !joining.hidden;
    element.classList.toggle("is-guest", !room.isHost);
    fill(seats, seatsPanel(room));
    fill(settings, settingsPanel(room));
    fill(starting, room.isHost ? startButton(room) : html("p", { class: "waiting" }, waitingText(room)));
  }

  const element = html("div", { class: "lobby" }, heading, joining, inviting, seats, settings, starting);
  return { element, update };
}

/** @param {Room} room */
function hasVacancy({ view }) {
  return view.seats.length < Number(view.edition.rules.players ?? MOST_SEATS);
}

/** @param {Room} room */
function waitingText(room) {
  return room.ownSeats.length > 0
    ? `You are in. ${room.hostName} starts the game.`
    : "Every seat is taken, but you can watch.";
}

/** @param {Room} room */
function seatsPanel(room) {
  const { view } = room;
  const people = view.seats.filter((seat) => seat.device !== null).length;
  const rows = view.seats.map(({ name, device }, seat) => {
    const isOwn = room.ownSeats.includes(seat);
    const canRemove = (room.isHost || isOwn) && (device === null || people > 1);
    const remove = () => attempt(room.request("page", `seats/${seat}/remove`, { step: view.step }));
    const label = isOwn ? "Leave" : "Remove";
    return seatRow(room, seat, canRemove && button("quiet", label, remove, { "aria-label": `${label}: ${name}` }));
  });
  const additions = [
    room.isHost &&
      view.edition.game === "business" &&
      button("small", [icon("bot"), "Add a bot"], () => openBots(room)),
    room.ownSeats.length > 0 && button("small", [icon("plus"), "Share this device"], () => openSharing(room)),
  ];
  return [
    html("h2", {}, "Players"),
    html("ol", { class: "seats" }, rows),
    hasVacancy(room) && additions.some(Boolean) && html("div", { class: "buttons" }, additions),
  ];
}

/** @param {Room} room */
function startButton(room) {
  const { seats, edition } = room.view;
  const isShort = edition.game === "race" && seats.length === 1;
  const start = async () => {
    if (edition.game === "race") await choose(room, currentChoice(room.view), seats.length);
    await room.request("rooms", "start", {});
  };
  const note = isShort ? "once someone has joined" : seats.length === 1 && "against the computer";
  const press = async () => {
    element.disabled = true;
    element.disabled = await attempt(start());
  };
  const element = button("primary large", ["Start", note && html("small", {}, note)], press, { disabled: isShort });
  return element;
}

/** @param {Room} room */
function openBots(room) {
  const offers = room.catalogue.bots.map(({ level, blurb }) => {
    const add = () => {
      closeSheet();
      attempt(room.request("rooms", "seats", { bot: level }));
    };
    return button("row", [html("b", {}, capitalised(level)), html("small", {}, capitalised(blurb))], add);
  });
  openSheet("Add a bot", offers);
}

/** @param {Room} room */
function openSharing(room) {
  const add = (/** @type {FormData} */ values) =>
    room.takeSeat("rooms", "seats", { name: values.get("name"), same_device: true }).then(closeSheet);
  const advice = html("p", {}, "Add someone who has no phone here. You pass this one round.");
  openSheet("Share this device", [advice, form([nameField("Their name")], "Add player", add)]);
}
