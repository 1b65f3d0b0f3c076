// Forms that keep what was typed when the server refuses it.

/** @import { Child } from "./dom.js" */
import { Refusal } from "./api.js";
import { html } from "./dom.js";

/**
 * @param {Child[]} fields
 * @param {string} action The button's label.
 * @param {(values: FormData) => Promise<unknown>} submit Never runs twice at once.
 */
export function form(fields, action, submit) {
  const problem = html("p", { class: "problem", role: "alert" });
  const send = html("button", { class: "button primary" }, action);
  const element = html("form", {}, fields, html("div", { class: "form-end" }, problem, send));
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (send.ariaDisabled) return;
    [send.ariaDisabled, problem.textContent] = ["true", ""];
    try {
      await submit(new FormData(element));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = error.message;
    } finally {
      send.ariaDisabled = null;
    }
  });
  return element;
}

/**
 * @param {string} label
 * @param {string} [value]
 */
export function nameField(label, value) {
  const typing = { autocomplete: "off", autocapitalize: "words", spellcheck: "false", enterkeyhint: "go" };
  return html("label", { class: "field" }, label, html("input", { name: "name", value, required: true, ...typing }));
}

/**
 * @param {Child | Child[]} label
 * @param {boolean} checked
 * @param {import("./dom.js").Attributes} attributes
 */
export function toggle(label, checked, attributes) {
  const input = html("input", { type: "checkbox", role: "switch", checked, ...attributes });
  return html("label", { class: "setting" }, html("span", {}, label), input);
}
