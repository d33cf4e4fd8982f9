"""Sets up a lesson, for any frontend."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace

from forgehall import Bot, Chance, Game, Launch, Lesson, Move, Record, Registry, Setup, Sight, protocol
from forgehall_repl.dialogue.reading import read_words

from ..launch import default_bot
from .tables import new_record


def lesson_record(registry: Registry, game: Game, lesson: Lesson) -> Record:
    """Seat the learner first, and the default bot everywhere else."""
    rivals = range(1, game.seats[0])
    names = ("Learner", *(f"Rival {seat}" if len(rivals) > 1 else "Rival" for seat in rivals))
    setup = Setup(game.id, names, expansions=tuple(each.id for each in registry.chosen(game.id)))
    seats = ("me", *(default_bot(registry) for _ in rivals))
    return new_record(registry, Launch(registry.rules(game.id), setup, seats), lesson.position)


def scripted_bot(replies: Iterable[str], understudy: Bot) -> Bot:
    """Make a bot that types `replies`, and hands over when they run out or the learner has left the script."""
    lines, plan = deque(replies), ""

    def choose(sight: Sight, chance: Chance) -> Move:
        nonlocal plan
        options = tuple(sight.options())
        readings = read_words(plan, protocol.Decision(0, "", options, mid_move=True)) if plan else []
        if len(readings) != 1 and lines:
            readings = read_words(lines.popleft(), protocol.Decision(0, "", options, mid_move=True))
        if len(readings) != 1:
            lines.clear()
            plan = ""
            return understudy.choose(sight, chance)
        plan = readings[0].plan
        return sight.moves()[options.index(readings[0].option)]

    return replace(understudy, choose=choose)
