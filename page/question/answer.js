// Tapping an answer, and the sheets for the further questions that the room then asks.

/** @import { Decision, FormField, MoveForm, Open, Prompt, ChoiceRole, Tap } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { button, html } from "../ui/dom.js";
import { control, form, sumField, toggle } from "../ui/form.js";
import { complain, notify } from "../ui/notices.js";
import { token } from "../art/token.js";
import { die, signIcon } from "../ui/pieces.js";
import { closeSheet, fillFrom, openSheet, sheetClosing } from "../ui/sheet.js";
import { words } from "../welcome.js";

/** @type {Open} */
const QUESTION = { type: "question" };

/**
 * Taps at the game's own question. What that asks next is shown under the `title`.
 * @type {(room: Room, tap: Tap, title: string) => Promise<void>}
 */
export async function answer(room, tap, title) {
  const reply = await room.tap(QUESTION, tap).catch(complain);
  if (reply?.type !== "prompt") return;
  const { prompt } = reply;
  const content = prompt.form?.type === "fields" ? filling(room, prompt.form) : confirming(room, prompt);
  openForQuestion(room, title, (body) => body.hasChildNodes() || body.append(...[content].flat()));
}

/** The prompt to which a tap leads, where that changes nothing. @type {(room: Room, tap: Tap) => Promise<Prompt>} */
export async function promptAfter(room, tap) {
  const request = /** @type {const} */ ({ type: "tap", step: room.view.step, open: QUESTION, tap });
  return (await room.ask(request, "prompt", sheetClosing())).prompt;
}

/** @typedef {{label: string, consequence: string | null, barred: string | null, role?: ChoiceRole | null}} Answer */

/** @type {(room: Room, answer: Answer, tap: Tap, look: string) => HTMLElement} */
export function answerButton(room, { label, consequence, barred, role }, tap, look) {
  const text = [html("b", {}, label), consequence && html("small", {}, consequence)];
  const face = role ? [picture(room, role), html("span", { class: "words" }, text)] : text;
  const isShut = (barred || room.isChanging) && "true";
  const state = { ...barring(barred), "aria-disabled": isShut, "data-step": room.view.step };
  return button(
    `answer ${look} ${role ? `role-${role}` : ""}`,
    face,
    () => (barred ? notify(barred) : room.isChanging || answer(room, tap, label)),
    state,
  );
}

/** @type {(room: Room, role: ChoiceRole) => Element} */
function picture({ board }, role) {
  if (role !== "throw") return signIcon(role);
  return html("span", { class: "dice" }, die(5), board.type === "ring" && die(1));
}

/** The attributes of a button that looks barred, and can still be pressed to learn why. @param {string | null} why */
export function barring(why) {
  return { "aria-disabled": why && "true", "data-barred": Boolean(why) };
}

/** It is asked out of turn, so its warning follows the game. @type {(room: Room, title: string) => void} */
export function askToFinish(room, title) {
  let step = -1;
  room.pace.catchUp();
  openSheet(title, null, (body) => {
    if (step === room.view.step) return;
    step = room.view.step;
    fillFrom(body, promptAfter(room, { type: "finish" }), (prompt) => confirming(room, prompt));
  });
}

/** @type {(room: Room, prompt: Prompt) => HTMLElement[]} */
function confirming(room, { open, decision }) {
  const ways = decision.choices.map(({ label, is_default }, index) =>
    button(is_default ? "primary" : "", label, () => {
      closeSheet();
      if (!is_default) room.tap(open, { type: "choice", index }).catch(complain);
    }),
  );
  return [html("p", {}, decision.situation), html("div", { class: "buttons" }, ways.reverse())];
}

/** @type {(room: Room, moveForm: MoveForm) => HTMLElement} */
function filling(room, { word, advice, fields }) {
  const submit = (/** @type {Record<string, string>} */ values) => {
    for (const { id, input } of fields) if (input.type === "number") values[id] ||= "0";
    const most = Math.trunc(Number(values.amount));
    // A sum below the least is sent as a bid, so that the room says what is wrong with it.
    const least = fields[0].input.type === "number" ? fields[0].input.least : 0;
    if (values.limit === "true" && Number.isSafeInteger(most) && most >= least)
      return room.change({ type: "limit", step: room.view.step, most }).then(closeSheet);
    delete values.limit;
    return room.tap({ type: "form", word, values }, { type: "submit" }).then(closeSheet);
  };
  const limit = word === "sum" && !room.view.has_real_dice && toggle(words.page_bid_in_steps, false, { name: "limit" });
  const asking = form([html("p", {}, advice), limit, ...fields.map(moveField)], words.page_ok, submit);
  // It stays in sight, however many lines the names take.
  asking.querySelector(".form-end")?.prepend(...asking.querySelectorAll(".sum"));
  // The room judges the sum, and says why.
  asking.noValidate = true;
  return asking;
}

/** A sum has buttons for a step, and players are all in view. @param {FormField} field */
function moveField(field) {
  const { id, label, value, input } = field;
  if (input.type === "number" && input.unit === "₹") return sumField(label, { ...input, id, value: Number(value) });
  if (input.type !== "one_of" || input.values.every(({ seat }) => seat === null))
    return html("label", { class: "field" }, label, control(field));
  const parties = input.values.map((one) =>
    html(
      "label",
      { class: "offer" },
      html("input", { type: "radio", name: id, value: one.value, checked: one.value === value }),
      one.seat !== null && token(one.seat),
      html("bdi", { class: "blurb" }, one.label),
    ),
  );
  return html("fieldset", { class: "parties" }, html("legend", {}, label), parties);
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
  const choices = decision?.choices.map(({ answer: typed, barred }) => [typed, !barred]);
  return String([decision?.seat, decision?.square, choices, decision?.stakes.map((stake) => stake.text)]);
}
