/** What only an event's organiser can do. */

import { selectField } from "../home/fields.js";
import { closeDialog, confirmFirst, openDialog } from "../lib/dialog.js";
import { h, typed } from "../lib/dom.js";
import { capitalised, counted } from "../lib/text.js";
import { Refused } from "../net/refused.js";
import { newToken } from "../net/seats.js";
import { copyField } from "../table/waiting-room.js";
import { noteEntry } from "./entries.js";

/** @typedef {import("./event.js").EventPage} EventPage */

/**
 * @param {EventPage} page
 * @param {Standings} standings
 */
export function organiserPanel(page, { organiser, stage, players }) {
  if (!organiser) return h("button.button.quiet", { onclick: () => askForKey(page) }, "I am the organiser");
  const text = `Sign-up ends, with ${counted(players.length, "player")}.`;
  const start = () =>
    confirmFirst({ title: "Start the event?", text, yes: "Start" }, () =>
      page.attempt(() => page.ask({ type: "start" })),
    );
  const showKey = () =>
    openDialog("The organiser's key", [
      h("p", {}, "It lets another browser, or --key in a terminal, organise this event. Keep it secret."),
      copyField("Key", page.entry.key),
    ]);
  /** @type {[string, string][]} */
  const bots = page.offers.bots.map(({ id }) => [id, `${capitalised(id)} bot`]);
  const addBot = (/** @type {string} */ bot) => bot && page.attempt(() => page.ask({ type: "enter", bot }, newToken()));
  const beforeStart = [
    h("button.button.primary.large", { onclick: start }, "Start the event"),
    selectField("Add a bot", [["", "Choose one…"], ...bots], "", addBot),
  ];
  return h(
    "section.panel",
    { key: "organiser" },
    h("h2", {}, "Organiser"),
    stage === "signing-up"
      ? beforeStart
      : h("p.note", {}, "Rounds pair themselves. Each match has a button to correct it."),
    h("button.button.quiet", { onclick: showKey }, "Show my key"),
  );
}

/**
 * @param {EventPage} page
 * @param {string} player
 */
export function dropButton(page, player) {
  const question = { title: `Drop ${player}?`, text: "They lose any match that they are playing.", yes: "Drop" };
  const onclick = () => confirmFirst(question, () => page.attempt(() => page.ask({ type: "drop", player })));
  return h("button.button.quiet", { onclick, "aria-label": `Drop ${player}` }, "Drop");
}

/**
 * @param {EventPage} page
 * @param {Match} match
 */
export function correctButton(page, { round, players: [first, second] }) {
  const choice = (/** @type {string} */ label, /** @type {string} */ result) => {
    const onclick = () => {
      closeDialog();
      page.attempt(() => page.ask({ type: "correct", round, player: first, result }));
    };
    return h("button.button", { onclick }, label);
  };
  const onclick = () =>
    openDialog(`Round ${round}: the result`, [
      h("p", {}, "A game in play ends with it. Rounds that are paired already stand."),
      choice(`${first} wins`, "win"),
      choice(`${second} wins`, "loss"),
      choice("A draw", "draw"),
      choice("Both lose", "both-lose"),
    ]);
  return h(
    "button.button.quiet",
    { onclick, "aria-label": `Correct round ${round}: ${first} v. ${second}` },
    "Correct",
  );
}

/** @param {EventPage} page */
function askForKey(page) {
  let key = "";
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    closeDialog();
    page.attempt(async () => {
      if (!(await page.ask({ type: "follow", tokens: [key] })).organiser)
        throw new Refused({ cause: "That is not this event's key.", remedy: "Copy it from where the event was made." });
      noteEntry(page.entry.code, { key });
      dispatchEvent(new HashChangeEvent("hashchange"));
    });
  };
  const input = h("input", { required: true, oninput: (/** @type {Event} */ event) => (key = typed(event).trim()) });
  const field = h("label.field", {}, h("span", {}, "Key"), input);
  openDialog("The organiser's key", h("form.inline", { onsubmit }, field, h("button.button.primary", {}, "Use it")));
}
