/** Finds options by what the player types. */

import { folded } from "../lib/text.js";

/** @type {WeakMap<Move, string>} */
const keys = new WeakMap();

/** @param {Move} option */
function keyOf(option) {
  if (!keys.has(option)) keys.set(option, folded(option.text));
  return /** @type {string} */ (keys.get(option));
}

/**
 * The options that have every typed word: an exact match first, then those that start with the text.
 * @param {Move[]} options
 * @param {string} text
 */
export function matching(options, text) {
  const wanted = folded(text).trim();
  const words = wanted.split(/\s+/);
  const distance = (/** @type {Move} */ option) => {
    if (keyOf(option).trim() === wanted) return 0;
    return keyOf(option).startsWith(wanted) ? 1 : 2;
  };
  const found = options.filter((option) => words.every((word) => keyOf(option).includes(word)));
  return found.sort((one, other) => distance(one) - distance(other));
}
