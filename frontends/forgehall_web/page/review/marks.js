/** How a marked decision is named and shown. Each kind has a sign and a word beside its colour. */

import { h } from "../lib/dom.js";
import { capitalised, percent } from "../lib/text.js";

/** @type {Record<string, {sign: string, plural: string}>} the worst first */
export const MARKS = {
  blunder: { sign: "??", plural: "blunders" },
  mistake: { sign: "?", plural: "mistakes" },
  inaccuracy: { sign: "?!", plural: "inaccuracies" },
};

/** @param {string} mark */
export function sign(mark) {
  return h("span.sign", { class: mark, "aria-hidden": true }, MARKS[mark].sign);
}

/** @param {Verdict} verdict */
export function fault({ missed_win: missedWin, mark }) {
  return missedWin ? "Thrown-away win" : capitalised(mark);
}

/** @param {Verdict} verdict */
export function fall({ chance, loss }) {
  return `${percent(chance + loss)} to ${percent(chance)}`;
}

/**
 * A change in the chance to win, in points.
 * @param {number} share
 */
export function signed(share) {
  const count = Math.round(100 * share);
  return count > 0 ? `+${count}` : count < 0 ? `−${-count}` : "0";
}
