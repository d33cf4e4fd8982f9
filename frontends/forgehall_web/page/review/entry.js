/** The review's screen is a replay with a review beside it. Nothing in this folder loads until it is asked for. */

import { h } from "../lib/dom.js";
import { asViewer, sit } from "../table/entry.js";
import { Review } from "./review.js";

/** @type {Promise<unknown> | undefined} */
let styled;

/** @type {import("../main.js").Screen} */
export async function showReview(root, [file = ""], leaving) {
  styled ??= new Promise((resolve) => {
    document.head.append(h("link", { rel: "stylesheet", href: "style/review.css", onload: resolve, onerror: resolve }));
  });
  const [visit] = await Promise.all([asViewer(file, (table) => new Review(table)), styled]);
  await sit(root, visit, leaving);
}
