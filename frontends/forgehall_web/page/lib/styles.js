/** Loads a style sheet with the module that needs it, so that the first screen stays small. */

import { h } from "./dom.js";

/**
 * @param {string} name a file in `style/`, without its ending
 * @returns {Promise<unknown>} settled once it applies, or has failed to come
 */
export function loadStyle(name) {
  return new Promise((resolve) => {
    document.head.append(
      h("link", { rel: "stylesheet", href: `style/${name}.css`, onload: resolve, onerror: resolve }),
    );
  });
}
