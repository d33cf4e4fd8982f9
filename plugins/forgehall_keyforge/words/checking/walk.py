"""One walk over a card's words, and what a word can declare to it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import ClassVar, Final, NamedTuple, NoReturn

from forgehall import ForgehallError

from ...model.word import Ability, Word
from ..grammar import indefinite
from .shapes import Field, fields_of

# What a scene can hold, each with the way to set it. Any other name is that of a `Chosen`.
SETTERS: Final = {
    "IT": "Pick cards first, as with a(CREATURE), or write THIS for the card itself.",
    "CHOSEN": "Put Choose(...) before it.",
    "THAT_HOUSE": "Put ChooseHouse() or NoteHouse() before it.",
    "THAT_MUCH": "Put ChooseNumber(...) or NoteAmount(...) before it, or follow an event that has a number.",
    "THAT_PLAYER": "Follow an event with After(...), or name YOU or OPPONENT.",
    "ITSELF": "Use it only in a number or a test that is worked out card by card. Write THIS for the card itself.",
    "FOE": "Use it only in Fight(...), BeforeFight(...) or after an event of a fight.",
    "THIS_WAY": "Put an effect that reaches cards or Æmber before it, in the same ability.",
}
ANYTHING: Final = "*"

# Where an ability stands.
PRINTED: Final = "printed"
GIVEN: Final = "given"
LASTING: Final = "lasting"
CONDITIONAL: Final = "conditional"

# Most words on most cards are constants such as YOU and CREATURE, which need checking only once.
_PASSED: Final[dict[int, Word]] = {}


class Fault(NamedTuple):
    """Why a word cannot work. `cause` follows the word's name, as in "has no such state"; `remedy` is a sentence."""

    cause: str
    remedy: str


class Checked:
    """What a word tells the checking pass. A word from outside the vocabulary need tell it nothing."""

    __slots__ = ()

    signed_fields: ClassVar[tuple[str, ...]] = ()
    """The fields that may hold a number below zero."""
    selects_cards: ClassVar[bool] = False
    """Whether it calls `select` on the cards in its fields, so that they may be picks."""

    def find_fault(self, check: Check) -> Fault | None:
        """Say what is wrong with its own fields, which are known to be of their annotated types."""
        return None

    def scene_needs(self) -> tuple[str, ...]:
        """Name what it reads that an earlier word must set, such as "IT", "THAT_HOUSE" or a `Chosen`'s name."""
        return ()

    def scene_gives(self) -> tuple[str, ...]:
        """Name what it sets for later words. A word of your own that does not say is taken to set everything."""
        return ()

    def is_self_contained(self) -> bool:
        """Whether it is equally sound wherever it stands, and sets nothing."""
        return False

    def check_inside(self, check: Check) -> None:
        """Check the words in its fields, in the order in which they resolve."""
        check.fields(self)


