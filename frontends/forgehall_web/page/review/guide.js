/** The strip under a review's board. It leads through the marked decisions, and says how a second try went. */

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { percent } from "../lib/text.js";
import { line } from "../table/hint.js";
import { fall, fault, sign } from "./marks.js";

/** @typedef {import("./review.js").Review} Review */
/** @typedef {import("../lib/dom.js").Child} Child */

/** @type {Record<string, string>} */
const LABELS = { again: "Try again", answer: "Better line", "play on": "Play on", done: "Done" };

/** @param {Review} review */
export function guide(review) {
  const { table, current } = review;
  if (!review.summary) {
    return strip(
      icon("graph"),
      review.problem || "The bot is going through the game. You can look through it meanwhile.",
    );
  }
  if (!current) return onwards(review);
  const heading = h("b", {}, `${fault(current)} in turn ${current.turn}: `);
  if (table.isReplaying) {
    const isShown = review.revealed.has(current.place);
    return strip(
      sign(current.mark),
      isShown ? betterLine(current) : [heading, `${current.text}. The chance to win fell from ${fall(current)}.`],
      button("Try again", () => review.retry(current), "primary"),
      isShown ? nextButton(review) : button("Better line", () => review.toggleAnswer(current)),
    );
  }
  const { decision } = table;
  if (decision?.purpose.kind !== "retry") {
    const task = [heading, `${current.text}. `, h("em", {}, "Find something better.")];
    return strip(
      sign(current.mark),
      task,
      button("Give up", () => review.retry()),
    );
  }
  const { good, mark, better } = decision.purpose.facts;
  if (better) return strip(icon("hint"), betterLine(current));
  return strip(good ? h("span.sign.right", { "aria-hidden": true }, "✓") : sign(mark), h("b", {}, decision.prompt));
}

/**
 * The dock, once a second try has been judged.
 * @param {Review} review
 * @param {import("../table/controls.js").Controls} controls
 */
export function nextSteps(review, controls) {
  const buttons = controls.options.map((option) => {
    const properties = {
      class: ["button", option.name === controls.decision?.default && "primary"],
      title: option.text,
    };
    return controls.option(option, properties, LABELS[option.name] ?? option.text);
  });
  const chance = percent(controls.decision?.purpose.facts.chance);
  const before = review.current && h("p.aside", {}, `The move in the game left ${percent(review.current.chance)}.`);
  return [
    h("div.question", {}, h("div.words", {}, h("p.prompt", {}, `This try leaves a chance of ${chance}.`), before)),
    h("div.answers.next-steps", { role: "group", "aria-label": "What next" }, buttons),
  ];
}

/** @param {Review} review */
function onwards(review) {
  const { summary, seat, place, marked } = review;
  const standing = summary?.turns.findLast((turn) => turn.place <= place);
  const name = h("bdi", {}, summary?.names[seat]);
  const isEnd = standing === summary?.turns.at(-1);
  const words = isEnd
    ? [summary?.result?.text, " "]
    : ["At the start of this turn, the bot gave ", name, ` a chance of ${percent(standing?.chances[seat] ?? 0)}. `];
  return strip(icon("graph"), [...words, !marked.length && "It found nothing to mark."], nextButton(review));
}

/** @param {Review} review */
function nextButton(review) {
  const inOrder = review.marked.toSorted((one, other) => one.place - other.place);
  const later = inOrder.find(({ place }) => place > review.place);
  const next = later ?? inOrder[0];
  return next && next !== review.current && button(later ? "Next mark" : "First mark", () => review.show(next));
}

/** @param {Verdict} verdict */
function betterLine({ better }) {
  return ["Better: ", ...line(better)];
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function button(label, onclick, kind = "") {
  return h("button.button", { class: kind, onclick }, label);
}

/**
 * @param {Element} picture
 * @param {Child} words
 * @param {...Child} buttons
 */
function strip(picture, words, ...buttons) {
  const text = h("p", { tabindex: 0 }, words);
  return h("div.banner.guide", { key: "guide" }, picture, text, h("div.guide-buttons", {}, ...buttons));
}
