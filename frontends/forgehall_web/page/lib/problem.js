/** The screen for something that stops the player from going on. */

import { h } from "./dom.js";

/**
 * @param {HTMLElement} root
 * @param {string} text
 */
export function showProblem(root, text, again = "Try again") {
  const buttons = h(
    "div.buttons",
    {},
    h("a.button", { href: "#/", onclick: reroute("#/") }, "Go to the first screen"),
    h("button.button.primary", { onclick: reroute(location.hash) }, again),
  );
  const panel = h("div.panel", {}, h("h1", {}, "Not at the table"), h("p", { role: "alert" }, text), buttons);
  root.replaceChildren(h("main.centred", {}, panel));
}

/** @param {string} hash */
function reroute(hash) {
  return (/** @type {Event} */ event) => {
    event.preventDefault();
    history.replaceState(null, "", hash || "#/");
    dispatchEvent(new HashChangeEvent("hashchange"));
  };
}
