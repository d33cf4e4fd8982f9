/** The review's screen is a replay with a review beside it. Nothing in this folder loads until it is asked for. */

import { loadStyle } from "../lib/styles.js";
import { asViewer, sit } from "../table/entry.js";
import { Review } from "./review.js";

/** @type {Promise<unknown> | undefined} */
let styled;

/** @type {import("../main.js").Screen} */
export async function showReview(root, [file = ""], leaving) {
  styled ??= loadStyle("review");
  const [visit] = await Promise.all([asViewer(file, (table) => new Review(table)), styled]);
  await sit(root, visit, leaving);
}
