/** The review's panel: progress, then the graph, each player's tally, the marked decisions and the luck. */

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { capitalised, percent } from "../lib/text.js";
import { line } from "../table/hint.js";
import { figures, graph, swatch } from "./graph.js";
import { fall, fault, MARKS, sign, signed } from "./marks.js";

/** @typedef {import("./review.js").Review} Review */

const FEW = 5;
const NOTABLE_LUCK = 0.1;
const MOST_LUCK = 4;

/** @param {Review} review */
export function panel(review) {
  const { summary } = review;
  if (!summary) return [h("h2", {}, "Review"), review.problem ? refusal(review.problem) : progress(review)];
  return [
    h("h2", {}, h("bdi", {}, summary.result?.text)),
    h("p.note", {}, [summary.opinion, ...summary.notes].join(" ")),
    graph(review, summary),
    tallies(review, summary),
    decisions(review, summary),
    luck(review, summary),
    figures(summary),
  ];
}

/** @param {string} problem */
function refusal(problem) {
  return h(
    "div.part",
    {},
    h("p.problem", { role: "alert" }, problem),
    h("button.button", { onclick: () => location.reload() }, "Ask again"),
  );
}

/** @param {Review} review */
function progress({ progress: { done, waits } }) {
  const words = waits ? "Waiting for other players' reviews…" : `The bot is weighing each decision: ${percent(done)}`;
  return h("label.part", {}, h("span", {}, words), h("progress", { value: waits ? undefined : done }));
}

/**
 * @param {Review} review
 * @param {Summary} summary
 */
function tallies(review, { names, players }) {
  const heads = Object.entries(MARKS).map(([mark, { plural }]) =>
    h("th", { scope: "col", title: capitalised(plural) }, sign(mark), h("span.unseen", {}, capitalised(plural))),
  );
  const row = (/** @type {Record<string, number>} */ player, /** @type {number} */ seat) => {
    const choice = { "aria-pressed": seat === review.seat, onclick: () => review.takeSide(seat) };
    return h(
      "tr",
      { class: seat === review.seat && "chosen" },
      h("th", { scope: "row" }, h("button.player", choice, swatch(seat), h("bdi", {}, names[seat]))),
      Object.values(MARKS).map(({ plural }) => h("td", {}, player[plural])),
      h("td", {}, signed(-player.loss)),
      h("td", {}, signed(player.luck)),
    );
  };
  const column = (/** @type {string} */ title) => h("th", { scope: "col" }, title);
  return h(
    "table.tallies",
    {},
    h("caption.note", {}, "Play and luck are in points of the chance to win. Pick a player to see their game."),
    h("thead", {}, h("tr", {}, column("Player"), heads, column("Play"), column("Luck"))),
    h("tbody", {}, players.map(row)),
  );
}

/**
 * @param {Review} review
 * @param {Summary} summary
 */
function decisions(review, { names }) {
  const { marked, showsAll } = review;
  const shown = showsAll ? marked : marked.slice(0, FEW);
  const showAll = () => {
    review.showsAll = true;
    review.draw();
  };
  return h(
    "section.part",
    { key: "decisions" },
    h("h3", {}, "Decisions that cost ", h("bdi", {}, names[review.seat]), " most"),
    marked.length
      ? h(
          "ol.verdicts",
          {},
          shown.map((verdict) => decision(review, verdict)),
        )
      : h("p", {}, "The bot found nothing to mark."),
    shown.length < marked.length && h("button.button.quiet", { onclick: showAll }, `Show all ${marked.length}`),
  );
}

/**
 * @param {Review} review
 * @param {Verdict} verdict
 */
function decision(review, verdict) {
  const isShown = review.revealed.has(verdict.place);
  const isCurrent = verdict === review.current;
  return h(
    "li.verdict",
    { key: verdict.place, class: [verdict.mark, isCurrent && "current"] },
    h(
      "button.played",
      { "aria-current": isCurrent, onclick: () => review.show(verdict) },
      sign(verdict.mark),
      h("b", {}, `${fault(verdict)}, turn ${verdict.turn}`),
      h("small", {}, fall(verdict)),
      h("span.move", {}, verdict.text),
    ),
    isShown && h("div.better", {}, h("small", {}, "The bot's line"), line(verdict.better)),
    h(
      "div.buttons",
      {},
      review.solved.has(verdict.place) && h("span.chip.good", {}, icon("tick"), "Solved"),
      h(
        "button.button.quiet",
        { "aria-expanded": isShown, onclick: () => review.toggleAnswer(verdict) },
        "Better line",
      ),
      h("button.button.retry", { onclick: () => review.retry(verdict) }, "Try again"),
    ),
  );
}

/**
 * @param {Review} review
 * @param {Summary} summary
 */
function luck(review, { turns, names }) {
  const { seat } = review;
  const size = (/** @type {TurnStanding} */ turn) => Math.abs(turn.luck[seat]);
  const notable = turns
    .filter((turn) => size(turn) >= NOTABLE_LUCK)
    .sort((one, other) => size(other) - size(one))
    .slice(0, MOST_LUCK)
    .sort((one, other) => one.place - other.place);
  const swing = (/** @type {TurnStanding} */ turn) => {
    const onclick = () => {
      review.goTo(turn.place);
      review.showBoard();
    };
    const kind = turn.luck[seat] > 0 ? "good" : "bad";
    const words = `${capitalised(kind)} luck in turn ${turn.turn}: ${signed(turn.luck[seat])}`;
    return h("button.chip", { class: kind, onclick }, icon("die"), words);
  };
  return h(
    "section.part",
    { key: "luck" },
    h("h3", {}, "Luck for ", h("bdi", {}, names[seat])),
    h("p.note", {}, "Swings that no decision explains, such as draws and rolls. Nobody is blamed for these."),
    notable.length ? h("div.chips", {}, notable.map(swing)) : h("p", {}, "No turn swung by 10 points or more."),
  );
}
