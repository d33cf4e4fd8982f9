/** Finds how a game is drawn. A game with no skin of its own gets the general one. */

import { GENERAL } from "./generic/skin.js";

/** @typedef {import("../table/controls.js").Controls} Controls */
/** @typedef {import("../table/session.js").Session} Session */

/**
 * @typedef {object} Skin
 * @property {(update: Update, controls: Controls) => HTMLElement} board
 * @property {(piece: Piece, session: Session) => HTMLElement} face a piece, filling the box that it is put in
 * @property {(piece: Piece, session: Session) => string} describe what a screen reader says after a piece's name
 * @property {(option: Move) => string | undefined} pieceOf the id of the piece to click for an option
 * @property {(id: string, session: Session) => Piece | undefined} offBoard a piece that is known but not in view
 * @property {(piece: Piece, session: Session) => Record<string, string>} usualMoves labels by verb, allowed or not
 * @property {(option: Move, controls: Controls) => HTMLElement} move the button for an option, beside its piece
 * @property {(option: Move, controls: Controls) => HTMLElement} answer the button for an option, in the dock
 * @property {(decision: Decision) => string} question the prompt, as short as it can be
 * @property {(decision: Decision, session: Session) => import("../lib/dom.js").Child} aside a line under the prompt
 * @property {string[]} shortVerbs the verbs whose answers are small, however long their text
 * @property {boolean} hasCards whether a face needs a box in the shape of a playing card
 * @property {boolean} endsTurns whether turns end with an option whose verb is "end"
 */

/** @type {Record<string, () => Promise<{SKIN: Partial<Skin>}>>} */
const OWN_SKINS = {
  keyforge: () => import("./keyforge/skin.js"),
  "kings-forge": () => import("./kings-forge/skin.js"),
};

/**
 * @param {string} game
 * @returns {Promise<Skin>}
 */
export async function skinFor(game) {
  return Object.hasOwn(OWN_SKINS, game) ? { ...GENERAL, ...(await OWN_SKINS[game]()).SKIN } : GENERAL;
}
