/** Record files: saving one, and carrying one to the replay or the review. */

import { h } from "../lib/dom.js";
import { call } from "../net/api.js";
import { unpackFirst } from "../net/msgpack.js";
import { Refused } from "../net/refused.js";

const KEY = "forgehall.record";
const IN_THIS_TAB = "-";

/** @typedef {{record: Uint8Array, seat: number | null}} Viewing */

/** @type {Viewing | undefined} */
let carried;

/**
 * @param {Uint8Array<ArrayBuffer>} record
 * @param {string} game
 */
export function download(record, game) {
  saveFile(record, `${game}-${new Date().toISOString().slice(0, 10)}.forgehall`);
}

/**
 * @param {Uint8Array<ArrayBuffer>} content
 * @param {string} name
 */
export function saveFile(content, name) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {Uint8Array} record
 * @param {number | null} seat whose side to see it from
 */
export function replay(record, seat) {
  carry({ record, seat }, "replay");
}

/**
 * @param {Uint8Array} record
 * @param {number | null} seat whose decisions to show first
 */
export function review(record, seat) {
  carry({ record, seat }, "review");
}

/**
 * @param {Viewing} viewing
 * @param {string} screen
 */
function carry({ record, seat }, screen) {
  carried = { record, seat };
  try {
    const text = Array.from(record, (byte) => String.fromCharCode(byte)).join("");
    sessionStorage.setItem(KEY, JSON.stringify({ text: btoa(text), seat }));
  } catch {
    // Only a reload needs the stored copy.
  }
  location.hash = `#/${screen}/${IN_THIS_TAB}`;
}

/**
 * @param {string} file the name of a saved game, or what `replay` puts in its place
 * @returns {Promise<Viewing>}
 */
export async function recordOnShow(file) {
  if (file !== IN_THIS_TAB) return call("saved/read", { file });
  if (carried) return carried;
  const stored = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  if (!stored) throw new Refused({ cause: "This tab has no record.", remedy: "Open its file from the first screen." });
  return { record: Uint8Array.from(atob(stored.text), (letter) => letter.charCodeAt(0)), seat: stored.seat };
}

/**
 * @param {Uint8Array} record
 * @returns {string} nothing if it is no record, which the server will say in its own words
 */
export function gameOf(record) {
  try {
    return String(unpackFirst(record).record.setup.game);
  } catch {
    return "";
  }
}
