/** The chance to win and the game's own measures, turn by turn. The graph is a slider that moves the replay. */

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { capitalised, percent } from "../lib/text.js";
import { sign } from "./marks.js";

/** @typedef {import("./review.js").Review} Review */

const SVG = "http://www.w3.org/2000/svg";
const MOST_TICKS = 7;
/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, PageUp: 5, PageDown: -5 };

/**
 * @param {Review} review
 * @param {Summary} summary
 */
export function graph(review, summary) {
  const { turns, names } = summary;
  const last = turns.length - 1;
  if (last < 1) return undefined;
  const at = Math.max(0, indexAt(turns, review.place));
  const goTo = (/** @type {number} */ index) => review.goTo(turns[Math.max(0, Math.min(last, index))].place);
  const slider = {
    role: "slider",
    tabindex: 0,
    "aria-label": "The game, turn by turn",
    "aria-valuemin": 0,
    "aria-valuemax": last,
    "aria-valuenow": at,
    "aria-valuetext": spoken(summary, at),
    style: { "--at": at / last },
    onclick: (/** @type {MouseEvent} */ event) => {
      const { left, width } = /** @type {HTMLElement} */ (event.currentTarget).getBoundingClientRect();
      goTo(Math.round(((event.clientX - left) / width) * last));
    },
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      const step = { ...KEY_STEPS, Home: -last, End: last }[event.key];
      if (!step) return;
      event.preventDefault();
      event.stopPropagation();
      goTo(at + step);
    },
  };
  const measure = (/** @type {string} */ name) => {
    const series = names.map((_, seat) => turns.map(({ measures }) => measures[name]?.[seat] ?? 0));
    const [low, high] = [Math.min(0, ...series.flat()), Math.max(1, ...series.flat())];
    const lines = series.map((values, seat) =>
      curve(
        values.map((value) => (value - low) / (high - low)),
        seat,
      ),
    );
    const now = series.map((values) => String(values[at]));
    return [caption(capitalised(name), now), h("div.plot", {}, drawing(lines), h("span.top", {}, high))];
  };
  const chances = [caption("Chance to win", turns[at].chances.map(percent)), chanceChart(review, summary)];
  return h(
    "section.part",
    { key: "graph" },
    h("div.graph", slider, chances, measuresOf(summary).flatMap(measure), axis(turns)),
    h(
      "div.graph-foot",
      {},
      h("span.note", {}, turns[at].turn && at < last ? `At the start of turn ${turns[at].turn}` : label(turns, at)),
      h("button.button.quiet.to-board", { onclick: () => review.showBoard() }, "See the board", icon("right")),
    ),
  );
}

/**
 * The same numbers as a table.
 * @param {Summary} summary
 */
export function figures(summary) {
  const { turns, names } = summary;
  const measures = measuresOf(summary);
  const row = (/** @type {TurnStanding} */ turn, /** @type {number} */ index) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label(turns, index)),
      h("td", {}, turn.chances.map(percent).join(" / ")),
      measures.map((name) => h("td", {}, turn.measures[name]?.join(" / "))),
    );
  const heads = ["Turn", "Chance", ...measures].map((name) => h("th", { scope: "col" }, capitalised(name)));
  const table = h(
    "table.figures",
    { "data-picture": true },
    h("caption.note", {}, h("bdi", {}, names.join(" / "))),
    h("thead", {}, h("tr", {}, heads)),
    h("tbody", {}, turns.map(row)),
  );
  return h("details", {}, h("summary", {}, "The graph as a table"), table);
}

/**
 * A sample of a seat's line. Lines differ in their dashes as well as their colours.
 * @param {number} seat
 */
export function swatch(seat) {
  return h("span.swatch", {}, drawing([curve([0.5, 0.5], seat)]));
}

/**
 * Two players' chances mirror each other, so only the reviewed player's is drawn.
 * @param {Review} review
 * @param {Summary} summary
 */
