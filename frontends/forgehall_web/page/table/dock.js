/** The strip under the board: what is asked, the answers that are not on the board, and the lasting controls. */

import { h, typed } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { showMoves } from "./dialogs.js";
import { matching } from "./finding.js";
import { hint } from "./hint.js";
import { guidance } from "./lesson.js";
import { replayDock } from "./replay.js";
import { outcome, resultButtons } from "./result.js";
import { tool } from "./tool.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./controls.js").Controls} Controls */

const MOST_LISTED = 60;
const MOST_FOUND = 12;
const MOST_IN_STRIP = 4;
const MOVES = ["play", "reap", "fight", "use"];

/**
 * @param {Table} table
 * @param {Controls} controls
 */
export function dock(table, controls) {
  const { update } = table.session;
  if (!update) return [];
  const banners = [h("div.banners", {}, guidance(table), table.review?.guide(), consent(table)), hint(table)];
  if (table.isReplaying) return [...banners, ...replayDock(table)];
  if (table.review && table.decision?.purpose.kind === "retry")
    return [...banners, ...table.review.nextSteps(controls)];
  const finish = finishButton(table, controls);
  return [
    ...banners,
    question(table, update, controls),
    update.result ? h("div.answers", {}, resultButtons(table)) : answers(table, controls),
    tools(table),
    finish,
  ];
}

/**
 * @param {Table} table
 * @param {Update} update
 * @param {Controls} controls
 */
function question(table, update, controls) {
  const { decision, session, skin } = table;
  if (update.result) return words(outcome(table), update.result.text);
  if (!decision) {
    const waiting = update.deciding === null || update.deciding === session.seat;
    const who = waiting ? "One moment…" : `${update.names[/** @type {number} */ (update.deciding)]} is playing…`;
    return [spotlight(table, update), words(who, update.events.map(({ text }) => text).join(" "))];
  }
  const { source, facts } = decision.purpose;
  const asker = source ? table.find(source) : undefined;
  const card =
    asker && skin.hasCards ? controls.reader(asker, { class: "asker" }, skin.face(asker, session)) : undefined;
  const text = typeof facts.ability === "string" && facts.ability; // King's Forge describes an ability as data.
  const ability = text && asker ? `${asker.name}: ${text}` : text;
  return words(skin.question(decision), ability || skin.aside(decision, session), card);
}

/**
 * The card that another player has just played, for screens with no room for the side panel.
 * @param {Table} table
 * @param {Update} update
 */
function spotlight(table, { seat }) {
  const move = table.session.log.findLast(({ verb, kind }) => MOVES.includes(verb) || kind === "turn");
  const piece = move?.verb === "play" && move.seat !== seat && table.find(move.pieces[0]);
  return piece && h("div.spotlight", { key: piece.id, "aria-hidden": true }, table.skin.face(piece, table.session));
}

/**
 * @param {string} first
 * @param {import("../lib/dom.js").Child} second
 * @param {HTMLElement} [card]
 */
function words(first, second, card) {
  const lines = h("div.words", { tabindex: 0 }, h("p.prompt", {}, first), second && h("p.aside", {}, second));
  return h("div.question", {}, card, lines);
}

/**
 * @param {Table} table
 * @param {Controls} controls
 */
function answers(table, controls) {
  const { decision, skin } = table;
  const options = controls.unreached();
  const searching = options.length > MOST_LISTED || Boolean(decision?.purpose.facts.search);
  const shown = searching ? matching(options, table.search).slice(0, MOST_FOUND) : options;
  const buttons = shown.map((option) => skin.answer(option, controls));
  if (decision?.purpose.facts.any_order) buttons.push(anyOrderButton(table, decision));
  const length = shown.reduce((sum, { text }) => sum + text.length, 0);
  const hasCards = buttons.some((button) => button.classList.contains("offered"));
  const isShort = shown.every(({ verb }) => skin.shortVerbs.includes(verb)) || length <= 70;
  if (!searching && !hasCards && isShort && buttons.length <= MOST_IN_STRIP) {
    return h("div.answers", { role: "group", "aria-label": "Answers" }, buttons);
  }
  const fold = () => {
    table.folded = !table.folded;
    table.draw();
  };
  const label = table.folded ? `Show the ${options.length} choices` : "See the board";
  const tray = h(
    "div.tray",
    { role: "group", "aria-label": "Answers", hidden: table.folded },
    searching && searchField(table, options.length, shown[0]),
    h("div.tray-answers", {}, buttons),
  );
  const toggle = h(
    "button.button.quiet",
    { "aria-expanded": !table.folded, onclick: fold },
    icon(table.folded ? "up" : "down"),
    label,
  );
  return [tray, h("div.answers", {}, toggle)];
}

/**
 * @param {Table} table
 * @param {number} count
 * @param {Move | undefined} best
 */
function searchField(table, count, best) {
  return h("input", {
    key: `search ${table.decision?.number}`,
    type: "search",
    "aria-label": `Type to find one of ${count} answers`,
    placeholder: `Type to find one of ${count.toLocaleString("en")}…`,
    autocomplete: "off",
    oninput: (/** @type {Event} */ event) => {
      table.search = typed(event);
      table.draw();
    },
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" || !table.search || !best) return;
      event.preventDefault();
      table.choose(best);
    },
  });
}

/**
 * @param {Table} table
 * @param {Decision} decision
 */
function anyOrderButton(table, decision) {
  const onclick = () => {
    table.anyOrder = true;
    table.choose(decision.options[0]);
  };
  return h("button.button", { key: "any order", onclick }, "Any order");
}

/** @param {Table} table */
function tools(table) {
  const { decision, session } = table;
  const canUndo = table.isPlaying && !session.update?.result;
  return h(
    "div.tools",
    {},
    tool("undo", "Undo", canUndo, () => table.undo()),
    tool("hint", "Hint", decision, () => table.askForHint()),
    tool("list", "Moves", decision, () => showMoves(table)),
  );
}

/**
 * The button in the corner only ever ends the turn or skips ahead, so a stray click there plays no card.
 * @param {Table} table
 * @param {Controls} controls
 */
function finishButton(table, controls) {
  const { session, skin } = table;
  const ending = controls.options.find(({ verb }) => verb === "end");
  if (ending) {
    const isDue = controls.options.length === 1 || !ending.warning;
    return controls.option(ending, { key: "finish", class: ["button finish", isDue && "primary"] }, "End turn");
  }
  if (!table.decision && !session.update?.result) {
    const skip = { key: "skip", onclick: () => session.pacer.skip(), title: "Show the rest of their turn at once" };
    return h("button.button.finish.quiet", skip, "Skip", icon("later"));
  }
  return skin.endsTurns && h("button.button.finish", { key: "finish", "aria-disabled": true }, "End turn");
}

/** @param {Table} table */
function consent(table) {
  const { session } = table;
  const reply = (/** @type {boolean} */ agree) => () => {
    session.consent(agree);
    table.draw();
  };
  return (
    session.request &&
    h(
      "div.banner",
      { key: "request" },
      h("p", {}, session.request),
      h("button.button", { onclick: reply(false) }, "Refuse"),
      h("button.button.primary", { onclick: reply(true) }, "Agree"),
    )
  );
}
