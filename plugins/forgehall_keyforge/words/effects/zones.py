"""Effects that move cards from place to place, or show them."""

from dataclasses import dataclass

from ...engine import leaving, piles
from ...engine.destruction import destroy
from ...model.card import Card
from ...model.events import DISCARDS_FROM_HAND
from ...model.player import ARCHIVES, DECK, DISCARD, HAND, PURGED, Player
from ...model.scene import Scene
from ..checking.walk import Check, Fault
from ..effect import Effect
from ..selection import Cards, keep_name, unnamed
from ..terms.amounts import Amount, so_much, value_of
from ..terms.cards import THIS
from ..terms.kinds import HAND_CARD, Kind
from ..terms.picks import Each, Pick, Random, Together, Top
from ..terms.players import EACH_PLAYER, YOU, Who
from ..voice import Voice
from .aember import AmountEffect
from .statuses import CardEffect, InPlayEffect


def _from(cards: Cards) -> str:
    """Word cards as they leave a pile."""
    return cards.leaving_pile().text()


def _home(cards: Cards, zone: str, voice: Voice) -> str:
    """Word the pile of the cards' owner."""
    if owner := cards.known_owner(voice.owner):
        return f"{owner} {zone}"
    return f"their owners' {zone.removesuffix('s')}s" if cards.is_plural() else f"its owner's {zone}"


class Destroy(InPlayEffect):
    """Destroy cards in play, all at once."""

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        return destroy(scene.board, cards)


class Purge(CardEffect):
    """Remove cards from the game."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('purge')} {_from(self.cards)}"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        return leaving.send(scene.board, cards, PURGED)


@dataclass(frozen=True, eq=False)
class Archive(CardEffect):
    """Put cards in their owners' archives, or in those of `holder` (X21).

    Cards that are `merely_put` there, or go to a `holder`, do not count as archived (N38).
    """

    holder: Who | None = None
    merely_put: bool = False

    def worded(self, voice: Voice) -> str:
        cards = _from(self.cards)
        if self.holder is not None:
            stranger = "an enemy card" if self.holder is YOU else "a card that is not theirs"
            proviso = f" ({stranger} leaves them only for its owner's hand)"
            return f"{voice.does('put')} {cards} into {self.holder.possessive} archives{proviso}"
        if self.cards.known_owner(voice.owner) == voice.your and not self.merely_put:
            return f"{voice.does('archive')} {cards}"
        return f"{voice.does('put')} {cards} into {_home(self.cards, 'archives', voice)}"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        holder = self.holder.players(scene)[0] if self.holder else None
        archiver = None if self.merely_put or holder else scene.you
        return leaving.send(scene.board, cards, ARCHIVES, holder=holder, archiver=archiver)


class ToHand(CardEffect):
    """Put cards in their owners' hands (T32)."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('put')} {_from(self.cards)} into {_home(self.cards, 'hand', voice)}"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        return leaving.send(scene.board, cards, HAND)


@dataclass(frozen=True, eq=False)
class ToDeck(CardEffect):
    """Put cards on top of their owners' decks, or on the `bottom`, in the active player's order."""

    bottom: bool = False

    def worded(self, voice: Voice) -> str:
        end, order = "the bottom" if self.bottom else "top", " in any order" if self.cards.is_plural() else ""
        return f"{voice.does('put')} {_from(self.cards)} on {end} of {_home(self.cards, 'deck', voice)}{order}"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        pick = unnamed(self.cards)
        if isinstance(pick, Pick) and pick.optional:
            return leaving.send(scene.board, cards, DECK, bottom=self.bottom)
        ordered: list[Card] = []
        for seat in (0, 1):
            left = [card for card in cards if card.owner == seat]
            while left:
                ordered.append(scene.board.ask(left, "Choose the card that goes there first", "order"))
                left.remove(ordered[-1])
        return leaving.send(scene.board, ordered, DECK, bottom=self.bottom)


