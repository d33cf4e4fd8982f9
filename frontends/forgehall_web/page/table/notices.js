/** Passing messages: on the screen for a few seconds, or only for a screen reader. */

import { h } from "../lib/dom.js";

const SHOWN_MS = 5000;
const MOST_SHOWN = 3;
const MOST_ANNOUNCED = 8;

export class Notices {
  #shown = h("div.toasts", { role: "status" });
  #announced = h("div.unseen", { role: "log", "aria-live": "polite", "aria-label": "Announcements" });
  element = h("div", {}, this.#shown, this.#announced);

  /** @param {string} text */
  show(text, tone = "") {
    const toast = h("p.toast", { class: tone }, text);
    add(this.#shown, toast, MOST_SHOWN);
    setTimeout(() => toast.remove(), SHOWN_MS + 30 * text.length);
  }

  /** @param {string} text */
  announce(text) {
    if (text.trim()) add(this.#announced, h("p", {}, text), MOST_ANNOUNCED);
  }
}

/**
 * @param {HTMLElement} list
 * @param {HTMLElement} item
 * @param {number} most
 */
function add(list, item, most) {
  list.append(item);
  if (list.childElementCount > most) list.firstElementChild?.remove();
}
