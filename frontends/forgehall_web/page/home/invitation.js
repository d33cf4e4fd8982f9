/** What a friend sees on opening a link: who is waiting, and one button to sit down. */

import { h, render } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { minutes } from "../lib/text.js";
import { call, catalogue } from "../net/api.js";
import { explained } from "../net/refused.js";
import { nameField } from "./fields.js";
import { presentation } from "./presentation.js";
import { seatPickers, valuesOf } from "./setting-picker.js";

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {Facts} lobby
 * @param {(settings: Facts, turnedAway: (why: string) => void) => void} sit shows the table in place of the form
 */
export async function askToJoin(root, code, lobby, sit) {
  const [offers, details] = await Promise.all([catalogue(), call("game", { game: lobby.game })]);
  const game = /** @type {GameOffer} */ (offers.games.find(({ id }) => id === lobby.game));
  const leftOut = new Set(game.expansions.map(({ id }) => id).filter((id) => !lobby.expansions.includes(id)));
  const seated = lobby.names.filter(
    (/** @type {string} */ _, /** @type {number} */ seat) => !lobby.free_seats.includes(seat),
  );
  const pickers = seatPickers(offers, game, () => show(""));
  const screen = h("main.centred");

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    try {
      const settings = await valuesOf(pickers);
      if (screen.isConnected) sit(settings, show);
    } catch (error) {
      show(explained(error));
    }
  }

  /** @param {string} problem */
  function show(problem) {
    const form = h(
      "form.panel.invited",
      { onsubmit },
      presentation(game).picture,
      h("h1", {}, `A game of ${game.title}`),
      seated.length > 0 && h("p", {}, "Waiting for you: ", h("b", {}, h("bdi", {}, seated.join(", ")))),
      lobby.clock > 0 && h("p", {}, `Each player has ${minutes(lobby.clock)}, and loses if it runs out.`),
      h(
        "div.fields",
        {},
        nameField(),
        pickers.map((picker) => picker.draw(details, leftOut)),
      ),
      h(
        "div.starts",
        {},
        h("button.button.primary.large", {}, icon("play"), "Take a seat"),
        h("a.button.large", { href: `#/watch/${code}` }, "Watch"),
      ),
      h("p.problem", { role: "alert" }, problem),
    );
    render(screen, form);
    if (!screen.isConnected) root.replaceChildren(screen);
  }
  show("");
}
