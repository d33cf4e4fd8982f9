import os
import subprocess
from pathlib import Path

import pytest

from tests.frontends.net.helpers import FORGEHALL, ROOT, ProcessHost, ThreadHost
from tests.frontends.net.postgres import Postgres


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Install Pig and Parlour for this test and its processes, and give them a home folder."""
    metadata = tmp_path / "site" / "parlour-1.dist-info"
    metadata.mkdir(parents=True)
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: parlour\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text("[forgehall]\nparlour = forgehall_parlour\npig = forgehall_pig\n")
    for folder in (metadata.parent, Path(__file__).with_name("plugin"), ROOT / "docs/examples/pig"):
        monkeypatch.syspath_prepend(folder)
        monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("FORGEHALL_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def postgres():
    server = Postgres()
    yield server
    server.remove()


@pytest.fixture
def database(request, tmp_path):
    """A SQLite file, unless the test is marked with `on_both_databases`."""
    if getattr(request, "param", "sqlite") == "sqlite":
        return tmp_path / "tables.sqlite3"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def unstarted(database):
    host = ThreadHost(database)
    yield host
    host.stop()


@pytest.fixture
def more_hosts():
    """Start a server on any database. It is stopped when the test ends."""
    started = []

    def start(database, **limits):
        started.append(ThreadHost(database))
        return started[-1].start(**limits)

    yield start
    for host in started:
        host.stop()


@pytest.fixture
def host(unstarted):
    return unstarted.start()


@pytest.fixture
def process_host(tmp_path):
    host = ProcessHost(tmp_path / "tables.sqlite3")
    yield host.start()
    host.stop()


@pytest.fixture
def run():
    """Start a command with pipes. It is killed when the test ends."""
    started = []

    def start(*arguments, program=FORGEHALL):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        started.append(subprocess.Popen([*program, *arguments], encoding="utf-8", **pipes))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()
