/** The form that opens a table. Its defaults make a game, so Play needs no other click. */

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { recall, remember } from "../lib/storage.js";
import { capitalised } from "../lib/text.js";
import { call } from "../net/api.js";
import { explained } from "../net/refused.js";
import { holdSeat } from "../net/seats.js";
import { request } from "../net/socket.js";
import { ExpansionPicker } from "./expansion-picker.js";
import { minutesField, nameField, selectField } from "./fields.js";
import { presentation } from "./presentation.js";
import { SettingPicker } from "./setting-picker.js";

const PERSON = "remote";

export class NewGame {
  /** @type {GameDetails | undefined} */
  details;
  /** @type {SettingPicker[]} the player's own settings, and those of the whole table */
  #pickers = [];
  /** @type {SettingPicker[]} what the bots bring */
  #botPickers = [];
  /** @type {ExpansionPicker | undefined} */
  #expansions;
  #terms = { listed: false, clock: 0 };
  #seats = 0;
  #problem = "";
  #busy = false;

  /**
   * @param {Catalogue} offers
   * @param {() => void} redraw
   */
  constructor(offers, redraw) {
    this.offers = offers;
    this.redraw = redraw;
    this.game = offers.games.find(({ id }) => id === recall("game", "")) ?? offers.games[0];
    this.bot = (offers.bots.find(({ id }) => id === recall("bot", "")) ?? offers.bots[0])?.id;
    this.#pick(this.game);
  }

  draw() {
    const { offers } = this;
    const [main, others] = [true, false].map((isMain) => this.#pickers.filter((picker) => picker.isMain === isMain));
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#open(this.bot ?? PERSON);
    };
    const leftOut = this.#expansions?.leftOut ?? new Set();
    const more = [...others, ...this.#botPickers].map((picker) => picker.draw(this.details, leftOut));
    return h(
      "form.panel.new-game",
      { onsubmit, "aria-label": "New game" },
      h(
        "fieldset.games",
        {},
        h("legend.unseen", {}, "Game"),
        offers.games.map((each) => this.#gameTile(each)),
      ),
      h(
        "div.fields",
        {},
        nameField(),
        this.#botField(),
        this.#seatsField(),
        main.map((picker) => picker.draw(this.details, leftOut)),
      ),
      this.#expansions?.draw(),
      h("details", { key: "more" }, h("summary", {}, "More options"), h("div.fields", {}, this.#termsFields(), more)),
      h(
        "div.starts",
        {},
        this.bot && h("button.button.primary.large", { "aria-disabled": this.#busy }, icon("play"), "Play a bot"),
        h(
          "button.button.large",
          { type: "button", "aria-disabled": this.#busy, onclick: () => this.#open(PERSON) },
          icon("friend"),
          "Play a friend",
        ),
      ),
      h("p.problem", { role: "alert" }, this.#problem),
    );
  }

  /** @param {GameOffer} game */
  async #pick(game) {
    this.game = game;
    this.details = undefined;
    this.#seats = game.seats[0];
    this.#expansions = new ExpansionPicker(game, this.redraw);
    this.#problem = "";
    const picker = (/** @type {SettingOffer} */ setting, whose = "") =>
      new SettingPicker(this.offers, game, setting, this.redraw, whose);
    this.#pickers = game.settings.map((setting) => picker(setting));
    this.#botPickers = game.settings.filter(({ per_seat }) => per_seat).map((setting) => picker(setting, "Bot's"));
    try {
      const details = await call("game", { game: game.id });
      if (this.game === game) this.details = details;
    } catch (error) {
      this.#problem = explained(error);
    }
    this.redraw();
  }

  /** @param {GameOffer} game */
  #gameTile(game) {
    const { blurb, picture } = presentation(game);
    const onchange = () => {
      remember("game", game.id);
      this.#pick(game);
      this.redraw();
    };
    const radio = h("input.unseen", { type: "radio", name: "game", checked: game === this.game, onchange });
    return h("label.game-tile", { key: game.id }, radio, picture, h("b", {}, game.title), h("small", {}, blurb));
  }

  #botField() {
    const { bots } = this.offers;
    const choose = (/** @type {string} */ id) => {
      remember("bot", (this.bot = id));
      this.redraw();
    };
    const summary = bots.find(({ id }) => id === this.bot)?.summary;
    return (
      bots.length > 0 &&
      selectField(
        "Bot",
        bots.map(({ id }) => [id, botName(id)]),
        this.bot,
        choose,
        summary,
      )
    );
  }

  #seatsField() {
    const counts = this.game.seats.map(
      (count) => /** @type {[string, string]} */ ([String(count), `${count} players`]),
    );
    return (
      counts.length > 1 && selectField("Players", counts, String(this.#seats), (count) => (this.#seats = Number(count)))
    );
  }

  /** The clock, and the lobby if the server has one. */
  #termsFields() {
    const onchange = () => (this.#terms.listed = !this.#terms.listed);
    const box = h("input", { type: "checkbox", checked: this.#terms.listed, onchange });
    return [
      minutesField("Minutes for each player", "Who runs out loses.", (seconds) => (this.#terms.clock = seconds)),
      this.offers.lobby && h("label.tick", { key: "listed" }, box, "List in the lobby"),
    ];
  }

  /** @param {string} opponent who takes the other seats */
  async #open(opponent) {
    if (this.#busy) return;
    this.#busy = true;
    this.#problem = "";
    this.redraw();
    try {
      const others = Array.from({ length: this.#seats - 1 }, () => opponent);
      const { code } = await request({
        type: "open",
        game: this.game.id,
        seats: [PERSON, ...others],
        names: [recall("name", ""), ...others.map((each) => (each === PERSON ? "" : botName(each)))],
        expansions: this.#expansions?.chosen(),
        ...this.#terms,
        settings: await this.#settings(others),
      });
      holdSeat(code, { game: this.game.id, seat: 0 });
      location.hash = `#/table/${code}`;
    } catch (error) {
      this.#problem = explained(error);
      this.#busy = false;
      this.redraw();
    }
  }

  /** @param {string[]} others */
  async #settings(others) {
    /** @type {Facts} */
    const settings = {};
    for (const picker of this.#pickers) {
      const { name, per_seat: isPerSeat } = picker.setting;
      const own = await picker.value();
      const botPicker =
        others[0] === PERSON ? undefined : this.#botPickers.find(({ setting }) => setting.name === name);
      const theirs = (await botPicker?.value()) ?? null;
      if (own !== null || theirs !== null) settings[name] = isPerSeat ? [own, ...others.map(() => theirs)] : own;
    }
    return settings;
  }
}

/** @param {string} id */
function botName(id) {
  return `${capitalised(id)} bot`;
}
