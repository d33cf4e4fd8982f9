/** What the viewer of a review has chosen to look at, and what their clicks do. The other files here draw it. */

import { h, render } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { sentenceOf } from "../lib/text.js";
import { holdSeat } from "../net/seats.js";
import { guide, nextSteps } from "./guide.js";
import { panel } from "./panel.js";

export class Review {
  element = h("aside.review.open", { "aria-label": "Review", tabindex: 0 });
  /** @type {Summary | undefined} */
  summary;
  progress = { done: 0, waits: false };
  problem = "";
  showsAll = false;
  /** @type {Set<number>} the places of the decisions whose better line has been asked for */
  revealed = new Set();
  /** @type {Set<number>} the places of those that a second try has put right */
  solved = new Set();

  /** @param {import("../table/table.js").Table} table */
  constructor(table) {
    this.table = table;
  }

  /** The player under review is the one whose side is on show. */
  get seat() {
    return this.table.session.update?.seat ?? 0;
  }

  /** That player's marked decisions, the worst first. */
  get marked() {
    return this.summary?.worst.filter(({ seat }) => seat === this.seat) ?? [];
  }

  get place() {
    return this.table.session.retrying ?? this.table.session.place;
  }

  /** The marked decision that is on the board. */
  get current() {
    return this.marked.find(({ place }) => place === this.place);
  }

  /** @param {Message} message */
  told(message) {
    const { session, notices, visit } = this.table;
    switch (message.type) {
      case "progress":
        this.progress = { done: message.done, waits: message.waits };
        this.problem = "";
        return this.draw();
      case "reviewed":
        if (!this.summary) notices.announce("The review is ready.");
        this.summary = message.summary;
        return this.table.draw();
      case "unreviewed":
        this.problem = sentenceOf(/** @type {Refusal & Message} */ (message));
        return this.table.draw();
      case "opened":
        holdSeat(message.code, { game: visit.game, names: session.update?.names ?? [], seat: session.seat });
        location.hash = `#/table/${message.code}`;
        return undefined;
      default:
        return undefined;
    }
  }

  draw() {
    const facts = this.table.decision?.purpose.facts;
    if (this.table.decision?.purpose.kind === "retry" && facts?.good) this.solved.add(this.place);
    render(this.element, panel(this));
  }

  guide() {
    return guide(this);
  }

  /** @param {import("../table/controls.js").Controls} controls */
  nextSteps(controls) {
    return nextSteps(this, controls);
  }

  /** The bar's button. The panel lies over the log, or on a small screen over the board. */
  toggle() {
    const isOpen = this.element.classList.contains("open");
    const onclick = () => this.#open(!isOpen);
    return h("button.button.review-toggle", { "aria-expanded": isOpen, onclick }, icon("graph"), "Review");
  }

  /** Get out of the way, where there is no room for the board and the panel at once. */
  showBoard() {
    if (!matchMedia("(max-width: 1000px)").matches) return;
    this.#open(false);
    /** @type {HTMLElement | null} */ (this.table.element.querySelector(".guide p"))?.focus();
  }

  /** @param {number} place */
  goTo(place) {
    this.#step(`place ${place}`);
  }

  /** @param {number} seat */
  takeSide(seat) {
    if (seat !== this.table.session.update?.seat) this.#step(`side ${seat}`);
  }

  /** @param {Verdict} verdict */
  show(verdict) {
    this.takeSide(verdict.seat);
    this.goTo(verdict.place);
    this.showBoard();
  }

  /** @param {Verdict} [verdict] none to go back to the replay */
  retry(verdict) {
    this.table.session.send({ type: "retry", place: verdict?.place ?? null });
    if (verdict) this.revealed.delete(verdict.place);
    this.showBoard();
  }

  /** @param {Verdict} verdict */
  toggleAnswer({ place }) {
    if (!this.revealed.delete(place)) this.revealed.add(place);
    this.table.draw();
  }

  /** @param {boolean} isOpen */
  #open(isOpen) {
    this.element.classList.toggle("open", isOpen);
    if (this.table.sidebar.isOpen) this.table.sidebar.toggle();
    else this.table.draw();
  }

  /**
   * A replay takes its steps in order, so none need wait for the one before.
   * @param {string} option
   */
  #step(option) {
    const { session } = this.table;
    if (session.retrying !== null) session.send({ type: "retry", place: null });
    session.send({ type: "answer", number: 0, option });
  }
}
