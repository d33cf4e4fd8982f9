/** One of a game's set-up options. A deck may be suggested, stored, a file, a pasted list or a link. */

import { h, typed } from "../lib/dom.js";
import { capitalised } from "../lib/text.js";
import { call } from "../net/api.js";
import { Refused } from "../net/refused.js";
import { selectField } from "./fields.js";
import { presentation } from "./presentation.js";

const MOST_BYTES = 240 * 1024; // Two of them fit in a request.
// No text of a game's begins with a space.
const [FILE, LIST, LINK] = [" file", " list", " link"];

export class SettingPicker {
  #choice = "";
  #text = "";
  /** @type {File | undefined} */
  #file;

  /**
   * @param {Catalogue} offers
   * @param {GameOffer} game
   * @param {SettingOffer} setting
   * @param {() => void} redraw
   * @param {string} whose
   */
  constructor(offers, game, setting, redraw, whose = "") {
    this.offers = offers;
    this.game = game;
    this.setting = setting;
    this.redraw = redraw;
    const { main, choices } = presentation(game);
    this.isMain = main.includes(setting.name);
    this.closedList = choices[setting.name];
    this.label = capitalised(`${whose || (setting.per_seat ? "Your" : "")} ${setting.name}`.trim());
    this.takesFiles = setting.metavar === "FILE" || setting.metavar === "DECK";
  }

  /**
   * @param {GameDetails | undefined} details
   * @param {Set<string>} leftOut the expansions that are not in the game
   */
  draw(details, leftOut) {
    const offered = (details?.suggestions[this.setting.name] ?? []).filter(
      ([text]) => !leftOut.has(text.split(":")[1]),
    );
    const choices = this.closedList ?? (this.takesFiles || offered.length ? this.#choices(offered) : undefined);
    const oninput = (/** @type {Event} */ event) => (this.#text = typed(event));
    if (!choices) {
      const input = h("input", { "aria-label": this.label, maxlength: 200, oninput });
      return h(
        "label.field",
        { key: `${this.game.id} ${this.label}` },
        h("span", {}, this.label),
        input,
        h("small", {}, this.setting.help),
      );
    }
    if (details && !choices.some(([value]) => value === this.#choice)) this.#choice = "";
    const choose = (/** @type {string} */ value) => {
      [this.#choice, this.#text, this.#file] = [value, "", undefined];
      this.redraw();
    };
    return h(
      "div.setting",
      { key: `${this.game.id} ${this.label}` },
      selectField(this.label, choices, this.#choice, choose),
      this.#source(oninput),
    );
  }

  /** @returns {Promise<unknown>} what to send for it, or null for the game's default */
  async value() {
    if (this.#choice === FILE) return this.#contentOf(this.#file);
    if (this.#choice === LIST) return this.#contentOf(this.#text.trim() ? new Blob([this.#text]) : undefined);
    const text = (this.#choice === LINK || !this.#choice ? this.#text : this.#choice).trim();
    if (this.#choice === LINK && !text)
      throw new Refused({ cause: `${this.label}: the link is empty.`, remedy: "Paste one." });
    return text ? (await call("setting", { game: this.game.id, name: this.setting.name, text })).value : null;
  }

  /**
   * @param {[string, string][]} offered the first is the game's default
   * @returns {[string, string][]}
   */
  #choices([usual, ...others]) {
    const isDeck = this.setting.metavar === "DECK";
    /** @type {[string, string][]} */
    const choices = [["", usual?.[1] ?? (isDeck ? "A new deck" : "The usual one")]];
    if (this.takesFiles) choices.push([FILE, "From a file…"]);
    if (isDeck) choices.push([LIST, "A pasted list…"]);
    if (isDeck && this.offers.fetches) choices.push([LINK, "A link…"]);
    return [...choices, ...others];
  }

  /** @param {(event: Event) => unknown} oninput */
  #source(oninput) {
    const onchange = (/** @type {Event} */ event) =>
      (this.#file = /** @type {HTMLInputElement} */ (event.target).files?.[0]);
    const named = (/** @type {string} */ what) => ({ key: what, "aria-label": `${this.label}: the ${what}` });
    switch (this.#choice) {
      case FILE:
        return h("input", { ...named("file"), type: "file", onchange });
      case LIST:
        return h("textarea", {
          ...named("list"),
          rows: 6,
          placeholder: "Brobnar\n2 Troll\nPunch\n…",
          spellcheck: "false",
          oninput,
        });
      case LINK:
        return h("input", {
          ...named("link"),
          maxlength: 500,
          placeholder: "A Master Vault or Decks of KeyForge link",
          oninput,
        });
      default:
        return undefined;
    }
  }

  /** @param {Blob | undefined} file */
  async #contentOf(file) {
    if (!file?.size)
      throw new Refused({ cause: `${this.label}: nothing is given.`, remedy: "Pick a file, or paste a list." });
    if (file.size > MOST_BYTES) {
      throw new Refused({
        cause: `${this.label}: it is over ${MOST_BYTES / 1024} KiB.`,
        remedy: "Give a file with only one in it.",
      });
    }
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Refused({ cause: `${this.label}: the file cannot be read.`, remedy: "Pick it again." });
    });
    return { content: new Uint8Array(bytes) };
  }
}

/**
 * The pickers for what a player brings to a seat.
 * @param {Catalogue} offers
 * @param {GameOffer} game
 * @param {() => void} redraw
 */
export function seatPickers(offers, game, redraw) {
  return game.settings
    .filter(({ per_seat }) => per_seat)
    .map((setting) => new SettingPicker(offers, game, setting, redraw))
    .filter((picker) => picker.isMain || !presentation(game).main.length);
}

/**
 * @param {SettingPicker[]} pickers
 * @returns {Promise<Facts>} the settings that are not left to the game's default
 */
export async function valuesOf(pickers) {
  const values = await Promise.all(pickers.map(async (picker) => [picker.setting.name, await picker.value()]));
  return Object.fromEntries(values.filter(([, value]) => value !== null));
}
