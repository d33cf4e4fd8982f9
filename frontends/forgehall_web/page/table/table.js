/** The table screen: it joins a session to the board, the dock and the side panel, and acts on the player's clicks. */

import { closeDialog, confirmFirst } from "../lib/dialog.js";
import { h, render } from "../lib/dom.js";
import { showProblem } from "../lib/problem.js";
import { sentenceOf } from "../lib/text.js";
import { call } from "../net/api.js";
import { explained } from "../net/refused.js";
import { forgetSeat, holdSeat } from "../net/seats.js";
import { bar } from "./bar.js";
import { Clocks } from "./clocks.js";
import { Controls } from "./controls.js";
import { dock } from "./dock.js";
import { listenToKeys, restoreFocus } from "./keyboard.js";
import { animate } from "./motion.js";
import { Notices } from "./notices.js";
import { showResult } from "./result.js";
import { Session } from "./session.js";
import { Sheet } from "./sheet.js";
import { Sidebar } from "./sidebar.js";
import { showTurnInTab } from "./tab.js";
import { waitingRoom } from "./waiting-room.js";

/**
 * @typedef {object} Visit
 * @property {"play" | "watch" | "lesson" | "replay"} mode
 * @property {string} game
 * @property {string} code the table's code, the lesson's id or the record's name
 * @property {() => Message} greeting
 * @property {(why: string) => void} [turnedAway] takes the screen back if the seat is not given
 * @property {(table: Table) => import("../review/review.js").Review} [review] makes the review beside a replay
 */

export class Table {
  /** @type {string[]} the options that a hint or a lesson points at */
  advised = [];
  /** @type {import("./hint.js").Hint | undefined} */
  hint;
  /** What the player has typed to find an option. */
  search = "";
  /** Whether a tall list of answers is folded away, to show the board behind it. */
  folded = false;
  /** Whether to take the first option for as long as the questions only settle an order. */
  anyOrder = false;
  touching = false;
  #listening = new AbortController();
  #bar = h("header.bar");
  #board = h("div.board", { tabindex: 0, role: "region", "aria-label": "Board" });
  #dock = h("section.dock", { "aria-label": "Your decision" });
  /** @type {boolean | undefined} */
  #wasOver;
  /** @type {Set<string>} */
  #warned = new Set();

