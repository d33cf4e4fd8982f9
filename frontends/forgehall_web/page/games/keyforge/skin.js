/** How KeyForge looks, and how its options become buttons. docs/facts.md has the facts that it reads. */

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { capitalised } from "../../lib/text.js";
import { board } from "./board.js";
import { card, describeCard, pieceFrom } from "./card.js";
import { glyph } from "./glyphs.js";

/** @typedef {import("../skins.js").Controls} Controls */
/** @typedef {import("../skins.js").Session} Session */

/** @type {Record<string, string>} */
const LABELS = {
  play: "Play",
  discard: "Discard",
  reap: "Reap",
  fight: "Fight",
  unstun: "Remove the stun",
  activate: "Activate",
  card: "Choose",
};

/** @type {Partial<import("../skins.js").Skin>} */
export const SKIN = {
  board,
  face: card,
  describe: describeCard,
  pieceOf: ({ verb, pieces }) => (verb === "place" || verb === "ability" ? undefined : pieces[0]),
  offBoard,
  usualMoves,
  move,
  answer,
  aside: ({ purpose }, { log }) => (purpose.kind === "move" ? log.at(-1)?.text : ""),
  shortVerbs: ["house", "key"],
  hasCards: true,
  endsTurns: true,
};

/**
 * @param {string} id
 * @param {Session} session
 */
function offBoard(id, { decision }) {
  const offered = decision?.options.find(({ pieces, facts }) => pieces[0] === id && facts.card);
  const facts = decision?.purpose.source === id ? decision.purpose.facts.card : offered?.facts.card;
  return facts && pieceFrom(id, facts);
}

/**
 * @param {Piece} piece
 * @param {Session} session
 * @returns {Record<string, string>}
 */
function usualMoves(piece, { update, seat, decision }) {
  if (decision?.purpose.kind !== "move") return {};
  const rows = update?.view.areas.find((area) => area.seat === seat)?.rows ?? [];
  switch (rows.find(({ pieces }) => pieces.some(({ id }) => id === piece.id))?.role) {
    case "hand":
      return { play: LABELS.play, discard: LABELS.discard };
    case "battleline":
      return { reap: LABELS.reap, fight: LABELS.fight };
    case "artifacts":
      return { use: "Use" };
    default:
      return {};
  }
}

/**
 * @param {Move} option
 * @param {Controls} controls
 */
function move(option, controls) {
  const isOneOfSeveral = controls.options.some(
    (other) => other !== option && other.verb === option.verb && other.pieces[0] === option.pieces[0],
  );
  const label = isOneOfSeveral ? option.text : (LABELS[option.verb] ?? option.text);
  const button = controls.option(
    option,
    { class: ["button", option.verb !== "discard" && "primary"], title: option.text },
    label,
  );
  if (option.verb !== "play" || !option.then.includes("left") || !option.then.includes("right")) return button;
  const toFlank = (/** @type {string} */ flank) => {
    const name = `Play on the ${flank} flank`;
    return h(
      "button.button",
      { key: flank, "aria-label": name, title: name, onclick: () => controls.table.choose(option, flank) },
      icon(flank),
    );
  };
  return h("div.with-flanks", {}, toFlank("left"), button, toFlank("right"));
}

/**
 * @param {Move} option
 * @param {Controls} controls
 */
function answer(option, controls) {
  const { verb, facts, pieces, text } = option;
  const piece = pieces.length ? controls.table.find(pieces[0]) : undefined;
  const onpointerenter = () => controls.table.sidebar.preview(piece);
  if (verb === "house") return houseButton(option, controls);
  if (verb === "key")
    return controls.option(
      option,
      { class: "button" },
      h("span.key.made", { class: `key-${facts.colour}` }, icon("key")),
      text,
    );
  if (verb === "card" && piece) {
    const zone = facts.zone && h("small", {}, capitalised(facts.zone));
    const properties = { class: "offered", says: `${text}. ${describeCard(piece)}`, onpointerenter };
    return controls.option(option, properties, h("span.shown", {}, card(piece)), zone);
  }
  return controls.option(option, { class: "button", onpointerenter }, text);
}

/**
 * @param {Move} option
 * @param {Controls} controls
 */
function houseButton(option, controls) {
  const { house, name, colour, in_hand: inHand, in_play: inPlay } = option.facts;
  const counts = inHand !== undefined && h("small", {}, `${inHand} in hand`, h("span", {}, ` ${inPlay} in play`));
  const properties = { class: "button house-choice", style: { "--house": colour } };
  return controls.option(option, properties, glyph(house), h("span", {}, h("b", {}, name), " ", counts));
}
