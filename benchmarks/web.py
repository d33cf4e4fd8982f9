"""The browser table's first load, and the time from a click to the frame that shows its result.

It needs Chromium and the `test` extra, as it drives the page as the tests do.
"""

import statistics
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from forgehall import Registry
from tests.frontends.web.helpers import CLICKER, WEB, Host, chromium, preset, settle, sit

GAMES = {"keyforge": "KeyForge", "kings-forge": "King's Forge"}
SEED = 1

# A move's result is the next change to the board or the dock; any other click's is in the very next frame.
STOPWATCH = """
window.times = { move: [], other: [] };
addEventListener("click", (event) => {
  const answers = event.target.closest("[data-option], [data-confirm]");
  const note = (kind) => times[kind].push(performance.now() - event.timeStamp);
  const stop = (kind) => requestAnimationFrame(() => setTimeout(note, 0, kind));
  if (!answers || document.querySelector(".table").dataset.decision) return stop("other");
  const observer = new MutationObserver(() => {
    observer.disconnect();
    stop("move");
  });
  observer.observe(document.querySelector(".play"), { subtree: true, childList: true, characterData: true });
});
"""
SIZES = """() => {
  const entries = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
  return ["transferSize", "decodedBodySize"].map((size) => entries.reduce((sum, entry) => sum + entry[size], 0) / 1000);
}"""


def first_load(browser, host, title):
    """Return the kB sent and unpacked, from an empty cache up to the first decision of a game."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(host.url)
        page.locator(".game-tile", has_text=title).click()
        page.get_by_role("button", name="Play a bot").click()
        settle(page)
        return page.evaluate(SIZES)


def click_times(browser, host, game):
    """Play a whole game with a real mouse and with animations on. The other player's turns are skipped."""
    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        page = context.new_page()
        page.add_init_script(path=CLICKER)
        page.add_init_script(STOPWATCH)
        preset(page, pace="fast")
        sit(page, host, host.table(game, SEED, ("me", "greedy"), Registry().expansions(game)))
        for step in range(5000):
            page.keyboard.press("s")
            page.wait_for_timeout(300)  # Nobody clicks faster, and cards have stopped sliding by then.
            if (point := page.evaluate("seed => clicker.aim(seed)", step)) is None:
                break
            page.mouse.click(*point)
        return page.evaluate("times")


def main():
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        host = Host(Path(home), *WEB)
        try:
            for game, title in GAMES.items():
                sent, unpacked = first_load(browser, host, title)
                print(f"{title}: the first load is {sent:.0f} kB, or {unpacked:.0f} kB unpacked (target: 300 kB)")
                for kind, times in click_times(browser, host, game).items():
                    median, most = statistics.median(times), statistics.quantiles(times, n=20)[-1]
                    clicks = "make a move" if kind == "move" else "open something"
                    print(
                        f"  {len(times)} clicks that {clicks}: median {median:.0f} ms, 95% within {most:.0f} ms",
                        flush=True,
                    )
        finally:
            host.stop()


if __name__ == "__main__":
    main()
