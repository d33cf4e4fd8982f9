"""What a player can type besides moves: one table for dispatch, help and completion."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from forgehall import fold, nearest, protocol

from .reading import read, suggest
from .session import Session
from .wording import describe_options, either, legend, look

HOW_TO_MOVE = (
    "Type a move's number or its words. Any part of a name will do, and so will the start of a word. "
    "You can add the answer to the move's first question on the same line."
)


@dataclass(frozen=True)
class Command:
    usage: str
    help: str
    run: Callable[[Session, str], None]


def commands(session: Session) -> dict[str, Command]:
    """Return the standing commands and the game's own questions, by name."""
    queries = session.seat.view.queries
    asked = {name: Command(name, help, partial(_query, name)) for name, help in queries.items()}
    return asked | _STANDING


def enter(session: Session, line: str) -> None:
    """Act on a line that the player typed."""
    line = " ".join(line.split())
    if session.intercept(line):
        return
    if not line and not (line := session.default_line()):
        return
    first, _, words = line.partition(" ")
    if name := _command_meant(session, _ALIASES.get(first.lower(), first.lower()), line):
        if session.guide:
            session.guide.notice(name)
        commands(session)[name].run(session, words)
    else:
        session.move(line, partial(_puzzled, session, line))


def completions(session: Session, line: str) -> list[str]:
    """Return the whole lines that a half-typed one may become."""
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


def _command_meant(session: Session, first: str, line: str) -> str | None:
    decision = session.seat.decision
    readings = read(line, decision) if decision else []
    if first in commands(session):
        # A card may be called "Help from Future Self": it takes more than the command's word to pick it.
        is_move = any(each.line == line.lower() or (" " in line and not each.rest) for each in readings)
        return None if is_move else first
    starts_a_move = decision is not None and bool(suggest(first, decision))
    names = [name for name in commands(session) if name.startswith(first)]
    return names[0] if len(names) == 1 and not starts_a_move and not readings else None


def _puzzled(session: Session, line: str) -> str:
    """Say what is wrong with a line about which the game has nothing to say."""
    decision, typed = session.seat.decision, line.split()
    near: list[str] = []
    if decision and line.isdecimal():
        return f"There is no option {line[:20]}. Choose from 1 to {len(decision.options)}."
    while decision and typed and not near:
        readings = suggest(" ".join(typed), decision)
        near = [each.option.words for each in readings]
        if len(readings) == 1 and readings[0].option.then:
            near = [f"{near[0]} {sequel}" for sequel in readings[0].option.then]
        typed.pop()
    near = near or nearest(line, [*(each.words for each in (decision.options if decision else ())), *commands(session)])
    remedy = f"Did you mean {either(near)}?" if near else "Type `moves` to see your options, or `help`."
    return f"`{line[:80]}` is not a move now. {remedy}"


def _moves(session: Session, words: str) -> None:
    decision = session.seat.decision
    session.say("\n".join([decision.prompt, *describe_options(decision)]) if decision else session.status())


def _look(session: Session, words: str) -> None:
    update = session.seat.update
    if not update or not fold(words):
        session.display.show_table()
    elif found := look(update.view, update.seat, words):
        session.say(found)
    else:
        session.ask("help", words, f"Nothing that you can see is called `{words[:80]}`.")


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
        width = max(len(command.usage) for command in known.values())
        session.say("\n".join([HOW_TO_MOVE, *(f"  {each.usage:{width}}  {each.help}" for each in known.values())]))
    elif command := known.get(words.lower()):
        session.say(f"{command.usage}: {command.help}")
    else:
        session.ask("help", words, f"No term or card is called `{words[:80]}`.")


def _query(topic: str, session: Session, words: str) -> None:
    session.ask(topic, words, "The game has no answer to that.")


def _undo(session: Session, words: str) -> None:
    session.take_back()


def _cancel(session: Session, words: str) -> None:
    if (decision := session.seat.decision) and decision.mid_move:
        session.take_back()
    else:
        session.say("No move is half made. `undo` takes back your last one.", "error")


def _redo(session: Session, words: str) -> None:
    session.send(protocol.Redo())


def _say(session: Session, words: str) -> None:
    if words:
        session.post(protocol.Chat(words))
    else:
        session.say("Say what? Put the words after `say`.", "error")


def _concede(session: Session, words: str) -> None:
    session.confirm("concede", "Give up this game?", lambda: session.send(protocol.Concede()))


def _rematch(session: Session, words: str) -> None:
    session.post(protocol.Rematch())


def _quit(session: Session, words: str) -> None:
    session.leave()


_STANDING = {
    command.usage.split()[0]: command
    for command in (
        Command("moves", "List your options in full.", _moves),
        Command("look [NAME]", "Read a card or a pile (`look my discard`), or see the table.", _look),
        Command("legend", "Learn what the short marks on the table mean.", _legend),
        Command("log", "Read all that has happened.", _log),
        Command("why WORDS", "Learn what makes up a number, or what forbids a move.", _why),
        Command("hint", "Ask a bot, which sees only what you see.", _hint),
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
_ALIASES = {"?": "help", "exit": "quit", "table": "look", "show": "look", "inspect": "look", "options": "moves"}
