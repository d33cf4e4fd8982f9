"""A real PostgreSQL of the tests' own, which listens only on a socket in a private folder."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.frontends.net.helpers import PATIENCE, eventually


def programs():
    """Return the folder of PostgreSQL's server programs. Skip the test without them, unless all tools are promised."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if found and find_spec("psycopg") and os.name == "posix":
        return Path(found).resolve().parent
    give_up = pytest.fail if os.environ.get("FORGEHALL_SKIP_NOTHING") else pytest.skip
    return give_up("PostgreSQL is missing. Install its server, and the extra `postgres`.")


class Postgres:
    def __init__(self):
        self.programs = programs()
        self.folder = Path(tempfile.mkdtemp(prefix="pg"))  # A socket's path must be short.
        self.url = f"postgresql:///postgres?user=forgehall&host={self.folder}"
        self.as_owner = {"cwd": self.folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(self.folder, "nobody")
            self.as_owner["user"] = "nobody"
        command = [self.programs / "initdb", "-D", "data", "-U", "forgehall", "-A", "trust", "-E", "UTF8"]
        subprocess.run([*command, "--no-locale", "--no-sync"], check=True, stdout=subprocess.DEVNULL, **self.as_owner)
        self.start()

    def start(self):
        command = [self.programs / "postgres", "-D", "data", "-h", "", "-k", self.folder]
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(command, stderr=log, **self.as_owner)
        eventually(self._answers)

    def crash(self):
        """Stop with no checkpoint, so that the next start recovers from the log."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(PATIENCE)

    def remove(self):
        self.crash()
        shutil.rmtree(self.folder)

    def new_database(self):
        """Return the URL of an empty schema, which is quicker to make than a database."""
        name = f"test_{secrets.token_hex(6)}"
        query(self.url, f"CREATE SCHEMA {name}")
        return f"{self.url}&options=-csearch_path%3D{name}"

    def _answers(self):
        import psycopg

        assert self.process.poll() is None, (self.folder / "log").read_text()
        try:
            return query(self.url, "SELECT 1")
        except psycopg.OperationalError:
            return False


def query(url, sql, *values):
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(sql, values)
        return cursor.fetchall() if cursor.description else []
