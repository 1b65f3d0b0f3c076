// The seats as a list, with who holds each.

/** @import { Animal, SeatActions } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Room } from "./room.js" */
import { button, html } from "../ui/dom.js";
import { icon } from "../ui/pieces.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { ANIMAL_NAMES } from "../art/faces.js";
import { token } from "../art/token.js";
import { words } from "../welcome.js";

/**
 * @param {Room} room
 * @param {(actions: SeatActions, seat: number) => Child | Child[]} controls
 */
export function seatList(room, controls) {
  const { view, you } = room;
  const rows = view.seats.map(({ name, level, is_host, has_stand_in, is_away }, seat) => {
    const tags = [
      level,
      view.is_shared && is_host && words.page_host,
      view.is_shared && you.seats[seat].is_own && words.page_you,
      has_stand_in && words.page_computer_plays,
      is_away && words.page_away,
    ];
    const who = [html("bdi", {}, name), ...tags.map((tag) => tag && html("span", { class: "tag" }, tag))];
    return html(
      "li",
      { class: "seat" },
      faceButton(room, seat),
      html("span", { class: "who" }, who),
      controls(you.seats[seat], seat),
    );
  });
  return html("ol", { class: "seats" }, rows);
}

/** A player's token, which its owner can tap to change. @type {(room: Room, seat: number) => Child} */
function faceButton(room, seat) {
  const label = room.you.seats[seat].choose_face;
  if (!label) return token(seat);
  return button("bare change-face", [token(seat), icon("pencil")], () => openFaces(room, seat), {
    "aria-label": label,
  });
}

/** @type {(room: Room, seat: number) => void} */
function openFaces(room, seat) {
  const { name, portrait } = room.view.seats[seat];
  const nameOf = (/** @type {Animal} */ animal) => words[`page_animal_${animal}`];
  const worn = portrait.type === "person" && portrait.animal;
  // Whoever was only called after their face is called after the new one.
  const isNickname = worn && name === nameOf(worn) && room.you.seats[seat].rename;
  async function choose(/** @type {Animal} */ face) {
    closeSheet();
    await room.attempt({ type: "choose_face", seat, face });
    if (isNickname) room.attempt({ type: "rename", seat, name: nameOf(face) });
  }
  const faces = ANIMAL_NAMES.map((animal) =>
    button("", [token(seat, { type: "person", animal }), nameOf(animal)], () => choose(animal), {
      "aria-pressed": String(animal === worn),
    }),
  );
  openSheet(words.page_choose_face, html("div", { class: "animals" }, faces));
}
