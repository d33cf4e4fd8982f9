/** The sheet that a click on a piece opens: the piece in full, its moves, and why it has no others. */

import { all, h, render } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { Controls } from "./controls.js";

const GAP = 8;

export class Sheet {
  element = h("div.sheet", { role: "dialog", tabindex: -1, hidden: true });
  #id = "";
  #explanation = "";
  #wantsFocus = false;
  #frame = 0;
  /** @type {HTMLElement | undefined} */
  #opener;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
  }

  get isOpen() {
    return this.#id !== "";
  }

  /**
   * @param {string} id
   * @param {HTMLElement} opener
   */
  toggle(id, opener) {
    if (this.#id === id) return this.close();
    if (!this.element.contains(opener)) this.#opener = opener;
    this.#id = id;
    this.#explanation = "";
    this.refresh();
    this.#wantsFocus = true;
    const piece = this.table.session.pieces.get(id);
    const asksForPieces = this.table.decision?.options.some(({ pieces, verb }) => pieces.length > 0 || verb === "end");
    const isIdle = piece && asksForPieces && !new Controls(this.table).movesOf(piece).length;
    return isIdle ? this.#explain("refusal", id, "") : undefined;
  }

  close() {
    if (!this.isOpen) return;
    this.#id = "";
    if (this.element.contains(document.activeElement)) this.#opener?.focus({ preventScroll: true });
    this.element.hidden = true;
  }

  /** @param {EventTarget | null} target where a click landed */
  closeIfOutside(target) {
    if (target instanceof Element && target.isConnected && !target.closest(".sheet, .piece, .line, dialog"))
      this.close();
  }

  /** The game has moved on, so any explanation may no longer hold. */
  moved() {
    this.#explanation = "";
    this.refresh();
  }

  refresh() {
    const piece = this.isOpen ? this.table.find(this.#id) : undefined;
    if (!piece) return this.close();
    const { skin, session } = this.table;
    const controls = new Controls(this.table);
    const attached = piece.attached.map((each) => controls.piece(each, { class: "chip", tabindex: 0 }, each.name));
    const why = () => this.#explain("why", piece.id, "Nothing changes it: it is as printed.");
    this.element.setAttribute("aria-label", piece.name);
    render(
      this.element,
      h("div.sheet-face", {}, skin.face(piece, session)),
      h(
        "div.sheet-side",
        {},
        h(
          "div.sheet-tools",
          {},
          session.pieces.has(piece.id) && h("button.button.quiet", { onclick: why }, "Why?"),
          h("button.tool", { "aria-label": "Close", onclick: () => this.close() }, icon("close")),
        ),
        attached.length > 0 && h("div.chips", {}, attached),
        h("p.explanation", { role: "status", tabindex: this.#explanation ? 0 : undefined }, this.#explanation),
        h("div.moves", {}, this.#moves(piece, controls)),
      ),
    );
    this.element.hidden = false;
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#present()); // Measuring is slow, so it waits until it is needed.
    return undefined;
  }

  #present() {
    if (!this.isOpen) return;
    this.#place();
    if (this.#wantsFocus) (all("[data-option]", this.element)[0] ?? this.element).focus({ preventScroll: true });
    this.#wantsFocus = false;
  }

  /**
   * The usual moves of the piece keep their places, allowed or not. Any others follow.
   * @param {Piece} piece
   * @param {Controls} controls
   */
  #moves(piece, controls) {
    const { skin, session, decision } = this.table;
    const moves = controls.movesOf(piece);
    const usual = decision && !decision.mid_move ? skin.usualMoves(piece, session) : {};
    const button = (/** @type {Move} */ move) => skin.move(move, controls);
    const placed = Object.entries(usual).map(([verb, label]) => {
      const allowed = moves.filter((move) => move.verb === verb);
      const onclick = () => this.#explain("refusal", `${verb} ${piece.id}`, "The rules do not allow that now.");
      const forbidden = h(
        "button.button",
        { key: verb, "aria-disabled": true, "data-forbidden": verb, onclick },
        label,
      );
      return allowed.length ? allowed.map(button) : [forbidden];
    });
    return [...placed.flat(), ...moves.filter(({ verb }) => !Object.hasOwn(usual, verb)).map(button)];
  }

  /**
   * @param {string} topic
   * @param {string} words
   * @param {string} otherwise
   */
  async #explain(topic, words, otherwise) {
    const id = this.#id;
    const { text } = await this.table.session.ask(topic, words);
    if (this.#id !== id) return;
    this.#explanation = text || otherwise;
    this.refresh();
  }

  /** Stand beside the piece, fixed by the lower edge, so that the moves stay put when an explanation comes. */
  #place() {
    const room = /** @type {HTMLElement} */ (this.element.parentElement).getBoundingClientRect();
    const piece = this.#opener?.isConnected ? this.#opener.getBoundingClientRect() : room;
    const { offsetWidth: width, offsetHeight: height } = this.element;
    const fitsAbove = piece.top - height - GAP >= room.top;
    const beside = piece.right + GAP + width <= room.right ? piece.right + GAP : piece.left - GAP - width;
    const left = fitsAbove ? piece.left + piece.width / 2 - width * 0.75 : beside;
    const bottom = fitsAbove ? piece.top - GAP : Math.max(piece.bottom, room.top + height + GAP);
    const { style } = this.element;
    style.setProperty("--left", `${Math.max(GAP, Math.min(left - room.left, room.width - width - GAP))}px`);
    style.setProperty("--bottom", `${Math.max(GAP, room.bottom - bottom)}px`);
  }
}
