"""What is printed on a card."""

from __future__ import annotations

import re
from itertools import count
from typing import Final

from mypy_extensions import mypyc_attr

from .events import COPIES_ON_PLAY, PLAYS
from .keywords import ALPHA
from .textbox import TextBox
from .word import Ability, Word

CREATURE_TYPE: Final = "creature"
ACTION_TYPE: Final = "action"
ARTIFACT_TYPE: Final = "artifact"
UPGRADE_TYPE: Final = "upgrade"

_NUMBERS: Final = count()


class House:
    """A house. `colour` is "#rrggbb"."""

    def __init__(self, name: str, colour: str) -> None:
        self.name = name
        self.id = name.lower().replace(" ", "")
        self.colour = colour

    def __repr__(self) -> str:
        return self.name


class Icon:
    """A bonus icon, and the ability that resolves for it."""

    def __init__(self, id: str, name: str, ability: Ability) -> None:
        self.id = id
        self.name = name
        self.ability = ability

    def __repr__(self) -> str:
        return self.name


@mypyc_attr(allow_interpreted_subclasses=True)
class Definition:
    """A card as printed, in any set or house. `traits` are lower-case words; `aember` counts its bonus Æmber.

    `enhance` lists the icons that it scatters over a generated deck; None there stands for its own house. A `variant`
    tells it from another card of its name. As a deck's extra, one that `starts_active` works from the start of the
    game, and one that `is_token` is what that deck's face-down creatures are.
    """

    def __init__(
        self,
        name: str,
        type: str,
        abilities: tuple[Ability, ...] = (),
        *,
        power: int = 0,
        armor: int = 0,
        aember: int = 0,
        traits: str = "",
        enhance: tuple[Icon | None, ...] = (),
        id: str = "",
    ) -> None:
        self.name = name
        # Its place in tables of cards, which are quicker than dicts. A copy or another process may share it.
        self.number: int = next(_NUMBERS)
        self.id = id or re.sub(r"[^\w]+", "-", name.lower().replace(".", "")).strip("-")
        self.type = type
        self.power = power
        self.armor = armor
        self.aember = aember
        self.traits = tuple(traits.split())
        self.enhance = enhance
        self.box = TextBox(abilities)
        self.other_half: Definition | None = None
        self.is_top_half = False
        self.is_token = False
        self.starts_active = False
        self.variant = ""
        self.original: Definition | None = None
        self._retyped: dict[tuple[str, int, int], Definition] = {}
        self._text: str | None = None
        guards = any(hook in self.box.own for hook in (PLAYS.veto, PLAYS.price, COPIES_ON_PLAY))
        # Most cards have no conditions of their own, and are listed as playable without a closer look.
        self.guarded = guards or type == UPGRADE_TYPE or ALPHA in self.box.keywords

    def __repr__(self) -> str:
        return f"<{self.name}>"

    @property
    def label(self) -> str:
        """Its name, with its variant if it is one."""
        return f"{self.name} ({self.variant})" if self.variant else self.name

    def mentions(self, word: Word | type) -> bool:
        """Whether its abilities use a word, or a word of a class."""
        if isinstance(word, type):
            return any(isinstance(each, word) for each in self.box.words())
        return any(each is word for each in self.box.words())

    def retyped(self, type: str, power: int = 0, armor: int = 0) -> Definition:
        """Return this card as another type, with its name, traits and text (N15, N16)."""
        printed = self.original or self
        key = (type, power, armor)
        if key not in printed._retyped:
            card = Definition(printed.name, type, power=power, armor=armor, aember=printed.aember, id=printed.id)
            card.original, card.box, card.traits, card.variant = printed, printed.box, printed.traits, printed.variant
            printed._retyped[key] = card
        return printed._retyped[key]

    def text(self) -> str:
        """Return the generated rules text."""
        if self._text is None:
            self._text = self._worded()
        return self._text

    def _worded(self) -> str:
        lines = [self.box.text(self.name)]
        if self.other_half is not None:
            half, other = ("top", "bottom") if self.is_top_half else ("bottom", "top")
            lines.insert(0, f"Gigantic: this {half} half is played together with the {other} half.")
        if self.enhance:
            lines.append(f"Enhance: {', '.join(icon.name if icon else 'house' for icon in self.enhance)}.")
        return "\n".join(line for line in lines if line)