function chanceChart({ seat, marked }, { turns, names }) {
  const of = (/** @type {number} */ each) => turns.map(({ chances }) => chances[each]);
  const seats = names.length === 2 ? [seat] : [...names.keys()];
  const area = path(`${trace(of(seat))}L100 100L0 100z`, `area seat-${seat % 4}`);
  const pins = marked.toReversed().map((verdict) => {
    const index = Math.min(turns.length - 2, Math.max(0, indexAt(turns, verdict.place)));
    const [from, to] = [turns[index], turns[index + 1]];
    const share = (verdict.place - from.place) / (to.place - from.place);
    const height = from.chances[seat] + share * (to.chances[seat] - from.chances[seat]);
    const style = { left: `${(100 * (index + share)) / (turns.length - 1)}%`, bottom: `${100 * height}%` };
    return h("span.pin", { style, "data-place": verdict.place }, sign(verdict.mark));
  });
  const shapes = [area, path("M0 50H100", "even"), ...seats.map((each) => curve(of(each), each))];
  return h("div.plot.chances", {}, drawing(shapes), h("span.top", {}, "100%"), pins);
}

/**
 * @param {string} title
 * @param {string[]} values by seat
 */
function caption(title, values) {
  const readings = values.map((value, seat) => h("span", {}, swatch(seat), value));
  return h("div.caption", {}, h("b", {}, title), readings);
}

/** @param {TurnStanding[]} turns */
function axis(turns) {
  const last = turns.length - 1;
  const every = Math.ceil(last / MOST_TICKS);
  const ticks = turns.flatMap(({ turn }, index) =>
    index % every === 0 && index < last ? [h("span", { style: { left: `${(100 * index) / last}%` } }, turn)] : [],
  );
  return h("div.axis", {}, ticks);
}

/** @param {Summary} summary */
function measuresOf({ turns }) {
  return [...new Set(turns.flatMap(({ measures }) => Object.keys(measures)))];
}

/**
 * @param {TurnStanding[]} turns
 * @param {number} place
 */
function indexAt(turns, place) {
  return turns.findLastIndex((turn) => turn.place <= place);
}

/**
 * @param {TurnStanding[]} turns
 * @param {number} index
 */
function label(turns, index) {
  return index === turns.length - 1 ? "The end" : turns[index].turn ? `Turn ${turns[index].turn}` : "Set-up";
}

/**
 * @param {Summary} summary
 * @param {number} index
 */
function spoken({ turns, names }, index) {
  const { chances, measures } = turns[index];
  const players = names.map((name, seat) => {
    const counts = Object.entries(measures).map(([measure, values]) => `${measure} ${values[seat]}`);
    return `${name}: ${[`${percent(chances[seat])} to win`, ...counts].join(", ")}.`;
  });
  return `${label(turns, index)}. ${players.join(" ")}`;
}

/** @param {number[]} heights from 0 to 1, evenly spaced */
function trace(heights) {
  const point = (/** @type {number} */ height, /** @type {number} */ index) =>
    `${((100 * index) / (heights.length - 1)).toFixed(2)} ${(100 - 100 * height).toFixed(2)}`;
  return `M${heights.map(point).join("L")}`;
}

/**
 * @param {number[]} heights
 * @param {number} seat
 */
function curve(heights, seat) {
  return path(trace(heights), `curve seat-${seat % 4}`);
}

/**
 * @param {string} outline
 * @param {string} kind
 */
function path(outline, kind) {
  const element = document.createElementNS(SVG, "path");
  element.setAttribute("d", outline);
  element.setAttribute("class", kind);
  return element;
}

/** @param {SVGElement[]} shapes on a square of 100 by 100, which is stretched to fit */
function drawing(shapes) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 100 100");
  svg.setAttribute("preserveAspectRatio", "none");
  svg.setAttribute("aria-hidden", "true");
  svg.append(...shapes);
  return svg;
}
