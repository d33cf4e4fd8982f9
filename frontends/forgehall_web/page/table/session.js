/** What one seat knows of its table, kept up to date from the server's messages. It draws nothing. */

import { Connection } from "../net/socket.js";
import { Pacer } from "./pacer.js";

/**
 * @typedef {object} Observer
 * @property {(news: GameEvent[]) => void} moved the game has gone on, with these new events
 * @property {(message: Message) => void} told any other message, once the session has taken note of it
 * @property {(refusal: Refusal) => void} ended
 */

export class Session {
  /** @type {Update | undefined} the update on show, which may lag behind the server's */
  update;
  /** @type {GameEvent[]} */
  log = [];
  /** @type {Map<string, Piece>} the pieces in view */
  pieces = new Map();
  /** @type {Map<string, Piece>} every piece seen in this game, as it was last seen */
  seen = new Map();
  /** @type {number | null} */
  seat = null;
  connected = false;
  /** Another player's request for consent. */
  request = "";
  /** @type {Uint8Array<ArrayBuffer> | undefined} the finished game's record */
  record;
  /** @type {number[]} the games that each seat has won at this table */
  wins = [];
  /** @type {Guide | undefined} */
  guide;
  /** In a replay, the number of choices before the position on show. */
  place = 0;
  /** @type {number | null} the place of the decision that the viewer of a replay is trying again */
  retrying = null;

  /** @type {{number: number, option: string} | undefined} the answer that the server has not yet acted on */
  #answer;
  /** The words that answer the next question. */
  #plan = "";
  /** @type {Update | undefined} */
  #latest;
  /** @type {WeakSet<Update>} the updates that carry a whole log */
  #beginnings = new WeakSet();
  /** @type {{topic: string, resolve: (reply: Facts) => void}[]} */
  #questions = [];

  /**
   * @param {string} path
   * @param {() => Message} greeting
   * @param {Observer} observer
   */
  constructor(path, greeting, observer) {
    this.observer = observer;
    this.pacer = new Pacer((updates) => this.#show(updates));
    this.connection = new Connection(path, greeting, {
      receive: (message) => this.#receive(message),
      dropped: () => this.#receive({ type: "dropped" }),
      ended: (refusal) => observer.ended(refusal),
    });
  }

  /** The decision that the player can answer now. */
  get decision() {
    return this.pacer.behind ? null : (this.update?.decision ?? null);
  }

  get answering() {
    return this.#answer !== undefined;
  }

  /**
   * Answer the decision. If the connection is down, the answer is sent when it is back.
   * @param {string} option
   * @param {string} [plan] the words of the option to pick in the move's first question
   */
  answer(option, plan = "") {
    if (!this.decision || this.#answer) return;
    this.#answer = { number: this.decision.number, option };
    this.#plan = plan;
    this.send({ type: "answer", ...this.#answer });
  }

  /**
   * @param {string} topic
   * @returns {Promise<Facts>} the reply, which has no text if the connection is down
   */
  ask(topic, words = "") {
    return new Promise((resolve) => {
      if (this.send({ type: "ask", topic, words })) this.#questions.push({ topic, resolve });
      else resolve({ text: "" });
    });
  }

  /** @param {boolean} agree */
  consent(agree) {
    if (this.send({ type: "consent", agree })) this.request = "";
  }

  /** @param {Message} message */
  send(message) {
    return this.connection.send(message);
  }

  close() {
    this.pacer.stop();
    this.connection.close();
  }

  /**
   * @param {Message} message
   * @returns {void}
   */
  #receive(message) {
    switch (message.type) {
      case "update":
        return this.#queue(/** @type {Update & Message} */ (message));
      case "reply":
        return this.#reply(message);
      case "welcome":
        this.seat = message.seat;
        this.connected = true;
        this.#latest = undefined;
        this.retrying = null;
        if (this.connection.path === "study") this.#answer = undefined; // It was meant for a table that is gone.
        break;
      case "place":
        this.place = message.place;
        break;
      case "retry":
        this.retrying = message.place;
        break;
      case "dropped":
        this.connected = false;
        this.request = "";
        this.#giveUpQuestions();
        break;
      case "refusal":
        this.#answer = undefined;
        this.#giveUpQuestions();
        break;
      case "request":
        this.request = message.text;
        break;
      case "finished":
        this.record = message.record;
        break;
      case "score":
        this.wins = message.wins;
        break;
      case "guide":
        this.guide = /** @type {Guide & Message} */ (message);
        break;
    }
    return this.observer.told(message);
  }

  /** @param {Facts} reply */
  #reply(reply) {
    const place = this.#questions.findIndex(({ topic }) => topic === reply.topic);
    if (place >= 0) this.#questions.splice(place, 1)[0].resolve(reply);
  }

  #giveUpQuestions() {
    for (const { resolve } of this.#questions.splice(0)) resolve({ text: "" });
  }

  /** @param {Update} update */
  #queue(update) {
    const before = this.#latest;
    const isRematch = this.connection.path === "socket" && Boolean(before?.result) && !update.result;
    if (!before || isRematch) this.#beginnings.add(update);
    this.#latest = update;
    this.request = "";
    if (this.#answer && update.decision?.number === this.#answer.number) {
      if (!before) this.send({ type: "answer", ...this.#answer });
    } else {
      this.#answer = undefined;
    }
    this.pacer.add(update, !before || isRematch || before.decision !== null || update.retracted > 0);
  }

  /** @param {Update[]} updates */
  #show(updates) {
    /** @type {GameEvent[]} */
    let news = [];
    for (const update of updates) {
      if (this.#beginnings.has(update)) {
        this.log = [];
        this.seen.clear();
      }
      this.log.length = Math.max(0, this.log.length - update.retracted);
      this.log = this.log.concat(update.events);
      news = this.#beginnings.has(update) ? [] : news.concat(update.events);
      this.update = update;
      this.pieces = new Map(piecesIn(update.view).map((piece) => [piece.id, piece]));
      for (const [id, piece] of this.pieces) this.seen.set(id, piece);
    }
    this.#followPlan();
    this.observer.moved(news);
  }

  #followPlan() {
    if (this.#answer) return;
    const planned = this.decision?.mid_move && this.decision.options.find(({ words }) => words === this.#plan);
    this.#plan = "";
    if (planned) this.answer(planned.name);
  }
}

/** @param {View} view */
function piecesIn(view) {
  /** @type {(piece: Piece) => Piece[]} */
  const withAttached = (piece) => [piece, ...piece.attached.flatMap(withAttached)];
  return view.areas.flatMap((area) => area.rows).flatMap((row) => row.pieces.flatMap(withAttached));
}
