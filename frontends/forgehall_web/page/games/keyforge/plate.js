/** A player's plate: name, houses, Æmber, keys, other badges and piles. */

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { counted } from "../../lib/text.js";
import { glyph } from "./glyphs.js";

/** @typedef {import("../skins.js").Controls} Controls */

const DRAWN = new Set(["keys", "aember", "key_cost", "check", "chains"]);
/** @type {Record<string, string>} labels for the piles whose titles are too long */
const PILE_LABELS = { discard: "Discard", archives: "Archives", prophecies: "Prophecies" };

/**
 * @param {Area} area
 * @param {View} view
 * @param {Row[]} piles
 * @param {Controls} controls
 */
export function plate(area, view, piles, controls) {
  const seat = /** @type {number} */ (area.seat);
  const player = view.facts.players[seat];
  const isActive = view.facts.active === seat && view.facts.phase !== "over";
  const others = area.badges.filter(({ key }) => !DRAWN.has(key));
  /** @type {(key: string, text: string, kind: string, ...children: import("../../lib/dom.js").Child[]) => HTMLElement} */
  const why = (key, text, kind, ...children) => controls.why({ key, text }, seat, { key, class: kind }, ...children);
  const keysText = `${player.keys.length} of ${player.keys_needed} keys${player.keys.length ? `: ${player.keys.join(", ")}` : ""}`;
  return h(
    "div.plate",
    { class: isActive && "active" },
    h(
      "h2",
      { title: area.title },
      isActive && h("span.to-move", { role: "img", "aria-label": "Active player:" }, icon("play")),
      h("bdi", {}, area.title),
    ),
    houses(player, isActive ? view.facts.house : null),
    h(
      "div.purse",
      {},
      why("aember", `${player.aember} Æmber`, "pool", glyph("amber"), h("b", {}, player.aember)),
      why("key_cost", `A key costs ${player.key_cost}`, "cost", h("small", {}, "key"), h("b", {}, player.key_cost)),
      why("keys", keysText, "forged", keys(player)),
    ),
    h(
      "div.chips",
      {},
      player.check && why("check", "Check: enough Æmber to forge a key", "chip check", "Check!"),
      player.chains > 0 &&
        why(
          "chains",
          counted(player.chains, "chain"),
          "chip bad",
          glyph("chains"),
          player.chains,
          h("span.word", {}, player.chains === 1 ? "chain" : "chains"),
        ),
      others.map((badge) => controls.chip(badge, seat)),
    ),
    h(
      "div.piles",
      {},
      piles.map((row) => pile(row, area.title, controls)),
    ),
  );
}

/**
 * @param {Facts} player
 * @param {string | null} active
 */
function houses(player, active) {
  const house = (/** @type {string} */ id, /** @type {number} */ place) => {
    const name = player.house_names[place];
    const properties = {
      class: id === active && "chosen",
      style: { "--house": player.house_colours[place] },
      title: name,
    };
    return h("li.house", properties, glyph(id), h("span.house-name", {}, name));
  };
  return h("ul.houses", { "aria-label": "Houses" }, player.houses.map(house));
}

/** @param {Facts} player */
function keys({ keys: forged, keys_needed: needed }) {
  return Array.from({ length: Math.max(needed, forged.length) }, (_, place) =>
    h("span.key", { class: forged[place] ? ["made", `key-${forged[place]}`] : "" }, icon("key")),
  );
}

/**
 * @param {Row} row
 * @param {string} owner
 * @param {Controls} controls
 */
function pile(row, owner, controls) {
  const size = row.pieces.length + row.hidden;
  return controls.pile(
    row,
    owner,
    { class: size === 0 && "empty" },
    h("b", {}, size),
    h("small", {}, PILE_LABELS[row.role] ?? row.title),
  );
}
