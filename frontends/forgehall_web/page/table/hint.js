/** A hint with its reasons: the bot's line for the turn, what it achieves, and the next best choice. */

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { percent, points } from "../lib/text.js";

/** @typedef {{text: string, plan?: Facts, isAwaited?: boolean}} Hint a bot that cannot explain itself gives no plan */

/** @param {import("./table.js").Table} table */
export function hint(table) {
  if (!table.hint) return undefined;
  const { text, plan } = table.hint;
  const advised = table.decision?.options.find(({ name }) => name === table.advised[0]);
  const dismiss = () => {
    table.hint = undefined;
    table.draw();
  };
  const { update } = table.session;
  const who = table.isReplaying && update && update.deciding !== null ? update.names[update.deciding] : "";
  return h(
    "div.banner.hint",
    { key: "hint" },
    icon("hint"),
    plan ? h("div.reasons", { tabindex: 0 }, line(plan, who), odds(plan, who)) : h("p", {}, text),
    h(
      "div.hint-tools",
      {},
      advised && h("button.button", { onclick: () => table.choose(advised) }, "Do it"),
      h("button.tool", { "aria-label": "Close the hint", onclick: dismiss }, icon("close")),
    ),
  );
}

/**
 * A line of play, and what it achieves.
 * @param {Facts} plan
 * @param {string} [who] the player it is for, unless that is the viewer
 */
export function line({ moves, sure, achieves, open }, who = "") {
  const [then, unsure] = [moves.slice(1, sure), moves.slice(Math.max(1, sure))];
  const later = [
    then.length > 0 && `Then: ${then.join("; ")}.`,
    unsure.length > 0 && `Unless that turns up something better: ${unsure.join("; ")}.`,
    open && !unsure.length && "The rest depends on what that turns up.",
  ].filter(Boolean);
  const outcome = `${open ? "That most likely" : "That"} ${achieves.join("; ")}.`;
  return [
    h("span.first", {}, who && ["For ", h("bdi", {}, who), ": "], h("b", {}, moves[0], "."), " "),
    later.length > 0 && h("span", {}, later.join(" "), " "),
    achieves.length > 0 && h("span.achieves", {}, outcome),
  ];
}

/**
 * @param {Facts} plan
 * @param {string} who
 */
function odds({ chance, next_best: rival }, who) {
  if (chance === undefined || chance === 1) return undefined;
  const difference = rival && (rival.loss >= 0.005 ? `${points(rival.loss)} worse` : "about as good");
  return h(
    "p.note",
    {},
    rival && `Next best, ${difference}: ${rival.text}. `,
    `The bot puts ${who ? "their" : "your"} chance to win at ${percent(Math.min(0.99, Math.max(0.01, chance)))}.`,
  );
}
