/** Makes the buttons of one drawing of the board, and keeps track of which options they reach. */

import { h } from "../lib/dom.js";
import { showPile, showReply } from "./dialogs.js";

/** @typedef {import("../lib/dom.js").Child} Child */

export class Controls {
  /** @type {Set<Move>} */
  #reached = new Set();

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
    this.decision = table.decision;
    this.options = this.decision?.options ?? [];
  }

  /** The options that no button made so far leads to. */
  unreached() {
    return this.options.filter((option) => !this.#reached.has(option));
  }

  /** @param {Piece} piece */
  movesOf(piece) {
    return this.options.filter((option) => this.table.skin.pieceOf(option) === piece.id);
  }

  /**
   * A piece. A click opens its sheet, or picks it if it is an answer to the open question.
   * A finger cannot hover to read a card first, so a tap always opens the sheet.
   * @param {Piece} piece
   * @param {Facts} properties
   * @param {...Child} children
   */
  piece(piece, properties, ...children) {
    const { table, decision } = this;
    const moves = this.movesOf(piece);
    for (const move of moves) this.#reached.add(move);
    const answer = decision?.mid_move && moves.length === 1 ? moves[0] : undefined;
    const offer = answer ? "Can be chosen. " : moves.length ? "Has moves. " : "";
    const states = [
      answer ? "target" : moves.length > 0 && "lit",
      moves.some(({ name }) => name === table.advised[0]) && "advised",
      decision?.purpose.source === piece.id && "asking",
      decision?.purpose.facts.picked?.includes(piece.id) && "picked",
    ];
    const button = {
      ...properties,
      key: piece.id,
      class: [properties.class, ...states].flat(),
      tabindex: moves.length ? 0 : -1,
      "data-piece": piece.id,
      "data-option": answer?.name,
      "data-moves": !answer && moves.length > 0,
      "aria-haspopup": answer ? undefined : "dialog",
      onclick: (/** @type {MouseEvent} */ event) => {
        if (answer && !table.touching) table.choose(answer);
        else table.sheet.toggle(piece.id, /** @type {HTMLElement} */ (event.currentTarget));
      },
      onpointerenter: () => table.sidebar.preview(piece),
      onfocus: () => table.sidebar.previewFocused(piece),
    };
    return h(
      "button.piece",
      button,
      spoken(`${piece.name}. ${offer}${table.skin.describe(piece, table.session)}`, children),
    );
  }

  /**
   * A piece that a click only ever opens for reading.
   * @param {Piece} piece
   * @param {Facts} properties
   * @param {...Child} children
   */
  reader(piece, properties, ...children) {
    const { sheet, sidebar, skin, session } = this.table;
    const button = {
      ...properties,
      "aria-haspopup": "dialog",
      onclick: (/** @type {Event} */ event) => sheet.toggle(piece.id, /** @type {HTMLElement} */ (event.currentTarget)),
      onpointerenter: () => sidebar.preview(piece),
    };
    return h("button.piece", button, spoken(`${piece.name}. ${skin.describe(piece, session)}`, children));
  }

  /**
   * A button that picks an option. The property `says` has words for a screen reader, in place of what it shows.
   * @param {Move} option
   * @param {Facts} properties
   * @param {...Child} children
   */
  option(option, properties, ...children) {
    this.#reached.add(option);
    return this.shortcut(option, properties, ...children);
  }

  /**
   * The same, for an option that the dock should offer as well.
   * @param {Move} option
   * @param {Facts} properties
   * @param {...Child} children
   */
  shortcut(option, { says, ...properties }, ...children) {
    const button = {
      key: option.name,
      ...properties,
      class: [properties.class, option.name === this.table.advised[0] && "advised"].flat(),
      "data-option": option.name,
      onclick: () => this.table.choose(option),
    };
    return h("button", button, ...(says ? spoken(says, children) : children));
  }

  /**
   * A pile that opens. It lights up for moves with its pieces, unless they are laid out: as a hand, or in the dock.
   * @param {Row} row
   * @param {string} owner
   * @param {Facts} properties
   * @param {...Child} children
   */
  pile(row, owner, properties, ...children) {
    const isLaidOut = this.decision?.mid_move || row.role === "hand";
    const moves = isLaidOut ? [] : row.pieces.flatMap((piece) => this.movesOf(piece));
    for (const move of moves) this.#reached.add(move);
    const title = owner ? `${owner}: ${row.title}` : row.title;
    const advised = moves.some(({ name }) => name === this.table.advised[0]);
    const button = {
      ...properties,
      key: `${row.role} ${row.title}`,
      class: [properties.class, moves.length > 0 && "lit", advised && "advised"].flat(),
      "data-moves": moves.length > 0,
      "data-holds": row.role === "hand" ? undefined : row.pieces.map(({ id }) => id).join("\n"),
      "aria-haspopup": "dialog",
      onclick: () => showPile(this.table, title, row),
    };
    return h(
      "button.pile",
      button,
      spoken(`${title}, ${row.pieces.length + row.hidden}${moves.length ? ". Has moves" : ""}`, children),
    );
  }

  /**
   * A fact that can be asked about. Where the game has no reckoning for it, its glossary is asked.
   * @param {{key: string, text: string}} badge
   * @param {number | null} seat
   * @param {Facts} properties
   * @param {...Child} children
   */
  why({ key, text }, seat, properties, ...children) {
    const { session } = this.table;
    const explanation = async () => {
      const reckoning = await session.ask("why", seat === null ? key || text : `${key || text} ${seat}`);
      return reckoning.text || (await session.ask("help", key.replaceAll("_", " ") || text)).text;
    };
    const button = {
      ...properties,
      tabindex: -1,
      title: `${text}. Why?`,
      "data-why": key,
      onclick: () => showReply(text, explanation()),
    };
    return h("button", button, spoken(`${text}. Why?`, children));
  }

  /**
   * A badge that the game's board has no picture for.
   * @param {Badge} badge
   * @param {number | null} seat
   */
  chip(badge, seat) {
    return this.why(badge, seat, { class: ["chip", badge.tone] }, badge.text);
  }
}

/**
 * A button's content where it is a picture: a sentence for a screen reader, and the picture for everyone else.
 * @param {string} sentence
 * @param {Child[]} shown
 */
function spoken(sentence, shown) {
  return [h("span.unseen", {}, sentence), h("span.drawn", { "aria-hidden": true, "data-picture": true }, ...shown)];
}
