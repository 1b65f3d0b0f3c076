// The banker's forms: corrections, and the result of an auction that was held aloud.

/** @import { FormField, MoveForm } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { button, html } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { token } from "../ui/pieces.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { words } from "../welcome.js";
import { sumField, wholeRupees } from "./amount.js";
import { openForQuestion } from "./answer.js";

/** @param {Room} room */
export function openCorrections(room) {
  const { corrections = [], auction } = room.you.bank ?? {};
  const row = (/** @type {string} */ title, /** @type {string} */ advice, /** @type {() => unknown} */ act) =>
    button("row", [html("b", {}, title), html("small", {}, advice)], act);
  const undo = () => {
    closeSheet();
    room.attempt({ type: "undo", step: room.view.step });
  };
  openSheet(words.page_put_right, [
    room.you.may.undo && row(words.page_undo_last, words.page_undo_advice, undo),
    // An auction's result has a button of its own.
    ...corrections
      .filter(({ word }) => word !== auction?.word)
      .map((one) => row(one.title, one.advice, () => openBankForm(room, one))),
  ]);
}

/** @type {(room: Room, moveForm: MoveForm) => void} */
export function openBankForm(room, { word, title, advice, fields }) {
  const submit = (/** @type {Record<string, string>} */ given) => {
    const values = fields.map(({ id, input }) => [
      id,
      input.type === "number" ? wholeRupees(Number(given.sum)) : JSON.parse(given[id] || "null"),
    ]);
    return room.enter(`${word} ${JSON.stringify(Object.fromEntries(values))}`).then(closeSheet);
  };
  const asking = form([html("p", {}, advice), ...fields.map(control)], words.page_ok, submit);
  // It stays in sight, however many lines the names take.
  asking.querySelector(".form-end")?.prepend(...asking.querySelectorAll(".sum"));
  // The room judges the sum, and says why.
  asking.noValidate = true;
  openForQuestion(room, title, (body) => asking.isConnected || body.append(asking));
}

/** @param {FormField} field */
function control({ id, label, value, input }) {
  if (input.type === "number")
    return sumField(label, { ...input, id: "sum", value: Number(value), most: input.most ?? Infinity });
  const values = input.type === "one_of" ? input.values : [];
  if (values.some(({ square }) => square !== null)) {
    const options = values.map((one) =>
      html("option", { value: one.value, selected: one.value === value }, `${one.square} · ${one.label}`),
    );
    return html("label", { class: "field" }, label, html("select", { name: id }, options));
  }
  const parties = values.map(({ seat, label: name, value: own }) => {
    const radio = html("input", { type: "radio", name: id, value: own, checked: own === value });
    return html(
      "label",
      { class: "offer" },
      radio,
      seat !== null && token(seat),
      html("bdi", { class: "blurb" }, name),
    );
  });
  return html("fieldset", { class: "parties" }, html("legend", {}, label), parties);
}
