/** The ways to come to a table: by its link, to watch, for a lesson or for a replay. */

import { h } from "../lib/dom.js";
import { recall } from "../lib/storage.js";
import { catalogue } from "../net/api.js";
import { heldSeat, holdSeat } from "../net/seats.js";
import { request } from "../net/socket.js";
import { skinFor } from "../games/skins.js";
import { gameOf, recordOnShow } from "./records.js";
import { Table } from "./table.js";

/** @type {import("../main.js").Screen} */
export async function showTable(root, [code = ""], leaving) {
  const held = heldSeat(code);
  if (held) return sit(root, asPlayer(held, {}), leaving);
  const lobby = await request({ type: "look", code });
  if (!lobby.free_seats.length) return location.replace(`#/watch/${code}`);
  const { askToJoin } = await import("../home/invitation.js");
  return askToJoin(root, code, lobby, (settings, turnedAway) => {
    sit(root, { ...asPlayer(holdSeat(code, { game: lobby.game }), settings), turnedAway }, leaving);
  });
}

/**
 * @param {import("../net/seats.js").HeldSeat} held
 * @param {Facts} settings what the player brings, such as a deck
 * @returns {import("./table.js").Visit}
 */
function asPlayer({ code, game, token, seat }, settings) {
  const greeting = () => ({ type: "join", code, token, seat, name: recall("name", ""), settings });
  return { mode: "play", game, code, greeting };
}

/** @type {import("../main.js").Screen} */
export async function showWatching(root, [code = ""], leaving) {
  const { game } = await request({ type: "look", code });
  await sit(root, { mode: "watch", game, code, greeting: () => ({ type: "join", code, watch: true }) }, leaving);
}

/** @type {import("../main.js").Screen} */
export async function showLesson(root, [game = "", lesson = ""], leaving) {
  // The step is in the address, so that a reload or a new connection goes on from it.
  const greeting = () => ({ type: "learn", game, lesson, step: placeInAddress(4) });
  await sit(root, { mode: "lesson", game, code: lesson, greeting }, leaving);
}

/** @type {import("../main.js").Screen} */
export async function showReplay(root, [file = ""], leaving) {
  await sit(root, await asViewer(file), leaving);
}

/**
 * @param {string} file
 * @param {import("./table.js").Visit["review"]} [review]
 * @returns {Promise<import("./table.js").Visit>}
 */
export async function asViewer(file, review) {
  const { record, seat } = await recordOnShow(file);
  const greeting = () => ({ type: "replay", record, seat, place: placeInAddress(3), review: Boolean(review) });
  return { mode: "replay", game: gameOf(record), code: file, greeting, review };
}

/** @param {number} index */
function placeInAddress(index) {
  return Math.max(0, Math.trunc(Number(location.hash.split("/")[index]))) || 0;
}

/**
 * @param {HTMLElement} root
 * @param {import("./table.js").Visit} visit
 * @param {AbortSignal} leaving
 */
export async function sit(root, visit, leaving) {
  root.replaceChildren(h("main.centred", {}, h("p", { role: "status" }, "Finding the table…")));
  const [offers, skin] = await Promise.all([catalogue(), skinFor(visit.game)]);
  if (!leaving.aborted) new Table(root, visit, offers, skin, leaving);
}
