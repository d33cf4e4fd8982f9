/** An event's standings and rounds, and the buttons that export them. */

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { counted } from "../lib/text.js";
import { saveFile } from "../table/records.js";
import { correctButton, dropButton } from "./organiser.js";

/** @typedef {import("./event.js").EventPage} EventPage */

const FIGURES = ["Points", "W–D–L", "Schedule", "Head to head", "Beaten"];
const EXPORTS = [
  { form: "standings", label: "Standings as CSV", file: "standings.csv" },
  { form: "matches", label: "Matches as CSV", file: "matches.csv" },
  { form: "json", label: "All as JSON", file: "event.json" },
];

/**
 * @param {EventPage} page
 * @param {Standings} standings
 */
export function standingsPanel(page, { players, stage, scoring, you, organiser }) {
  const hasBegun = stage !== "signing-up";
  const mayDrop = organiser && stage !== "finished";
  const row = (/** @type {Standing} */ player) => {
    const { rank, name, deck, points, wins, draws, losses, schedule, head_to_head: headToHead, beaten } = player;
    const figures = [points, `${wins}–${draws}–${losses}`, schedule.toFixed(3), headToHead, beaten];
    const marks = [player.bot && "bot", player.dropped && "dropped"].map((mark) => mark && h("span.chip", {}, mark));
    return h(
      "tr",
      { key: name, class: name === you && "own" },
      hasBegun && h("td", {}, rank),
      h("th", { scope: "row" }, h("bdi", {}, name), marks, deck && h("small", {}, deck)),
      hasBegun && figures.map((figure) => h("td", {}, figure)),
      mayDrop && h("td", {}, !player.dropped && dropButton(page, name)),
    );
  };
  const headings = (hasBegun ? ["#", "Player", ...FIGURES] : ["Player"]).map((text) =>
    h("th", { scope: "col", class: text === "Player" && "name" }, text),
  );
  const table = h(
    "table.standings",
    {},
    h("thead", {}, h("tr", {}, headings, mayDrop && h("td"))),
    h("tbody", {}, players.map(row)),
  );
  return h(
    "section.panel",
    { key: "standings" },
    h("h2", {}, hasBegun ? "Standings" : `${counted(players.length, "player")} signed up`),
    players.length > 0 && h("div.scrolling", { tabindex: 0, role: "region", "aria-label": "Players" }, table),
    h("p.note", {}, scoring),
    hasBegun &&
      h(
        "div.buttons",
        {},
        EXPORTS.map((each) => exportButton(page, each)),
      ),
  );
}

/**
 * @param {EventPage} page
 * @param {Standings} standings
 */
export function roundsPanel(page, { matches, round, organiser }) {
  const line = (/** @type {Match} */ match) => {
    const { players, results, code, note } = match;
    const names = players.map((name, place) =>
      results[place] === "win" ? h("b", {}, icon("crown"), h("bdi", {}, name)) : h("bdi", {}, name),
    );
    const state = results.length ? "" : "In play.";
    return h(
      "li",
      { key: players[0] },
      h("span", {}, names[0], names[1] && " v. ", names[1], h("small", {}, outcome(match), " ", note || state)),
      code && h("a.button.quiet", { href: `#/watch/${code}` }, results.length ? "See" : "Watch"),
      organiser && players.length === 2 && correctButton(page, match),
    );
  };
  return Array.from({ length: round }, (_, back) => round - back).map((number) =>
    h(
      "section.panel",
      { key: `round ${number}` },
      h("h2", {}, `Round ${number}`),
      h("ul.matches", {}, matches.filter((match) => match.round === number).map(line)),
    ),
  );
}

/** @param {Match} match */
function outcome({ players, results }) {
  if (!results.length || players.length < 2) return "";
  if (results.includes("win")) return `${players[results.indexOf("win")]} wins.`;
  return results.includes("draw") ? "A draw." : "Both lose.";
}

/**
 * @param {EventPage} page
 * @param {{form: string, label: string, file: string}} kind
 */
function exportButton(page, { form, label, file }) {
  const onclick = () => page.attempt(async () => saveFile((await page.ask({ type: "export", form })).content, file));
  return h("button.button.quiet", { onclick }, icon("file"), label);
}
