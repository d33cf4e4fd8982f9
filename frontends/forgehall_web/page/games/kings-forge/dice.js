/** Dice, cost squares and rewards. Each colour has a letter and an outline of its own too. */

import { h } from "../../lib/dom.js";

/** @type {Record<string, string>} */
const LETTERS = { metal: "M", wood: "W", gem: "G", magic: "✦", library: "L", cemetery: "†" };
/** @type {Record<string, string>} */
const TOKENS = { "six token": "=6", "plus token": "+1" };
/** @type {Record<string, string>} */
const OUTCOMES = { lost: "lost for good", given: "given away", returns: "comes back" };
/** Where the pips of each face lie, on a grid of three by three. */
const PIPS = [[], [5], [3, 7], [3, 5, 7], [1, 3, 7, 9], [1, 3, 5, 7, 9], [1, 3, 4, 6, 7, 9]];

/**
 * A die: rolled if it has a value. A value past 6 is written as a number.
 * @param {string} colour
 * @param {number} [value]
 */
export function die(colour, value) {
  if (Object.hasOwn(TOKENS, colour)) return h("span.die.disc", { title: colour }, TOKENS[colour]);
  const pip = (/** @type {number} */ place) =>
    h("i", { style: { "grid-area": `${Math.ceil(place / 3)} / ${((place - 1) % 3) + 1}` } });
  const face = value
    ? (PIPS[value]?.map(pip) ?? h("b", {}, value))
    : [...PIPS[4].map(pip), h("b", {}, LETTERS[colour])];
  const title = value ? `${colour} ${value}` : colour;
  return h(
    "span.die",
    { class: [colour, !value && "unrolled"], role: "img", "aria-label": title, title, "data-picture": true },
    face,
    value ? h("small", {}, LETTERS[colour]) : "",
  );
}

/**
 * @param {Record<string, number>} counts
 * @param {number} [most] how many of a colour to draw one by one
 */
export function counted(counts, most = 3) {
  return Object.entries(counts).map(([colour, count]) =>
    h(
      "span.dice",
      {},
      count > most ? [h("b", {}, `${count}×`), die(colour)] : Array.from({ length: count }, () => die(colour)),
    ),
  );
}

/**
 * A craft card's square: a colour, and the least value that covers it.
 * @param {{colour: string, value: number}} need
 */
export function need({ colour, value }) {
  return h(
    "span.square",
    { class: colour, title: `${colour}, ${value} or more` },
    h("b", {}, value),
    h("small", {}, LETTERS[colour]),
  );
}

/** @param {{colours: string[], outcome: string}} square */
export function cost({ colours, outcome }) {
  const isAny = colours.length >= 4;
  const title = `${isAny ? "any die" : colours.join(" or ")}, ${OUTCOMES[outcome]}`;
  const letters = isAny ? "?" : colours.map((colour) => LETTERS[colour]).join("");
  const kind = colours.length === 1 ? colours[0] : "any";
  return h(
    "span.square.cost",
    { class: [kind, outcome], title },
    h("b", {}, letters),
    outcome !== "returns" && h("small", {}, outcome === "lost" ? "!" : "→"),
  );
}

/** @param {Facts[]} effects */
export function rewards(effects) {
  return effects.map((effect) =>
    effect.kind === "gain" && !effect.to_supply
      ? h("span.dice", { title: effect.text }, counted(effect.counts, 2))
      : h("span.reward", {}, effect.text),
  );
}
