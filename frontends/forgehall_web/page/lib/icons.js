/** Line icons on a 24 by 24 grid. They only decorate: the words beside them, or a label, carry the meaning. */

const SVG = "http://www.w3.org/2000/svg";

/** @type {Record<string, string>} */
const PATHS = {
  anvil: "M2 7h20c0 3-3 5-7 5v3l3 4H6l3-4v-3C5 12 3 10 2 7z",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  hint: "M9 18h6M10 21h4M12 3a6 6 0 00-3 11v1h6v-1a6 6 0 00-3-11z",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  deck: "M10 3h9a2 2 0 012 2v13a2 2 0 01-2 2h-9a2 2 0 01-2-2V5a2 2 0 012-2zM8 6L2 8l4 13 4-1M14.5 8l2.5 3.5-2.5 3.5-2.5-3.5z",
  log: "M4 5h16v11H10l-4 4v-4H4zM8 9h8M8 12h5",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  down: "M5 9l7 7 7-7",
  up: "M5 15l7-7 7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  earlier: "M12 5l-7 7 7 7M19 5l-7 7 7 7",
  later: "M5 5l7 7-7 7M12 5l7 7-7 7",
  graph: "M3 4v16h18M7 15l4-5 4 3 5-7",
  jump: "M4 12h11M11 7l5 5-5 5M20 5v14",
  plus: "M12 5v14M5 12h14",
  tick: "M5 13l4 4L19 7",
  send: "M4 12l16-8-6 16-3-7z",
  friend: "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2 20c0-8 14-8 14 0M16 4c4 1 4 6 0 7M18 14c3 1 4 3 4 6",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zM12 6v14",
  play: "M7 4l13 8-13 8z",
  file: "M6 3h8l4 4v14H6zM14 3v4h4",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2",
  key: "M7 8a4 4 0 100 8 4 4 0 000-8zM11 12h11M18 12v4M22 12v3",
  die: "M6 4h12a2 2 0 012 2v12a2 2 0 01-2 2H6a2 2 0 01-2-2V6a2 2 0 012-2zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11zM5 21h14",
};

/**
 * @param {string} name
 * @param {Record<string, string>} [paths] a game's own icons
 */
export function icon(name, paths = PATHS) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", paths[name]);
  return svg;
}
