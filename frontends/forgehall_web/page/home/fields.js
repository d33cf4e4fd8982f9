/** Form fields that the first screen and an invitation share. */

import { h, typed } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

export function nameField({ required = false } = {}) {
  const oninput = (/** @type {Event} */ event) => remember("name", typed(event));
  const input = h("input", {
    value: recall("name", ""),
    maxlength: 24,
    required,
    placeholder: required ? "" : "Optional",
    autocomplete: "nickname",
    oninput,
  });
  return h("label.field", { key: "name" }, h("span", {}, "Your name"), input);
}

/**
 * @param {string} label
 * @param {[string, string][]} choices each value with its text
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 * @param {string} [note]
 */
export function selectField(label, choices, chosen, choose, note) {
  const options = choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  const select = h(
    "select",
    { "aria-label": label, onchange: (/** @type {Event} */ event) => choose(typed(event)) },
    options,
  );
  return h("label.field", { key: label }, h("span", {}, label), select, note && h("small", {}, note));
}

/**
 * @param {string} label
 * @param {string} note
 * @param {(seconds: number) => unknown} choose gets 0 for no limit
 */
export function minutesField(label, note, choose) {
  const oninput = (/** @type {Event} */ event) => choose(Math.round(Number(typed(event)) * 60));
  const range = { min: 0.1, max: 24 * 60, step: "any" };
  const input = h("input", { type: "number", ...range, placeholder: "No limit", "aria-label": label, oninput });
  return h("label.field", { key: label }, h("span", {}, label), input, h("small", {}, note));
}
