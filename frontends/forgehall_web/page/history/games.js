/** The list of the owner's games. */

import { h } from "../lib/dom.js";
import { capitalised } from "../lib/text.js";
import { resume, titleOf, when } from "./opening.js";

/** @typedef {(action: () => Promise<unknown>) => void} Attempt shows whatever goes wrong */

/** @type {Record<string, string>} */
const TONES = { won: "good", lost: "bad", unfinished: "alert" };

/**
 * @param {PastGame[]} games
 * @param {Catalogue} offers
 * @param {Attempt} attempt
 */
export function gameList(games, offers, attempt) {
  const rows = games.map((game) => {
    const { seat, players, opponents, outcome, result, date, number } = game;
    const met = seat === null ? players.map(({ name }) => name).join(" v. ") : `v. ${tallied(opponents)}`;
    const ownFirst = seat === null ? players : [players[seat], ...players.filter((_, each) => each !== seat)];
    const id = `game-${number}`;
    return h(
      "li.past-game",
      { key: game.file || game.table },
      h("span.chip", { class: TONES[outcome] }, capitalised(outcome)),
      h(
        "div.about",
        {},
        h("p", { id }, h("b", {}, titleOf(offers, game.game)), " ", h("bdi", {}, met)),
        h("div.sides", {}, ownFirst.map(side)),
        h("small", {}, h("time", { datetime: date }, when(date)), result && ` · ${result.text}`),
      ),
      h("div.buttons", {}, actions(game, { "aria-describedby": id }, attempt)),
    );
  });
  return h("ol.past-games", {}, rows);
}

/** @param {string[]} names */
function tallied(names) {
  const times = (/** @type {string} */ name) => names.filter((each) => each === name).length;
  return [...new Set(names)].map((name) => (times(name) > 1 ? `${name} ×${times(name)}` : name)).join(", ");
}

/**
 * The first kind names what a player brought, and the second describes it.
 * @param {PastGame["players"][0]} player
 */
function side(player) {
  const [names = [], parts = []] = Object.values(player.with);
  const owner = h("span.unseen", {}, `${player.name}: `);
  const name = names.join(", ");
  const isNews = parts.some((part) => !name.includes(part));
  return name && h("p", {}, owner, h("bdi", {}, name), isNews && h("small", {}, parts.join(" · ")));
}

/**
 * @param {PastGame} game
 * @param {Facts} described
 * @param {Attempt} attempt
 */
function actions(game, described, attempt) {
  const { file, code, table, result } = game;
  if (!file && !code) return [h("p.note", {}, "Go on in a terminal: ", h("code", {}, `forgehall join ${table}`))];
  /** @type {(screen: string) => HTMLElement} */
  const link = (screen) =>
    h("a.button", { href: `#/${screen}/${encodeURIComponent(file)}`, ...described }, capitalised(screen));
  const goOn = h("button.button.primary", { onclick: () => attempt(() => resume(game)), ...described }, "Resume");
  return [!result && goOn, file && link("replay"), result && link("review")];
}
