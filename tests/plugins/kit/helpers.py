"""Makes a plugin's folder visible as pip would, without building it."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
PROGRAMS = {
    "forgehall": [sys.executable, "-c", "from forgehall_cli.main import main; main()"],
    "python": [sys.executable],
}
PATIENCE = 300


class Machine:
    """Runs commands with the plugins that it was given, and a home folder of its own."""

    def __init__(self, folder, bytecode):
        self.folder = folder
        self.bytecode = bytecode
        self.paths = [folder / "site"]

    def install(self, package):
        project = tomllib.loads((package / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        metadata = self.paths[0] / f"{project['name'].replace('-', '_')}-{project['version']}.dist-info"
        metadata.mkdir(parents=True)
        (metadata / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
        entries = [f"{name} = {module}" for name, module in project["entry-points"]["forgehall"].items()]
        (metadata / "entry_points.txt").write_text("\n".join(["[forgehall]", *entries]))
        self.paths.append(package)

    def start(self, program, *arguments, cwd=None):
        env = {name: value for name, value in os.environ.items() if not name.startswith(("FORGEHALL", "PYTEST"))}
        env |= {"FORGEHALL_HOME": str(self.folder / "home"), "PYTHONPATH": os.pathsep.join(map(str, self.paths))}
        env |= {"PYTHONUTF8": "1", "PYTEST_ADDOPTS": "-p no:cacheprovider -p no:hypothesispytest -p no:xdist"}
        # Compiling the cards anew for each command would take most of the time.
        env |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(self.bytecode)}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        command = [*PROGRAMS[program], *arguments]
        return subprocess.Popen(command, cwd=cwd or self.folder, env=env, encoding="utf-8", **pipes)

    def run(self, *command, typed="", cwd=None):
        return finish(self.start(*command, cwd=cwd), typed)


def finish(process, typed=""):
    """Return what a process prints from now on. It must end well."""
    with process:
        try:
            output, _ = process.communicate(typed, timeout=PATIENCE)
        finally:
            process.kill()
    assert process.returncode == 0, output
    return output


@pytest.fixture
def machine(tmp_path, tmp_path_factory):
    return Machine(tmp_path, tmp_path_factory.getbasetemp() / "bytecode")
