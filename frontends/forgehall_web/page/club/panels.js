/** The first screen's lobby, which follows the server, and its list of events. */

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { counted, minutes, sentenceOf } from "../lib/text.js";
import { Connection } from "../net/socket.js";
import { entries } from "./entries.js";

const MOST_EVENTS = 4;

export class Lobby {
  /** @type {Listing[]} */
  #tables = [];
  #note = "Looking for tables…";

  /**
   * @param {Catalogue} offers
   * @param {() => void} redraw
   * @param {AbortSignal} leaving
   */
  constructor(offers, redraw, leaving) {
    this.offers = offers;
    if (!offers.lobby || leaving.aborted) return;
    const show = (/** @type {Listing[]} */ tables, /** @type {string} */ note) => {
      [this.#tables, this.#note] = [tables, note];
      redraw();
    };
    const connection = new Connection("socket", () => ({ type: "browse", follow: true }), {
      receive: ({ type, tables }) => type === "listings" && show(tables, "No table is listed just now."),
      dropped: () => show([], "Reconnecting…"),
      ended: (refusal) => show([], sentenceOf(refusal)),
    });
    leaving.addEventListener("abort", () => connection.close());
  }

  draw() {
    if (!this.offers.lobby) return undefined;
    const lines = this.#tables.map((table) => this.#line(table));
    return h(
      "section.panel.lobby",
      { key: "lobby" },
      h("h2", {}, "Lobby"),
      lines.length ? h("ul.listing", {}, lines) : h("p.note", {}, this.#note),
    );
  }

  /** @param {Listing} table */
  #line({ code, game, names, free_seats: free, clock }) {
    const title = this.offers.games.find(({ id }) => id === game)?.title ?? game;
    const state = [free ? `Join: ${counted(free, "free seat")}` : "Watch", clock && `${minutes(clock)} each`];
    const about = [h("b", {}, title), " ", h("bdi", {}, names.join(" v. "))];
    return h(
      "li",
      { key: code },
      h(
        "a.listed",
        { href: `#/table/${code}` },
        icon(free ? "friend" : "play"),
        h("span", {}, about, h("small", {}, state.filter(Boolean).join(" · "))),
      ),
    );
  }
}

export function eventsPanel() {
  const known = entries()
    .filter(({ title }) => title)
    .slice(0, MOST_EVENTS)
    .map(({ code, title }) =>
      h("li", {}, h("a.listed", { href: `#/event/${code}` }, icon("crown"), h("bdi", {}, title))),
    );
  const organise = h("li", {}, h("a.listed", { href: "#/organise" }, icon("plus"), "Organise an event"));
  return h("section.panel", { key: "events" }, h("h2", {}, "Events"), h("ul.listing", {}, known, organise));
}
