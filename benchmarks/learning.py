"""Measures the steps a second of the PettingZoo environment. The figures are in docs/learning.md.

python benchmarks/learning.py keyforge --steps 10000
"""

import argparse
from time import process_time

from forgehall import Chance
from forgehall_learning import pettingzoo_env


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--steps", type=int, default=10_000)
    given = parser.parse_args()

    env, chance = pettingzoo_env(given.game), Chance(1)
    env.reset(seed=1)
    rates = []
    for _ in range(3):
        start = process_time()
        for _ in range(given.steps):
            observation, _, over, cut_short, _ = env.last()
            if over or cut_short:
                env.reset()
            else:
                env.step(chance.pick(observation["action_mask"].nonzero()[0]))
        rates.append(round(given.steps / (process_time() - start)))
    print(f"{len(env.action_names):,} actions, {len(env.feature_names):,} features; steps a second: {sorted(rates)}")


if __name__ == "__main__":
    main()
