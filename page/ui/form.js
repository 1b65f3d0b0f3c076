// Forms that keep what was typed when it is refused, and mark the field at fault.

/** @import { FormField, Request } from "../types.js" */
/** @import { Attributes, Child } from "./dom.js" */
import { Refusal } from "../connection.js";
import { words } from "../welcome.js";
import { button, html } from "./dom.js";

/**
 * @param {Child[]} fields
 * @param {string} action The button's label.
 * @param {(values: Record<string, string>) => Promise<unknown>} submit Never runs twice at once.
 */
export function form(fields, action, submit) {
  const problem = html("p", { id: "problem", class: "problem", role: "alert" });
  const send = html("button", { class: "button primary" }, action);
  const element = html("form", {}, fields, html("div", { class: "form-end" }, send));
  const controls = /** @type {HTMLInputElement[]} */ ([...element.querySelectorAll("[name]")]);

  /** @param {Refusal} refusal */
  function complain({ message, field }) {
    const culprit = controls.find((one) => one.name === field);
    problem.textContent = message;
    if (!culprit) return send.before(problem);
    culprit.ariaInvalid = "true";
    culprit.setAttribute("aria-describedby", problem.id);
    culprit.closest("label")?.after(problem);
    culprit.focus();
    problem.scrollIntoView({ block: "center" });
  }

  element.onsubmit = async (event) => {
    event.preventDefault();
    if (send.ariaDisabled) return;
    send.ariaDisabled = "true";
    problem.remove();
    for (const one of controls) for (const mark of ["aria-invalid", "aria-describedby"]) one.removeAttribute(mark);
    const given = controls.filter(({ type, checked }) => type !== "radio" || checked);
    try {
      await submit(
        Object.fromEntries(
          given.map(({ name, type, checked, value }) => [name, type === "checkbox" ? String(checked) : value]),
        ),
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      complain(error);
    } finally {
      send.ariaDisabled = null;
    }
  };
  return element;
}

/**
 * @param {string} label
 * @param {string} [value]
 */
export function nameField(label, value) {
  const typing = { autocomplete: "off", autocapitalize: "words", spellcheck: "false", enterkeyhint: "go" };
  return html("label", { class: "field" }, label, html("input", { name: "name", value, ...typing }));
}

/** @type {(label: Child | Child[], checked: boolean, attributes: Attributes) => HTMLElement} */
export function toggle(label, checked, attributes) {
  return setting(label, html("input", { type: "checkbox", role: "switch", checked, ...attributes }));
}

/** Where a finger has left each switch whose change is on its way. @type {Map<string, boolean>} */
const wishes = new Map();

/**
 * The state and attributes of a `toggle` for something that the room keeps. One change is sent at a time, and the
 * switch stays where it was left until the room has heard that, however long it is offline.
 * @param {{attempt: (request: Request) => Promise<unknown>, redraw: () => void}} room
 * @param {string} id
 * @param {boolean} isOn As the room has it.
 * @param {(on: boolean) => Request} request
 * @returns {[boolean, Attributes]}
 */
export function roomSetting(room, id, isOn, request) {
  async function onchange(/** @type {Event} */ { target }) {
    const isSending = wishes.has(id);
    wishes.set(id, /** @type {HTMLInputElement} */ (target).checked);
    if (isSending) return;
    for (let sent; sent !== wishes.get(id); ) {
      sent = Boolean(wishes.get(id));
      await room.attempt(request(sent));
    }
    wishes.delete(id);
    room.redraw();
  }
  return [wishes.get(id) ?? isOn, { id, onchange }];
}

/** @param {FormField} field */
export function formField(field) {
  return setting([html("b", {}, field.label), html("small", {}, field.help)], control(field));
}

/**
 * What is typed is read by the core, so "15,000" will do.
 * @param {FormField} field
 * @param {Attributes} [attributes]
 * @param {Attributes} [ifTyped] Those for a control that takes text.
 */
export function control({ id, value, input }, attributes = {}, ifTyped = {}) {
  const common = { name: id, ...attributes };
  if (input.type === "switch")
    return html("input", { ...common, type: "checkbox", role: "switch", checked: value === "true" });
  if (input.type === "one_of") {
    const options = input.values.map(({ value: own, label, square }) =>
      html("option", { value: own, selected: own === value }, square === null ? label : `${square} · ${label}`),
    );
    return html("select", common, options);
  }
  const typing = { ...common, ...ifTyped, value, autocomplete: "off" };
  if (input.type === "text") return html("input", typing);
  return html("div", { class: "with-unit" }, input.unit, html("input", { ...typing, inputmode: "numeric" }));
}

/**
 * The buttons change the field as typing would, so its `input` event tells of both.
 * @param {string} label
 * @param {{id: string, value: number, least: number, most: number | null, step: number}} range
 */
export function sumField(label, { id, value, least, most, step }) {
  const field = () => /** @type {HTMLInputElement} */ (document.getElementById(id));
  const change = (/** @type {number} */ by) => () => {
    field().valueAsNumber = Math.max(least, Math.min(most ?? Infinity, sumIn(field()) + by));
    field().dispatchEvent(new Event("input", { bubbles: true }));
  };
  const typing = { type: "number", inputmode: "numeric", step: "any", placeholder: 0, autocomplete: "off" };
  return html(
    "div",
    { class: "sum" },
    html("label", { for: id }, label),
    button("small", "−", change(-step), { "aria-label": words.page_less }),
    html("input", { id, name: id, value: value || null, ...typing }),
    button("small", "+", change(step), { "aria-label": words.page_more_cash }),
  );
}

/** In whole rupees, and nought for what is no sum. @param {HTMLInputElement} field */
export function sumIn(field) {
  return Math.min(Math.max(0, Math.trunc(field.valueAsNumber) || 0), Number.MAX_SAFE_INTEGER);
}

/** @type {(label: Child | Child[], input: Child) => HTMLElement} */
export function setting(label, input) {
  return html("label", { class: "setting" }, html("span", {}, label), input);
}
