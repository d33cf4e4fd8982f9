/** The owner's games and results: two screens with one search. */

import { frame } from "../club/frame.js";
import { h, render, typed } from "../lib/dom.js";
import { loadStyle } from "../lib/styles.js";
import { counted } from "../lib/text.js";
import { call, catalogue } from "../net/api.js";
import { explained, Refused } from "../net/refused.js";
import { saveFile } from "../table/records.js";
import { gameList } from "./games.js";
import { resultTables } from "./results.js";

const PAGE = 25;
const TYPING_MS = 250;

const styled = loadStyle("history");
/** It lasts while the page does, so that the way back from a replay leads to the same list. */
const search = { game: "", words: "", outcome: "", start: 0, count: PAGE };

/** @type {import("../main.js").Screen} */
export const showGames = (root, _, leaving) => show(root, "games", leaving);

/** @type {import("../main.js").Screen} */
export const showStats = (root, _, leaving) => show(root, "stats", leaving);

/**
 * @param {HTMLElement} root
 * @param {"games" | "stats"} screen
 * @param {AbortSignal} leaving
 */
async function show(root, screen, leaving) {
  const [offers] = await Promise.all([catalogue(), styled]);
  if (!offers.owner) {
    const remedy = "Run it on your own computer, and open the address that it prints.";
    throw new Refused({ cause: "Only whoever started `forgehall web` can see its games.", remedy });
  }
  const title = screen === "games" ? "Your games" : "Your results";
  const status = h("p.note", { role: "status" }, "Reading your records…");
  const problem = h("p.problem", { role: "alert" });
  const content = h("div.past-content");
  const searched = () => (screen === "games" ? search : { game: search.game, words: search.words });
  let asked = 0;
  let typing = 0;

  /** @param {() => Promise<unknown>} action */
  async function attempt(action) {
    problem.textContent = "";
    await action().catch((error) => {
      problem.textContent = explained(error);
      problem.scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {Partial<typeof search>} change */
  async function load(change) {
    Object.assign(search, change);
    const mine = ++asked;
    const answer = await call(screen === "games" ? "saved/list" : "saved/stats", searched());
    if (mine !== asked || leaving.aborted) return;
    const isAll = !search.game && !search.words && (screen === "stats" || !search.outcome);
    if (screen === "games") {
      const last = search.start + answer.games.length;
      const part = answer.total > PAGE ? `${search.start + 1} to ${last} of ` : "";
      const none = isAll ? "You have no games yet." : "No game fits.";
      status.textContent = answer.total ? `${part}${counted(answer.total, "game")}, newest first.` : none;
      render(content, gameList(answer.games, offers, attempt), pager(answer.total), unreadable(answer.problems));
    } else {
      const total = Object.values(answer.games).reduce((sum, { overall }) => sum + overall.games, 0);
      status.textContent = total ? `${counted(total, "finished game")}.` : "No finished game of yours is here yet.";
      render(content, resultTables(answer, offers), total > 0 && download(), unreadable(answer.problems));
    }
  }

  /** @param {number} total */
  function pager(total) {
    /** @type {(label: string, start: number) => HTMLElement} */
    const turn = (label, start) => {
      const isEnd = start < 0 || start >= total;
      const onclick = () => isEnd || attempt(() => load({ start }).then(() => status.scrollIntoView()));
      return h("button.button", { key: label, "aria-disabled": isEnd, onclick }, label);
    };
    return total > PAGE && h("div.buttons", {}, turn("Newer", search.start - PAGE), turn("Older", search.start + PAGE));
  }

  function download() {
    const save = async () => saveFile((await call("saved/csv", searched())).csv, "forgehall-results.csv");
    return h("div.buttons", {}, h("button.button", { onclick: () => attempt(save) }, "Download as CSV"));
  }

  /** @type {(label: string, name: "game" | "outcome", choices: string[][]) => HTMLElement} */
  const choice = (label, name, choices) => {
    const onchange = (/** @type {Event} */ event) => attempt(() => load({ [name]: typed(event), start: 0 }));
    const options = choices.map(([value, text]) => h("option", { value, selected: value === search[name] }, text));
    return h("label.field", {}, h("span", {}, label), h("select", { onchange }, options));
  };
  const oninput = (/** @type {Event} */ event) => {
    const words = typed(event);
    clearTimeout(typing);
    typing = setTimeout(() => attempt(() => load({ words, start: 0 })), TYPING_MS);
  };
  const box = { type: "search", value: search.words, maxlength: 200, placeholder: "A deck, house or player", oninput };
  const outcomes = ["Won", "Lost", "Drawn", "Unfinished"].map((text) => [text.toLowerCase(), text]);
  const fields = h(
    "search.fields",
    {},
    h("label.field", {}, h("span", {}, "Find"), h("input", box)),
    choice("Game", "game", [["", "Every game"], ...offers.games.map(({ id, title: text }) => [id, text])]),
    screen === "games" && choice("Result", "outcome", [["", "Any result"], ...outcomes]),
  );
  /** @type {(name: string, text: string) => HTMLElement} */
  const link = (name, text) => h("a", { href: `#/${name}`, "aria-current": name === screen ? "page" : null }, text);
  const links = h("nav.past-tabs", { "aria-label": "History" }, link("games", "Games"), link("stats", "Results"));
  document.title = `${title} · forgehall`;
  const main = h("main.single", {}, h("div.panel.past", {}, links, fields, problem, status, content));
  render(root, frame(title, "From this browser, the terminal and the network.", main));
  await attempt(() => load({}));
}

/** @param {string[]} problems */
function unreadable(problems) {
  const items = problems.map((text) => h("li", {}, text));
  const summary = h("summary", {}, `${counted(problems.length, "record")} cannot be read`);
  return items.length > 0 && h("details.unreadable", { open: items.length < 4 }, summary, h("ul.notes", {}, items));
}
