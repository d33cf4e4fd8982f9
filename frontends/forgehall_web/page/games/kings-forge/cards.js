/** The faces of King's Forge's craft cards, gather cards, docks and abilities. */

import { h, picture } from "../../lib/dom.js";
import { plainFace } from "../generic/skin.js";
import { cost, counted, die, need, rewards } from "./dice.js";

const MOST_SQUARES = 4;

/**
 * @param {Piece} piece
 * @param {import("../skins.js").Session} session
 */
export function face(piece, session) {
  return facePicture({ piece, seat: session.update?.seat ?? null });
}

const facePicture = picture(drawFace);

/** @param {{piece: Piece, seat: number | null}} subject */
function drawFace({ piece, seat }) {
  const { kind, facts, name } = piece;
  if (kind === "craft") return craftCard(piece, seat);
  if (kind === "gather") return tile(piece, h("span.actions", {}, facts.actions.map(action)));
  if (kind === "dock") return dock(piece);
  if (kind === "ability" || kind === "postponed") return tile(piece, h("span.reward", {}, piece.detail));
  if (kind === "dice") return tile({ ...piece, name: `${name} (${facts.place})` }, h("span.dice", {}, diceOf(piece)));
  return plainFace(piece);
}

/** @param {Piece} piece */
export function diceOf({ facts: { colour, count, values } }) {
  return values?.map((/** @type {number} */ value) => die(colour, value)) ?? counted({ [colour]: count }, 12);
}

/**
 * @param {Piece} piece
 * @param {number | null} seat
 */
export function oddsText({ facts }, seat) {
  const chance = seat === null ? null : (facts.odds?.[seat] ?? null);
  if (chance === null) return "";
  const percent = chance > 0 && chance < 1 ? Math.min(99, Math.max(1, Math.round(100 * chance))) : 100 * chance;
  return `${facts.odds_exact?.[/** @type {number} */ (seat)] === false ? "≥" : ""}${percent}%`;
}

/**
 * @param {Piece} piece
 * @param {...import("../../lib/dom.js").Child} content
 */
function tile({ kind, name, spent, facts }, ...content) {
  const rank = facts.rank !== undefined && h("span.rank", { title: `Rank ${facts.rank}` }, facts.rank);
  return h(
    "span.tile",
    { class: [`tile-${kind}`, spent && "spent"] },
    h("span.tile-name", {}, h("span", {}, name), rank),
    ...content,
  );
}

/**
 * @param {Piece} piece
 * @param {number | null} seat
 */
function craftCard(piece, seat) {
  const { needs, dice, odds } = piece.facts;
  const chance = oddsText(piece, seat);
  const meter =
    chance &&
    h("span.odds", { style: { "--chance": odds[seat ?? 0] } }, h("b", {}, chance), dice ? " to steal" : " to craft");
  const squares = dice?.map((/** @type {Facts} */ each) => die(each.colour, each.value)) ?? needs.map(need);
  return tile(piece, h("span.dice.needs", {}, squares), meter);
}

/** @param {Facts} shown */
function action({ cost: squares, takes_all: takesAll, effects }) {
  const areAlike = new Set(squares.map((/** @type {Facts} */ square) => JSON.stringify(square))).size === 1;
  const drawn =
    areAlike && squares.length > MOST_SQUARES
      ? [h("b", {}, `${squares.length}×`), cost(squares[0])]
      : squares.map(cost);
  const price = squares.length ? [drawn, takesAll && h("span.reward", {}, "all")] : h("span.reward", {}, "free");
  return h(
    "span.action",
    {},
    h("span.dice", {}, price),
    h("span.arrow", { "aria-hidden": true }, "➜"),
    rewards(effects),
  );
}

/** @param {Piece} piece */
function dock(piece) {
  const { wares, prices } = piece.facts;
  const sold = wares.flatMap((/** @type {Facts} */ counts, /** @type {number} */ place) => [
    place > 0 && "or",
    ...counted(counts),
  ]);
  const berth = (/** @type {Facts} */ { price, open }) =>
    h(
      "span.price",
      { class: !open && "taken", title: open ? `${price} dice, lost for good` : "Used this round" },
      price,
    );
  return tile(
    piece,
    h(
      "span.action",
      {},
      h("span.dice", {}, prices.map(berth), "×", cost(prices[0].cost[0])),
      h("span.arrow", { "aria-hidden": true }, "➜"),
      h("span.dice", {}, sold),
    ),
  );
}
