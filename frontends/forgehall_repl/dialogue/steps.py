"""Breaks a line into the steps that it asks for: `a; b`, `reap all`, `1 4`."""

from dataclasses import dataclass, replace

from forgehall import Option, fold
from forgehall.protocol import Decision

from .reading import SIDES, Reading, read, read_words, verb

SEPARATOR = ";"
_NO_PICKS = ("done", "no")


@dataclass(frozen=True)
class Step:
    """Part of a line. Numbers shift as moves are made, so it keeps what it `meant` when it was typed.

    A step that is `fixed` may mean nothing else. One that `picks` answers the same question as the step before it.
    `answer` is for the move's first question, if it turns out to ask one.
    """

    text: str
    meant: Reading | None = None
    fixed: bool = False
    picks: bool = False
    answer: str = ""

    def readings(self, decision: Decision) -> list[Reading]:
        if self.meant:
            same = tuple(each for each in decision.options if each.name == self.meant.option.name)
            if same and not (self.meant.sequel or self.meant.rest):
                return _answered(same[0], self.answer, decision) or [Reading(same[0])]
            if same:
                return read_words(replace(self.meant, option=same[0]).line, replace(decision, options=same))
        return [] if self.fixed else read(self.text, decision)


def split(line: str) -> list[str]:
    return [part.strip() for part in line.split(SEPARATOR) if part.strip()]


def being_typed(line: str) -> tuple[str, str]:
    """Return the finished parts of a half-typed line, and its last part."""
    last = line.rpartition(SEPARATOR)[2].lstrip()
    return line.removesuffix(last), last


def bind(text: str, decision: Decision | None) -> Step:
    """Tie part of a line to the option that it names in the list that the player sees."""
    readings = read(text, decision) if decision else []
    by_number = text.split()[0].isdecimal()
    if len(readings) != 1 or (decision and expand(text, decision)):
        return Step(text, fixed=by_number)
    return Step(readings[0].line if by_number else text, readings[0], fixed=by_number)


def expand(text: str, decision: Decision) -> list[Step]:
    """Return the steps of `VERB all`, or of several picks. Any other text has none."""
    if any(option.words == fold(text) for option in decision.options):
        return []
    return _picks(text, decision) if decision.mid_move else _each_with_verb(fold(text).split(), decision)


def _picks(text: str, decision: Decision) -> list[Step]:
    typed, options = text.replace(",", " ").lower().split(), decision.options
    picked: list[Option] = []
    if typed == ["all"] and decision.purpose.facts.get("left"):
        picked = [each for each in options if (each.verb or each.words) not in _NO_PICKS]
    elif len(typed) > 1 and not read_words(text, decision):
        numbered = {str(number): option for number, option in enumerate(options, 1)}
        picked = [numbered[word] for word in typed] if all(word in numbered for word in typed) else []
    return [Step(each.words, Reading(each), fixed=True, picks=True) for each in picked]


def _each_with_verb(typed: list[str], decision: Decision) -> list[Step]:
    if typed[1:2] != ["all"]:
        return []
    options = [each for each in decision.options if " " in each.words and verb(each).startswith(typed[0])]
    if len(set(map(verb, options))) != 1:
        return []
    answer = " ".join(typed[2:])
    if answer and answer not in SIDES and not any(_answered(each, answer, decision) for each in options):
        return []  # `play all aboard` may name a card, and in any case must not be taken for `play all`.
    return [Step(each.words, Reading(each), fixed=True, answer=answer) for each in options]


def _answered(option: Option, answer: str, decision: Decision) -> list[Reading]:
    if not answer or not option.then:
        return []
    return read_words(f"{option.words} {answer}", replace(decision, options=(option,)))
