/** The ticks that choose a game's expansions. The choice is remembered. */

import { h, typed } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

export class ExpansionPicker {
  /**
   * @param {GameOffer} game
   * @param {() => void} redraw
   */
  constructor(game, redraw) {
    this.game = game;
    this.redraw = redraw;
    /** @type {Set<string>} */
    this.leftOut = new Set(recall(`without.${game.id}`, []));
  }

  chosen() {
    return this.game.expansions.map(({ id }) => id).filter((id) => !this.leftOut.has(id));
  }

  draw() {
    const { game } = this;
    if (!game.expansions.length) return undefined;
    const leaveOut = (/** @type {string[]} */ ids) => {
      this.leftOut = new Set(ids);
      remember(`without.${game.id}`, ids);
      this.redraw();
    };
    const box = (/** @type {Titled} */ { id, title }) => {
      const others = [...this.leftOut].filter((each) => each !== id);
      const onchange = (/** @type {Event} */ event) =>
        leaveOut(this.leftOut.has(id) ? others : [...others, typed(event)]);
      return h(
        "label.tick",
        {},
        h("input", { type: "checkbox", value: id, checked: !this.leftOut.has(id), onchange }),
        title,
      );
    };
    const count = this.chosen().length;
    return h(
      "details",
      { key: "expansions" },
      h(
        "summary",
        {},
        `Expansions: ${count === game.expansions.length ? "all" : `${count} of`} ${game.expansions.length}`,
      ),
      h("div.ticks", {}, game.expansions.map(box)),
      h(
        "div.buttons",
        {},
        h("button.button.quiet", { type: "button", onclick: () => leaveOut([]) }, "All"),
        h(
          "button.button.quiet",
          { type: "button", onclick: () => leaveOut(game.expansions.map(({ id }) => id)) },
          "None",
        ),
      ),
    );
  }
}
