"""Registers the bots and the commands that play them against each other."""

from collections.abc import Iterable
from functools import partial

from forgehall import Bot, Command, hookimpl, lazy

from .players.search import choose_as_a_beginner, choose_by_search
from .players.simple import choose_greedily, choose_quickly, choose_randomly
from .review.coach import SearchCoach


@hookimpl
def forgehall_bots() -> Iterable[Bot]:
    search = partial(choose_by_search, steps=1800)
    hard_search = partial(choose_by_search, steps=9000)
    coach = SearchCoach(search, plan=partial(choose_by_search, steps=400))
    return (
        Bot("search", "Plays like a regular, in under a second a turn.", search, order=10, coach=coach),
        Bot("search-easy", "Makes a beginner's mistakes.", choose_as_a_beginner, order=20),
        Bot("search-hard", "Thinks up to five times as long as search.", hard_search, order=30),
        Bot("greedy", "Takes the move that looks best right now.", choose_greedily, order=50),
        Bot("quick", "Plays by learned habit, with no looking ahead.", choose_quickly, order=55),
        Bot("random", "Picks any move that does something.", choose_randomly, order=60),
    )


@hookimpl
def forgehall_commands() -> Iterable[Command]:
    return (
        Command(
            "simulate",
            "Play bots against each other.",
            lazy("forgehall_bots.commands.simulate", "simulate"),
            default_seats=("greedy",),
        ),
        Command("deck rank", "Rank decks by letting a bot play them.", lazy("forgehall_bots.commands.rank", "rank")),
    )
