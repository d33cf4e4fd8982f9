/** The deck tracker's dialog. The game names its pages, and each is a question that is asked again after every move. */

import { openDialog } from "../lib/dialog.js";
import { all, h, render, typed } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { loadStyle } from "../lib/styles.js";
import { cardList } from "./lists.js";

/** @typedef {import("../table/table.js").Table} Table */
/** @typedef {{topic: string, words: string, title?: string}} Page */

const styled = loadStyle("tracker");

/** @type {WeakMap<Table, Page>} the page that each table's tracker was left at */
const lastPages = new WeakMap();

/**
 * @param {Table} table
 * @param {string} [topic] to open at, in place of the last page
 */
export async function showTracker(table, topic) {
  await styled;
  if (table.element.isConnected) await new Tracker(table).open(topic);
}

class Tracker {
  /** @type {Page[]} */
  #pages = [];
  /** @type {Page} */
  #page = { topic: "deck", words: "" };
  /** How many cards the odds are for, or 0 for the usual draw. */
  #count = 0;
  /** @type {Facts | undefined} */
  #reply;
  #opened = "";
  #asked = 0;
  #tabs = h("div.tracker-tabs", { role: "tablist", "aria-label": "What to show" });
  #body = h("div.tracker-page", { id: "tracker-page", role: "tabpanel", "aria-labelledby": "tracker-tab" });
  #status = h("p.unseen", { role: "status" });

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {string} [topic] */
  async open(topic) {
    const dialog = openDialog("Deck tracker", [this.#tabs, this.#body, this.#status], "wide tracker");
    const closed = new AbortController();
    dialog.addEventListener("close", () => closed.abort());
    this.table.element.addEventListener("moved", () => this.#ask(), { signal: closed.signal });
    this.#tabs.onkeydown = (event) => this.#steer(event);
    this.#page = topic ? { topic, words: "" } : (lastPages.get(this.table) ?? this.#page);
    await this.#ask();
    this.#focusTab();
  }

  /** @returns {Promise<void>} */
  async #ask() {
    const asked = ++this.#asked;
    const { topic, words } = this.#page;
    const reply = await this.table.session.ask(topic, this.#count ? String(this.#count) : words);
    if (asked !== this.#asked) return undefined;
    const pages = reply.facts?.pages;
    if (!pages && topic !== "deck") return this.#show({ topic: "deck", words: "" }); // As for a watcher's odds.
    this.#pages = pages ?? this.#pages;
    const isOffered = this.#pages.some((page) => page.topic === topic && page.words === words);
    if (pages?.length && !isOffered) return this.#show(pages[0]);
    this.#reply = reply;
    this.#status.textContent = reply.facts?.lists?.[0]?.title ?? "";
    return this.#draw();
  }

  /** @param {Page} page */
  #show(page) {
    this.#page = page;
    this.#count = 0;
    this.#opened = "";
    lastPages.set(this.table, page);
    this.#drawTabs();
    return this.#ask();
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const count = this.#pages.length;
    const place = this.#pages.findIndex((page) => this.#isOnShow(page));
    const next = { ArrowLeft: place + count - 1, ArrowRight: place + 1, Home: 0, End: count - 1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    this.#show(this.#pages[next % count]);
    this.#focusTab();
  }

  #focusTab() {
    all("#tracker-tab", this.#tabs)[0]?.focus();
  }

  /** @param {Page} page */
  #isOnShow({ topic, words }) {
    return topic === this.#page.topic && words === this.#page.words;
  }

  #drawTabs() {
    const tabs = this.#pages.map((page) => {
      const isOnShow = this.#isOnShow(page);
      const state = {
        id: isOnShow ? "tracker-tab" : undefined,
        "aria-selected": isOnShow,
        tabindex: isOnShow ? 0 : -1,
      };
      const tab = { key: page.title, role: "tab", "aria-controls": "tracker-page", onclick: () => this.#show(page) };
      return h("button", { ...tab, ...state }, page.title);
    });
    render(this.#tabs, tabs);
  }

  #draw() {
    const { text = "", facts = {} } = this.#reply ?? {};
    /** @type {import("./lists.js").Showing} */
    const showing = {
      table: this.table,
      opened: this.#opened,
      toggle: (key) => {
        this.#opened = this.#opened === key ? "" : key;
        this.#draw();
        all(".tracked-face", this.#body)[0]?.scrollIntoView({ block: "nearest" });
      },
    };
    const stepper = facts.draw?.most > 0 ? this.#stepper(facts.draw) : undefined;
    const lists = facts.lists?.map((/** @type {Facts} */ list) => cardList(list, showing, stepper));
    this.#drawTabs();
    render(this.#body, lists ?? h("p.explanation", {}, text || "The table does not answer now. Try again."));
  }

  /** @param {{cards: number, most: number, usual: number}} draw */
  #stepper({ cards, most, usual }) {
    const set = (/** @type {number} */ count) => {
      this.#count = count && Math.max(1, Math.min(most, count));
      this.#ask();
    };
    /** @type {(label: string, by: number, picture: string) => HTMLElement} */
    const step = (label, by, picture) => {
      const isAtEnd = cards + by < 1 || cards + by > most;
      const onclick = () => isAtEnd || set(Math.max(1, (this.#count || cards) + by));
      return h("button.tool", { key: label, "aria-label": label, "aria-disabled": isAtEnd, onclick }, icon(picture));
    };
    const choices = Array.from({ length: most }, (_, place) =>
      h("option", { value: place + 1, selected: place + 1 === cards }, `${place + 1} ${place ? "cards" : "card"}`),
    );
    const onchange = (/** @type {Event} */ event) => set(Number(typed(event)));
    const isUsual = !this.#count || cards === usual;
    return h(
      "div.stepper",
      { role: "group", "aria-label": "How many cards" },
      step("One card fewer", -1, "left"),
      h("select", { "aria-label": "How many cards", onchange }, choices),
      step("One card more", 1, "right"),
      h(
        "button.tool",
        { "aria-label": "The next draw", "aria-disabled": isUsual, onclick: () => set(0) },
        icon("undo"),
      ),
    );
  }
}
