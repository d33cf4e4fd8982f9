/** The table's dialogs: a pile, every move, an explanation and the help. */

import { openDialog } from "../lib/dialog.js";
import { h, render, typed } from "../lib/dom.js";
import { counted, forPage } from "../lib/text.js";
import { Controls } from "./controls.js";
import { matching } from "./finding.js";
import { SHORTCUTS } from "./keyboard.js";

/** @typedef {import("./table.js").Table} Table */

const MOST_LISTED = 100;

/**
 * @param {Table} table
 * @param {string} title
 * @param {Row} row
 */
export function showPile(table, title, row) {
  const { skin, session } = table;
  const controls = new Controls(table);
  const cards = row.pieces.map((piece) =>
    h(
      "li",
      {},
      h("div.shown", {}, skin.face(piece, session)),
      controls.movesOf(piece).map((move) => skin.move(move, controls)),
    ),
  );
  const hidden = row.hidden > 0 && h("p", {}, `${counted(row.hidden, "card")} that you cannot see.`);
  const content = [
    cards.length > 0 && h("ul.gallery", {}, cards),
    hidden,
    !cards.length && !hidden && h("p", {}, "It is empty."),
  ];
  const hasMoves = row.pieces.some((piece) => controls.movesOf(piece).length);
  openDialog(title, content, [cards.length > 2 ? "wide" : "", hasMoves ? "of-decision" : ""].join(" "));
}

/** @param {Table} table */
export function showMoves(table) {
  const { decision } = table;
  if (!decision) return;
  const controls = new Controls(table);
  const list = h("div.move-list");
  let found = decision.options;
  const find = (/** @type {string} */ text) => {
    found = matching(decision.options, text);
    const buttons = found.slice(0, MOST_LISTED).map((move) => controls.option(move, { class: "button" }, move.text));
    render(list, buttons, !found.length && h("p", { role: "status" }, "No move has those words."));
  };
  const oninput = (/** @type {Event} */ event) => find(typed(event));
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (found.length) table.choose(found[0]);
  };
  find("");
  const field = h("input", {
    type: "search",
    "aria-label": "Find a move",
    placeholder: "Find a move",
    autofocus: !table.touching,
    oninput,
  });
  openDialog("Your moves", [h("p", {}, decision.prompt), h("form", { onsubmit }, field), list], "of-decision");
}

/**
 * @param {string} title
 * @param {Promise<string>} reply
 */
export async function showReply(title, reply) {
  const text = h("p.explanation", { role: "status" });
  openDialog(title, text);
  text.textContent = forPage(await reply) || "Nothing changes it: it is as shown.";
}

/** @param {Table} table */
export function showHelp(table) {
  const meaning = h("p.explanation", { role: "status" });
  const field = /** @type {HTMLInputElement} */ (
    h("input", { type: "search", maxlength: 200, autofocus: !table.touching })
  );
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    meaning.textContent = (await table.session.ask("help", field.value)).text || "No card or term is called that.";
  };
  const label = h("label.field", {}, h("span", {}, "Look up a card or a term"), field);
  const keys = [
    ["Tab", "The next piece that has a move"],
    ["Arrows", "Any piece, pile or number. In a replay, a step"],
    ["Enter", "Open or choose it"],
    ["Esc", "Close"],
    ...Object.entries(SHORTCUTS).map(([key, { does }]) => [key.toUpperCase(), does]),
  ];
  openDialog("Help", [
    h("form.inline", { onsubmit }, label, h("button.button", {}, "Look up")),
    meaning,
    h("p", {}, "A piece with a gold edge and a dot has moves: click it. Click a number to ask why it is so."),
    h(
      "dl.keys",
      {},
      keys.map(([key, does]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, does)]),
    ),
  ]);
}
