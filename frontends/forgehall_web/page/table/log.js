/** The game's log. A line points at its pieces on the board, and a click opens the first. */

import { all, h } from "../lib/dom.js";
import { forPage } from "../lib/text.js";
import { elementsOf } from "./motion.js";

const RECENT = 8;

export class Log {
  #lines = h("ol");
  // The scroller is reversed in CSS, so it stays at its end without being measured.
  element = h("div.log", { tabindex: 0, role: "region", "aria-label": "Log" }, this.#lines);
  /** @type {GameEvent[]} */
  #shown = [];

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
  }

  refresh() {
    const { log } = this.table.session;
    // A card may come into view only after the line that tells of it, so the latest plain lines are made again.
    const isPlain = (/** @type {number} */ place) => !this.#lines.children[place].firstElementChild;
    for (let place = Math.max(0, this.#shown.length - RECENT); place < this.#shown.length; place++) {
      if (this.#shown[place].pieces.length && isPlain(place))
        this.#lines.children[place].replaceWith(this.#line(this.#shown[place]));
    }
    while (this.#shown.length && this.#shown.at(-1) !== log[this.#shown.length - 1]) {
      this.#shown.pop();
      this.#lines.lastElementChild?.remove();
    }
    for (const event of log.slice(this.#shown.length)) {
      this.#shown.push(event);
      this.#lines.append(this.#line(event));
    }
  }

  scrollToEnd() {
    this.element.scrollTop = 0;
  }

  /** @param {GameEvent} event */
  #line(event) {
    const { table } = this;
    const ids = [...event.pieces, event.source].filter(Boolean);
    const pieces = ids.flatMap((id) => table.find(id) ?? []);
    const kind = event.kind === "turn" ? "turn" : event.source && "effect";
    if (!pieces.length || kind === "turn") return h("li", { class: kind }, forPage(event.text));
    const point = () => {
      this.#point(ids);
      table.sidebar.preview(table.find(pieces[0].id));
    };
    const line = {
      tabindex: -1,
      onpointerenter: point,
      onfocus: point,
      onpointerleave: () => table.touching || this.#point([]),
      onblur: () => table.touching || this.#point([]),
      onclick: (/** @type {Event} */ click) => {
        if (table.sidebar.isOpen) table.sidebar.toggle();
        this.#point(ids);
        table.sheet.toggle(pieces[0].id, /** @type {HTMLElement} */ (click.currentTarget));
      },
    };
    return h("li", { class: kind }, h("button.line", line, withNamesMarked(event.text, pieces)));
  }

  /** @param {string[]} ids */
  #point(ids) {
    for (const element of all(".pointed")) element.classList.remove("pointed");
    for (const element of elementsOf(this.table.element, ids)) element.classList.add("pointed");
  }
}

/**
 * @param {string} text
 * @param {Piece[]} pieces
 * @returns {(string | HTMLElement)[]}
 */
function withNamesMarked(text, [piece, ...others]) {
  if (!piece) return [text];
  const place = piece.name ? text.indexOf(piece.name) : -1;
  if (place < 0) return withNamesMarked(text, others);
  const name = h("b", { style: piece.colour ? { "--colour": piece.colour } : {} }, piece.name);
  const [before, after] = [text.slice(0, place), text.slice(place + piece.name.length)];
  return [...withNamesMarked(before, others), name, ...withNamesMarked(after, others)];
}
