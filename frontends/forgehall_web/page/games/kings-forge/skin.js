/** How King's Forge looks, and how its options become buttons. docs/kings-forge-facts.md has the facts. */

import { h } from "../../lib/dom.js";
import { capitalised } from "../../lib/text.js";
import { GENERAL } from "../generic/skin.js";
import { board } from "./board.js";
import { face, oddsText } from "./cards.js";
import { cost, counted, die, need, rewards } from "./dice.js";

/** @typedef {import("../skins.js").Controls} Controls */
/** @typedef {import("../skins.js").Session} Session */

/** @type {Partial<import("../skins.js").Skin>} */
export const SKIN = {
  board,
  face,
  describe,
  offBoard,
  move,
  answer,
  question,
  aside,
  shortVerbs: ["pass", "hand", "done"],
  endsTurns: true,
};

/**
 * @param {Piece} piece
 * @param {Session} session
 */
function describe(piece, session) {
  const odds = oddsText(piece, session.update?.seat ?? null);
  return `${GENERAL.describe(piece, session)}${odds && ` Your chance: ${odds}`}`;
}

/**
 * @param {string} id
 * @param {Session} session
 * @returns {Piece | undefined}
 */
function offBoard(id, { update }) {
  const facts = update?.view.facts.pieces?.[id];
  const bare = { badges: [], detail: "", colour: "", group: "", spent: false, attached: [], face_down: false };
  return facts && { ...bare, id, name: facts.name, kind: id.split(":")[0], facts };
}

/**
 * @param {Move} option
 * @param {Controls} controls
 */
function move(option, controls) {
  const { payment, dice } = option.facts;
  const used = (payment ?? dice ?? []).map((/** @type {Facts} */ each) => die(each.colour, each.value));
  const bought = boughtBy(option, controls);
  if (bought && payment) {
    const trade = h(
      "span.action",
      {},
      h("span.dice", {}, used.length ? used : "Free"),
      h("span.arrow", {}, "➜"),
      bought,
    );
    const label = option.facts.side
      ? `${capitalised(option.verb)} the ${option.facts.side} action`
      : "Buy, losing the dice";
    return controls.option(
      option,
      { class: "button primary with-dice", says: option.text, title: option.text },
      label,
      trade,
    );
  }
  const picture = used.length > 0 && h("span.dice", { "aria-hidden": true }, used);
  return controls.option(option, { class: "button primary with-dice" }, h("span", {}, option.text), picture);
}

/**
 * @param {Move} option
 * @param {Controls} controls
 */
function boughtBy({ verb, facts, pieces }, controls) {
  if (verb === "dock") return counted(facts.counts);
  const action = controls.table
    .find(pieces[0])
    ?.facts.actions?.find((/** @type {Facts} */ { side }) => side === facts.side);
  return action && rewards(action.effects);
}

/**
 * @param {Move} option
 * @param {Controls} controls
 */
function answer(option, controls) {
  const { verb, facts, text } = option;
  const named = { class: "button", says: text, title: text };
  if (verb === "pass")
    return controls.option(option, named, facts.counts ? ["Pass for", ...counted(facts.counts)] : "Pass");
  if (verb === "hand") return controls.option(option, { class: "button quiet", title: text }, "Pick the dice");
  return controls.option(option, { class: "button" }, facts.colour && die(facts.colour, facts.value), text);
}

/** @param {Decision} decision */
function question(decision) {
  return decision.purpose.kind === "gather" ? "Gather, or pass." : GENERAL.question(decision);
}

/**
 * The squares being covered, with the dice picked so far on them.
 * @param {Decision} decision
 * @param {Session} session
 */
function aside({ purpose: { kind, facts } }, session) {
  if (kind === "gather") return unseenRoll(session) || "Dice that you keep are rolled. Those marked ! are lost.";
  if (kind !== "pay" && kind !== "fill") return "";
  const [squares, picked] =
    kind === "pay" ? [facts.cost.map(cost), facts.payment] : [facts.needs.map(need), facts.dice];
  return h(
    "span.dice",
    {},
    squares.map((/** @type {HTMLElement} */ square, /** @type {number} */ place) =>
      picked[place] ? die(picked[place].colour, picked[place].value) : square,
    ),
  );
}

/**
 * A roll that can make nothing ends its turn at once, so its dice were never on the board. Say so, until the next move.
 * @param {Session} session
 */
function unseenRoll({ log, seat }) {
  const own = log.filter(
    (event) => event.seat === seat && ["roll", "end", "craft", "steal", "take", "dock", "pass"].includes(event.verb),
  );
  const [roll, end] = own.slice(-2);
  return roll?.verb === "roll" && end?.verb === "end" ? `${roll.text} ${end.text}` : "";
}
