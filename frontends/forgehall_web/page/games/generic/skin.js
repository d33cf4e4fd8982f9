/** Draws any game from its areas, rows, pieces and badges. */

import { h } from "../../lib/dom.js";

/** @typedef {import("../skins.js").Controls} Controls */

/** @type {import("../skins.js").Skin} */
export const GENERAL = {
  board,
  face: plainFace,
  describe: (piece) => [...piece.badges.map(({ text }) => text), piece.detail].join(". "),
  pieceOf: (option) => option.pieces[0],
  offBoard: () => undefined,
  usualMoves: () => ({}),
  move: (option, controls) => controls.option(option, { class: "button primary" }, option.text),
  answer: (option, controls) => controls.option(option, { class: "button" }, option.text),
  question: ({ prompt, purpose }) => purpose.facts.question ?? prompt,
  aside: (_, session) => session.log.at(-1)?.text,
  shortVerbs: [],
  hasCards: false,
  endsTurns: false,
};

/**
 * @param {Update} update
 * @param {Controls} controls
 */
function board({ view, deciding }, controls) {
  return h(
    "div.general",
    {},
    h("p.general-headline", {}, view.headline),
    h(
      "div.areas",
      {},
      view.areas.map((each) => area(each, each.seat !== null && each.seat === deciding, controls)),
    ),
    view.notes.length > 0 &&
      h(
        "ul.notes",
        {},
        view.notes.map((note) => h("li", {}, note)),
      ),
  );
}

/**
 * @param {Area} shown
 * @param {boolean} isDeciding
 * @param {Controls} controls
 */
function area({ title, seat, badges, rows }, isDeciding, controls) {
  return h(
    "div.panel.area",
    { class: [isDeciding && "active", rows.length > 0 && "with-rows"] },
    h("h2", {}, h("bdi", {}, title), isDeciding && h("span.chip.alert", {}, "to move")),
    h(
      "div.chips",
      {},
      badges.map((badge) => controls.chip(badge, seat)),
    ),
    rows.map((row) => plainRow(row, title, controls)),
  );
}

/**
 * @param {Row} row
 * @param {string} owner
 * @param {Controls} controls
 */
export function plainRow(row, owner, controls) {
  if (row.folded) return controls.pile(row, owner, { class: "chip" }, `${row.title} ${row.pieces.length + row.hidden}`);
  const pieces = row.pieces.flatMap((piece) => [piece, ...piece.attached]);
  const buttons = pieces.map((piece) => controls.piece(piece, { class: "plain-slot" }, plainFace(piece)));
  const hidden = row.hidden > 0 && h("span.chip", {}, `${row.hidden} hidden`);
  return h(
    "div.plain-row",
    { role: "group", "aria-label": row.title },
    h("h3", {}, row.title),
    h("div.chips", {}, buttons, hidden),
  );
}

/** @param {Piece} piece */
export function plainFace({ name, group, badges, detail, colour, spent }) {
  return h(
    "span.plain-face",
    { class: spent && "spent", style: colour ? { "--colour": colour } : {} },
    h("b", {}, name, spent && " (spent)"),
    group && h("small", {}, group),
    h(
      "span.chips",
      {},
      badges.map(({ text, tone }) => h("span.chip", { class: tone }, text)),
    ),
    h("span.detail", {}, detail),
  );
}
