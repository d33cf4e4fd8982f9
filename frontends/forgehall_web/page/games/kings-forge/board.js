/** Lays out King's Forge: the rivals, the cards and docks that all share, and the player's own dice. */

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { diceOf, face } from "./cards.js";
import { counted, die } from "./dice.js";

/** @typedef {import("../skins.js").Controls} Controls */
/** @typedef {import("../../lib/dom.js").Child} Child */

const DRAWN = new Set(["claimed", "anvil", "supply", "smithy", "library"]);
/** @type {Row} */
const NOTHING_CLAIMED = { title: "Claimed", role: "claimed", pieces: [], hidden: 0, folded: true };
const PLACES = { rolled: "Rolled", supply: "Supply", library: "Library", smithy: "Smithy" };

/**
 * @param {Update} update
 * @param {Controls} controls
 */
export function board({ view, seat }, controls) {
  const mats = view.areas.filter((area) => area.seat !== null);
  const shared = view.areas.filter((area) => area.seat === null);
  const rows = shared.flatMap((area) => area.rows);
  /** @type {(roles: string[]) => HTMLElement[]} */
  const shelves = (roles) => roles.flatMap((role) => shelf(role, rows, controls));
  const known = ["display", "queue", "row", "deck", "docks"];
  return h(
    "div.kings-forge",
    {},
    h(
      "div.rivals",
      {},
      mats.filter((area) => area.seat !== seat).map((area) => mat(area, view, controls)),
    ),
    h(
      "div.market",
      {},
      h("div.shelves", { key: "crafts" }, shelves(["display", "queue"])),
      h(
        "div.shelves",
        { key: "gathering" },
        shelves(["row", "docks", ...rows.map(({ role }) => role).filter((role) => !known.includes(role))]),
      ),
      stock(
        shared.flatMap((area) => area.badges),
        view.notes,
        controls,
      ),
    ),
    mats.filter((area) => area.seat === seat).map((area) => mat(area, view, controls, "own")),
  );
}

/**
 * The rows of one role. Those that are folded, and the gather deck, open from beside the title.
 * @param {string} role
 * @param {Row[]} rows
 * @param {Controls} controls
 */
function shelf(role, rows, controls) {
  const own = rows.filter((row) => row.role === role || (role === "row" && row.role === "deck"));
  if (!own.length) return [];
  const piles = own.filter(({ folded }) => folded).map((row) => pile(row, "", controls));
  const pieces = own
    .filter(({ folded }) => !folded)
    .flatMap((row) => row.pieces.map((piece) => tileButton(piece, controls)));
  const title = h("div.shelf-title", {}, h("h2", {}, own[0].title), piles);
  return [h("div.shelf", { key: role, class: `of-${role}` }, title, h("div.tiles", {}, pieces))];
}

/**
 * @param {Piece} piece
 * @param {Controls} controls
 */
function tileButton(piece, controls) {
  return controls.piece(piece, {}, face(piece, controls.table.session));
}

/**
 * @param {Row} row
 * @param {string} owner
 * @param {Controls} controls
 */
function pile(row, owner, controls) {
  return controls.pile(row, owner, { class: "chip" }, `${row.title} ${row.pieces.length + row.hidden}`);
}

/**
 * @param {Badge[]} badges
 * @param {string[]} notes
 * @param {Controls} controls
 */
function stock(badges, notes, controls) {
  const entry = (/** @type {Badge} */ badge) =>
    badge.key === "stock"
      ? controls.why(badge, null, { class: "stocked" }, counted(badge.value, 0))
      : controls.chip(badge, null);
  return h(
    "div.stock",
    {},
    h("h2", {}, "Stock"),
    badges.map(entry),
    notes.map((note) => h("span.chip.alert", {}, note)),
  );
}

/**
 * @param {Area} area
 * @param {View} view
 * @param {Controls} controls
 */
function mat(area, view, controls, kind = "") {
  const seat = /** @type {number} */ (area.seat);
  const player = view.facts.players[seat];
  const isActive = player.active && !view.facts.over;
  const score = `${player.claimed.length} of ${view.facts.target} cards claimed`;
  const claimed = area.rows.find(({ role }) => role === "claimed") ?? NOTHING_CLAIMED;
  const notches = Array.from({ length: view.facts.target }, (_, place) =>
    h("i", { class: place < player.claimed.length && "made" }),
  );
  const others = area.rows.filter(({ role, folded }) => role !== "dice" && !folded);
  return h(
    "div.mat",
    { key: seat, class: [kind, isActive && "active"], role: "group", "aria-label": area.title },
    h(
      "div.mat-head",
      {},
      h(
        "h2",
        {},
        isActive && h("span.to-move", { role: "img", "aria-label": "Active player:" }, icon("play")),
        h("bdi", {}, area.title),
      ),
      controls.pile(
        claimed,
        area.title,
        { class: "notches", title: score },
        notches,
        h("b", {}, `${player.claimed.length}/${view.facts.target}`),
      ),
      player.anvil &&
        controls.why({ key: "anvil", text: "Has the anvil" }, seat, { class: "chip alert" }, icon("anvil"), "anvil"),
      area.badges.filter(({ key }) => !DRAWN.has(key)).map((badge) => controls.chip(badge, seat)),
      area.rows.filter((row) => row.folded && row !== claimed).map((row) => pile(row, area.title, controls)),
    ),
    h(
      "div.mat-body",
      {},
      Object.entries(PLACES).map(([place, title]) => tray(place, title, dicePlace(area, player, place, controls))),
      others.map((row) =>
        tray(
          row.role,
          row.title,
          row.pieces.map((piece) => tileButton(piece, controls)),
        ),
      ),
    ),
  );
}

/**
 * @param {string} kind
 * @param {string} title
 * @param {HTMLElement[]} content
 */
function tray(kind, title, content) {
  if (!content.length && kind !== "smithy") return undefined;
  return h("div.dice-tray", { key: kind, class: `of-${kind}` }, h("h3", {}, title), h("div.dice", {}, content));
}

/**
 * A seat's dice in one place. A die that answers the open question is a button of its own.
 * @param {Area} area
 * @param {Facts} player
 * @param {string} place
 * @param {Controls} controls
 * @returns {HTMLElement[]}
 */
function dicePlace(area, player, place, controls) {
  const pieces = area.rows
    .flatMap((row) => row.pieces)
    .filter(({ kind, facts }) => kind === "dice" && facts.place === place);
  if (!pieces.length && place !== "rolled") {
    const counts = { ...player[place] };
    if (place === "smithy")
      for (const [colour, count] of Object.entries(player.placed)) counts[colour] = (counts[colour] ?? 0) + count;
    return counted(counts, 5);
  }
  return pieces.flatMap((piece) => {
    const { colour, values } = piece.facts;
    const options = controls.options.filter(({ pieces: ids }) => ids[0] === piece.id);
    if (!options.length) return [h("span.dice", { key: piece.id, "data-piece": piece.id }, diceOf(piece))];
    /** @type {(option: Move | undefined, content: Child, key: string) => HTMLElement} */
    const button = (option, content, key) =>
      option
        ? controls.option(option, { key, class: "dice target", says: option.text, title: option.text }, content)
        : h("span.dice", {}, content);
    if (!values) return [button(options[0], diceOf(piece), piece.id)];
    return values.map((/** @type {number} */ value, /** @type {number} */ index) =>
      button(
        options.find(({ facts }) => facts.value === value),
        die(colour, value),
        `${piece.id} ${index}`,
      ),
    );
  });
}
