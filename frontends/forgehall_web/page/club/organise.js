/** The form that makes an event. */

import { ExpansionPicker } from "../home/expansion-picker.js";
import { minutesField, selectField } from "../home/fields.js";
import { SettingPicker, valuesOf } from "../home/setting-picker.js";
import { h, render, typed } from "../lib/dom.js";
import { call, catalogue } from "../net/api.js";
import { explained } from "../net/refused.js";
import { newToken } from "../net/seats.js";
import { request } from "../net/socket.js";
import { noteEntry } from "./entries.js";
import { frame } from "./frame.js";

/** @type {[string, string][]} */
const SYSTEMS = [
  ["swiss", "Swiss"],
  ["round-robin", "Round robin"],
];

/** @type {import("../main.js").Screen} */
export async function showOrganise(root) {
  new EventForm(root, await catalogue());
}

class EventForm {
  #plan = { title: "", system: "swiss", rounds: 0, clock: 0, round_limit: 0 };
  /** @type {GameDetails | undefined} */
  #details;
  #problem = "";
  #busy = false;
  #chosen;

  /**
   * @param {HTMLElement} root
   * @param {Catalogue} offers
   */
  constructor(root, offers) {
    this.root = root;
    this.offers = offers;
    this.#chosen = this.#partsFor(offers.games[0].id);
    this.#learnDetails();
  }

  /** @param {string} id */
  #partsFor(id) {
    const game = /** @type {GameOffer} */ (this.offers.games.find((each) => each.id === id));
    const redraw = () => this.#draw();
    // Who sits first is the pairing's affair.
    const settings = game.settings.filter(({ name, per_seat }) => !per_seat && name !== "first");
    const pickers = settings.map((setting) => new SettingPicker(this.offers, game, setting, redraw));
    return { game, pickers, expansions: new ExpansionPicker(game, redraw) };
  }

  async #learnDetails() {
    const { game } = this.#chosen;
    [this.#details, this.#problem] = [undefined, ""];
    this.#draw();
    try {
      const details = await call("game", { game: game.id });
      if (game === this.#chosen.game) this.#details = details;
    } catch (error) {
      this.#problem = explained(error);
    }
    this.#draw();
  }

  #draw() {
    const plan = this.#plan;
    const { game, pickers, expansions } = this.#chosen;
    const games = this.offers.games.filter(({ seats }) => seats.includes(2));
    const chooseGame = (/** @type {string} */ id) => {
      this.#chosen = this.#partsFor(id);
      this.#learnDetails();
    };
    const title = h("input", {
      maxlength: 60,
      placeholder: `${game.title} event`,
      oninput: (/** @type {Event} */ event) => (plan.title = typed(event)),
    });
    const rounds = h("input", {
      type: "number",
      min: 1,
      max: 63,
      placeholder: "As many as needed",
      oninput: (/** @type {Event} */ event) => (plan.rounds = Number(typed(event))),
    });
    const form = h(
      "form.panel.new-game",
      { onsubmit: (/** @type {Event} */ event) => this.#submit(event) },
      h(
        "div.fields",
        {},
        h("label.field", { key: "title" }, h("span", {}, "Title"), title),
        selectField(
          "Game",
          games.map((each) => [each.id, each.title]),
          game.id,
          chooseGame,
        ),
        selectField("Pairing", SYSTEMS, plan.system, (system) => (plan.system = system)),
        h("label.field", { key: "rounds" }, h("span", {}, "Rounds"), rounds),
        minutesField("Minutes for each player", "Who runs out loses.", (seconds) => (plan.clock = seconds)),
        minutesField("Minutes for each round", "Longer games are drawn.", (seconds) => (plan.round_limit = seconds)),
        pickers.map((picker) => picker.draw(this.#details, expansions.leftOut)),
      ),
      expansions.draw(),
      h("button.button.primary.large", { "aria-disabled": this.#busy }, "Make the event"),
      h("p.problem", { role: "alert" }, this.#problem),
    );
    render(
      this.root,
      frame("Organise an event", "Share one link. The rounds pair themselves.", h("main.single", {}, form)),
    );
  }

  /** @param {Event} event */
  async #submit(event) {
    event.preventDefault();
    if (this.#busy) return;
    const { game, pickers, expansions } = this.#chosen;
    [this.#busy, this.#problem] = [true, ""];
    this.#draw();
    try {
      const plan = { ...this.#plan, game: game.id, expansions: expansions.chosen(), settings: await valuesOf(pickers) };
      const key = newToken();
      const { code } = await request({ type: "organise", token: key, plan });
      noteEntry(code, { key });
      location.hash = `#/event/${code}`;
    } catch (error) {
      [this.#busy, this.#problem] = [false, explained(error)];
      this.#draw();
    }
  }
}
