// Naming a sum: by typing it, or a step at a time.

/** @import { Amounts, Choice } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { button, html } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { words } from "../welcome.js";
import { openForQuestion } from "./answer.js";

/**
 * The buttons change the field as typing would, so its `input` event tells of both.
 * @param {string} label
 * @param {{id: string, value: number, least: number, most: number, step: number}} range
 */
export function sumField(label, { id, value, least, most, step }) {
  const field = () => /** @type {HTMLInputElement} */ (document.getElementById(id));
  const change = (/** @type {number} */ by) => () => {
    field().valueAsNumber = Math.max(least, Math.min(most, sumIn(field()) + by));
    field().dispatchEvent(new Event("input", { bubbles: true }));
  };
  const typing = { type: "number", inputmode: "numeric", step: "any", placeholder: 0, autocomplete: "off" };
  return html(
    "div",
    { class: "sum" },
    html("label", { for: id }, label),
    button("small", "−", change(-step), { "aria-label": words.page_less }),
    html("input", { id, name: "sum", value: value || null, ...typing }),
    button("small", "+", change(step), { "aria-label": words.page_more_cash }),
  );
}

/** @param {HTMLInputElement} field */
export function sumIn(field) {
  return wholeRupees(field.valueAsNumber);
}

/** Nothing for what is no sum. @param {number} sum */
export function wholeRupees(sum) {
  return Math.min(Math.max(0, Math.trunc(sum) || 0), Number.MAX_SAFE_INTEGER);
}

/** @type {(room: Room, choice: Choice, amounts: Amounts) => void} */
export function askForAmount(room, { label, answer }, { question, least, most, step }) {
  const field = sumField("₹", { id: "sum", value: least, least, most, step });
  const give = (/** @type {Record<string, string>} */ { sum }) =>
    room.change({ type: "answer", step: room.view.step, answer: `${answer} ${sum || 0}`, faces: [] });
  const asking = form([html("p", {}, question), field], words.page_ok, give);
  openForQuestion(room, label, (body) => asking.isConnected || body.append(asking));
}
