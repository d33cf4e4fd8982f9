/** Form fields that the first screen and an invitation share. */

import { h, typed } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

export function nameField() {
  const oninput = (/** @type {Event} */ event) => remember("name", typed(event));
  const input = h("input", {
    value: recall("name", ""),
    maxlength: 24,
    placeholder: "Optional",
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
