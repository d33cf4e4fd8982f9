"""What a player can type besides moves: one table for dispatch, help and completion."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from forgehall import fold, protocol

from ..clocks import Claim
from .reading import read, suggest
from .session import Session
from .steps import SEPARATOR, Step, being_typed, bind, split
from .wording import describe_options, legend, look

HOW_TO_MOVE = (
    "Type a move's number or its words. Any part of a name will do, and so will the start of a word. "
    "You can add the answer to the move's first question on the same line. "
    "`;` joins moves, `all` after a verb makes every such move, and `1 4` picks two answers."
)
_ONLY_IN_PLAY = ("undo", "redo", "cancel", "say", "concede", "rematch")


@dataclass(frozen=True)
class Command:
    usage: str
    help: str
    run: Callable[[Session, str], None]


def commands(session: Session) -> dict[str, Command]:
    """Return the standing commands and the game's own questions, by name."""
    queries = session.seat.view.queries
    asked = {name: Command(name, help, partial(_query, name)) for name, help in queries.items()}
    return asked | _STANDING | (_ABOUT_TIME if session.times() else {})


def enter(session: Session, line: str) -> None:
    """Act on a line that the player typed."""
    line = " ".join(line.split())
    if session.intercept(line):
        return
    if not line and not (line := session.default_line()):
        return
    parts = _parts(line)
    if not parts:
        return
    if not session.mover.is_busy:
        later = [bind(part, session.seat.decision) for part in parts[1:]]
        session.mover.begin([Step(parts[0]), *later], partial(_perform, session))
    elif len(parts) > 1 or not _command_meant(session, parts[0]):
        session.mover.wait_with(partial(enter, session, line))
    else:
        _perform(session, Step(parts[0]))


def _parts(line: str) -> list[str]:
    """Split a line into moves and commands. All that follows `say` is talk."""
    talk = re.search(rf"(?:^|{SEPARATOR}) ?(say .*)", line, re.IGNORECASE)
    return [*split(line[: talk.start()]), talk[1]] if talk else split(line)


def _perform(session: Session, step: Step) -> None:
    if not step.fixed and (name := _command_meant(session, step.text)):
        if session.guide:
            session.guide.notice(step.text if step.text.lower() == session.guide.expected else name)
        commands(session)[name].run(session, step.text.partition(" ")[2])
    else:
        session.mover.move(step, list(commands(session)))


def completions(session: Session, line: str) -> list[str]:
    """Return the whole lines that a half-typed one may become."""
    finished, last = being_typed(line)
    return [finished + part for part in _completions(session, last)]


def _completions(session: Session, line: str) -> list[str]:
    first, space, words = line.lstrip().lower().partition(" ")
    decision, view = session.seat.decision, session.seat.view
    if space and first in ("look", "why", "help"):
        rows = [row for area in view.areas for row in area.rows]
        names = [piece.name for row in rows for piece in row.pieces] + [row.title for row in rows if first == "look"]
        return [f"{first} {name}" for name in sorted(set(map(fold, names))) if f" {fold(words)}" in f" {name}"]
    readings = suggest(line, decision) if decision else []
    lines = [reading.line for reading in readings]
    if len(readings) == 1 and line.strip() == lines[0] and not readings[0].sequel:
        lines = [f"{lines[0]} {sequel}" for sequel in readings[0].option.then] or lines
    return lines + [name for name in commands(session) if first and not space and name.startswith(first)]


def _command_meant(session: Session, line: str) -> str | None:
    decision, first = session.seat.decision, line.partition(" ")[0].lower()
    first = _ALIASES.get(first, first)
    readings = read(line, decision) if decision else []
    if first in commands(session):
        # A card may be called "Help from Future Self": it takes more than the command's word to pick it.
        is_move = any(each.line == line.lower() or (" " in line and not each.rest) for each in readings)
        return None if is_move else first
    starts_a_move = decision is not None and bool(suggest(first, decision))
    names = [name for name in commands(session) if name.startswith(first)]
    return names[0] if len(names) == 1 and not starts_a_move and not readings else None


def _moves(session: Session, words: str) -> None:
    def describe() -> str:
        decision = session.seat.decision
        return "\n".join([decision.prompt, *describe_options(decision, words)]) if decision else session.status()

    session.display.follow(describe)


