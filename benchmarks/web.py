"""The browser table's first load, and the time from a click until its result is painted.

It needs Chromium and the `test` extra, as it drives the page as the tests do.
"""

import argparse
import re
import statistics
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from playwright.sync_api import sync_playwright

from forgehall import Registry
from tests.frontends.web.helpers import CLICKER, WEB, Host, chromium_path, preset, settle, sit

GAMES = {"keyforge": "KeyForge", "kings-forge": "King's Forge"}
KINDS = {"move": "make a move", "other": "open something"}
TARGET_MS = 100
POINTING_MS = 150

# A move's result is the next change to the board or the dock. Any other click has made its change by the time it has
# bubbled up. A dot is added along with that change, and Element Timing tells when the frame that has it was presented.
STOPWATCH = """
window.times = [];
new PerformanceObserver((list) => {
  for (const { element, renderTime } of list.getEntries()) {
    times.push({ kind: element.kind, painted: renderTime - element.clicked, drawn: element.drawn - element.clicked });
    element.remove();
  }
}).observe({ type: "element" });
addEventListener("click", (event) => {
  const mark = (kind) => {
    const dot = document.createElement("div");
    Object.assign(dot, { textContent: ".", kind, clicked: event.timeStamp, drawn: performance.now() });
    dot.setAttribute("elementtiming", kind);
    dot.style.cssText = "position: fixed; top: 0; z-index: 99; pointer-events: none";
    document.body.append(dot);
  };
  if (!event.isTrusted) return;
  const answers = event.target.closest("[data-option], [data-confirm]");
  if (!answers || document.querySelector(".table").dataset.decision) return mark("other");
  const observer = new MutationObserver(() => {
    observer.disconnect();
    mark("move");
  });
  observer.observe(document.querySelector(".play"), { subtree: true, childList: true, characterData: true });
});
"""
SIZES = """() => {
  const entries = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
  return ["transferSize", "decodedBodySize"].map((size) => entries.reduce((sum, entry) => sum + entry[size], 0) / 1000);
}"""


@contextmanager
def chromium(profile):
    """Start the browser as a child. Playwright would detach it, from the priority that this run was given too."""
    flags = ["--headless", "--no-sandbox", "--disable-background-networking", "--disable-component-update"]
    command = [chromium_path(), *flags, "--remote-debugging-port=0", f"--user-data-dir={profile}", "about:blank"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process, sync_playwright() as playwright:
        try:
            address = next(found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line)))
            process.stderr.close()
            yield playwright.chromium.connect_over_cdp(address)
        finally:
            process.terminate()


def first_load(browser, host, title):
    """Return the kB sent and unpacked, from an empty cache up to the first decision of a game."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(host.url)
        page.locator(".game-tile", has_text=title).click()
        page.get_by_role("button", name="Play a bot").click()
        settle(page)
        return page.evaluate(SIZES)


def click_times(browser, host, game, seed, most):
    """Play one game, for `most` clicks at most, with a real mouse and animations on. The bot's turns are skipped."""
    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        page = context.new_page()
        page.add_init_script(path=CLICKER)
        page.add_init_script(STOPWATCH)
        preset(page, pace="fast")
        sit(page, host, host.table(game, seed, ("me", "greedy"), Registry().expansions(game)))
        for step in range(most):
            page.keyboard.press("s")
            if (point := page.evaluate("seed => clicker.aim(seed)", step)) is None:
                break
            page.mouse.move(*point)
            page.wait_for_timeout(POINTING_MS)
            page.mouse.click(*point)
            page.wait_for_function("clicks => times.length === clicks", arg=step + 1, polling=TARGET_MS)
        return page.evaluate("times")


def report(label, times):
    painted, drawn = ([each[part] for each in times] for part in ("painted", "drawn"))
    most = statistics.quantiles(painted, n=20, method="inclusive")[-1]
    print(
        f"  {len(times)} {label}: median {statistics.median(painted):.0f} ms"
        f" ({statistics.median(drawn):.0f} ms until the page has changed), 95% within {most:.0f} ms,"
        f" slowest {max(painted):.0f} ms; {sum(each < TARGET_MS for each in painted)} under {TARGET_MS} ms",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clicks", type=int, default=200, help="for each game, 20 or more (default: 200)")
    parser.add_argument("--game", choices=GAMES, help="only this one")
    options = parser.parse_args()
    if options.clicks < 20:
        parser.error("give 20 clicks or more")
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        chromium(Path(home) / "browser") as browser,
    ):
        host = Host(Path(home), *WEB)
        try:
            for game in [options.game] if options.game else GAMES:
                sent, unpacked = first_load(browser, host, GAMES[game])
                print(f"{GAMES[game]}: the first load is {sent:.0f} kB, or {unpacked:.0f} kB unpacked (target: 300 kB)")
                times, seeds = [], count(1)
                while len(times) < options.clicks:
                    times += click_times(browser, host, game, next(seeds), options.clicks - len(times))
                report("clicks", times)
                for kind, does in KINDS.items():
                    report(f"that {does}", [each for each in times if each["kind"] == kind])
        finally:
            host.stop()


if __name__ == "__main__":
    main()
