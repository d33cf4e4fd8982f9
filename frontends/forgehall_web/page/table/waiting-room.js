/** What a player sees until every seat is taken: the link to send, and its QR code. */

import { h, render } from "../lib/dom.js";
import { call } from "../net/api.js";
import { explained } from "../net/refused.js";

/** @typedef {import("./table.js").Table} Table */

/** @type {Map<string, string[]>} the rows of each link's code, with "1" for a dark square */
const codes = new Map();

/** @param {Table} table */
export function waitingRoom(table) {
  const { session, visit } = table;
  if (!session.connected || (visit.mode !== "play" && visit.mode !== "watch")) {
    return h("div.waiting", {}, h("p", { role: "status" }, "Finding the table…"));
  }
  const heading = [h("h2", {}, "Send this link to a friend"), h("p", {}, "The game begins when every seat is taken.")];
  return h("div.waiting", {}, h("div.panel", {}, heading, invitation(table, "table")));
}

/**
 * @param {Table} table
 * @param {"table" | "watch"} screen
 */
export function invitation({ offers, visit }, screen) {
  const command = `join ${offers.terminal}/${visit.code}${screen === "watch" ? " --watch" : ""}`;
  return linkToShare(offers, `${screen}/${visit.code}`, command);
}

/**
 * @param {Catalogue} offers
 * @param {string} place the address's fragment
 * @param {string} command what follows `forgehall`, to get there in a terminal
 */
export function linkToShare(offers, place, command) {
  const link = `${offers.link || new URL(".", location.href).href}#/${place}`;
  return h(
    "div.invitation",
    {},
    qrCode(link),
    copyField("Link", link),
    offers.terminal && copyField("Or in a terminal", `forgehall ${command}`),
    offers.advice && h("p.note", {}, offers.advice),
  );
}

/** @param {string} link */
function qrCode(link) {
  const holder = h("div.qr", { role: "img", "aria-label": "The link as a QR code", "data-link": link });
  const rows = codes.get(link);
  if (rows) {
    holder.append(squares(rows));
    return holder;
  }
  const fill = (/** @type {Node | string} */ content) => {
    for (const each of document.querySelectorAll(".qr")) {
      if (each.getAttribute("data-link") === link) render(each, content);
    }
  };
  call("qr", { text: link }).then(
    (answer) => fill(squares(codes.set(link, answer.rows).get(link) ?? [])),
    (error) => fill(explained(error)),
  );
  return holder;
}

/** @param {string[]} rows */
function squares(rows) {
  const namespace = "http://www.w3.org/2000/svg";
  const dark = rows.flatMap((row, y) => [...row].map((square, x) => (square === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", `0 0 ${rows.length} ${rows.length}`);
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", dark.join(""));
  return svg;
}

/**
 * @param {string} label
 * @param {string} value
 */
export function copyField(label, value) {
  const onclick = async (/** @type {Event} */ event) => {
    const button = /** @type {HTMLElement} */ (event.currentTarget);
    button.parentElement?.querySelector("input")?.select();
    // Browsers give the clipboard only to secure pages, and a game on a home network is plain HTTP.
    const copied = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    button.textContent = copied || document.execCommand("copy") ? "Copied" : "Selected";
  };
  const field = h("label.field", {}, h("span", {}, label), h("input", { readonly: true, value }));
  return h("div.inline", { key: label }, field, h("button.button", { onclick }, "Copy"));
}
