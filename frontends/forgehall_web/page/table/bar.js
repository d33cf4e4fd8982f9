/** The bar above the board, and its menu. */

import { closeDialog, confirmFirst, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { preferenceField } from "../lib/preferences.js";
import { capitalised } from "../lib/text.js";
import { showHelp, showReply } from "./dialogs.js";
import { invitation } from "./waiting-room.js";

/** @typedef {import("./table.js").Table} Table */

const TRACKER = { "aria-label": "Deck tracker", title: "Deck tracker (D)", "aria-haspopup": "dialog" };

/** @param {Table} table */
export function bar(table) {
  const { session, sidebar, visit } = table;
  const { update, connected, wins } = session;
  const role = !table.review && { play: "", watch: "Watching", lesson: "Lesson", replay: "Replay" }[visit.mode];
  const logLabel = sidebar.unread ? "Log and chat, with a new message" : "Log and chat";
  return [
    h("a.tool.home-link", { href: "#/", "aria-label": "forgehall: the first screen" }, icon("anvil")),
    h("h1", {}, table.title),
    role && h("span.chip", {}, role),
    h("p.headline", {}, update?.view.headline),
    wins.some(Boolean) &&
      !table.session.pacer.behind &&
      h("span.chip", { key: "score", title: "Games won" }, `Score ${wins.join("–")}`),
    h("span.link-state", { role: "status" }, !connected && update && h("span.chip.bad", {}, "Reconnecting…")),
    table.hasTracker &&
      h("button.tool", { key: "tracker", ...TRACKER, onclick: () => table.showTracker() }, icon("deck")),
    table.review?.toggle(),
    h(
      "button.tool.log-toggle",
      {
        class: sidebar.unread && "unread",
        "aria-label": logLabel,
        "aria-expanded": sidebar.isOpen,
        onclick: () => sidebar.toggle(),
      },
      icon("log"),
    ),
    h("button.tool", { "aria-label": "Menu", "aria-haspopup": "dialog", onclick: () => showMenu(table) }, icon("menu")),
  ];
}

/** @param {Table} table */
function showMenu(table) {
  const { session, visit } = table;
  const inGame = table.isPlaying && !session.update?.result;
  /** @type {(label: string, onclick: () => void) => HTMLElement} */
  const item = (label, onclick) => h("button.button", { onclick }, label);
  const queries = Object.keys(session.update?.view.queries ?? {}).map((topic) =>
    item(capitalised(topic), () =>
      table.hasTracker && (topic === "deck" || topic === "odds")
        ? table.showTracker(topic)
        : showReply(
            capitalised(topic),
            session.ask(topic).then(({ text }) => text),
          ),
    ),
  );
  const redo = () => {
    closeDialog();
    session.send({ type: "redo" });
  };
  const concede = () =>
    confirmFirst({ title: "Concede?", text: "You lose this game.", yes: "Concede" }, () =>
      session.send({ type: "concede" }),
    );
  const items = [
    item("Help and keys", () => showHelp(table)),
    ...queries,
    (visit.mode === "play" || visit.mode === "watch") &&
      item("Invite a watcher", () => openDialog("Invite a watcher", invitation(table, "watch"))),
    inGame && visit.mode === "play" && item("Redo", redo),
    inGame && visit.mode === "play" && item("Concede", concede),
    h("a.button", { href: "#/" }, inGame && visit.mode === "play" ? "Leave, and keep my seat" : "Leave"),
  ];
  const settings = [preferenceField("pace"), preferenceField("theme"), preferenceField("shortcuts")];
  openDialog("Menu", [h("div.move-list", {}, items), h("div.fields", {}, settings)]);
}