def _look(session: Session, words: str) -> None:
    seat, missing = session.seat, f"Nothing that you can see is called `{words[:80]}`."

    def find() -> str:
        return look(seat.view, seat.update.seat, words) if seat.update else ""

    if not seat.update or not fold(words):
        session.display.show_table()
    elif find():
        session.display.follow(lambda: find() or missing)
    else:
        session.ask("help", words, missing)


def _legend(session: Session, words: str) -> None:
    session.say(legend(session.seat.view))


def _log(session: Session, words: str) -> None:
    session.display.show_log()


def _why(session: Session, words: str) -> None:
    session.ask("why", words, "The game has no answer to that. Name something on the table, or a move.")


def _hint(session: Session, words: str) -> None:
    session.ask("hint", "", "There is no hint to give now.")


def _help(session: Session, words: str) -> None:
    known = commands(session)
    if not words:
        is_replay = session.seat.decision is not None and bool(session.seat.decision.default)
        useful = [command for name, command in known.items() if not (is_replay and name in _ONLY_IN_PLAY)]
        width = max(len(command.usage) for command in useful)
        listed = [f"  {each.usage:{width}}  {each.help}" for each in useful]
        session.say("\n".join([*_how_to_move(session), *listed]))
    elif command := known.get(words.lower()):
        session.say(f"{command.usage}: {command.help}")
    else:
        session.ask("help", words, f"No term or card is called `{words[:80]}`.")


def _how_to_move(session: Session) -> list[str]:
    """A decision with a default, such as a replay's, has standing options that are commands to the player."""
    decision = session.seat.decision
    if not decision or not decision.default:
        return [HOW_TO_MOVE]
    offered = ", ".join(f"`{option.words}`" for option in decision.options)
    return [f"Type {offered}. Enter alone is `{session.default_line()}`."]


def _query(topic: str, session: Session, words: str) -> None:
    session.ask(topic, words, "The game has no answer to that.")


def _undo(session: Session, words: str) -> None:
    session.mover.take_back()


def _cancel(session: Session, words: str) -> None:
    if (decision := session.seat.decision) and decision.mid_move:
        session.mover.take_back()
    else:
        session.mover.stop("No move is half made. `undo` takes back your last one.", "error")


def _redo(session: Session, words: str) -> None:
    session.send(protocol.Redo())


def _say(session: Session, words: str) -> None:
    if words:
        session.post(protocol.Chat(words))
    else:
        session.mover.stop("Say what? Put the words after `say`.", "error")


def _concede(session: Session, words: str) -> None:
    session.confirmations.confirm("concede", "Give up this game?", lambda: session.send(protocol.Concede()))


def _rematch(session: Session, words: str) -> None:
    session.post(protocol.Rematch())


def _clock(session: Session, words: str) -> None:
    session.say("\n".join(session.times()))


def _claim(session: Session, words: str) -> None:
    session.send(Claim())


def _quit(session: Session, words: str) -> None:
    session.leave()


_STANDING = {
    command.usage.split()[0]: command
    for command in (
        Command("moves [WORDS]", "List your options in full, or those with these words.", _moves),
        Command("look [NAME]", "Read a card or a pile (`look my discard`), or see the table.", _look),
        Command("legend", "Learn what the short marks on the table mean.", _legend),
        Command("log", "Read all that has happened.", _log),
        Command("why WORDS", "Learn what makes up a number, or what forbids a move.", _why),
        Command("hint", "Ask a bot for a plan and its reasons. It sees what you see.", _hint),
        Command("help [WORD]", "Look up a term or a card.", _help),
        Command("undo", "Take back your last move.", _undo),
        Command("redo", "Make it again.", _redo),
        Command("cancel", "Take back a half-made move.", _cancel),
        Command("say TEXT", "Talk to the table.", _say),
        Command("concede", "Give up the game.", _concede),
        Command("rematch", "Play again, after a network game.", _rematch),
        Command("quit", "Leave. The game is saved as you play.", _quit),
    )
}
_ABOUT_TIME = {
    "clock": Command("clock", "See the time that is left.", _clock),
    "claim-win": Command("claim-win", "Win the game from a player who has stayed away.", _claim),
}
_ALIASES = {"?": "help", "exit": "quit", "table": "look", "show": "look", "inspect": "look", "options": "moves"}
