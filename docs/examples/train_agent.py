"""Teaches a small agent KeyForge by self-play, through PettingZoo, and matches it against the `random` bot.

The agent scores each legal action by a few features, and learns by natural policy gradient from how much its lead
grows in the rest of its turn.

python docs/examples/train_agent.py [--rounds N] [--games N]
"""

import argparse

import numpy as np

from forgehall_learning import pettingzoo_env

VERBS = ["play", "discard", "reap", "fight", "use", "end", "pick", "house"]
COLUMNS = ["mine", "creature", "bonus_aember"]
WORTH = {"keys": 6, "aember": 1, "creatures": 1}
STEPS_A_ROUND = 1000


class Agent:
    def __init__(self, env):
        self.actions = [name.partition(" ") for name in env.action_names]
        self.at = {name: place for place, name in enumerate(env.feature_names)}
        self.weights = np.zeros(len(VERBS) * (1 + len(COLUMNS)))

    def describe(self, seen, action):
        """Return an action's features: those of its card or house, in the block of its verb."""
        verb, _, what = self.actions[action]
        blocks = np.zeros((len(VERBS), 1 + len(COLUMNS)))
        if verb == "house":
            first = self.at["cards.my_card0.id"]
            cards = seen[first:].reshape(-1, self.at["cards.my_card1.id"] - first)
            house, mine, hand, battleline = (
                cards[:, self.at[f"cards.my_card0.{column}"] - first]
                for column in (f"house_{what}", "mine", "hand", "battleline")
            )
            blocks[-1, :2] = (house * mine) @ hand, (house * mine) @ battleline
        elif verb in VERBS:
            places = [self.at.get(f"cards.{what}.{column}") for column in COLUMNS]
            blocks[VERBS.index(verb)] = [1, *(0 if place is None else seen[place] for place in places)]
        return blocks.ravel()

    def options(self, observation):
        legal = np.flatnonzero(observation["action_mask"])
        return legal, np.array([self.describe(observation["observation"], action) for action in legal])

    def act(self, observation):
        legal, features = self.options(observation)
        return legal[np.argmax(features @ self.weights)]

    def lead(self, observation):
        seen = observation["observation"]
        return sum(
            worth * (seen[self.at[f"my.{name}"]] - seen[self.at[f"their.{name}"]]) for name, worth in WORTH.items()
        )

    def learn(self, env, random):
        """Play both seats for a round, and move toward the choices that gained more than the others on offer."""
        choices, gains, leads = [], [], []
        while len(gains) < STEPS_A_ROUND:
            mover, (observation, _, over, cut_short, _) = env.agent_selection, env.last()
            if over or cut_short:
                env.reset()
                continue
            legal, features = self.options(observation)
            scores = features @ self.weights
            odds = np.exp(scores - scores.max())
            odds /= odds.sum()
            choice = random.choice(len(legal), p=odds)
            choices.append(features[choice] - odds @ features)
            leads.append(self.lead(observation))
            env.step(legal[choice])
            if env.agent_selection != mover or env.terminations[mover] or env.truncations[mover]:
                gains += list(self.lead(env.observe(mover)) - np.array(leads))
                leads = []
        x, y = np.array(choices), np.array(gains)
        self.weights += np.linalg.solve(x.T @ x + 10 * np.eye(x.shape[1]), x.T @ (y - y.mean()))


def wins_against_random(env, agent, games):
    wins = 0
    for game in range(games):
        env.reset(seed=1000 + game)
        mine = env.possible_agents[game % 2]
        while not (env.terminations[mine] or env.truncations[mine]):
            env.step(agent.act(env.observe(mine)) if env.agent_selection == mine else env.bot_action("random"))
        wins += env.rewards[mine] > 0
    return wins


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10, help=f"rounds of training, of {STEPS_A_ROUND} steps each")
    parser.add_argument("--games", type=int, default=100, help="games against the random bot")
    given = parser.parse_args(arguments)

    env = pettingzoo_env("keyforge", expansions=["cota"], max_steps=2000)
    agent, random = Agent(env), np.random.default_rng(1)
    env.reset(seed=1)
    for _ in range(given.rounds):
        agent.learn(env, random)
    print(f"The agent won {wins_against_random(env, agent, given.games)} of {given.games} games against random.")


if __name__ == "__main__":
    main()
