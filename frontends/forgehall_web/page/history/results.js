/** The owner's results: a table for each kind, with the rate and its interval drawn on a line. */

import { h, render, typed } from "../lib/dom.js";
import { counted } from "../lib/text.js";
import { titleOf } from "./opening.js";

/** @typedef {{name: string, games: number, wins: number, losses: number, draws: number, rate: number, interval: number[]}} Score */

const FIRST_ROWS = 8;

/** @type {Record<string, string>} */
const LEFT_OUT = {
  unfinished: "unfinished",
  no_seat: "with no single seat of yours",
  arranged: "begun from a position",
};

/**
 * @param {Facts} answer
 * @param {Catalogue} offers
 */
export function resultTables({ games, usual, sizes, left_out: leftOut }, offers) {
  const sections = Object.entries(games).map(([id, { overall, by }]) => {
    const table = (/** @type {string} */ kind) => scoreTable(kind, by[kind], sizes[id][kind]);
    const others = Object.keys(by).filter((kind) => !usual[id].includes(kind));
    const extra = h("div");
    const onchange = (/** @type {Event} */ event) => extra.replaceChildren(typed(event) && table(typed(event)));
    const choices = [h("option", { value: "" }, "Choose…"), ...others.map((kind) => h("option", {}, kind))];
    const [low, high] = overall.interval.map(percent);
    return h(
      "section.results",
      { key: String(performance.now()) + id }, // Its handlers hold its own elements, so it is never updated in place.
      h("h2", {}, titleOf(offers, id)),
      h(
        "p.overall",
        {},
        h("b", {}, percent(overall.rate)),
        ` won, of ${counted(overall.games, "game")}. Your true chance is likely from ${low} to ${high}.`,
      ),
      usual[id].map(table),
      others.length > 0 && h("label.field", {}, h("span", {}, "Also by"), h("select", { onchange }, choices)),
      extra,
    );
  });
  const left = Object.entries(leftOut).filter(([, count]) => count);
  return [
    ...sections,
    sections.length > 0 && h("p.note", {}, "Each bar is a 95% interval, by Wilson's method. More games narrow it."),
    left.length > 0 && h("p.note", {}, `Left out: ${left.map(([why, n]) => `${n} ${LEFT_OUT[why]}`).join(", ")}.`),
  ];
}

/**
 * @param {string} kind
 * @param {Score[]} scores
 * @param {number} size how many there are, which may be more than were sent
 */
function scoreTable(kind, scores, size) {
  const body = h("tbody", {}, scores.slice(0, FIRST_ROWS).map(row));
  const label = size > scores.length ? `Show the first ${scores.length} of ${size}` : `Show all ${size}`;
  const showAll = () => {
    render(body, scores.map(row));
    more.remove();
    body.tabIndex = -1;
    body.focus({ preventScroll: true });
  };
  const more = h("button.button.quiet", { onclick: showAll }, label);
  const heads = [`By ${kind}`, "Won", "Rate", "Interval"].map((text) => h("th", { scope: "col" }, text));
  const table = h("table.scores", { "aria-label": `By ${kind}` }, h("thead", {}, h("tr", {}, heads)), body);
  return h("div", {}, table, scores.length > FIRST_ROWS && more);
}

/** @param {Score} score */
function row({ name, games, wins, rate, interval: [low, high] }) {
  const line = h("span.interval", { style: { "--low": low, "--high": high, "--rate": rate } });
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, h("bdi", {}, name)),
    h("td", {}, `${wins} of ${games}`),
    h("td", {}, h("b", {}, percent(rate))),
    h("td", {}, h("div", {}, line, h("small", {}, `${percent(low)} to ${percent(high)}`))),
  );
}

/** @param {number} share */
function percent(share) {
  return `${Math.round(share * 100)}%`;
}
