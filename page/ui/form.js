// Forms that keep what was typed when it is refused, and mark the field at fault.

/** @import { FormField, Request } from "../types.js" */
/** @import { Attributes, Child } from "./dom.js" */
import { Refusal } from "../connection.js";
import { html } from "./dom.js";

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
    const culprit = controls.find((control) => control.name === field);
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
    for (const control of controls)
      for (const mark of ["aria-invalid", "aria-describedby"]) control.removeAttribute(mark);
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

/** What is typed is read by the room, so "15,000" will do. @param {FormField} field */
export function formField({ id: name, label, help, value, input }) {
  const text = [html("b", {}, label), html("small", {}, help)];
  if (input.type === "switch") return toggle(text, value === "true", { name });
  if (input.type === "number") {
    const control = html("input", { name, value, inputmode: "numeric", autocomplete: "off" });
    return setting(text, html("div", { class: "with-unit" }, input.unit, control));
  }
  const options = input.values.map((one) =>
    html("option", { value: one.value, selected: one.value === value }, one.label),
  );
  return setting(text, html("select", { name }, options));
}

/** @type {(label: Child | Child[], control: Child) => HTMLElement} */
function setting(label, control) {
  return html("label", { class: "setting" }, html("span", {}, label), control);
}
