"""`forgehall learn`."""

from dataclasses import replace
from functools import partial

import click

from forgehall import Frontend, Registry, UsageError
from forgehall_repl import sit

from ..hosting.lessons import lesson_record, scripted_bot
from ..hosting.tables import local_host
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

    record = lesson_record(registry, offer, lesson)
    host = local_host(registry, rules, record, new_record_path(offer.id))
    host.bots = dict.fromkeys(host.bots, scripted_bot(lesson.replies, registry.bot(default_bot(registry))))
    host.save()
    host.play(replace(frontend, sit=partial(sit, plain=frontend.id == "plain", lesson=lesson)))
