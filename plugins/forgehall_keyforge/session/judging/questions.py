"""Tells the policy what kind of question it is asked, from the words of the ability that asks."""

from typing import Final

from ...model.board import Board
from ...model.word import Ability, Word
from .terms import effect_terms, pick_terms, picks_in

# Questions that want the same of a card share a column of its row. See `columns.PICKED`.
NO_ABILITY: Final = 0
OTHER_FRIENDLY: Final = 1
OTHER_ENEMY: Final = 2
_FAMILIES: Final = {
    "Discard": 3,
    "Purge": 4,
    "Archive": 5,
    **dict.fromkeys(("ToHand", "PlayCard", "PutIntoPlay", "ToDeck"), 6),
    **dict.fromkeys(("Ready", "Use", "ReadyAndUse", "ReadyAndFight", "FightWith"), 7),
}
_MOST_KEPT: Final = 20_000


class Kind:
    """A kind of question: its terms, its family, and the damage that it is about."""

    def __init__(self, terms: list[str], family: int = OTHER_FRIENDLY, damage: int = 0) -> None:
        self.terms = terms
        self.name = "; ".join(terms)
        self.family = family
        self.damage = damage


class _Asker:
    """The kinds of question in one ability, by the identity of the word that asks. It keeps those words alive."""

    def __init__(self, ability: Ability) -> None:
        self.ability = ability
        self.kinds: dict[int, Kind] = {}
        self.words = {id(word) for word in ability.walk()}
        for pick, effect in picks_in(ability):
            name, amount = type(effect).__name__, getattr(effect, "amount", 0)
            damage = 0 if name != "Deal" else amount if isinstance(amount, int) else 2
            self.kinds[id(pick)] = Kind(["pick", *pick_terms(effect)], _FAMILIES.get(name, OTHER_FRIENDLY), damage)

    def kind_of(self, word: Word) -> Kind | None:
        key = id(word)
        if key not in self.kinds and key in self.words:
            self.kinds[key] = Kind(["take", *effect_terms(word)])
        return self.kinds.get(key)


_ASKERS: Final[dict[int, _Asker]] = {}
_PLAIN: Final[dict[tuple[str, str], Kind]] = {}


def kind_of(board: Board, prompt: object) -> Kind:
    """Return the kind of a question by its prompt, or of one of its options that is a word."""
    cause = board.cause
    if cause is not None and isinstance(prompt, Word):
        kind = _asker(cause.ability).kind_of(prompt)
        if kind is not None:
            return kind
    key = (board.purpose, "" if cause is None or board.purpose == "flank" else cause.giver.definition.id)
    if key not in _PLAIN:
        terms = [f"ask {key[0]}", f"ask {key[0]} for {key[1]}"]
        _PLAIN[key] = Kind(terms, OTHER_FRIENDLY) if key[1] else Kind(terms[:1], NO_ABILITY)
    return _PLAIN[key]


def _asker(ability: Ability) -> _Asker:
    asker = _ASKERS.get(id(ability))
    if asker is None:
        if len(_ASKERS) > _MOST_KEPT:  # A plugin may build abilities as it goes.
            _ASKERS.clear()
        asker = _ASKERS[id(ability)] = _Asker(ability)
    return asker
