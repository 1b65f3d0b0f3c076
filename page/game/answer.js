// A button that gives an answer, and sheets that last only as long as their question.

/** @import { Decision } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { button, fill, html } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { words } from "../welcome.js";

/**
 * @typedef {object} Answer
 * @property {string} label
 * @property {string | null} consequence
 * @property {string} answer
 * @property {string | null} barred
 */

/** @type {(room: Room, answer: Answer, look: string) => HTMLElement} */
export function answerButton(room, { label, consequence, answer, barred }, look) {
  const { step } = room.view;
  const give = () => room.attempt({ type: "answer", step, answer, faces: [] });
  const press = () => (barred ? notify(barred) : room.isChanging || give());
  const face = [html("b", {}, label), consequence && html("small", {}, consequence)];
  const state = { ...barring(barred), "aria-disabled": (barred || room.isChanging) && "true", "data-step": step };
  return button(`answer ${look}`, face, press, state);
}

/** The attributes of a button that looks barred, and can still be pressed to learn why. @param {string | null} why */
export function barring(why) {
  return { "aria-disabled": why && "true", "data-barred": Boolean(why) };
}

/** Asks before an answer that would be regretted. @type {(room: Room, answer: Answer, warning: string) => void} */
export function confirmAnswer(room, answer, warning) {
  openForQuestion(room, answer.label, (body) => {
    const ways = [answerButton(room, answer, ""), button("primary", words.page_go_back, closeSheet)];
    fill(body, html("p", {}, warning), html("div", { class: "buttons" }, ways));
  });
}

/**
 * Opens a sheet that closes when what is asked changes.
 * @type {(room: Room, title: string, draw: (body: HTMLElement, decision: Decision) => unknown) => void}
 */
export function openForQuestion(room, title, draw) {
  const asked = outline(room.view.game?.decision);
  openSheet(title, null, (body) => {
    const decision = room.view.game?.decision;
    if (decision && room.you.is_asked && outline(decision) === asked) draw(body, decision);
    else closeSheet();
  });
}

/** Who is asked, about what, and which choices are open. @param {Decision | null | undefined} decision */
function outline(decision) {
  const choices = decision?.choices.map(({ answer, barred }) => [answer, !barred]);
  return String([decision?.seat, decision?.square, choices, decision?.stakes.map((stake) => stake.text)]);
}
