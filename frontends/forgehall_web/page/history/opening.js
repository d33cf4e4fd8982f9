/** What the first screen and the list of games share: a game's words, and going on with it. */

import { call } from "../net/api.js";
import { holdSeat } from "../net/seats.js";

/** @param {PastGame} game */
export async function resume({ file, code: known, game, players }) {
  const { code, seat, token } = await call("saved/resume", known ? { code: known } : { file });
  const names = players.map(({ name }) => name);
  if (seat !== null) holdSeat(code, { game: game ?? "", names, seat, ...(token && { token }) });
  location.hash = `#/${seat === null ? "watch" : "table"}/${code}`;
}

/**
 * @param {Catalogue} offers
 * @param {string | null} game
 */
export function titleOf(offers, game) {
  return offers.games.find(({ id }) => id === game)?.title ?? game ?? "Network game";
}

/** @param {string | number} time */
export function when(time) {
  return new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}
