/** WebSockets to the server. Each binary message is one msgpack map of the protocol. */

import { pack, unpack } from "./msgpack.js";
import { Refused, unreachable } from "./refused.js";

const HELLO = { type: "hello", version: 1 };
const PAUSES_MS = [250, 500, 1000, 2000, 4000];
const SILENCE_MS = 40_000; // The server pings every 15 seconds.
const WELCOMES = new Set(["welcome", "listings", "standings"]);
const WORTH_ANOTHER_TRY = new Set(["closing", "silent", "unread", "cut-off", "rate"]);

/**
 * @param {string} path
 * @param {Message} first
 * @param {(message: Message) => void} receive
 */
function connect(path, first, receive) {
  const socket = new WebSocket(new URL(path, location.href).href.replace(/^http/, "ws"));
  socket.binaryType = "arraybuffer";
  socket.onopen = () => {
    socket.send(pack(HELLO));
    socket.send(pack(first));
  };
  socket.onmessage = (event) => receive(unpack(new Uint8Array(event.data)));
  return socket;
}

/**
 * Make one request, such as `open` or `look`, and return its answer.
 * @param {Message} message
 * @returns {Promise<Message>}
 */
export function request(message) {
  return new Promise((resolve, reject) => {
    const socket = connect("socket", message, (answer) => {
      if (answer.type === "hello") return;
      if (answer.type === "refusal") reject(new Refused(/** @type {Refusal & Message} */ (answer)));
      else resolve(answer);
    });
    socket.onclose = () => reject(unreachable());
  });
}

/**
 * @typedef {object} Listener
 * @property {(message: Message) => void} receive
 * @property {() => void} dropped the connection is lost, and will be made again
 * @property {(refusal: Refusal) => void} ended the server will not have it back
 */

/** A lasting connection to a table, the lobby or an event. It answers pings, and connects again whenever it is cut off. */
export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Refusal | undefined} the refusal that says why the server is about to hang up */
  #lastWords;
  #failures = 0;
  #welcomed = false;
  #timer = 0;

  /**
   * @param {string} path
   * @param {() => Message} greeting makes the request that starts each connection
   * @param {Listener} listener
   */
  constructor(path, greeting, listener) {
    this.path = path;
    this.greeting = greeting;
    this.listener = listener;
    this.#open();
  }

  /**
   * @param {Message} message
   * @returns {boolean} whether there was a connection to send it on
   */
  send(message) {
    if (!this.#welcomed || this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(pack(message));
    return true;
  }

  close() {
    clearTimeout(this.#timer);
    this.#welcomed = false;
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
  }

  #open() {
    this.#lastWords = undefined;
    this.#socket = connect(this.path, this.greeting(), (message) => this.#receive(message));
    this.#socket.onclose = () => this.#lost();
    this.#expectMore();
  }

  #expectMore() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lost(), SILENCE_MS);
  }

  /** @param {Message} message */
  #receive(message) {
    this.#expectMore();
    if (WELCOMES.has(message.type)) {
      this.#welcomed = true;
      this.#failures = 0;
    }
    if (message.type === "ping") this.send({ type: "pong" });
    else if (message.type === "refusal" && this.#ends(message.code)) this.#lastWords = /** @type {any} */ (message);
    else this.listener.receive(message);
    if (this.#lastWords) this.#lost();
  }

  /** @param {string} code */
  #ends(code) {
    return !this.#welcomed || code === "replaced" || WORTH_ANOTHER_TRY.has(code);
  }

  #lost() {
    this.close();
    const refusal = this.#lastWords;
    const busyForNow = refusal?.code === "busy" && this.#failures > 0;
    if (refusal && !WORTH_ANOTHER_TRY.has(refusal.code) && !busyForNow) {
      this.listener.ended(refusal);
      return;
    }
    const pause = PAUSES_MS[Math.min(this.#failures++, PAUSES_MS.length - 1)];
    this.#timer = setTimeout(() => this.#open(), pause * (1 + Math.random() / 2));
    this.listener.dropped();
  }
}
