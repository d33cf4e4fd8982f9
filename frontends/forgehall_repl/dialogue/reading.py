"""Works out which option a typed line means."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from forgehall import Option, fold
from forgehall.protocol import Decision

Words = Sequence[str]

_IDLE_WORDS = ("on", "to", "at", "the", "my", "against")
SIDES = {"l": "left", "r": "right", "left": "left", "right": "right"}


@dataclass(frozen=True)
class Reading:
    """An option, the one of its `then` words that was named, and whatever was typed after that."""

    option: Option
    sequel: str = ""
    rest: str = ""

    @property
    def line(self) -> str:
        return " ".join(filter(None, (self.option.words, self.sequel, self.rest)))

    @property
    def plan(self) -> str:
        """What is left to answer the move's questions with. A question with one answer is never asked."""
        return f"{self.sequel if len(self.option.then) > 1 else ''} {self.rest}".strip()


def read(line: str, decision: Decision) -> list[Reading]:
    """Return the best readings of a line that starts with an option's number or words. One reading is a move."""
    first, _, after = " ".join(line.split()).partition(" ")
    if not first.isdecimal():
        return read_words(line, decision)
    if after and (readings := read_words(line, decision)):
        return readings
    if len(first) > 6 or not 0 < int(first) <= len(decision.options):
        return []
    option = decision.options[int(first) - 1]
    return _best(list(_with_sequels(option, fold(after).split(), ())))


def read_words(line: str, decision: Decision) -> list[Reading]:
    """Like `read`, where a number is only a word."""
    if exact := [Reading(option) for option in decision.options if option.words == line.strip().lower()]:
        return exact
    # Among several verbs the verb is needed, lest `troll` discard a Troll that cannot be played.
    needs_verb = not decision.mid_move and len({verb(option) for option in decision.options}) > 1
    typed = fold(line).split()
    # Only after the verb is "with" idle: `fight urchin with troll` names the two in the other order.
    terse = [word for place, word in enumerate(typed) if word not in _IDLE_WORDS and (word, place) != ("with", 1)]
    sided = _with_a_side(typed, decision, needs_verb=needs_verb)
    return (
        [Reading(option) for option in decision.options if len(typed) > 1 and fold(option.text).split() == typed]
        or [each for each in sided if each.sequel and len(typed[-1]) == 1]
        or _best(list(_readings(typed, decision, needs_verb=needs_verb)))
        or _best(list(_readings(terse, decision, needs_verb=needs_verb)))
        or sided
    )


def _with_a_side(typed: Words, decision: Decision, *, needs_verb: bool) -> list[Reading]:
    """Take a last `l` or `r` for a side, and not for more of the name. A move that asks nothing needs no side."""
    if len(typed) < 3 or not (side := SIDES.get(typed[-1])):
        return []
    named = _best(list(_readings(typed[:-1], decision, needs_verb=needs_verb)))
    bare = [each for each in named if not (each.sequel or each.rest)]
    placed = [Reading(each.option, side) for each in bare if side in each.option.then]
    return placed or [each for each in bare if not each.option.then]


def suggest(line: str, decision: Decision) -> list[Reading]:
    """Return the moves that a half-typed line may become."""
    typed = fold(line).split()
    if not typed:
        return [Reading(option) for option in decision.options]
    if line.split()[0].isdecimal():
        return read(line, decision)
    scored = list(_readings(typed, decision, needs_verb=False))
    best = max((score[:2] for score, _ in scored), default=None)
    return list(dict.fromkeys(reading for score, reading in scored if score[:2] == best))


def verb(option: Option) -> str:
    return option.words.partition(" ")[0]


def fits(typed: Words, words: Words) -> bool:
    """Whether each typed word starts one of `words`, in order. A number must be whole, and names nothing alone."""
    if all(each.isdecimal() for each in typed) and typed != words:
        return False
    remaining = iter(words)
    return all(any(word == each if each.isdecimal() else word.startswith(each) for word in remaining) for each in typed)


Scored = tuple[tuple[int, ...], Reading]


def _readings(typed: Words, decision: Decision, *, needs_verb: bool) -> Iterator[Scored]:
    for option in decision.options:
        words = fold(option.words).split()
        for count in range(1, min(len(typed), len(words)) + 1):
            own, rest = typed[:count], typed[count:]
            if not fits(own, words):
                continue
            has_verb = words[0].startswith(own[0])
            only_verb = has_verb and count == 1 < len(words) and not decision.mid_move
            if (needs_verb and not has_verb) or (rest and (only_verb or not (option.then or _ends(own, words, rest)))):
                continue
            yield from _with_sequels(option, rest, (has_verb and not decision.mid_move, *_closeness(own, words)))


def _with_sequels(option: Option, typed: Words, score: tuple[int, ...]) -> Iterator[Scored]:
    if not typed or not option.then:
        yield (-len(typed), *score, 0, 0), Reading(option, rest=" ".join(typed))
        return
    for sequel in option.then:
        words = fold(sequel).split()
        for count in range(1, min(len(typed), len(words)) + 1):
            own, rest = typed[:count], typed[count:]
            if fits(own, words) and (not rest or _ends(own, words, rest)):
                yield (-len(rest), *score, *_closeness(own, words)), Reading(option, sequel, " ".join(rest))


def _ends(typed: Words, words: Words, rest: Words) -> bool:
    """Whether a name is surely complete, so that `mighty tiger` is not Mighty Lance, nor `troll 2` the first Troll."""
    return not rest[0].isdecimal() and words[-1].startswith(typed[-1])


def _closeness(typed: Words, words: Words) -> tuple[int, int]:
    return typed == words, sum(each in words for each in typed)


def _best(scored: Sequence[Scored]) -> list[Reading]:
    top = max((score for score, _ in scored), default=None)
    readings = list(dict.fromkeys(reading for score, reading in scored if score == top))
    # An abbreviation of both `troll` and `troll 2` means the one that is called just that.
    plainest = [one for one in readings if all(_extends(other, one) for other in readings)]
    return plainest[:1] or readings


def _extends(longer: Reading, shorter: Reading) -> bool:
    pairs = (longer.option.words, shorter.option.words), (longer.sequel, shorter.sequel)
    return all(long == short or long.startswith(f"{short} ") for long, short in pairs)
