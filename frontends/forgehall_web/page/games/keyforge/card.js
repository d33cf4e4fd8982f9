/** Draws a KeyForge card from its facts. The style sheet decides how much of it fits the box that it is in. */

import { h, picture } from "../../lib/dom.js";
import { capitalised } from "../../lib/text.js";
import { glyph } from "./glyphs.js";

const NO_HOUSE = "#8a7f9e";
/** The badges that the card shows in its own way. Any other, such as a new set's, becomes a small label. */
const DRAWN = new Set([
  "power",
  "armor",
  "damage",
  "aember",
  "upgrades",
  "beneath",
  "counter",
  "exhausted",
  "stunned",
  "enraged",
  "warded",
  "bonus_aember",
  "enhanced",
]);

/**
 * A piece for card facts that came without one.
 * @param {string} id
 * @param {Facts} facts
 * @returns {Piece}
 */
export function pieceFrom(id, facts) {
  const bare = { badges: [], detail: "", group: "", spent: false, attached: [], face_down: false };
  return { ...bare, id, name: facts.label ?? facts.name, colour: facts.colours?.[0] ?? "", kind: facts.type, facts };
}

export const card = picture(drawCard);

/** @param {Piece} piece */
function drawCard(piece) {
  const { facts, kind } = piece;
  if (kind === "hidden") return h("span.card-box", {}, h("span.card.back", {}, h("span", {}, "Face down")));
  const colours = facts.colours ?? [piece.colour || NO_HOUSE];
  const sign = facts.houses?.[0] ?? kind;
  const lines = textOf(piece);
  const longestWord = Math.max(...piece.name.split(/[\s-]/).map((word) => word.length));
  const style = { "--house": colours[0], "--second": colours.at(-1), "--fit": fit(lines), "--longest": longestWord };
  const face = h(
    "span.card",
    {
      class: [
        `type-${kind}`,
        ...(facts.statuses ?? []),
        piece.spent && kind !== "prophecy" && "exhausted",
        facts.token && "token-creature",
      ],
      style,
    },
    h("span.card-name", {}, piece.name),
    h("span.card-art", {}, h("span.emblem", {}, glyph(sign)), icons(facts), h("span.tokens", {}, tokens(piece))),
    h("span.card-text", {}, lines.map(sentence)),
    h("span.card-foot", {}, figure(piece, "power"), h("span.card-type", {}, typeLine(piece)), figure(piece, "armor")),
  );
  return h("span.card-box", {}, face);
}

/** @param {Piece} piece */
export function describeCard(piece) {
  const { facts } = piece;
  const bonus = facts.icons && `Bonus icons: ${facts.icons.join(", ")}`;
  const attached = piece.attached.length > 0 && `With ${piece.attached.map(({ name }) => name).join(", ")}`;
  const figures = piece.badges.length || !facts.power ? piece.badges.map(({ text }) => text) : [`${facts.power} power`];
  const parts = [`${(facts.houses ?? []).join(" ")} ${typeLine(piece)}`, figures.join(", "), bonus, attached];
  return [...parts.filter(Boolean), textOf(piece).join(" ")].join(". ");
}

/**
 * @param {Piece} piece
 * @returns {string[]}
 */
function textOf({ facts }) {
  const own = facts.blank ? ["Its text box is blank."] : (facts.text?.split("\n") ?? []);
  const reverse = facts.reverse ? [`Reverse: ${facts.reverse}.`] : [];
  const printed = facts.printed ? [`Printed card: ${facts.printed.name}.`] : [];
  return [...own, ...(facts.gained ?? []), ...reverse, ...printed];
}

/**
 * How large the letters can be, as a share of the side of a square that the text must fill.
 * @param {string[]} lines
 */
function fit(lines) {
  const letters = lines.reduce((sum, line) => sum + line.length + 14, 12);
  return (1 / Math.sqrt(letters)).toFixed(3);
}

/** @param {string} line */
function sentence(line) {
  const [, label = "", rest = line] = line.match(/^([A-Z][\w /]{2,32}:)(.*)$/) ?? [];
  return h("span.ability", {}, label && h("b", {}, label), rest);
}

/** @param {Piece} piece */
function typeLine({ kind, facts }) {
  const type = capitalised(
    [facts.token && "token", kind, facts.half && `(${facts.half} half)`].filter(Boolean).join(" "),
  );
  return [type, facts.traits?.join(", ")].filter(Boolean).join(" · ");
}

/** @param {Facts} facts */
function icons({ icons: ids = [], enhanced = 0 }) {
  const pip = (/** @type {string} */ id, /** @type {number} */ place) =>
    h(
      "span.pip",
      { class: [`pip-${id}`, place >= ids.length - enhanced && "enhanced"], title: `Bonus icon: ${id}` },
      glyph(id),
    );
  return h("span.pips", {}, ids.map(pip));
}

/**
 * @param {Piece} piece
 * @param {"power" | "armor"} name
 */
function figure({ kind, facts }, name) {
  const [value, printed] = [facts[name] ?? 0, facts[`printed_${name}`]];
  if (kind !== "creature" || (name === "armor" && !value && !printed)) return undefined;
  const change = printed !== undefined && (value > printed ? "▲" : "▼");
  return h(
    "span.figure",
    { key: name, class: name, title: `${value} ${name}` },
    value,
    change && h("small", {}, change),
  );
}

/** @param {Piece} piece */
function tokens({ facts, badges, attached }) {
  const labels = badges.filter(({ key, text }) => !DRAWN.has(key) && !attached.some(({ name }) => text.endsWith(name)));
  /** @type {(kind: string, title: string, ...content: import("../../lib/dom.js").Child[]) => HTMLElement} */
  const token = (kind, title, ...content) => h("span.token", { class: kind, title }, ...content);
  const counters = Object.entries(facts.counters ?? {}).map(([kind, count]) =>
    token("counter", `${count} ${kind}`, kind === "power" ? `+${count}` : `${kind} ${count}`),
  );
  return [
    facts.damage > 0 && token("damage", `${facts.damage} damage`, glyph("damage"), facts.damage),
    facts.aember > 0 && token("aember", `${facts.aember} Æmber`, glyph("amber"), facts.aember),
    ...(facts.statuses ?? []).map((/** @type {string} */ status) =>
      token(status, status, glyph(status), h("span.word", {}, status)),
    ),
    ...counters,
    ...labels.map(({ text, short }) =>
      token("label", text, h("span.word", {}, text), h("span.brief", {}, short || text)),
    ),
  ];
}
