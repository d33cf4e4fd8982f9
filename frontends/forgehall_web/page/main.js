/** Shows the screen that the address names. Table codes stay in the fragment, which no server or proxy is sent. */

import { closeDialog } from "./lib/dialog.js";
import { h } from "./lib/dom.js";
import { applyTheme } from "./lib/preferences.js";
import { showProblem } from "./lib/problem.js";
import { unlock } from "./net/api.js";
import { explained } from "./net/refused.js";

/**
 * A screen fills `root`, and stops whatever it began once `leaving` is aborted.
 * @typedef {(root: HTMLElement, parts: string[], leaving: AbortSignal) => Promise<void>} Screen
 */

/** @type {Record<string, () => Promise<Screen>>} */
const SCREENS = {
  home: async () => (await import("./home/home.js")).showHome,
  table: async () => (await import("./table/entry.js")).showTable,
  watch: async () => (await import("./table/entry.js")).showWatching,
  lesson: async () => (await import("./table/entry.js")).showLesson,
  games: async () => (await import("./history/screen.js")).showGames,
  stats: async () => (await import("./history/screen.js")).showStats,
  event: async () => (await import("./club/event.js")).showEvent,
  organise: async () => (await import("./club/organise.js")).showOrganise,
  replay: async () => (await import("./table/entry.js")).showReplay,
  review: async () => (await import("./review/entry.js")).showReview,
};

let current = new AbortController();

async function route() {
  current.abort();
  current = new AbortController();
  const leaving = current.signal;
  const root = h("div", { id: "screen" });
  document.getElementById("screen")?.replaceWith(root);
  closeDialog();
  document.title = "forgehall";
  const [name, ...parts] = location.hash.split("/").slice(1).map(decoded);
  try {
    if (name === "unlock") {
      history.replaceState(null, "", "#/");
      await unlock(parts[0] ?? "");
    }
    const show = await SCREENS[Object.hasOwn(SCREENS, name) ? name : "home"]();
    if (!leaving.aborted) await show(root, parts, leaving);
  } catch (error) {
    showProblem(root, explained(error));
  }
}

/** @param {string} part */
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part; // A link that was cut short.
  }
}

applyTheme();
addEventListener("hashchange", route);
route();
