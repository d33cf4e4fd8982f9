/** The browser tab's title and icon say when the player is wanted. */

/** @param {import("./table.js").Table | undefined} table none once the player has left */
export function showTurnInTab(table) {
  const isWanted = !table?.review && Boolean(table?.decision || table?.session.request);
  const state = isWanted ? "● Your turn" : table?.review ? "Review" : table?.session.update?.result && "Game over";
  const title = [state, table?.title, "forgehall"].filter(Boolean).join(" · ");
  if (document.title === title) return;
  document.title = title;
  document.querySelector("link[rel=icon]")?.setAttribute("href", isWanted ? "icon-turn.svg" : "icon.svg");
}
