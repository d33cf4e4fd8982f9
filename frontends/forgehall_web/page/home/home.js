/** The first screen: pick a game and play it, or go back to one. */

import { eventsPanel, Lobby } from "../club/panels.js";
import { openDialog } from "../lib/dialog.js";
import { h, render } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { preferenceField } from "../lib/preferences.js";
import { catalogue } from "../net/api.js";
import { Refused } from "../net/refused.js";
import { NewGame } from "./new-game.js";
import { Shelf } from "./shelf.js";

/** @type {import("../main.js").Screen} */
export async function showHome(root, _, leaving) {
  const offers = await catalogue();
  if (!offers.games.length)
    throw new Refused({ cause: "This server has no game.", remedy: "Install a game's plugin." });
  const form = new NewGame(offers, draw);
  const shelf = new Shelf(offers, draw);
  const lobby = new Lobby(offers, draw, leaving);
  const settings = () => openDialog("Settings", h("div.fields", {}, preferenceField("theme"), preferenceField("pace")));

  function draw() {
    const header = h(
      "header.masthead",
      {},
      h("h1", {}, icon("anvil"), "forgehall"),
      h("p", {}, "Send a link, and your friend is playing."),
      h("button.tool", { "aria-label": "Settings", onclick: settings }, icon("menu")),
    );
    render(
      root,
      h(
        "div.home",
        {},
        header,
        h("main", {}, form.draw(), h("div.beside", {}, lobby.draw(), lessons(form), shelf.draw(), eventsPanel())),
      ),
    );
  }
  draw();
}

/** @param {NewGame} form */
function lessons({ game, details }) {
  const link = (/** @type {Titled} */ { id, title }) =>
    h(
      "li",
      {},
      h("a.listed", { href: `#/lesson/${encodeURIComponent(game.id)}/${encodeURIComponent(id)}` }, icon("book"), title),
    );
  if (!details?.lessons.length) return undefined;
  return h(
    "section.panel",
    { key: "lessons" },
    h("h2", {}, `Learn ${game.title}`),
    h("ul.listing", {}, details.lessons.map(link)),
  );
}
