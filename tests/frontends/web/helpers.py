"""Real servers in processes of their own, and ways to sit at them."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import httpx
import msgpack
import pytest
from playwright.sync_api import sync_playwright

from forgehall import Record, Setup

ROOT = Path(__file__).parents[3]
FORGEHALL = [sys.executable, "-c", "from forgehall_cli.main import main; main()"]
CROWDED = tomllib.loads((ROOT / "tests/frontends/repl/crowded.toml").read_text(encoding="utf-8"))
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
WEB = ("web", "--no-browser", "--listen", "127.0.0.1:PORT")
SERVE = ("serve", "--listen", "127.0.0.1:0", "--web", "127.0.0.1:PORT")
CLICKER = Path(__file__).with_name("clicker.js")
AXE = ROOT / "node_modules/axe-core/axe.min.js"
SETTLED = '.table:not([data-decision=""]), .table[data-over]'
CAUGHT_UP = ".log:not([aria-busy])"

_numbers = count()


def lacking(what, remedy):
    """Skip a test for want of a tool. Where every tool is meant to be installed, fail it."""
    if os.environ.get("FORGEHALL_SKIP_NOTHING"):
        pytest.fail(f"{what} is missing. {remedy}")
    pytest.skip(f"{what} is missing. {remedy}")


def chromium_path():
    """Find this computer's own Chromium. Playwright downloads none."""
    names = (os.environ.get("FORGEHALL_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        lacking("Chromium", "Install it, or set FORGEHALL_CHROMIUM to its path.")
    return path


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=["--disable-background-networking"])
        yield browser
        browser.close()


class Host:
    """`forgehall web` or `forgehall serve`, with a home folder of its own and the Pig example installed."""

    def __init__(self, home, *arguments, **variables):
        self.home, self.arguments = home, arguments
        about = home / "plugins/pig-1.dist-info"
        about.mkdir(parents=True, exist_ok=True)
        (about / "METADATA").write_text("Metadata-Version: 2.1\nName: pig\nVersion: 1\n")
        (about / "entry_points.txt").write_text("[forgehall]\npig = forgehall_pig\n")
        paths = os.pathsep.join(map(str, [about.parent, ROOT / "docs/examples/pig"]))
        # No test may reach the real Master Vault, whatever goes wrong: nothing listens on this port.
        own = {"FORGEHALL_HOME": str(home), "PYTHONPATH": paths, "FORGEHALL_MASTER_VAULT": "http://127.0.0.1:1"}
        self.environment = os.environ | own | variables
        self.port = 0
        self.start()

    def start(self):
        arguments = [each.replace("PORT", str(self.port)) for each in self.arguments]
        with (self.home / "errors.txt").open("a") as errors:
            self.process = subprocess.Popen(
                [*FORGEHALL, *arguments], env=self.environment, stdout=subprocess.PIPE, stderr=errors, text=True
            )
        for line in self.process.stdout:
            if found := re.search(r"table is at ((https?://[^/]*?(?::(\d+))?/)(?:#/unlock/(\w+))?)", line):
                self.address, self.url, self.port, self.key = found[1], found[2], int(found[3] or 0), found[4]
                return
        raise AssertionError(self.errors())

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
        (self.home / "errors.txt").unlink()  # Python warns there of what a killed process left behind.

    def stop(self):
        self.process.terminate()
        self.process.wait(30)
        self.process.stdout.close()
        assert not self.errors()

    def errors(self):
        return (self.home / "errors.txt").read_text()

    def post(self, route, body=None, *, key="", **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        headers |= {"Authorization": f"Bearer {key}"} if key else {}
        content = msgpack.packb(body or {})
        return httpx.post(f"{self.url}api/{route}", content=content, headers=headers, timeout=60, trust_env=False)

    def call(self, route, body=None, **options):
        return msgpack.unpackb(self.post(route, body, **options).raise_for_status().content)

    def run(self, *arguments, **options):
        return subprocess.run(
            [*FORGEHALL, *arguments], env=self.environment, check=True, capture_output=True, **options
        )

    def save(self, game, seed=0, seats=("me", "random"), expansions=(), position=None, **settings):
        """Store a game that has not begun. A table opened from it has a known seed, as no other table has."""
        names = ("Ada", "Ben", "Cy", "Di")[: len(seats)]
        return self.store(Record(Setup(game, names, seed, tuple(expansions), settings), seats, position=position))

    def store(self, record):
        path = self.home / "records" / f"game-{next(_numbers)}.forgehall"
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(record.to_bytes())
        return path.name

    def table(self, game, *arguments, **options):
        return self.call("saved/resume", {"file": self.save(game, *arguments, **options)}, key=self.key)["code"]


def sit(page, host, code):
    page.goto(f"{host.url}#/table/{code}")
    page.get_by_role("button", name="Take a seat").click()
    page.wait_for_selector(".table")
    return page


def take_seat(page, host, code, game):
    """As `sit`, without the invitation's screen."""
    if not page.url.startswith(host.url):
        page.goto(host.url)
    page.evaluate(
        """async ([code, game]) => {
            (await import(new URL("net/seats.js", location.href))).holdSeat(code, { game });
            location.hash = `#/table/${code}`;
            await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
        }""",
        [code, game],
    )


def settle(page):
    page.wait_for_selector(SETTLED)
    page.wait_for_selector(CAUGHT_UP, state="attached")


def log_text(page):
    page.wait_for_selector(CAUGHT_UP)
    return page.locator(".log").inner_text()


def spare_painting(page):
    """Painting is much of a long game's cost. The board and the dock are laid out and take clicks as ever."""
    page.evaluate("clicker.sparePainting()")


def click_randomly(page, seed=0, **options):
    return page.evaluate("options => clicker.play(options)", {"seed": seed, **options})


def press_to_the_end(page, press):
    """Play a whole game with a real mouse or finger."""
    for step in range(3000):
        if (point := page.evaluate("seed => clicker.aim(seed)", step)) is None:
            return step
        press(*point)
    raise AssertionError(f"The game does not end: {page.locator('.table').text_content()[-1500:]}")


def serious_findings(page):
    if not AXE.exists():
        lacking("axe-core", "Run `npm ci`.")
    if not page.evaluate("Boolean(window.axe)"):
        page.evaluate(f"() => {{ {AXE.read_text(encoding='utf-8')} }}")
    found = page.evaluate("axe.run({ resultTypes: ['violations'], preload: false }).then(run => run.violations)")
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    return [(each["id"], [node["target"] for node in each["nodes"][:3]]) for each in serious]


def card(page, name):
    return page.locator(".board [data-piece]", has_text=re.compile(f"^{name}[.]")).first


def move(page, name, label):
    card(page, name).click()
    page.locator(".sheet [data-option]", has_text=label).click()
    settle(page)


def menu(page, item):
    page.get_by_role("button", name="Menu", exact=True).click()
    page.get_by_role("button", name=item).click()


def preset(page, **values):
    """Give the page these remembered values whenever it loads."""
    for name, value in values.items():
        page.add_init_script(f"try {{ localStorage['forgehall.{name}'] = {json.dumps(json.dumps(value))} }} catch {{}}")