class ShuffleIn(CardEffect):
    """Shuffle cards into their owners' decks. A deck that was meant is shuffled even if no card goes in (X29)."""

    def worded(self, voice: Voice) -> str:
        kind = self.cards.picked_from()
        is_everyones = isinstance(kind, Kind) and kind.holder is EACH_PLAYER
        home = "their deck" if is_everyones else _home(self.cards, "deck", voice)
        return f"{voice.does('shuffle')} {_from(self.cards)} into {home}"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        board = scene.board
        seats = {player.seat for player in _decks_meant(self.cards, scene)}
        from_discard = _is_from_discard(self.cards)
        moved = leaving.send(board, cards, DECK)
        seats |= {card.owner for card in moved}
        for player in (board.active, board.active.opponent):
            if player.seat in seats:
                piles.shuffle_deck(board, player, emptied=DISCARD if from_discard and not player.discard else None)
        return moved


def _is_from_discard(cards: Cards) -> bool:
    cards = unnamed(cards)
    if isinstance(cards, Together):
        return any(_is_from_discard(part) for part in cards.parts)
    kind = cards.picked_from()
    return cards.zone is DISCARD if isinstance(cards, Top) else isinstance(kind, Kind) and DISCARD in kind.zones


def _decks_meant(cards: Cards, scene: Scene) -> list[Player]:
    cards = unnamed(cards)
    if isinstance(cards, Together):
        return [player for part in cards.parts for player in _decks_meant(part, scene)]
    kind = cards.kind if isinstance(cards, Each | Pick) else None
    if isinstance(cards, Top):
        return [scene.player] if cards.holder.pick_one else cards.holder.players(scene)
    if not isinstance(kind, Kind):
        return []
    if kind.zones:
        return kind.holder.players(scene)
    if isinstance(cards, Pick) and cards.count == 1:
        return []
    return kind.side.players(scene) if kind.side else list(scene.board.players)


@dataclass(frozen=True, eq=False)
class PutUnder(CardEffect):
    """Put cards under a card, face down or `face_up` (X7)."""

    host: Cards = THIS
    face_up: bool = False

    def worded(self, voice: Voice) -> str:
        return (
            f"{voice.does('put')} {_from(self.cards)} face {'up' if self.face_up else 'down'} under {self.host.text()}"
        )

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        hosts = self.host.find(scene)
        return leaving.put_under(scene.board, cards, hosts[0], face_up=self.face_up) if hosts else []


class Discard(CardEffect):
    """Discard cards one at a time, each with its triggers (T37)."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('discard')} {_from(self.cards)}"

    def discards(self) -> bool:
        return True

    def resolve(self, scene: Scene) -> bool:
        cards = unnamed(self.cards)
        if isinstance(cards, Top) or not isinstance(cards, Each | Pick | Random):
            return super().resolve(scene)
        tried: list[Card] = []
        done: list[Card] = []
        before = scene.it
        count = -1 if isinstance(cards, Each) else value_of(cards.count, scene)
        if isinstance(cards, Random) and cards.kind.holder.pick_one:
            return super().resolve(scene)
        # A choice of "any number" does not reach the cards that a discard brings. Release 1.0.0 offered them too.
        is_closed = isinstance(cards, Pick) and cards.optional and not scene.board.legacy
        offered = list(cards.find(scene)) if is_closed else None
        while len(tried) != count and (card := self._next(scene, cards, tried, offered)) is not None:
            tried.append(card)
            if piles.discard(scene.board, card):
                done.append(card)
            scene.it = before
        scene.it, scene.done, scene.count = tried, done, len(done)
        keep_name(self.cards, scene, tried)
        return len(done) >= cards.wanted(scene)

    def _next(
        self, scene: Scene, cards: Each | Pick | Random, tried: list[Card], offered: list[Card] | None
    ) -> Card | None:
        if isinstance(cards, Pick):
            candidates = [card for card in cards.candidates(scene) if offered is None or card in offered]
            return cards.next(scene, candidates, tried)
        left = [card for card in cards.find(scene) if card not in tried]
        if not left:
            return None
        if isinstance(cards, Random):
            return scene.board.pick_randomly(left)
        hand = scene.board.active.hand
        if any(DISCARDS_FROM_HAND.own in card.own and card in hand for card in left):
            return scene.board.ask(left, "Choose the card to discard next", "order")
        return left[0]

    def change(self, scene: Scene, card: Card) -> bool:
        return piles.discard(scene.board, card)


@dataclass(frozen=True, eq=False)
class DiscardUntil(Effect):
    """Discard from your deck until a card fits. That card is then IT."""

    kind: Kind

    def worded(self, voice: Voice) -> str:
        until = f"until {voice.you} discard {self.kind.any_one()}"
        return f"{voice.does('discard')} cards from the top of {voice.your} deck {until}"

    def owner_after(self, voice: Voice) -> str:
        return voice.your

    def scene_gives(self) -> tuple[str, ...]:
        return ("IT",)

    def resolve(self, scene: Scene) -> bool:
        deck = scene.you.deck
        while deck and piles.discard(scene.board, card := deck[-1]):
            if self.kind.has(scene, card):
                scene.it = [card]
                return True
        scene.it = []
        return False


class Reveal(CardEffect):
    """Show cards to both players."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('reveal')} {_from(self.cards)}"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        piles.reveal(scene.board, cards)
        return cards


