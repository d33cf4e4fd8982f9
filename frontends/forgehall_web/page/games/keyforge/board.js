/** Lays out a game of KeyForge: two sides that face each other, what they share, and the player's hand. */

import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { counted } from "../../lib/text.js";
import { card } from "./card.js";
import { plate } from "./plate.js";

/** @typedef {import("../skins.js").Controls} Controls */

const PILES = ["hand", "deck", "discard", "archives", "purged"];
const ONE_ROW_ON_A_PHONE = 6;
const MOST_ACROSS_A_PHONE = 7;

/**
 * @param {Update} update
 * @param {Controls} controls
 */
export function board({ view, seat }, controls) {
  const [near, far] = [seat ?? 0, 1 - (seat ?? 0)].map((each) => view.areas.find((area) => area.seat === each));
  if (!view.facts.players || !near || !far) return decksOnShow(view, controls);
  const hand = seat === null ? undefined : near.rows.find(({ role }) => role === "hand");
  return h(
    "div.keyforge",
    { class: !hand && "handless" },
    side(far, "far", view, controls),
    middle(view, controls),
    side(near, "near", view, controls),
    hand &&
      line(
        "hand",
        "Your hand",
        hand.pieces.map((piece) => slot(piece, controls)),
      ),
  );
}

/**
 * @param {Area} area
 * @param {string} where
 * @param {View} view
 * @param {Controls} controls
 */
function side(area, where, view, controls) {
  const rows = area.rows.filter((row) => row.role !== "battleline");
  const isPile = (/** @type {Row} */ row) =>
    PILES.includes(row.role) || row.role === "prophecies" || (row.folded && row.role !== "aside");
  const order = (/** @type {Row} */ row) => (PILES.includes(row.role) ? PILES.indexOf(row.role) : PILES.length);
  const piles = rows.filter(isPile).sort((one, other) => order(one) - order(other));
  const laidOut = rows
    .filter((row) => !isPile(row))
    .flatMap((row) => row.pieces.map((piece) => slot(piece, controls, `of-${row.role}`)));
  return h(
    "div.side",
    { key: where, class: where, role: "group", "aria-label": `${area.title}'s side` },
    plate(area, view, piles, controls),
    battleline(area, controls),
    line("back-row", `${area.title}'s artifacts and other cards`, laidOut),
  );
}

/**
 * @param {string} kind
 * @param {string} label
 * @param {HTMLElement[]} slots
 */
function line(kind, label, slots) {
  const rows = slots.length <= ONE_ROW_ON_A_PHONE ? 1 : Math.max(2, Math.ceil(slots.length / MOST_ACROSS_A_PHONE));
  const style = { "--rows": rows, "--columns": Math.max(1, Math.ceil(slots.length / rows)) };
  return h("div.cards", { key: kind, class: kind, style, role: "group", "aria-label": label }, slots);
}

/**
 * @param {Area} area
 * @param {Controls} controls
 */
function battleline(area, controls) {
  const creatures = area.rows.find(({ role }) => role === "battleline")?.pieces ?? [];
  const places = controls.options.filter(({ verb, facts }) => verb === "place" && facts.seat === area.seat);
  const slots = creatures.map((piece) => {
    const gap = places.find(({ facts, pieces }) => !facts.flank && pieces[0] === piece.id);
    const element = slot(piece, controls);
    if (gap)
      element.prepend(controls.option(gap, { class: "gap", "aria-label": gap.text, title: gap.text }, icon("plus")));
    return element;
  });
  const flank = (/** @type {string} */ name) => {
    const option = places.find(({ facts }) => facts.flank === name);
    const label = h("span", {}, `${name} flank`);
    if (!option) return h("span.flank", { key: name, "aria-hidden": true }, label);
    return controls.shortcut(option, { key: name, class: "flank open", says: option.text }, icon("plus"), label);
  };
  return h(
    "div.battle",
    {},
    flank("left"),
    line("battleline", `${area.title}'s battleline, from the left`, slots),
    flank("right"),
  );
}

/**
 * A card, with whatever is attached to it peeking out below.
 * @param {Piece} piece
 * @param {Controls} controls
 */
function slot(piece, controls, kind = "") {
  const tucked = piece.attached.map((each) => {
    const properties = {
      class: ["tucked", each.face_down && "face-down"],
      style: each.colour ? { "--house": each.colour } : {},
    };
    return controls.piece(each, properties, h("span", {}, each.name));
  });
  return h("div.slot", { key: piece.id, class: kind }, controls.piece(piece, {}, card(piece)), tucked);
}

/**
 * The strip between the battlelines: shared badges and rows, and lasting effects.
 * @param {View} view
 * @param {Controls} controls
 */
function middle(view, controls) {
  const shared = view.areas.filter(({ seat }) => seat === null);
  const showAll = () =>
    openDialog(
      "Lasting effects",
      h(
        "ul.notes",
        {},
        view.notes.map((note) => h("li", {}, note)),
      ),
    );
  const effects = view.notes.map((note) =>
    h("button.chip.lasting", { title: note, onclick: showAll }, icon("clock"), h("span", {}, note)),
  );
  const wins = view.facts.wins && h("span.chip", {}, `Games ${view.facts.wins.join("–")}`);
  return h(
    "div.middle",
    { role: "group", "aria-label": `Shared by both players, with ${counted(effects.length, "lasting effect")}` },
    wins,
    shared.flatMap(({ badges }) => badges).map((badge) => controls.chip(badge, null)),
    shared
      .flatMap(({ rows }) => rows)
      .flatMap(({ pieces }) => pieces)
      .map((piece) => controls.piece(piece, { class: "chip" }, piece.name)),
    effects,
  );
}

/**
 * Between the games of a match, whole decks are on the table.
 * @param {View} view
 * @param {Controls} controls
 */
function decksOnShow(view, controls) {
  const entry = (/** @type {Piece} */ piece) => {
    const copies = piece.facts.copies && h("small", {}, `×${piece.facts.copies}`);
    return controls.piece(
      piece,
      { class: "entry", style: piece.colour ? { "--house": piece.colour } : {} },
      h("span", {}, piece.name),
      copies,
    );
  };
  const house = (/** @type {Row} */ row) =>
    h(
      "div.deck-house",
      {},
      h("h3", {}, row.title),
      row.pieces.map(entry),
      row.hidden > 0 && h("p.note", {}, `${row.hidden} hidden`),
    );
  const hasCards = (/** @type {Area} */ area) => area.rows.some(({ pieces }) => pieces.length > 0);
  const picks = controls.options.filter(({ verb }) => verb === "pick");
  const deck = (/** @type {Area} */ area, /** @type {number} */ place) =>
    h(
      "div.panel",
      {},
      h("h2", {}, h("bdi", {}, area.title)),
      h(
        "div.chips",
        {},
        area.badges.map(({ text }) => h("span.chip", {}, text)),
      ),
      picks
        .filter(({ facts }) => facts.deck === place)
        .map((pick) => controls.option(pick, { class: "button primary" }, pick.text)),
      h("div.deck-houses", {}, area.rows.map(house)),
    );
  return h(
    "div.decks-on-show",
    {},
    view.notes.map((note) => h("p", {}, note)),
    [...view.areas.filter(hasCards), ...view.areas.filter((area) => !hasCards(area))].map(deck),
  );
}
