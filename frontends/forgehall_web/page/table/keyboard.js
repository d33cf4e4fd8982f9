/** Playing without a pointer: arrows move between pieces, letters are shortcuts, and the focus is never lost. */

import { all } from "../lib/dom.js";
import { preference } from "../lib/preferences.js";
import { showHelp, showMoves } from "./dialogs.js";

/** @typedef {import("./table.js").Table} Table */

/** @type {Record<string, {does: string, act: (table: Table) => unknown}>} */
export const SHORTCUTS = {
  m: { does: "List every move, to pick by typing", act: (table) => showMoves(table) },
  e: { does: "End the turn", act: (table) => all(".finish[data-option]", table.element)[0]?.click() },
  u: { does: "Undo", act: (table) => table.undo() },
  h: { does: "Hint", act: (table) => table.askForHint() },
  d: { does: "The deck tracker", act: (table) => table.showTracker() },
  s: {
    does: "Skip to the end of the other player's turn",
    act: (table) => table.decision || table.session.pacer.skip(),
  },
  l: { does: "Go to the log", act: (table) => focusInSidebar(table, ".log") },
  c: { does: "Chat", act: (table) => focusInSidebar(table, ".chat input") },
  "?": { does: "This help", act: (table) => showHelp(table) },
};

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, string>} */
const REPLAY_STEPS = {
  ArrowLeft: "back",
  ArrowRight: "next",
  PageUp: "back turn",
  PageDown: "next turn",
  Home: "start",
  End: "end",
};

/**
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function listenToKeys(table, signal) {
  addEventListener("click", (event) => table.sheet.closeIfOutside(event.target), { signal });
  const listener = (/** @type {KeyboardEvent} */ event) => {
    table.touching = false;
    if (!event.ctrlKey && !event.metaKey && !event.altKey && press(table, event.key)) event.preventDefault();
  };
  addEventListener("keydown", listener, { signal });
}

/**
 * @param {Table} table
 * @param {string} key
 * @returns {boolean} whether the key did something
 */
function press(table, key) {
  const focused = document.activeElement ?? document.body;
  if (document.querySelector("dialog[open]")) return false;
  if (key === "Escape") {
    if (table.sheet.isOpen) table.sheet.close();
    else {
      if (table.sidebar.isOpen) table.sidebar.toggle();
      focusFirstMove(table);
    }
    return true;
  }
  if (focused.matches("input, select, textarea")) return false;
  if (table.isReplaying && key in REPLAY_STEPS && !focused.closest(".board, .log")) {
    table.session.answer(REPLAY_STEPS[key]);
    return true;
  }
  if (key in DIRECTIONS) return moveFocus(table, focused, DIRECTIONS[key]);
  const shortcut = preference("shortcuts") === "on" && key.length === 1 ? SHORTCUTS[key.toLowerCase()] : undefined;
  shortcut?.act(table);
  return Boolean(shortcut);
}

/**
 * After a move, the button that had the focus may be gone or idle.
 * @param {Table} table
 */
export function restoreFocus(table) {
  const focused = document.activeElement ?? document.body;
  const isElsewhere = focused.closest(".sidebar, .bar, .sheet, .tools, dialog");
  const stillUseful = focused.matches("[data-moves], .answers [data-option]");
  if (!isElsewhere && !stillUseful && !table.touching) focusFirstMove(table);
}

/** @param {Table} table */
function focusFirstMove(table) {
  const order = [
    ".tray input",
    ".advised",
    ".dock :is(.answers, .tray) [data-option]",
    ".board [data-option]",
    ".hand [data-moves]",
    ".board [data-moves]",
    ".finish",
  ];
  const wanted = order.map((selector) => all(selector, table.element)[0]).find(Boolean);
  wanted?.focus({ preventScroll: true });
  if (wanted?.matches(":focus-visible")) wanted.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Table} table
 * @param {string} selector
 */
function focusInSidebar(table, selector) {
  const [wanted] = all(selector, table.sidebar.element);
  if (wanted && !wanted.checkVisibility()) table.sidebar.toggle();
  wanted?.focus();
}

/**
 * Go to the nearest button in a direction, within the sheet, the log or the rest of the table.
 * @param {Table} table
 * @param {Element} focused
 * @param {[number, number]} direction
 */
function moveFocus(table, focused, [across, down]) {
  const region = focused.closest(".sheet, .log");
  const buttons = all(region ? "button" : ".board button, .dock button", region ?? table.element);
  if (!focused.matches("button")) {
    (region?.matches(".log") ? buttons.at(-1) : buttons[0])?.focus();
    return true;
  }
  const from = centre(focused);
  const ahead = buttons
    .filter((button) => button.checkVisibility())
    .map((button) => {
      const [x, y] = [centre(button).x - from.x, centre(button).y - from.y];
      const [forward, sideways] = [x * across + y * down, Math.abs(x * down + y * across)];
      return { button, forward, distance: forward + sideways * (across ? 4 : 0.5) };
    });
  ahead
    .filter(({ forward }) => forward > 4)
    .sort((one, other) => one.distance - other.distance)[0]
    ?.button.focus();
  return true;
}

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
