/** Small helpers for wording. */

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun, plural = `${noun}s`) {
  return `${count} ${count === 1 ? noun : plural}`;
}

/**
 * Lower case without accents or punctuation, for searching.
 * @param {string} text
 */
export function folded(text) {
  const plain = text.toLowerCase().replaceAll("æ", "ae").normalize("NFKD");
  return plain.replace(/[^\p{L}\p{N}\s]/gu, "");
}

/** @param {{cause: string, remedy: string}} problem */
export function sentenceOf({ cause, remedy }) {
  return `${cause} ${remedy}`.trim();
}

/**
 * A time as a clock shows it, such as 24:05.
 * @param {number} seconds
 */
export function minutes(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {number} share */
export function percent(share) {
  return `${Math.round(100 * share)}%`;
}

/**
 * A difference between two chances.
 * @param {number} share
 */
export function points(share) {
  return share < 0.005 ? "under 1 point" : counted(Math.round(100 * share), "point");
}

/**
 * Games word some advice for the terminal, where a command stands in backticks.
 * @param {string} text
 */
export function forPage(text) {
  return text.replace(/`help ([^`]+)`/g, "“$1” under Help").replace(/`([^`]+)`/g, "“$1”");
}
