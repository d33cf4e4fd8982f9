/** The events that this browser has opened, and its keys to them. */

import { recall, remember } from "../lib/storage.js";
import { newToken } from "../net/seats.js";

/**
 * @typedef {object} Entry
 * @property {string} code
 * @property {string} title
 * @property {string} token the key to the player's place and seats, once they sign up
 * @property {string} key the organiser's key, if this browser has it
 */

const MOST_KEPT = 200;

/** @returns {Entry[]} the latest first */
export function entries() {
  return recall("events", /** @type {Entry[]} */ ([]));
}

/**
 * @param {string} code
 * @param {Partial<Entry>} news
 * @returns {Entry}
 */
export function noteEntry(code, news) {
  const known = entries().find((each) => each.code === code) ?? { code, title: "", token: newToken(), key: "" };
  const entry = { ...known, ...news };
  remember("events", [entry, ...entries().filter((each) => each.code !== code)].slice(0, MOST_KEPT));
  return entry;
}
