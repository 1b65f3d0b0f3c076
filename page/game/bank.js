// The banker's forms: corrections, and the result of an auction that was held aloud.

/** @import { BankField, BankForm } from "../types.js" */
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

/** @type {(room: Room, bankForm: BankForm) => void} */
export function openBankForm(room, { word, title, advice, fields }) {
  const submit = (/** @type {Record<string, string>} */ given) => {
    const values = fields.map(({ key, input }) => [
      key,
      input.type === "sum" ? wholeRupees(Number(given.sum)) : JSON.parse(given[key]),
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

/** @param {BankField} field */
function control({ key, label, value, input }) {
  if (input.type === "sum")
    return sumField(label, { id: "sum", value: value ?? 0, least: 0, most: Infinity, step: input.step });
  if (input.type === "square") {
    const options = input.names.map(
      (name, square) => name && html("option", { value: square, selected: square === value }, `${square} · ${name}`),
    );
    return html("label", { class: "field" }, label, html("select", { name: key }, options));
  }
  const parties = input.parties.map(({ seat, name }) => {
    const radio = html("input", { type: "radio", name: key, value: String(seat), checked: seat === value });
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