class Look(CardEffect):
    """Show cards to the active player alone."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('look')} at {self.cards.text()}"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        piles.look(scene.board, scene.board.active, cards)
        return cards


@dataclass(frozen=True, eq=False)
class Search(Effect):
    """Search your piles for up to `count` cards, reveal them and resolve an effect with them as IT (X29).

    The deck is shuffled first, so that cards put on top of it stay there.
    """

    kind: Kind
    effect: Effect
    count: int | Amount = 1

    def worded(self, voice: Voice) -> str:
        wanted, them = Pick(self.kind, self.count, self.count != 1).text(), "it" if self.count == 1 else "them"
        reveal = f", {voice.verb('reveal')} {them}" if self.kind.qualities or self.kind.types else ""
        later = voice.later()._replace(owner=self.owner_after(voice))
        return f"{voice.does('search')} for {wanted}{reveal}, then {self.effect.worded(later)}"

    def owner_after(self, voice: Voice) -> str:
        return self.kind.known_owner("")

    def find_fault(self, check: Check) -> Fault | None:
        is_placed = self.kind.zones or self.kind.source
        return None if is_placed else Fault("looks in no pile", "Say where, as in CREATURE.in_(DECK).")

    def check_inside(self, check: Check) -> None:
        check.visit(self.kind)
        if isinstance(self.count, Amount):
            check.visit(self.count)
        check.known.add("IT")
        check.visit(self.effect)

    def resolve(self, scene: Scene) -> bool:
        found = Pick(self.kind, self.count, optional=True).select(scene)
        if self.kind.qualities or self.kind.types:
            piles.reveal(scene.board, found)
        if DECK in self.kind.zones:
            piles.shuffle_deck(scene.board, scene.you)
        return self.effect.resolve(scene)


class Draw(AmountEffect):
    """Draw cards, shuffling your discard pile into an empty deck."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('draw')} {so_much(self.amount, 'card')}"

    def apply(self, scene: Scene, amount: int) -> int:
        return piles.draw(scene.board, scene.you, amount)


class Refill(Effect):
    """Draw as in step 5, with its modifiers and chains (X36)."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('refill')} {voice.your} hand as in the “draw cards” step"

    def resolve(self, scene: Scene) -> bool:
        return piles.refill(scene.board, scene.you) > 0


class SwapPiles(Effect):
    """Swap your deck and discard pile, each turned over whole, and shuffle the new deck (X28)."""

    def worded(self, voice: Voice) -> str:
        swap = f"{voice.does('swap')} {voice.your} deck with {voice.your} discard pile"
        return f"{swap}, then {voice.verb('shuffle')} {voice.your} deck"

    def resolve(self, scene: Scene) -> bool:
        you = scene.you
        you.deck[:], you.discard[:] = you.discard[::-1], you.deck[::-1]
        scene.board.tell(f"{you.name} swaps their deck and discard pile", verb="swap piles", player=you)
        piles.shuffle_deck(scene.board, you)
        return True


def hand_of(who: Who) -> Cards:
    """All the cards in a player's hand."""
    return Each(HAND_CARD.in_(HAND, who))
