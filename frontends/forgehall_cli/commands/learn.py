"""`forgehall learn`."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

import click

from forgehall import Bot, Chance, Frontend, Launch, Move, Registry, Setup, Sight, UsageError, protocol
from forgehall_repl import sit
from forgehall_repl.dialogue.reading import read_words

from ..hosting.tables import local_host, new_record
from ..launch import default_bot, find_game
from ..options import frontend_option, game_argument
from ..records import new_record_path


@click.command()
@game_argument
@click.option("--lesson", "wanted", metavar="ID", help="The lesson to take. Default: the first game.")
@click.option("--list", "listing", is_flag=True, help="List the lessons.")
@frontend_option
@click.pass_obj
def learn(registry: Registry, game: str | None, wanted: str | None, listing: bool, frontend: Frontend) -> None:
    """Play a guided first game, or an expansion's lesson. Enter takes each step for you."""
    offer = find_game(registry, game)
    rules = registry.rules(offer.id)
    lessons = {lesson.id: lesson for lesson in rules.lessons()}
    if not lessons:
        raise UsageError(f"{offer.title} has no lessons.", f"Try `forgehall play {offer.id}`, and type `help`.")
    if listing:
        width = max(map(len, lessons))
        click.echo("\n".join(f"{lesson.id:{width}}  {lesson.title}" for lesson in lessons.values()))
        return
    if wanted is not None and wanted not in lessons:
        raise UsageError(f"{offer.title} has no lesson {wanted[:80]!r}.", f"Choose from {', '.join(lessons)}.")
    lesson = lessons[wanted or next(iter(lessons))]
    if later := list(lessons)[list(lessons).index(lesson.id) + 1 :]:
        onward = f"The next lesson is `forgehall learn {offer.id} --lesson {later[0]}`."
        lesson = replace(lesson, closing=f"{lesson.closing} {onward}")

    rivals = range(1, offer.seats[0])
    names = ("Learner", *(f"Rival {seat}" if len(rivals) > 1 else "Rival" for seat in rivals))
    setup = Setup(offer.id, names, expansions=tuple(each.id for each in registry.chosen(offer.id)))
    bot = registry.bot(default_bot(registry))
    record = new_record(registry, Launch(rules, setup, ("me", *(bot.id for _ in rivals))), lesson.position)
    host = local_host(registry, rules, record, new_record_path(offer.id))
    host.bots = dict.fromkeys(rivals, _scripted(lesson.replies, bot))
    host.save()
    host.play(replace(frontend, sit=partial(sit, plain=frontend.id == "plain", lesson=lesson)))


def _scripted(replies: Iterable[str], understudy: Bot) -> Bot:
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
