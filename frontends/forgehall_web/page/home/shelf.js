/** Games to go back to: the tables where this browser has a seat, the saved games, and any record file. */

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { call } from "../net/api.js";
import { explained } from "../net/refused.js";
import { heldSeats, holdSeat } from "../net/seats.js";
import { replay } from "../table/records.js";

const MOST_TABLES = 6;
const MOST_RECORD_BYTES = 4 * 2 ** 20 - 1024;

export class Shelf {
  /** @type {SavedGame[]} */
  #saved = [];
  #problem = "";

  /**
   * @param {Catalogue} offers
   * @param {() => void} redraw
   */
  constructor(offers, redraw) {
    this.offers = offers;
    this.redraw = redraw;
    if (offers.owner) this.#attempt(async () => (this.#saved = (await call("saved/list")).games));
  }

  draw() {
    const tables = heldSeats()
      .filter(({ over }) => !over)
      .slice(0, MOST_TABLES)
      .map(({ code, game, names, time }) =>
        h("li", {}, h("a.listed", { href: `#/table/${code}` }, icon("play"), this.#about(game, names, "Go on", time))),
      );
    const onchange = (/** @type {Event} */ event) =>
      this.#replayFile(/** @type {HTMLInputElement} */ (event.target).files?.[0]);
    const games = [...tables, ...this.#saved.map((game) => h("li", {}, this.#savedGame(game)))];
    return h(
      "section.panel",
      { key: "shelf" },
      h("h2", {}, "Your games"),
      games.length ? h("ul.listing", {}, games) : h("p.note", {}, "Games that you begin will wait for you here."),
      h(
        "label.listed",
        {},
        icon("file"),
        "Replay a record file",
        h("input.unseen", { type: "file", accept: ".forgehall", onchange }),
      ),
      h("p.problem", { role: "alert" }, this.#problem),
    );
  }

  /** @param {SavedGame} saved */
  #savedGame({ file, game, names, result, time }) {
    if (!game)
      return h("a.listed", { href: `#/replay/${encodeURIComponent(file)}` }, icon("file"), `${file}: ${result}`);
    const about = this.#about(game, names, result || "Saved in the terminal", time * 1000);
    if (result) return h("a.listed", { href: `#/replay/${encodeURIComponent(file)}` }, icon("clock"), about);
    const resume = async () => {
      const { code, seat } = await call("saved/resume", { file });
      if (seat !== null) holdSeat(code, { game, names, seat });
      location.hash = `#/${seat === null ? "watch" : "table"}/${code}`;
    };
    return h("button.listed", { onclick: () => this.#attempt(resume) }, icon("play"), about);
  }

  /**
   * @param {string} game
   * @param {string[]} names
   * @param {string} state
   * @param {number} time
   */
  #about(game, names, state, time) {
    const title = this.offers.games.find(({ id }) => id === game)?.title ?? game;
    const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    return h(
      "span",
      {},
      h("b", {}, title),
      " ",
      h("bdi", {}, names.join(" v. ")),
      h("small", {}, `${state} · ${when}`),
    );
  }

  /** @param {File | undefined} file */
  async #replayFile(file) {
    if (!file) return;
    if (file.size <= MOST_RECORD_BYTES) return replay(new Uint8Array(await file.arrayBuffer()), 0);
    this.#problem = "That file is over 4 MiB. Give a record that forgehall saved, or use `forgehall replay`.";
    return this.redraw();
  }

  /** @param {() => Promise<unknown>} action */
  async #attempt(action) {
    try {
      await action();
    } catch (error) {
      this.#problem = explained(error);
    }
    this.redraw();
  }
}
