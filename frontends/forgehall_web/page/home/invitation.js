/** What a friend sees on opening a link: who is waiting, and one button to sit down. */

import { h, render } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { recall } from "../lib/storage.js";
import { call, catalogue } from "../net/api.js";
import { Refused, explained } from "../net/refused.js";
import { forgetSeat, holdSeat } from "../net/seats.js";
import { request } from "../net/socket.js";
import { nameField } from "./fields.js";
import { presentation } from "./presentation.js";
import { SettingPicker } from "./setting-picker.js";

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {Facts} lobby
 * @returns {Promise<void>} settled once this browser holds a seat
 */
export async function askToJoin(root, code, lobby) {
  const [offers, details] = await Promise.all([catalogue(), call("game", { game: lobby.game })]);
  const game = /** @type {GameOffer} */ (offers.games.find(({ id }) => id === lobby.game));
  const leftOut = new Set(game.expansions.map(({ id }) => id).filter((id) => !lobby.expansions.includes(id)));
  const seated = lobby.names.filter(
    (/** @type {string} */ _, /** @type {number} */ seat) => !lobby.free_seats.includes(seat),
  );
  let problem = "";

  return new Promise((resolve) => {
    const pickers = game.settings
      .filter(({ per_seat }) => per_seat)
      .map((each) => new SettingPicker(offers, game, each, draw));
    const shown = pickers.filter((picker) => picker.isMain || !presentation(game).main.length);

    /** @param {Event} event */
    async function onsubmit(event) {
      event.preventDefault();
      try {
        await takeSeat(code, game.id, shown);
        resolve();
      } catch (error) {
        problem = explained(error);
        draw();
      }
    }

    function draw() {
      const form = h(
        "form.panel.invited",
        { onsubmit },
        presentation(game).picture,
        h("h1", {}, `A game of ${game.title}`),
        seated.length > 0 && h("p", {}, "Waiting for you: ", h("b", {}, h("bdi", {}, seated.join(", ")))),
        h(
          "div.fields",
          {},
          nameField(),
          shown.map((picker) => picker.draw(details, leftOut)),
        ),
        h(
          "div.starts",
          {},
          h("button.button.primary.large", {}, icon("play"), "Take a seat"),
          h("a.button.large", { href: `#/watch/${code}` }, "Watch"),
        ),
        h("p.problem", { role: "alert" }, problem),
      );
      render(root, h("main.centred", {}, form));
    }
    draw();
  });
}

/**
 * @param {string} code
 * @param {string} game
 * @param {SettingPicker[]} pickers
 */
async function takeSeat(code, game, pickers) {
  const values = await Promise.all(pickers.map(async (picker) => [picker.setting.name, await picker.value()]));
  const settings = Object.fromEntries(values.filter(([, value]) => value !== null));
  const { token } = holdSeat(code, { game });
  try {
    await request({ type: "join", code, token, name: recall("name", ""), settings });
  } catch (error) {
    // After a lost connection the seat may be ours, so its token is kept.
    if (error instanceof Refused && error.code !== "unreachable") forgetSeat(code);
    throw error;
  }
}
