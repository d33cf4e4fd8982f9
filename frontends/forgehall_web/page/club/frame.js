/** The page around the screens of an event. */

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

/**
 * @param {string} title
 * @param {string} subtitle
 * @param {import("../lib/dom.js").Child} content
 */
export function frame(title, subtitle, content) {
  const home = h("a.tool.home-link", { href: "#/", "aria-label": "forgehall: the first screen" }, icon("anvil"));
  const heading = h("div", {}, h("h1", {}, h("bdi", {}, title)), h("p", {}, subtitle));
  return h("div.home.club", {}, h("header.club-head", {}, home, heading), content);
}
