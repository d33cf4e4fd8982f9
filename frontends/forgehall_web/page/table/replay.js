/** The dock of a replay. The server offers the steps as a decision. */

import { h, typed } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

/** @type {Record<string, string>} the icon of each step, in order */
const STEPS = {
  start: "first",
  "back turn": "earlier",
  back: "left",
  next: "right",
  "next turn": "later",
  end: "last",
};

/** @param {import("./table.js").Table} table */
export function replayDock(table) {
  const { decision, update } = table.session;
  if (!decision || !update) return [];
  const steps = Object.entries(STEPS).map(([name, picture]) => {
    const text = decision.options.find((option) => option.name === name)?.text;
    const button = {
      key: name,
      "data-step": name,
      "aria-label": text,
      title: text,
      onclick: () => table.session.answer(name),
    };
    return h("button.button.step", button, icon(picture));
  });
  const sides = decision.options.filter(({ name }) => name.startsWith("side "));
  const side = h(
    "select.finish",
    {
      "aria-label": "See it from another side",
      onchange: (/** @type {Event} */ event) => table.session.answer(typed(event)),
    },
    h("option", { value: "", selected: true, disabled: true }, "Side…"),
    sides.map(({ name, text }) => h("option", { value: name }, text)),
  );
  const news =
    update.result?.text ??
    update.events
      .slice(-4)
      .map(({ text }) => text)
      .join(" ");
  return [
    h("div.question", {}, h("div.words", { tabindex: 0 }, h("p.prompt", {}, decision.prompt), h("p.aside", {}, news))),
    h("div.answers.steps", { role: "group", "aria-label": "Steps" }, steps),
    side,
  ];
}
