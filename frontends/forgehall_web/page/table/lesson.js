/** The guide's words during a lesson. */

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { folded } from "../lib/text.js";
import { showReply } from "./dialogs.js";

/** @param {import("./table.js").Table} table */
export function guidance(table) {
  const { guide } = table.session;
  if (!guide) return undefined;
  const isDone = guide.step >= guide.steps;
  const heading = isDone ? "Lesson complete. " : `Step ${guide.step + 1} of ${guide.steps}. `;
  const move = table.decision?.options.find(({ name }) => name === guide.option);
  const text = h(
    "p",
    {},
    h("b", {}, heading),
    guide.text.replaceAll("`", ""),
    move && h("em", {}, ` Now: ${move.text}.`),
  );
  return h("div.banner.guide", { key: "guide" }, icon("book"), text, isDone ? finish() : action(table, guide, move));
}

function finish() {
  return h("a.button.primary", { href: "#/" }, "Finish");
}

/**
 * @param {import("./table.js").Table} table
 * @param {Guide} guide
 * @param {Move | undefined} move
 */
function action(table, guide, move) {
  if (move) return h("button.button", { "data-guide": true, onclick: () => table.choose(move) }, "Do it for me");
  if (!guide.words) return undefined;
  const onclick = (/** @type {Event} */ event) => {
    show(table, guide.words, /** @type {HTMLElement} */ (event.currentTarget));
    table.session.send({ type: "proceed" });
  };
  return h("button.button.primary", { "data-guide": true, onclick }, "Show me");
}

/**
 * Do what the terminal's command would: look at a piece, or ask a question.
 * @param {import("./table.js").Table} table
 * @param {string} command
 * @param {HTMLElement} button
 */
function show(table, command, button) {
  const [topic, ...rest] = command.split(" ");
  const words = rest.join(" ");
  const { session } = table;
  const piece = [...session.pieces.values()].find(({ name }) => words && folded(name).includes(folded(words)));
  if (topic !== "look")
    showReply(
      command,
      session.ask(topic, words).then(({ text }) => text),
    );
  else if (piece) setTimeout(() => table.sheet.toggle(piece.id, button)); // After this click, which closes any sheet.
}
