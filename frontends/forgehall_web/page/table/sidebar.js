/** The panel beside the board: a large picture of one piece, the log and the chat. On a phone it slides over. */

import { h, render } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { Log } from "./log.js";

const MOST_CHAT_LINES = 200;

export class Sidebar {
  isOpen = false;
  unread = false;
  #picture = h("div.preview", { "aria-hidden": true });
  #chat = h("ol.chat-lines", { tabindex: 0, "aria-label": "Chat" });
  #previewed = "";
  #frame = 0;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
    this.log = new Log(table);
    const hasCompany = table.visit.mode === "play" || table.visit.mode === "watch";
    const chat = hasCompany && h("div.chat", {}, this.#chat, this.#chatForm());
    this.element = h("aside.sidebar", { "aria-label": "Log and chat" }, this.#picture, this.log.element, chat);
  }

  toggle() {
    this.isOpen = !this.isOpen;
    this.unread = false;
    this.element.classList.toggle("open", this.isOpen);
    this.table.draw();
    if (this.isOpen) this.log.scrollToEnd();
  }

  /** @param {Piece | undefined} piece */
  preview(piece) {
    if (!piece) return;
    this.#previewed = piece.id;
    render(this.#picture, this.table.skin.face(piece, this.table.session));
  }

  /**
   * Follow the focus only for someone who is steering by keyboard.
   * @param {Piece} piece
   */
  previewFocused(piece) {
    if (document.activeElement?.matches(":focus-visible")) this.preview(piece);
  }

  /**
   * Catch up with a move, one frame after the board, which the player is waiting for.
   * @param {GameEvent[]} news
   */
  moved(news) {
    const catchUp = () => {
      this.#previewActor(news);
      this.log.refresh();
      this.log.element.ariaBusy = null;
    };
    this.log.element.ariaBusy = "true";
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => (this.#frame = requestAnimationFrame(catchUp)));
  }

  /**
   * Show the card that asks, or else the one that has just acted.
   * @param {GameEvent[]} news
   */
  #previewActor(news) {
    const { table } = this;
    const acted = news.flatMap(({ source, pieces }) => [source, ...pieces.slice(0, 1)]);
    const ids = [table.decision?.purpose.source ?? "", ...acted, this.#previewed];
    const piece = ids
      .filter(Boolean)
      .map((id) => table.find(id))
      .find(Boolean);
    if (piece) this.preview(piece);
    else render(this.#picture);
  }

  /**
   * @param {string} sender
   * @param {string} text
   */
  addChat(sender, text) {
    this.#addLine(h("li", {}, h("b", {}, h("bdi", {}, sender)), " ", h("bdi", {}, text)));
    if (this.#chat.checkVisibility()) return this.table.notices.announce(`${sender} says: ${text}`);
    this.unread = true;
    this.table.notices.show(`${sender}: ${text}`);
    return this.table.draw();
  }

  /** @param {string} text */
  addNotice(text) {
    this.#addLine(h("li.note", {}, text));
  }

  /** @param {HTMLElement} line */
  #addLine(line) {
    this.#chat.append(line);
    if (this.#chat.childElementCount > MOST_CHAT_LINES) this.#chat.firstElementChild?.remove();
    this.#chat.scrollTop = this.#chat.scrollHeight;
  }

  #chatForm() {
    const field = /** @type {HTMLInputElement} */ (
      h("input", { "aria-label": "Say something", placeholder: "Say something", maxlength: 500, autocomplete: "off" })
    );
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (field.value.trim() && this.table.session.send({ type: "chat", text: field.value })) field.value = "";
    };
    return h("form.inline", { onsubmit }, field, h("button.tool", { "aria-label": "Send" }, icon("send")));
  }
}
