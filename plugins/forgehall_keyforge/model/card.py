"""One physical card in one game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from .definition import Definition, House, Icon
    from .hooks import Hook
    from .keywords import Keyword
    from .scene import Scene
    from .textbox import TextBox
    from .word import Ability

POWER_COUNTER: Final = "power"
_NO_COUNTERS: Final[dict[str, int]] = {}


class Form:
    """What a card is by itself, kept while a constant ability makes it a copy or another type."""

    def __init__(self, definition: Definition, type: str, box: TextBox) -> None:
        self.definition = definition
        self.type = type
        self.box = box


class Card:
    """A card in a pile never changes, so copies of a game share it.

    Entering play makes a live card from it, whose `base` it is. On leaving play the base goes back to a pile, and the
    live card stays as it last was, marked `gone`. `life` tells one such stay from another. Tuples and dicts held here
    may be shared: replace them, never change them.
    """

    # Uncompiled, this halves a card, and cards are much of what a server holds.
    __slots__ = (
        "__dict__", "__weakref__", "_base", "aember", "armor", "armor_before", "armor_spent", "attacked_on_turn",
        "blank", "box", "controller", "counters", "damage", "definition", "doomed", "dormant", "enraged", "exhausted",
        "face_up", "gone", "granted", "host", "houses", "icons", "in_play", "keywords", "last_neighbors", "life", "own",
        "own_form", "owner", "power", "printed_houses", "scenes", "serial", "stunned", "top_half", "touched", "traits",
        "type", "under", "upgrades", "warded",
    )  # fmt: skip

    def __init__(
        self, definition: Definition, serial: int, owner: int, houses: tuple[House, ...], icons: tuple[Icon, ...] = ()
    ) -> None:
        self.definition = definition
        self.serial = serial
        self.life = serial
        self.owner = owner
        self.controller = owner
        self.printed_houses = houses
        self.icons = icons
        self._base: Card | None = None  # A card that held itself would need the garbage collector.
        self.top_half: Card | None = None
        self.type: str = definition.type
        self.box = box = definition.box
        self.in_play: bool = False
        self.gone: bool = False
        self.doomed: bool = False
        self.dormant: bool = False
        self.exhausted: bool = False
        self.stunned: bool = False
        self.warded: bool = False
        self.enraged: bool = False
        self.damage: int = 0
        self.aember: int = 0
        self.armor_spent = 0
        self.armor_before = 0
        self.attacked_on_turn = -1
        self.counters = _NO_COUNTERS
        self.host: Card | None = None
        self.upgrades: tuple[Card, ...] = ()
        self.under: tuple[Card, ...] = ()
        self.face_up: tuple[Card, ...] = ()
        self.last_neighbors: tuple[Card, ...] = ()
        self.scenes: tuple[Scene, ...] = ()
        # What constant abilities can change; `reset` restores it.
        self.touched = False
        self.own_form: Form | None = None
        self.blank = False
        self.houses: tuple[House, ...] = houses
        self.traits: tuple[str, ...] = definition.traits
        self.power: int = definition.power
        self.armor: int = definition.armor
        self.keywords: dict[Keyword, int] = box.keywords
        self.own: dict[Hook, tuple[Ability, ...]] = box.own
        self.granted: tuple[tuple[Hook, Ability, Card], ...] = ()

    def __repr__(self) -> str:
        return f"<{self.name} #{self.serial}>"

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def piece_id(self) -> str:
        """What views, options and events call it."""
        return f"#{self.serial}"

    @property
    def base(self) -> Card:
        return self if self._base is None else self._base

    @base.setter
    def base(self, base: Card) -> None:
        self._base = base

    @property
    def face_down(self) -> bool:
        """Whether it is in play as something else, with its own face hidden."""
        return self._base is not None and self.serial != self._base.serial

    @property
    def armor_left(self) -> int:
        return max(0, self.armor - self.armor_spent)

    @property
    def icon_count(self) -> int:
        carrier = self.top_half or self
        return carrier.definition.aember + len(carrier.icons)

    def belongs_to(self, house: House | None) -> bool:
        """Compiled, this is several times as quick as `in`, which asks each house whether it is equal."""
        return any(each is house for each in self.houses)

    def place_in(self, cards: list[Card]) -> int:
        """Return its index, or -1. It is quicker than `in` and `index`, as `belongs_to` is."""
        for place, card in enumerate(cards):
            if card is self:
                return place
        return -1

    def become(self, definition: Definition) -> None:
        """Take on another card's name, type, figures and text. What is on the card stays."""
        self.own_form = None
        self.definition = definition
        self.type = definition.type
        self.box = definition.box
        self.reset()

    def reset(self) -> None:
        """Undo all that constant abilities made of it."""
        form = self.own_form
        if form is not None:
            self.definition, self.type, self.box, self.own_form = form.definition, form.type, form.box, None
        definition = self.definition
        self.touched = self.blank = False
        self.houses = self.printed_houses
        self.traits = definition.traits
        self.power = definition.power + self.counters.get(POWER_COUNTER, 0)
        self.armor = definition.armor
        self.keywords = self.box.keywords
        self.own = self.box.own
        self.granted = ()

    def abilities(self, hook: Hook) -> list[tuple[Ability, Card]]:
        """Return its abilities that wait at one of its own hooks, each with the card that it comes from."""
        found = [(ability, self) for ability in self.own[hook]] if hook in self.own else []
        for given_hook, ability, giver in self.granted:
            if given_hook is hook:
                found.append((ability, giver))
        return found

    def twin(self) -> Card:
        """Return a copy without what constant abilities gave it. Its upgrades and host are still the originals."""
        twin = Card(self.definition, self.serial, self.owner, self.printed_houses, self.icons)
        twin.life = self.life
        twin.controller = self.controller
        twin._base = self.base
        twin.top_half = self.top_half
        twin.type = self.type
        twin.in_play = self.in_play
        twin.dormant = self.dormant
        twin.exhausted = self.exhausted
        twin.stunned = self.stunned
        twin.warded = self.warded
        twin.enraged = self.enraged
        twin.damage = self.damage
        twin.aember = self.aember
        twin.armor_spent = self.armor_spent
        twin.armor_before = self.armor_before
        twin.attacked_on_turn = self.attacked_on_turn
        twin.upgrades = self.upgrades
        twin.under = self.under
        twin.face_up = self.face_up
        if self.counters or self.box is not twin.box or self.own_form is not None:
            twin.own_form = self.own_form
            twin.counters = self.counters
            twin.box = self.box
            twin.reset()
        return twin


def counterpart(card: Card, live: list[Card]) -> Card:
    """Return the card of the same life among another board's live cards or, if it has gone, the card itself."""
    for each in live:
        if each.life == card.life:
            return each
    return card
