/** The end of a game: who won, the running score, and what can be done next. */

import { closeDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { heldSeat } from "../net/seats.js";
import { download, replay, review } from "./records.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table */
export function outcome({ session: { seat, update } }) {
  if (seat === null || !update?.result?.winners.length) return "Game over";
  return update.result.winners.includes(seat) ? "You win" : "You lose";
}

/** @param {Table} table */
export function showResult(table) {
  const { update, wins, record, seat } = table.session;
  if (!update?.result) return;
  const { winners, text } = update.result;
  const scores = update.names.map((name, each) =>
    h(
      "li",
      { class: winners.includes(each) && "winner" },
      h("span.laurel", {}, winners.includes(each) && icon("crown")),
      h("b", {}, wins[each] ?? Number(winners.includes(each))),
      h("bdi", {}, name),
    ),
  );
  const keeping = record &&
    seat !== null && [
      h("button.button.quiet", { onclick: () => replay(record, seat) }, icon("play"), "Replay"),
      h(
        "button.button.quiet",
        { onclick: () => download(record, table.visit.game) },
        icon("file"),
        "Download the record",
      ),
    ];
  const reviewing =
    record &&
    seat !== null &&
    h("button.button", { onclick: () => review(record, seat) }, icon("graph"), "Review the game");
  const content = [
    h("p", {}, text),
    h("ul.score", { "aria-label": "Games won at this table" }, scores),
    h("div.buttons", {}, backToEvent(table) || rematchButtons(table), reviewing),
    h("div.buttons", {}, keeping, h("a.button.quiet", { href: "#/" }, "New game")),
  ];
  openDialog(outcome(table), content, "result of-decision");
}

/** @param {Table} table */
export function resultButtons(table) {
  if (table.visit.mode === "lesson") return [];
  const [back, onclick] = [backToEvent(table), () => showResult(table)];
  if (back) return [back, h("button.button", { onclick }, "Result")];
  return [h("button.button.primary", { onclick }, "Result and rematch")];
}

/** @param {Table} table */
function backToEvent({ visit }) {
  const event = heldSeat(visit.code)?.event;
  return event && h("a.button.primary", { href: `#/event/${event}` }, "Back to the event");
}

/** @param {Table} table */
function rematchButtons(table) {
  if (table.session.seat === null) return [];
  const ask = (/** @type {boolean} */ swap) => () => {
    table.session.send({ type: "rematch", swap });
    closeDialog();
  };
  const swapped = table.game?.settings.find((setting) => setting.per_seat);
  return [
    h("button.button.primary", { onclick: ask(false) }, "Rematch"),
    swapped && h("button.button", { onclick: ask(true) }, `Rematch, swapping ${swapped.name}s`),
  ];
}
