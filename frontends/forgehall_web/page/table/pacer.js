/** Spaces out the updates that other players cause, so that their turn can be followed. */

import { preference } from "../lib/preferences.js";

/** @type {Record<string, number>} */
const SCALES = { slow: 1.8, normal: 1, fast: 0.45 };
/** With no pacing, updates that come this close together are drawn as one. */
const HURRIED_MS = 250;

/**
 * How long an update stays before the next, in milliseconds: long enough to read its events.
 * @param {Update} update
 */
function readingTime({ events }) {
  return events.length ? Math.min(2600, 650 + 300 * events.length) * (SCALES[preference("pace")] ?? 1) : 0;
}

export class Pacer {
  /** @type {Update[]} */
  #waiting = [];
  #timer = 0;
  #skipping = false;

  /** @param {(updates: Update[]) => void} show takes one update, or several to pass over */
  constructor(show) {
    this.show = show;
  }

  get behind() {
    return this.#waiting.length > 0;
  }

  /**
   * @param {Update} update
   * @param {boolean} urgent whether the player caused it, and so is waiting for it
   */
  add(update, urgent) {
    this.#waiting.push(update);
    const isLast = update.decision || update.result;
    if (urgent || document.hidden || (this.#isHurrying && isLast)) this.#release(this.#waiting.length);
    else if (!this.#timer) this.#next();
  }

  get #isHurrying() {
    return this.#skipping || preference("pace") === "instant";
  }

  /** Catch up, and stay caught up until the player has a decision again. */
  skip() {
    this.#skipping = true;
    if (this.behind) this.#release(this.#waiting.length);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** @param {number} count */
  #release(count) {
    this.stop();
    const updates = this.#waiting.splice(0, count);
    const latest = updates[updates.length - 1];
    if (latest.decision || latest.result || latest.seat === null) this.#skipping = false;
    const wait = this.#isHurrying ? HURRIED_MS : readingTime(latest);
    const pause = latest.decision ? 0 : wait;
    if (pause || this.behind) this.#timer = setTimeout(() => this.#next(), pause);
    this.show(updates);
  }

  #next() {
    this.#timer = 0;
    if (this.behind) this.#release(this.#isHurrying ? this.#waiting.length : 1);
  }
}
