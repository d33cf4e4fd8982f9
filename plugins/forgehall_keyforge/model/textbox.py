"""A card's abilities, sorted once by where they wait."""

from __future__ import annotations

import re
from typing import Final

from . import events
from .hooks import Hook
from .keywords import Keyword, Mark, Valued
from .word import NO_LAYER, Ability, Word

_PLAY_RESTRICTIONS: Final = frozenset([events.PLAYS.veto, events.PLAYS.price, events.BARS_FLANK])
_USE_RESTRICTIONS: Final = frozenset(
    [events.ATTACKS.veto, events.MUST_FIGHT, *[hook for e in events.IS_USED.kinds for hook in (e.veto, e.price)]]
)


class Standing:
    """An ability that works while its card is in play, with the answers that never change worked out."""

    def __init__(self, ability: Ability) -> None:
        self.ability = ability
        self.hooks = ability.hooks()
        self.hook_bits: int = sum({hook.bit for hook in self.hooks})
        self.layer = ability.layer()
        self.watches = 0 if self.layer == NO_LAYER else ability.watches()
        self.restricts_play = not _PLAY_RESTRICTIONS.isdisjoint(self.hooks)
        self.restricts_use = not _USE_RESTRICTIONS.isdisjoint(self.hooks)


class TextBox:
    """Abilities as the engine reads them."""

    def __init__(self, abilities: tuple[Ability, ...]) -> None:
        self.abilities = abilities
        self.keywords: dict[Keyword, int] = {}
        self.own: dict[Hook, tuple[Ability, ...]] = {}
        self.standing: list[Standing] = []
        self.out_of_play: list[Standing] = []
        self._words: list[Word] | None = None
        for ability in abilities:
            self._add(ability)

    def words(self) -> list[Word]:
        """Return the abilities and all the words inside them."""
        if self._words is None:
            self._words = [word for ability in self.abilities for word in ability.walk()]
        return self._words

    def _add(self, whole: Ability) -> None:
        for ability in whole.parts():
            if isinstance(ability, Keyword):
                self.keywords[ability] = 1
                for brought in ability.abilities:
                    self._add(brought)
            elif isinstance(ability, Valued):
                self.keywords[ability.keyword] = self.keywords.get(ability.keyword, 0) + ability.value
            elif ability.works_out_of_play():
                self.out_of_play.append(Standing(ability))
            elif ability.hooks() or ability.layer() != NO_LAYER:
                self.standing.append(Standing(ability))
            for hook in ability.own_hooks():
                self.own[hook] = (*self.own.get(hook, ()), ability)

    def text(self, name: str) -> str:
        """Word the abilities of the card `name`: keywords on one line, then a line for each of the others."""
        short = [each for each in self.abilities if isinstance(each, Keyword | Valued) and not isinstance(each, Mark)]
        lines = [" ".join(sentence(each.text(), name) for each in short)] if short else []
        return "\n".join(lines + [sentence(each.text(), name) for each in self.abilities if each not in short])


_BOXES: Final[dict[Ability, TextBox]] = {}
_SENTENCE_START: Final = re.compile(r"(^|[.:] |\.” )([a-zæ])")


def boxed(ability: Ability) -> TextBox:
    """Return the text box that holds just this ability."""
    box = _BOXES.get(ability)
    if box is None:
        box = _BOXES[ability] = TextBox((ability,))
    return box


def sentence(text: str, name: str, giver: str = "") -> str:
    """Turn a word's text into sentences about the card `name`."""
    capitalised = _SENTENCE_START.sub(lambda match: match[1] + match[2].upper(), text)
    ended = capitalised if capitalised.endswith((".", ".”", ".’”")) else capitalised + "."
    return ended.replace("{this}", name).replace("{giver}", giver or name).replace("..", ".")
