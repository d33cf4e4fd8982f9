/** Our own signs for KeyForge's houses, icons and statuses. Whatever has none gets its first letter. */

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";

/** @type {Record<string, string>} */
const PATHS = {
  brobnar: "M12 2c1 5 7 7 7 13a7 7 0 01-14 0c0-3 2-4 3-7 1 1 2 2 2 4 2-3 2-6 2-10z",
  dis: "M5 3c-1 7 2 10 7 10s8-3 7-10M12 4v18M9 18h6",
  ekwidon: "M12 3v18M8 21h8M4 7h16M5 7l-3 7h6zM19 7l-3 7h6z",
  geistoid: "M5 21V10a7 7 0 0114 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1M14.5 10v1",
  logos: "M12 2l9 5v10l-9 5-9-5V7zM12 9a3 3 0 100 6 3 3 0 000-6zM12 2v7M3 17l6.4-3.5M21 17l-6.4-3.5",
  mars: "M2 13c0-4 20-4 20 0s-20 4-20 0zM7 10c0-8 10-8 10 0M7 16l-2 5M17 16l2 5",
  ouboros: "M19 7a8.5 8.5 0 10 1.5 6M15 7l5 1 1-5",
  redemption: "M2 18h20M7 18a5 5 0 0110 0M12 4v5M4 9l3 3M20 9l-3 3",
  sanctum: "M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5zM12 7v10M8 11h8",
  saurian: "M3 8l9-5 9 5zM6 11v7M12 11v7M18 11v7M3 21h18",
  shadows: "M20 15A9 9 0 119 3a7.5 7.5 0 0011 12z",
  skyborn: "M3 20C4 9 11 4 22 3c-1 4-3 6-7 7l3 1c-2 3-4 4-8 4l2 2c-3 1-6 1-9 3z",
  staralliance: "M12 2l3 7 7 1-5 5 1 7-6-4-6 4 1-7-5-5 7-1z",
  unfathomable: "M2 7c4-5 6 4 10 0s6 3 10-1M2 13c4-5 6 4 10 0s6 3 10-1M2 19c4-5 6 4 10 0s6 3 10-1",
  untamed: "M5 19C2 9 10 3 21 3c0 11-5 19-16 16zM3 21L15 9",
  amber: "M12 2l8 7-3 11H7L4 9z",
  capture: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M12 9l3 3-3 3-3-3z",
  damage: "M12 2l2.5 6L21 6l-3 6 4 5-7-.5-3 5.5-2.5-6L3 18l3-6-4-5 7 .5z",
  draw: "M6 3h12v18H6zM12 9v6M9 12h6",
  discard: "M6 3h12v18H6zM9.5 9.5l5 5M14.5 9.5l-5 5",
  power: "M4 20L20 4v5L9 20M4 13l7 7",
  exhausted: "M3 11h8l-8 9h8M14 4h7l-7 8h7",
  stunned: "M12 12a2 2 0 114 0 5 5 0 01-10 0 7.5 7.5 0 0115 0",
  enraged: "M9 3c0 4-2 6-6 6M15 3c0 4 2 6 6 6M9 21c0-4-2-6-6-6M15 21c0-4 2-6 6-6",
  warded: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7l5 5-5 5-5-5z",
  chains: "M10 14a4 4 0 010-6l2-2a4 4 0 016 6M14 10a4 4 0 010 6l-2 2a4 4 0 01-6-6",
  prophecy: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 100 6 3 3 0 000-6z",
};

/** @param {string} id */
export function glyph(id) {
  const name = id.toLowerCase().replace(/[^a-z]/g, "");
  return Object.hasOwn(PATHS, name)
    ? icon(name, PATHS)
    : h("span.letter", { "aria-hidden": true }, name.charAt(0).toUpperCase());
}
