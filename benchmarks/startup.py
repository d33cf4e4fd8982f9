"""Times `forgehall --help`, and the wait for a game's first prompt: python benchmarks/startup.py [RUNS]

The prompt is timed in an 80x24 pseudo-terminal, so this needs pexpect and a Unix system.
"""

import os
import resource
import statistics
import sys
import tempfile
import time

import pexpect

CASES = (
    ("--help", "Commands:", 0.25),
    ("play --seed 1 --first 1", "Mulligan", 1.0),
    ("play --seed 1 --first 2", "Mulligan", 1.0),  # The bot decides on its hand before the prompt comes.
    ("play kings-forge --seed 1", "Tab completes", 1.0),
)


def time_until(arguments: str, sign: str, home: str) -> tuple[float, float]:
    """Return the seconds on the clock, and of CPU, until `sign` is on the screen."""
    environment = os.environ | {"FORGEHALL_HOME": home, "PYTHONPYCACHEPREFIX": home, "TERM": "xterm-256color"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
    command = ["-c", "from forgehall_cli.main import main; main()", *arguments.split()]
    cpu_before, start = cpu_of_children(), time.perf_counter()
    child = pexpect.spawn(sys.executable, command, env=environment, dimensions=(24, 80))
    child.expect_exact(sign)
    clock = time.perf_counter() - start
    child.close(force=True)
    return clock, cpu_of_children() - cpu_before


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 9
    print(f"{f'Median of {runs} runs':38}  clock    CPU   goal")
    with tempfile.TemporaryDirectory() as home:
        for arguments, sign, goal in CASES:
            times = [time_until(arguments, sign, home) for _ in range(runs + 1)][1:]  # The first warms the caches.
            clock, cpu = map(statistics.median, zip(*times, strict=True))
            print(f"forgehall {arguments:28}  {clock:.2f}s  {cpu:.2f}s  {goal:.2f}s")


if __name__ == "__main__":
    main()
