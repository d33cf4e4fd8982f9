/** The tables at which this browser holds a seat. */

import { recall, remember } from "../lib/storage.js";

/**
 * @typedef {object} HeldSeat
 * @property {string} code
 * @property {string} token the only key to the seat
 * @property {number | null} [seat] the one to ask for, if not the first that is free
 * @property {string} game
 * @property {string[]} names
 * @property {string} [event] the code of the event that the table belongs to
 * @property {boolean} over
 * @property {number} time when it was last used, in milliseconds
 */

const MOST_KEPT = 200;

/** @returns {HeldSeat[]} the latest first */
export function heldSeats() {
  return recall("seats", /** @type {HeldSeat[]} */ ([]));
}

/** @param {string} code */
export function heldSeat(code) {
  return heldSeats().find((seat) => seat.code === code);
}

/**
 * Note a seat, or news of one. A new seat gets its token here, before the server hears of it.
 * @param {string} code
 * @param {Partial<HeldSeat>} news
 */
export function holdSeat(code, news) {
  const known = heldSeat(code) ?? { code, token: newToken(), game: "", names: [], over: false };
  const seat = { ...known, ...news, time: Date.now() };
  remember("seats", [seat, ...heldSeats().filter((each) => each.code !== code)].slice(0, MOST_KEPT));
  return seat;
}

/** @param {string} code */
export function forgetSeat(code) {
  remember(
    "seats",
    heldSeats().filter((each) => each.code !== code),
  );
}

export function newToken() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
