/** A small labelled button of the dock. It keeps its place while it cannot be used. */

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

/**
 * @param {string} name its icon
 * @param {string} label
 * @param {unknown} allowed
 * @param {() => void} onclick
 */
export function tool(name, label, allowed, onclick) {
  return h(
    "button.tool.labelled",
    { key: name, "aria-label": label, title: label, "aria-disabled": !allowed, onclick: allowed ? onclick : undefined },
    icon(name),
    h("span", {}, label),
  );
}
