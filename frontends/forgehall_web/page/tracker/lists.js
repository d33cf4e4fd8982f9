/** Draws one of the tracker's lists of cards, from the facts that docs/coach.md describes. */

import { h } from "../lib/dom.js";

/**
 * @typedef {object} Showing
 * @property {import("../table/table.js").Table} table
 * @property {string} opened the key of the card whose face is on show
 * @property {(key: string) => void} toggle
 */

const MOST_COLUMNS = 5;
const NEARLY_SURE = 0.95;

/** @type {Record<string, string>} */
const PLACES = {
  play: "in play",
  discard: "discarded",
  archives: "archived",
  hand: "in hand",
  gone: "used",
  deck: "in the deck",
  row: "in the row",
  queue: "to come",
  display: "on display",
};

/**
 * @param {Facts} list
 * @param {Showing} showing
 * @param {HTMLElement} [stepper]
 */
export function cardList({ role, seat, title, notes, groups }, showing, stepper) {
  /** @type {Facts[]} */
  const tinted = groups.filter((/** @type {Facts} */ group) => group.colour);
  const hasOdds = tinted.some((group) => group.at_least?.length);
  return h(
    "section.tracked",
    { key: `${role} ${seat}` },
    h("div.tracked-head", {}, h("h3", {}, h("bdi", {}, title)), stepper),
    notes.map((/** @type {string} */ note) => h("p.note", {}, note)),
    hasOdds ? oddsTable(tinted) : shares(tinted),
    h(
      "div.tracked-groups",
      {},
      groups.map((/** @type {Facts} */ group) => cardGroup(group, `${seat} ${group.id}`, showing)),
    ),
  );
}

/**
 * Round a chance, but never to a certainty that it is not.
 * @param {number} chance
 */
function percent(chance) {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  const text = (chance * 100).toFixed(1);
  return `${{ "0.0": "<0.1", "100.0": ">99.9" }[text] ?? text}%`;
}

/** @param {Facts} group */
function tint({ colour }) {
  return colour ? { "--tint": colour } : {};
}

/** @param {Facts[]} groups */
function shares(groups) {
  const parts = groups
    .filter(({ count }) => count)
    .map((group) => h("span", { style: { ...tint(group), "flex-grow": group.count } }, `${group.count} ${group.name}`));
  return parts.length > 0 && h("div.shares", { "aria-hidden": true }, parts);
}

/**
 * Of a large draw, show the numbers from the last that is nearly sure.
 * @param {Facts[]} groups
 */
function oddsTable(groups) {
  const last = Math.max(...groups.map((group) => group.at_least.length));
  const sure = Math.min(
    ...groups.map((group) => group.at_least.findLastIndex((/** @type {number} */ chance) => chance >= NEARLY_SURE) + 1),
  );
  const most = innerWidth > 760 ? 2 * MOST_COLUMNS : MOST_COLUMNS;
  const first = Math.max(1, Math.min(sure, last - most + 1));
  const numbers = Array.from({ length: Math.min(most, last - first + 1) }, (_, place) => first + place);
  const cell = (/** @type {number} */ chance = 0) => h("td", { style: { "--chance": chance } }, percent(chance));
  const rows = groups.map((group) =>
    h(
      "tr",
      { style: tint(group) },
      h("th", { scope: "row" }, group.name),
      numbers.map((least) => cell(group.at_least[least - 1])),
    ),
  );
  const heads = numbers.map((least) => h("th", { scope: "col" }, h("span.unseen", {}, "At least "), least));
  return h(
    "table.draw-odds",
    { "aria-label": "The chance of at least so many" },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "At least"), heads)),
    h("tbody", {}, rows),
  );
}

/**
 * @param {Facts} group
 * @param {string} key
 * @param {Showing} showing
 */
function cardGroup(group, key, showing) {
  const cards = group.cards.map((/** @type {Facts} */ card) => cardRow(card, `${key} ${card.name}`, showing));
  return h(
    "div.tracked-group",
    { key, style: tint(group) },
    h("h4", {}, group.name, " ", h("span", {}, group.count)),
    cards.length ? h("ul", {}, cards) : h("p.note", {}, "None."),
  );
}

/**
 * @param {Facts} card
 * @param {string} key
 * @param {Showing} showing
 */
function cardRow(card, key, { table, opened, toggle }) {
  const { name, count, piece, enhanced, note, at_least: chances, places = {} } = card;
  const where = Object.entries(places).map(([place, n]) => `${n < count ? `${n} ` : ""}${PLACES[place] ?? place}`);
  const marked = enhanced && !chances && `${enhanced < count ? `${enhanced} ` : ""}enhanced`;
  const about = [note, marked, ...where].filter(Boolean).join(", ");
  const isOpen = opened === key;
  const row = h(
    "button.tracked-card",
    { "aria-expanded": isOpen, style: { "--chance": chances?.[0] ?? 0 }, onclick: () => toggle(key) },
    h("span", {}, name, count > 1 && [" ", h("b", {}, `×${count}`)], about && [" ", h("small", {}, `(${about})`)]),
    chances && [" ", h("span.chance", {}, card.lower_bound && "at least ", percent(chances[0] ?? 0))],
  );
  const more = (chances ?? [])
    .slice(1)
    .map((/** @type {number} */ chance, /** @type {number} */ place) =>
      h("p.note", {}, `At least ${place + 2}: ${percent(chance)}`),
    );
  const face = () =>
    h(
      "div.tracked-face",
      {},
      h("div.shown", { "aria-hidden": true }, table.skin.face(piece, table.session)),
      h("p.unseen", {}, table.skin.describe(piece, table.session)),
      more,
    );
  return h("li", { key }, row, isOpen && face());
}
