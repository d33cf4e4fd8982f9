/** A player's own part of an event's page: the sign-up, and then where they stand. */

import { nameField } from "../home/fields.js";
import { valuesOf } from "../home/setting-picker.js";
import { confirmFirst } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { recall } from "../lib/storage.js";
import { counted } from "../lib/text.js";

/** @typedef {import("./event.js").EventPage} EventPage */

/**
 * @param {EventPage} page
 * @param {Standings} standings
 */
export function ownPanel(page, standings) {
  const { stage, players, matches } = standings;
  const you = players.find(({ name }) => name === standings.you);
  if (!you) return stage === "signing-up" && signUp(page, standings);
  const due = matches.find((match) => match.players.includes(you.name) && !match.results.length);
  const drop = () =>
    confirmFirst({ title: "Drop out?", text: "You lose any match that you are playing.", yes: "Drop out" }, () =>
      page.attempt(() => page.ask({ type: "drop", player: you.name }, page.entry.token)),
    );
  return h(
    "section.panel.own-place",
    { key: "own" },
    h("h2", {}, h("bdi", {}, you.name)),
    h("p", { role: "status" }, due ? `Your match of round ${due.round} is on.` : whatNext(you, standings)),
    h(
      "div.buttons",
      {},
      stage !== "finished" && !you.dropped && h("button.button.quiet", { onclick: drop }, "Drop out"),
      due?.code && h("a.button.primary", { href: `#/table/${due.code}` }, icon("play"), "Go to your table"),
    ),
  );
}

/**
 * @param {Standing} you
 * @param {Standings} standings
 */
function whatNext(you, { stage, players, matches }) {
  if (you.dropped) return "You have dropped out.";
  if (stage === "signing-up") return "You are signed up. Keep this page open, and it will take you to your table.";
  if (stage === "finished") return `You finish in place ${you.rank} of ${players.length}.`;
  const inPlay = matches.filter(({ results }) => !results.length).length;
  return `Waiting for ${counted(inPlay, "game")} to end.`;
}

/**
 * @param {EventPage} page
 * @param {Standings} standings
 */
function signUp(page, { plan }) {
  const leftOut = new Set(page.game?.expansions.map(({ id }) => id).filter((id) => !plan.expansions.includes(id)));
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    page.attempt(async () => {
      const settings = await valuesOf(page.pickers);
      await page.ask({ type: "enter", name: recall("name", ""), settings }, page.entry.token);
    });
  };
  const fields = page.pickers.map((picker) => picker.draw(page.details, leftOut));
  return h(
    "form.panel",
    { key: "sign-up", onsubmit },
    h("h2", {}, "Play in this event"),
    h("div.fields", {}, nameField({ required: true }), fields),
    h("div.buttons", {}, h("button.button.primary", {}, "Sign up")),
  );
}
