/** Games to go back to: the tables where this browser has a seat, the saved games, and any record file. */

import { resume, titleOf, when } from "../history/opening.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { call } from "../net/api.js";
import { explained } from "../net/refused.js";
import { heldSeats } from "../net/seats.js";
import { replay } from "../table/records.js";

const MOST_TABLES = 6;
const MOST_GAMES = 10;
const MOST_RECORD_BYTES = 4 * 2 ** 20 - 1024;

export class Shelf {
  /** @type {PastGame[] | undefined} */
  #saved;
  #problem = "";

  /**
   * @param {Catalogue} offers
   * @param {() => void} redraw
   */
  constructor(offers, redraw) {
    this.offers = offers;
    this.redraw = redraw;
    if (offers.owner)
      this.#attempt(async () => (this.#saved = (await call("saved/list", { count: MOST_GAMES })).games));
  }

  draw() {
    const held = heldSeats()
      .filter(({ over }) => !over)
      .slice(0, MOST_TABLES);
    const saved = (this.#saved ?? []).filter(
      ({ file, code }) => file || (code && !held.some((seat) => seat.code === code)),
    );
    const tables = held.map(({ code, game, names, time }) =>
      h("li", {}, h("a.listed", { href: `#/table/${code}` }, icon("play"), this.#about(game, names, "Go on", time))),
    );
    const onchange = (/** @type {Event} */ event) =>
      this.#replayFile(/** @type {HTMLInputElement} */ (event.target).files?.[0]);
    const isLoading = this.offers.owner && !this.#saved && !this.#problem;
    const games = [...tables, ...saved.map((game) => h("li", {}, this.#savedGame(game)))];
    return h(
      "section.panel",
      { key: "shelf" },
      h("h2", {}, "Your games"),
      games.length
        ? h("ul.listing", {}, games)
        : h("p.note", {}, isLoading ? "Reading your games…" : "Games that you begin will wait for you here."),
      this.offers.owner &&
        h(
          "div.starts",
          {},
          h("a.button", { href: "#/games" }, "All games"),
          h("a.button", { href: "#/stats" }, "Results"),
        ),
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

  /** @param {PastGame} saved */
  #savedGame(saved) {
    const { file, game, players, result, date } = saved;
    const names = players.map(({ name }) => name);
    const about = this.#about(game, names, result?.text ?? "Go on", date);
    if (result) return h("a.listed", { href: `#/replay/${encodeURIComponent(file)}` }, icon("clock"), about);
    return h("button.listed", { onclick: () => this.#attempt(() => resume(saved)) }, icon("play"), about);
  }

  /**
   * @param {string | null} game
   * @param {string[]} names
   * @param {string} state
   * @param {string | number} time
   */
  #about(game, names, state, time) {
    return h(
      "span",
      {},
      h("b", {}, titleOf(this.offers, game)),
      " ",
      h("bdi", {}, names.join(" v. ")),
      h("small", {}, `${state} · ${when(time)}`),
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
