/** Shows what a move did: pieces slide to their new places, and those that took part glow for a moment. */

import { all } from "../lib/dom.js";
import { preference } from "../lib/preferences.js";

const SLIDE = { duration: 280, easing: "cubic-bezier(0.2, 0.8, 0.2, 1)" };

/**
 * The elements that stand for these pieces: their own, or the pile that holds them.
 * @param {HTMLElement} within
 * @param {string[]} ids
 */
export function elementsOf(within, ids) {
  return all(".board [data-piece], .board [data-holds]", within).filter(({ dataset }) =>
    (dataset.piece ?? dataset.holds ?? "").split("\n").some((id) => ids.includes(id)),
  );
}

/**
 * @param {HTMLElement} board
 * @param {GameEvent[]} news
 * @param {() => void} draw
 */
export function animate(board, news, draw) {
  const isStill = preference("pace") === "instant" || matchMedia("(prefers-reduced-motion: reduce)").matches;
  const before = isStill ? undefined : places(board);
  draw();
  const ids = news.flatMap(({ source, pieces }) => [source, ...pieces]).filter(Boolean);
  for (const element of elementsOf(board, ids)) element.classList.add("involved");
  if (!before?.size) return;
  for (const [id, { element, box }] of places(board)) {
    const old = before.get(id)?.box;
    if (!old || Math.hypot(old.x - box.x, old.y - box.y) <= 4) continue;
    // Where the whole board is laid out afresh, sliding everything would hide what the move did, and be slow.
    if (element.classList.contains("involved") || Math.abs(old.height - box.height) < 1) {
      // Only the picture slides. Its button is in its new place at once, and so never takes a click from another.
      const translate = [`${old.x - box.x}px ${old.y - box.y}px`, "0 0"];
      for (const picture of all(":scope > .drawn > *", element)) picture.animate({ translate }, SLIDE);
    }
  }
}

/** @param {HTMLElement} board */
function places(board) {
  const pieces = all("[data-piece]", board);
  return new Map(pieces.map((element) => [element.dataset.piece, { element, box: element.getBoundingClientRect() }]));
}
