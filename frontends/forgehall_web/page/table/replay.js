/** The dock of a replay. The server offers the steps as a decision. */

import { closeDialog, openDialog } from "../lib/dialog.js";
import { h, typed } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { tool } from "./tool.js";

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
    h(
      "div.tools",
      {},
      tool("hint", "Hint", update.deciding !== null && !update.result, () => table.askForHint()),
      tool("jump", "Turn", true, () => askForTurn(table)),
      !table.review && tool("graph", "Review", true, () => (location.hash = location.hash.replace("replay", "review"))),
    ),
    side,
  ];
}

/** @param {import("./table.js").Table} table */
function askForTurn(table) {
  const field = /** @type {HTMLInputElement} */ (
    h("input", { type: "number", min: 0, max: 99999, required: true, autofocus: true })
  );
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    closeDialog();
    table.session.answer(`turn ${field.valueAsNumber}`);
  };
  const label = h("label.field", {}, h("span", {}, "Turn"), field);
  openDialog("Go to a turn", h("form.inline", { onsubmit }, label, h("button.button.primary", {}, "Go")));
}
