"""Times `deck rank`, and measures how well two seeds agree. The figures are in docs/simulation.md.

python benchmarks/ranking.py [ARGUMENT OF deck rank]...
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import correlation


def rank(seed: int) -> dict[str, int]:
    """Run the command, and return each deck's place."""
    command = [
        Path(sys.executable).with_name("forgehall"),
        "deck",
        "rank",
        *sys.argv[1:],
        "--seed",
        str(seed),
        "--json",
    ]
    before = os.times()
    data = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    after, ranking = os.times(), data["ranking"]
    seconds = after.children_user + after.children_system - before.children_user - before.children_system
    games, reach = [each["games"] for each in ranking], max(each["interval"][1] - each["rate"] for each in ranking)
    print(
        f"Seed {seed}: {len(ranking)} decks, {data['games']:,} games ({data['unfinished']} unfinished), "
        f"{min(games):,} to {max(games):,} a deck, rates from {ranking[-1]['rate']:.1%} to {ranking[0]['rate']:.1%} "
        f"within {reach:.1%}; {seconds:.0f} s of CPU, {after.elapsed - before.elapsed:.0f} s by the clock."
    )
    return {each["deck"]: place for place, each in enumerate(ranking)}


def main() -> None:
    first, second = rank(1), rank(2)
    print(f"Rank correlation: {correlation(list(first.values()), [second[deck] for deck in first]):.3f}")


if __name__ == "__main__":
    main()
