/** How the first screen presents the games that it knows. Any other game gets plain text fields. */

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

/**
 * @typedef {object} Presentation
 * @property {string} blurb
 * @property {HTMLElement} picture
 * @property {string[]} main the settings that are not folded away
 * @property {Record<string, [string, string][]>} choices for the settings that have a closed list of values
 */

/**
 * @param {GameOffer} game
 * @returns {Presentation}
 */
export function presentation({ id, seats }) {
  const picture = (/** @type {string} */ kind, /** @type {string} */ sign) =>
    h(
      "span.picture",
      { class: kind },
      [1, 2, 3].map(() => h("span", {}, icon(sign))),
    );
  if (id === "keyforge") {
    return {
      blurb: "Three houses, one deck. Forge three keys first.",
      picture: picture("of-cards", "key"),
      main: ["deck", "format"],
      choices: {
        format: [
          ["", "One game"],
          ["sealed", "Sealed: pick one of three new decks"],
          ["reversal", "Reversal: play each other's decks"],
          ["adaptive", "Adaptive: best of three, bidding chains"],
        ],
        first: [
          ["", "By chance"],
          ["1", "You"],
          ["2", "Your opponent"],
        ],
      },
    };
  }
  if (id === "kings-forge") {
    return {
      blurb: "Gather dice, roll them, and craft for the king.",
      picture: picture("of-dice", "die"),
      main: [],
      choices: {
        first: [
          ["", "By chance"],
          ["1", "You"],
          ["2", "The next player"],
        ],
      },
    };
  }
  const players = seats.length > 1 ? `${seats[0]} to ${seats.at(-1)}` : seats[0];
  return { blurb: `For ${players} players.`, picture: picture("of-others", "crown"), main: [], choices: {} };
}
