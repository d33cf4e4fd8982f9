/** An event's page: it follows the standings, and takes a player to each of their tables. */

import { seatPickers } from "../home/setting-picker.js";
import { h, render } from "../lib/dom.js";
import { showProblem } from "../lib/problem.js";
import { counted, minutes, sentenceOf } from "../lib/text.js";
import { call, catalogue } from "../net/api.js";
import { explained } from "../net/refused.js";
import { heldSeat, holdSeat } from "../net/seats.js";
import { Connection, request } from "../net/socket.js";
import { linkToShare } from "../table/waiting-room.js";
import { noteEntry } from "./entries.js";
import { frame } from "./frame.js";
import { organiserPanel } from "./organiser.js";
import { ownPanel } from "./player.js";
import { roundsPanel, standingsPanel } from "./results.js";

/** @type {import("../main.js").Screen} */
export async function showEvent(root, [code = ""], leaving) {
  root.replaceChildren(h("main.centred", {}, h("p", { role: "status" }, "Finding the event…")));
  const offers = await catalogue();
  if (!leaving.aborted) new EventPage(root, code, offers, leaving);
}

export class EventPage {
  /** @type {Standings | undefined} */
  #standings;
  /** @type {GameDetails | undefined} */
  details;
  /** @type {import("../home/setting-picker.js").SettingPicker[]} what a player brings */
  pickers = [];
  #received = 0;
  #connected = false;
  #problem = "";

  /**
   * @param {HTMLElement} root
   * @param {string} code
   * @param {Catalogue} offers
   * @param {AbortSignal} leaving
   */
  constructor(root, code, offers, leaving) {
    this.root = root;
    this.offers = offers;
    this.entry = noteEntry(code, {});
    const greeting = () => ({ type: "follow", code, tokens: [this.entry.token, this.entry.key] });
    const connection = new Connection("socket", greeting, {
      receive: (message) => message.type === "standings" && this.#take(/** @type {Standings & Message} */ (message)),
      dropped: () => {
        this.#connected = false;
        this.draw();
      },
      ended: (refusal) => {
        this.#standings = undefined;
        showProblem(root, sentenceOf(refusal));
      },
    });
    const ticking = setInterval(() => this.#standings?.round_left && this.draw(), 1000);
    leaving.addEventListener("abort", () => {
      clearInterval(ticking);
      connection.close();
    });
  }

  /**
   * Do something that may be refused, and show why if it is. What it changes comes with the next standings.
   * @param {() => Promise<unknown>} action
   */
  async attempt(action) {
    this.#problem = "";
    try {
      await action();
    } catch (error) {
      this.#problem = explained(error);
      scrollTo(0, 0);
    }
    this.draw();
  }

  /**
   * @param {Message} message
   * @param {string} token
   */
  ask(message, token = this.entry.key) {
    return request({ code: this.entry.code, token, ...message });
  }

  draw() {
    const standings = this.#standings;
    if (!standings) return;
    const { code } = this.entry;
    const share = linkToShare(this.offers, `event/${code}`, `event join ${this.offers.terminal}/${code} --name NAME`);
    const main = h(
      "main",
      {},
      h(
        "div.beside",
        { key: "results" },
        h("p.problem", { role: "alert" }, this.#connected ? this.#problem : "Reconnecting…"),
        ownPanel(this, standings),
        standingsPanel(this, standings),
        roundsPanel(this, standings),
      ),
      h(
        "div.beside",
        { key: "tools" },
        organiserPanel(this, standings),
        h("section.panel", { key: "share" }, h("h2", {}, "Share this event"), share),
      ),
    );
    render(this.root, frame(standings.plan.title, this.#summary(standings), main));
  }

  /** @param {Standings} standings */
  #take(standings) {
    const { plan, matches, you, players } = standings;
    if (!this.#standings) this.#prepare(standings);
    [this.#standings, this.#received, this.#connected] = [standings, performance.now(), true];
    this.draw();
    const due = matches.find((match) => match.players.includes(you) && !match.results.length && match.code);
    if (due && !heldSeat(due.code) && !players.find(({ name }) => name === you)?.bot) {
      holdSeat(due.code, { token: this.entry.token, game: plan.game, names: due.players, event: this.entry.code });
      location.hash = `#/table/${due.code}`;
    }
  }

  /** @param {Standings} standings */
  #prepare({ plan, stage }) {
    document.title = `${plan.title} - forgehall`;
    this.entry = noteEntry(this.entry.code, { title: plan.title });
    this.game = this.offers.games.find(({ id }) => id === plan.game);
    const { game } = this;
    if (!game || stage !== "signing-up") return;
    this.pickers = seatPickers(this.offers, game, () => this.draw());
    this.attempt(async () => (this.details = await call("game", { game: game.id })));
  }

  /** @param {Standings} standings */
  #summary({ plan, stage, round, round_left: left }) {
    const progress = {
      "signing-up": "Open for sign-up",
      playing: `Round ${round} of ${plan.rounds}`,
      finished: "Finished",
    };
    const passed = (performance.now() - this.#received) / 1000;
    return [
      progress[stage],
      left !== null && `${minutes(left - passed)} left`,
      this.game?.title ?? plan.game,
      ...Object.entries(plan.settings).map(([name, value]) => `${name} ${value}`),
      plan.system === "swiss" ? "Swiss" : "round robin",
      stage === "signing-up" && plan.rounds && counted(plan.rounds, "round"),
      plan.clock && `a player who uses up ${minutes(plan.clock)} loses`,
      plan.round_limit && `a game is drawn after ${minutes(plan.round_limit)}`,
    ]
      .filter(Boolean)
      .join(" · ");
  }
}
