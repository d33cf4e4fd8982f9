/** The server's HTTP routes. They speak msgpack too. */

import { recall, remember } from "../lib/storage.js";
import { pack, unpack } from "./msgpack.js";
import { Refused, unreachable } from "./refused.js";

/**
 * @param {string} route
 * @param {Facts} [body]
 * @returns {Promise<any>}
 */
export async function call(route, body = {}) {
  const headers = { "Content-Type": "application/msgpack", Authorization: `Bearer ${recall("key", "")}` };
  let response, bytes;
  try {
    response = await fetch(`api/${route}`, { method: "POST", headers, body: pack(body) });
    bytes = new Uint8Array(await response.arrayBuffer());
  } catch {
    throw unreachable();
  }
  if (response.headers.get("Content-Type") !== "application/msgpack") {
    throw new Refused({ cause: `The server refused the request (status ${response.status}).`, remedy: "Try again." });
  }
  const answer = unpack(bytes);
  if (answer.type === "refusal") throw new Refused(answer);
  return answer;
}

/** @type {Catalogue | undefined} */
let known;

/** @returns {Promise<Catalogue>} what can be played here */
export async function catalogue() {
  known ??= await call("catalogue");
  return /** @type {Catalogue} */ (known);
}

/**
 * Trade the secret in the address that `forgehall web` gave for the key to its collection and saved games.
 * @param {string} secret
 */
export async function unlock(secret) {
  remember("key", (await call("unlock", { secret })).key);
  known = undefined;
}
