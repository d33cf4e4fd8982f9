/** The strip above the board that counts time down, and offers to claim the game from a player who has left. */

import { h, render } from "../lib/dom.js";
import { minutes } from "../lib/text.js";

const LOW_SECONDS = 30;

export class Clocks {
  element = h("div.clocks");
  /** @type {Clock | undefined} */
  #clock;
  #received = 0;

  /**
   * @param {import("./session.js").Session} session
   * @param {AbortSignal} leaving
   */
  constructor(session, leaving) {
    this.session = session;
    const ticking = setInterval(() => this.#clock && this.#draw(), 500);
    leaving.addEventListener("abort", () => clearInterval(ticking));
  }

  /** @param {Clock | undefined} clock none while there is no connection */
  set(clock) {
    [this.#clock, this.#received] = [clock, performance.now()];
    this.#draw();
  }

  #draw() {
    const clock = this.#clock;
    const names = this.session.update?.names;
    if (!clock || !names) return render(this.element);
    const passed = performance.now() - this.#received;
    const seats = clock.left.map((left, seat) => {
      const isRunning = seat === clock.running;
      return left !== null && timer(names[seat], isRunning ? left - passed : left, isRunning);
    });
    const round = clock.round_left !== null && timer("Round", clock.round_left - passed, false);
    if (clock.claim_in === null) return render(this.element, seats, round);
    const away = h("span", { key: "away" }, h("bdi", {}, clock.away.map((seat) => names[seat]).join(" and ")), " away");
    return render(this.element, seats, round, away, this.session.seat !== null && this.#claim(clock.claim_in - passed));
  }

  /** @param {number} wait in milliseconds */
  #claim(wait) {
    const label = wait > 0 ? `Claim the win in ${minutes(wait / 1000)}` : "Claim the win";
    const onclick = () => this.session.send({ type: "claim" });
    return h("button.button", { class: wait <= 0 && "primary", "aria-disabled": wait > 0, onclick }, label);
  }
}

/**
 * @param {string} label
 * @param {number} left in milliseconds
 * @param {boolean} isRunning
 */
function timer(label, left, isRunning) {
  const tone = left < LOW_SECONDS * 1000 ? "bad" : isRunning && "alert";
  return h(
    "span.chip",
    { role: "timer", class: tone },
    isRunning && "▸ ",
    h("bdi", {}, label),
    " ",
    minutes(left / 1000),
  );
}