class Check:
    """The state of the walk: the type of card that the words belong to, where they stand, and what is set so far."""

    def __init__(self, card_name: str, card_type: str) -> None:
        self.card_name = card_name
        self.card_type = card_type
        self.place = PRINTED
        self.known: set[str] = set()
        self.selecting = False

    def refuse(self, subject: str, fault: Fault) -> NoReturn:
        """Raise the error for a fault of `subject`, which names a word."""
        raise ForgehallError(f"The card {self.card_name} cannot work: {subject} {fault.cause}.", fault.remedy)

    def has(self, name: str) -> bool:
        """Whether an earlier word may have set this part of the scene."""
        return name in self.known or ANYTHING in self.known

    def visit(self, word: Word) -> None:
        """Check a word and all that is inside it."""
        if id(word) in _PASSED:
            return
        kind: type = type(word)
        fields, is_ours, is_declared = _plan(kind)
        for field in fields:
            value = getattr(word, field.name, field.default)
            if value is field.default:
                continue
            if not field.shape.fits(value):
                cause = f"has {describe(value)} as its `{field.name}`"
                self.refuse(name_of(word), Fault(cause, f"Give it {field.shape.text()}."))
            if is_ours and type(value) is int and value < 0 and field.name not in getattr(word, "signed_fields", ()):
                self.refuse(name_of(word), Fault(f"has {value} as its `{field.name}`", "Give it 0 or more."))
        if not is_declared:
            self.known.add(ANYTHING)
        if isinstance(word, Checked):
            self._visit_checked(word, word, is_declared)
            if is_ours and word.is_self_contained():
                _PASSED[id(word)] = word
        else:
            self._visit_plain(word)
        if isinstance(word, Ability):
            for hook in (*word.hooks(), *word.own_hooks()):
                if not getattr(hook, "honoured", False):
                    remedy = "See the events in docs/hooks.md for the hooks that work."
                    self.refuse(name_of(word), Fault(f"waits at {hook!r}, where the rules never look", remedy))

    def _visit_checked(self, word: Word, checked: Checked, is_declared: bool) -> None:
        if fault := checked.find_fault(self):
            self.refuse(name_of(word), fault)
        for need in checked.scene_needs():
            if not self.has(need):
                remedy = SETTERS.get(need, "Name a pick first, as in a(CREATURE).called(...).")
                self.refuse(name_of(word), Fault(f"reads {need} before anything sets it", remedy))
        selecting = self.selecting
        self.selecting = checked.selects_cards or not is_declared
        checked.check_inside(self)
        self.selecting = selecting
        self.known.update(checked.scene_gives())

    def _visit_plain(self, word: Word) -> None:
        """Nothing is known of how such a word uses the words inside it."""
        self.apart(word.inner(), known=[ANYTHING], place="", card_type="")

    def fields(self, word: object, *, lending: Iterable[str] = ()) -> None:
        """Visit the words in a word's fields: first its cards, which an effect picks before all else.

        What it is `lending` them is set only while they resolve.
        """
        lent = set(lending) - self.known if lending else ()
        self.known.update(lent)
        later: list[Word] = []
        kind: type = type(word)
        for field in _plan(kind).fields:
            value = getattr(word, field.name, None)
            for each in value if type(value) is tuple else (value,):
                if isinstance(each, Word):
                    if hasattr(each, "select"):
                        self.visit(each)
                    else:
                        later.append(each)
        for each in later:
            self.visit(each)
        self.known.difference_update(lent)

    def branches(self, *words: Word | None) -> None:
        """Visit words of which only one resolves."""
        before, after = self.known, set(self.known)
        for word in words:
            if word is not None:
                self.known = set(before)
                self.visit(word)
                after |= self.known
        self.known = after

    def loop(self, word: Word) -> None:
        """Visit a word that resolves again and again, so that it may read what its last round set."""
        for each in word.walk():
            self.known.update(each.scene_gives() if isinstance(each, Checked) else ())
        self.visit(word)

    def apart(self, words: Iterable[Word], *, known: Iterable[str], place: str, card_type: str) -> None:
        """Visit words that each work in a scene of their own. An empty `place` or `card_type` is one not known."""
        outer = self.known, self.place, self.card_type, self.selecting
        for word in words:
            self.known, self.place, self.card_type, self.selecting = set(known), place, card_type, True
            self.visit(word)
        self.known, self.place, self.card_type, self.selecting = outer


class _Plan(NamedTuple):
    fields: tuple[Field, ...]
    is_ours: bool
    is_declared: bool


@cache
def _plan(kind: type) -> _Plan:
    is_ours = kind.__module__.startswith("forgehall_keyforge.")
    return _Plan(fields_of(kind), is_ours, is_ours or "scene_gives" in vars(kind))


def name_of(word: object) -> str:
    name = getattr(word, "name", None)
    return f"“{name}”" if isinstance(name, str) and name else type(word).__name__.lstrip("_")


def describe(value: object) -> str:
    """Say what a value is, as in "the quality “is damaged”"."""
    if isinstance(value, type):
        return f"the class {value.__name__}, not yet called,"
    if isinstance(value, tuple | list):
        return f"{indefinite(type(value).__name__)} ({', '.join(map(describe, value))})"
    if not isinstance(value, Word):
        return repr(value)
    families = [each for each in type(value).__mro__ if Word in each.__bases__]
    family = families[-1].__name__.lower() if families else "word"
    try:
        return f"the {family} “{value.text()}”"
    except Exception:  # A malformed word may have no wording.
        return f"the {family} {name_of(value)}"
