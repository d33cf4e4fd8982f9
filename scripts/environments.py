"""Makes the virtual environments that `scripts/play` and `scripts/test` run in."""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def run_in(folder, requirements, program):
    """Install `requirements` in the environment `folder` unless that is done, then run `program` from it."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"forgehall needs Python 3.11 or later, and this is {sys.version.split()[0]}. Install a newer one.")
    programs = ROOT / folder / ("Scripts" if os.name == "nt" else "bin")
    stamp = ROOT / folder / "installed-from"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + str(ROOT).encode()).hexdigest()
    if not stamp.exists() or stamp.read_text() != wanted:
        print(f"Setting up {folder}, which takes a moment the first time...", file=sys.stderr)
        _step([sys.executable, "-m", "venv", str(ROOT / folder)])
        _step([str(programs / "python"), "-m", "pip", "install", "-q", "--disable-pip-version-check", *requirements])
        stamp.write_text(wanted)
    command = [str(programs / program), *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the program's to handle.
    sys.exit(subprocess.call(command))


def _step(command):
    quiet = {"stdin": subprocess.DEVNULL, "stdout": sys.stderr}
    if subprocess.call(command, cwd=ROOT, env={**os.environ, "FORGEHALL_COMPILE": "0"}, **quiet):
        sys.exit("Setting up failed, for the reason above. Check that Python has venv and can reach PyPI; then retry.")