  /**
   * @param {HTMLElement} root
   * @param {Visit} visit
   * @param {Catalogue} offers
   * @param {import("../games/skins.js").Skin} skin
   * @param {AbortSignal} leaving
   */
  constructor(root, visit, offers, skin, leaving) {
    this.root = root;
    this.visit = visit;
    this.offers = offers;
    this.skin = skin;
    this.game = offers.games.find(({ id }) => id === visit.game);
    this.title = this.game?.title ?? visit.game;
    this.notices = new Notices();
    this.sidebar = new Sidebar(this);
    this.sheet = new Sheet(this);
    const path = visit.mode === "lesson" || visit.mode === "replay" ? "study" : "socket";
    this.session = new Session(path, visit.greeting, {
      moved: (news) => this.#moved(news),
      told: (message) => this.#told(message),
      ended: (refusal) => this.#ended(refusal),
    });
    this.review = visit.review?.(this);
    this.clocks = new Clocks(this.session, this.#listening.signal);
    const main = h(
      "main.play",
      {},
      this.clocks.element,
      this.#board,
      this.#dock,
      this.sheet.element,
      this.notices.element,
    );
    const isGuided = visit.mode === "lesson" || Boolean(this.review);
    this.element = h(
      "div.table",
      { class: [skin.hasCards && "with-cards", isGuided && "guided"], "data-mode": visit.mode },
      this.#bar,
      main,
      this.sidebar.element,
      this.review?.element,
    );
    root.replaceChildren(this.element);
    const notePointer = (/** @type {PointerEvent} */ event) => (this.touching = event.pointerType === "touch");
    addEventListener("pointerdown", notePointer, { signal: this.#listening.signal });
    listenToKeys(this, this.#listening.signal);
    leaving.addEventListener("abort", () => this.#leave());
    this.draw();
  }

  get isReplaying() {
    return this.visit.mode === "replay" && this.session.retrying === null;
  }

  /** The decision of the game itself. A replay's decision holds only its steps. */
  get decision() {
    return this.isReplaying ? null : this.session.decision;
  }

  get isPlaying() {
    return !this.isReplaying && this.session.seat !== null && Boolean(this.session.update);
  }

  /**
   * The piece with this id: in view, described by the decision, or as it was last seen.
   * @param {string} id
   */
  find(id) {
    return this.session.pieces.get(id) ?? this.skin.offBoard(id, this.session) ?? this.session.seen.get(id);
  }

  /**
   * @param {Move} option
   * @param {string} [plan] the words that answer the move's first question
   */
  choose(option, plan = "") {
    const send = () => {
      this.#warned.add(option.warning);
      this.sheet.close();
      closeDialog("of-decision");
      this.session.answer(option.name, plan);
      this.#markReadiness();
    };
    const heardBefore = option.facts.warn_once && this.#warned.has(option.warning);
    if (!option.warning || heardBefore || this.visit.mode === "lesson") send();
    else confirmFirst({ title: "Are you sure?", text: option.warning, yes: option.text, kind: "of-decision" }, send);
  }

  get hasTracker() {
    return "deck" in (this.session.update?.view.queries ?? {});
  }

  /** @param {string} [topic] */
  async showTracker(topic) {
    if (this.hasTracker) await (await import("../tracker/panel.js")).showTracker(this, topic);
  }

  undo() {
    if (this.isPlaying) this.session.send({ type: "undo" });
  }

  async askForHint() {
    const asked = this.session.decision;
    if (!asked || this.hint?.isAwaited) return;
    this.hint = { text: "Thinking…", isAwaited: true };
    this.draw();
    const { text, options = [], facts } = await this.session.ask("hint");
    if (this.session.decision !== asked) return;
    const plain = text.replace(/ \(`[^`]*`\)/g, "") || "There is no hint for this decision."; // No words to type.
    this.hint = { text: plain, plan: facts?.moves?.length ? facts : undefined };
    this.advised = options;
    this.notices.announce(`Hint: ${plain}`);
    this.draw();
  }

  draw() {
    const { update } = this.session;
    const controls = new Controls(this);
    render(this.#bar, bar(this));
    render(this.#board, update ? this.skin.board(update, controls) : waitingRoom(this));
    render(this.#dock, dock(this, controls)); // After the board, as it offers the options that the board does not.
    this.#dock.classList.toggle("deciding", Boolean(this.decision));
    this.review?.draw();
    this.#markReadiness();
    showTurnInTab(this);
  }

  /** Say in the page which decision a click would answer, for styles and for programs that drive the page. */
  #markReadiness() {
    const { decision, answering, update } = this.session;
    this.element.dataset.decision = decision && !answering ? String(decision.number) : "";
    this.element.toggleAttribute("data-over", Boolean(update?.result));
  }

  /** @param {GameEvent[]} news */
  #moved(news) {
    const { decision } = this;
    this.advised = this.session.guide?.option ? [this.session.guide.option] : this.advised.slice(1);
    this.hint = undefined;
    this.search = "";
    this.folded = false;
    this.anyOrder &&= Boolean(decision?.purpose.facts.any_order);
    if (decision && this.anyOrder) this.session.answer(decision.options[0].name);
    closeDialog("of-decision");
    animate(this.#board, news, () => this.draw());
    this.sheet.moved();
    this.sidebar.moved(news);
    this.notices.announce([...news.map(({ text }) => text), this.session.decision?.prompt ?? ""].join(" "));
    if (decision) restoreFocus(this);
    this.element.dispatchEvent(new Event("moved"));
    this.#noteResult();
  }

  #noteResult() {
    const { update, record } = this.session;
    const isOver = Boolean(update?.result);
    const isNews = isOver !== this.#wasOver;
    if (this.visit.mode === "play" && update && isNews) {
      const { code, token } = holdSeat(this.visit.code, { names: update.names, over: isOver });
      if (this.offers.owner && !isOver) this.#save("saved/hold", { code, token });
    }
    if (isOver && isNews && (this.visit.mode === "play" || this.visit.mode === "watch")) {
      showResult(this);
      if (record && this.offers.owner) this.#save("saved/keep", { record, code: this.visit.code });
    }
    if (isNews) this.#warned.clear();
    this.#wasOver = isOver;
  }

  /**
   * @param {string} route
   * @param {Facts} body
   */
  #save(route, body) {
    call(route, body).catch((error) => this.notices.show(explained(error), "bad"));
  }

  /** @param {Message} message */
  #told(message) {
    this.review?.told(message);
    switch (message.type) {
      case "chat":
        return this.sidebar.addChat(message.sender, message.text);
      case "notice":
        if (this.session.update) this.notices.show(message.text);
        return this.sidebar.addNotice(message.text);
      case "refusal":
        this.notices.show(sentenceOf(/** @type {Refusal & Message} */ (message)), "bad");
        break;
      case "request":
        this.notices.announce(message.text);
        break;
      case "guide":
        this.advised = [message.option];
        this.notices.announce(message.text);
        this.#notePlace(["lesson", this.visit.game, this.visit.code], message.step);
        break;
      case "place":
        this.#notePlace([this.review ? "review" : "replay", this.visit.code], message.place);
        if (!this.review) return undefined;
        break;
      case "clock":
        return this.clocks.set(/** @type {Clock & Message} */ (message));
      case "welcome":
      case "dropped":
        this.clocks.set(undefined);
        break;
      default:
        return undefined;
    }
    return this.draw();
  }

  /**
   * Keep the place in the address, so that a reload comes back to it.
   * @param {string[]} parts
   * @param {number} place
   */
  #notePlace(parts, place) {
    history.replaceState(null, "", `#/${parts.map(encodeURIComponent).join("/")}/${place}`);
  }

  /** @param {Refusal} refusal */
  #ended(refusal) {
    this.#leave();
    if (this.visit.turnedAway && this.session.seat === null) {
      forgetSeat(this.visit.code);
      this.visit.turnedAway(sentenceOf(refusal));
      return;
    }
    if (refusal.code === "no-table" || refusal.code === "full") forgetSeat(this.visit.code);
    if (refusal.code === "replaced") showProblem(this.root, "Your seat is open in another window.", "Play here");
    else showProblem(this.root, sentenceOf(refusal));
  }

  #leave() {
    this.#listening.abort();
    this.session.close();
    closeDialog();
    showTurnInTab(undefined);
  }
}
