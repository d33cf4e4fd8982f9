/** The player's settings for the page itself. */

import { h, typed } from "./dom.js";
import { recall, remember } from "./storage.js";

const CHOICES = {
  pace: {
    label: "Pace of others' moves",
    values: { normal: "Normal", slow: "Slow", fast: "Fast", instant: "Instant" },
  },
  theme: { label: "Colours", values: { system: "As the system", light: "Light", dark: "Dark" } },
  shortcuts: { label: "One-key shortcuts", values: { on: "On", off: "Off" } },
};

/** @param {keyof typeof CHOICES} name */
export function preference(name) {
  return recall(name, Object.keys(CHOICES[name].values)[0]);
}

export function applyTheme() {
  document.documentElement.dataset.theme = preference("theme");
}

/** @param {keyof typeof CHOICES} name */
export function preferenceField(name) {
  const { label, values } = CHOICES[name];
  const options = Object.entries(values).map(([value, text]) =>
    h("option", { value, selected: value === preference(name) }, text),
  );
  const onchange = (/** @type {Event} */ event) => {
    remember(name, typed(event));
    applyTheme();
  };
  return h("label.field", {}, h("span", {}, label), h("select", { onchange }, options));
}
