// The form for one part of a board. A square's is laid out like its title card.

/** @import { Part, PartField, PartForm, Removal } from "../types.js" */
/** @import { Work } from "./work.js" */
import { coloured } from "../board/cards.js";
import { button, fill, html, part } from "../ui/dom.js";
import { control } from "../ui/form.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { words } from "../welcome.js";

/** Far more than any field takes. It keeps a stray paste from making the board too large to be checked. */
export const LONGEST_TEXT = 1000;

/** @type {(work: Work, blank: Part, after?: number) => void} */
export function addPart(work, blank, after) {
  work.add(blank, after);
  openPart(work, blank.id);
}

/** @type {(work: Work, id: number) => void} */
export function openPart(work, id) {
  const element = html("form", { class: "part", novalidate: true });
  element.oninput = ({ target }) => {
    const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
    const typed = type === "checkbox" ? String(checked) : value;
    work.change(({ parts }) => Object.assign(parts[work.indexOf(id)]?.values ?? {}, { [name]: typed }));
  };
  element.onsubmit = (event) => {
    event.preventDefault();
    closeSheet();
  };
  // What the core said when this part was last open may be out of date.
  const earlier = work.view;
  work.open = id;
  work.dropUndo();
  openSheet("…", element, () => {
    const form = work.view?.form;
    if (work.view === earlier) return;
    if (form?.row.id !== id) return closeSheet();
    fill(part("sheet-title"), form.row.title);
    fill(element, contents(work, form));
  });
  work.refresh();
}

/** @type {(work: Work, form: PartForm) => (HTMLElement | false)[]} */
function contents(work, { row, is_card, fields, removal, sequel, earlier, later }) {
  const [top, ...rest] = fields.map(field);
  const card = html(
    "div",
    { class: `card ${coloured(row)}` },
    html("div", { class: "card-top" }, top),
    html("div", { class: "card-figures" }, rest),
  );
  const swap = (/** @type {string} */ label, /** @type {number | null} */ other) =>
    button("small", label, () => exchange(work, row.id, other), { disabled: other === null });
  const changes = [
    is_card && removal && swap(words.page_move_back, earlier),
    is_card && removal && swap(words.page_move_on, later),
    sequel && button("small", sequel.label, () => addPart(work, sequel.part, row.id)),
    removal && button("small", removal.label, () => remove(work, removal)),
  ];
  return [
    is_card ? card : html("div", { class: "group" }, top, rest),
    changes.some(Boolean) && html("div", { class: "buttons" }, changes),
    html("div", { class: "form-end" }, html("button", { class: "button primary" }, words.page_done)),
  ];
}

/** @param {PartField} described */
function field(described) {
  const { id: key, heading, label, help, input, usual, problem } = described;
  const marks = { "aria-invalid": problem && "true", "aria-describedby": problem && `problem-${key}` };
  const editing = control(described, marks, { placeholder: usual, maxlength: LONGEST_TEXT });
  const text = html("span", {}, help ? [html("b", {}, label), html("small", {}, help)] : label);
  return html(
    "div",
    { id: `field-${key}`, class: "part-field" },
    heading && html("h3", {}, heading),
    html("label", { class: input.type === "text" ? "field" : "setting" }, text, editing),
    problem && html("p", { id: `problem-${key}`, class: "problem" }, problem),
  );
}

/** @type {(work: Work, id: number, other: number | null) => void} */
function exchange(work, id, other) {
  const [here, there] = [work.indexOf(id), work.indexOf(other)];
  if (there >= 0) work.change(({ parts }) => ([parts[here], parts[there]] = [parts[there], parts[here]]));
}

/** @type {(work: Work, removal: Removal) => void} */
function remove(work, removal) {
  closeSheet();
  work.remove(removal);
}
