"""Effects that play, use or set off other cards."""

from dataclasses import dataclass
from typing import Final

from ...engine import entering, playing, statuses, using
from ...engine.constant_abilities import settle
from ...engine.piles import take
from ...engine.windows import own_scenes, run
from ...model import events
from ...model.card import Card
from ...model.definition import UPGRADE_TYPE
from ...model.hooks import Event
from ...model.scene import Scene
from ...model.textbox import boxed
from ...model.word import Ability
from ..checking.cards import check_abilities
from ..checking.walk import PRINTED, Check, Fault
from ..effect import Effect
from ..grammar import quoted
from ..selection import Cards, Chosen, keep_name, unnamed
from ..terms.cards import CHOSEN, CHOSEN_CREATURE, IT
from ..terms.kinds import Kind
from ..terms.picks import Pick
from ..terms.players import YOU, Who
from ..voice import Voice
from .statuses import CardEffect, InPlayEffect

_LEAD_INS: Final = {events.PLAYS: "Play", events.REAPS: "Reap", events.FIGHTS: "Fight"}


def _as_own(voice: Voice) -> str:
    return f" as if it were {voice.your}s"


class PlayCard(CardEffect):
    """Play cards, or one that is picked among those playable, as yours and off house (T10, X16). It is then IT."""

    def worded(self, voice: Voice) -> str:
        is_borrowed = self.cards.known_owner(voice.owner) not in ("", voice.your)
        return f"{voice.does('play')} {self.cards.leaving_pile().text()}{_as_own(voice) if is_borrowed else ''}"

    def scene_gives(self) -> tuple[str, ...]:
        return ("IT", "THIS_WAY")

    def resolve(self, scene: Scene) -> bool:
        board, pick = scene.board, unnamed(self.cards)
        if not isinstance(pick, Pick):
            return super().resolve(scene)
        playable = [c for c in pick.candidates(scene) if playing.objection_to_play(board, scene.you, c) is None]
        scene.done = self.apply(scene, [board.ask(playable, pick, "card")] if playable else [])
        return bool(scene.done)

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        results = [playing.play_for_ability(scene.board, scene.you, card) for card in cards]
        played = [card for card in results if card is not None]
        scene.it = played or cards
        keep_name(self.cards, scene, scene.it)
        return played


@dataclass(frozen=True, eq=False)
class PutIntoPlay(CardEffect):
    """Put cards into play without playing them, under a player's control, or with None their owners'."""

    controller: Who | None = YOU

    def worded(self, voice: Voice) -> str:
        whose = self.controller.possessive if self.controller else "its owner's"
        control = "" if whose == self.cards.known_owner("") else f" under {whose} control"
        return f"{voice.does('put')} {self.cards.leaving_pile().text()} into play{control}"

    def scene_gives(self) -> tuple[str, ...]:
        return ("IT", "THIS_WAY")

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        board = scene.board
        arrived: list[Card] = []
        for card in cards:
            player = self.controller.players(scene)[0] if self.controller else board.players[card.owner]
            live = entering.put_into_play(board, card, player)
            if live is not None:
                arrived.append(live)
        scene.it = arrived
        keep_name(self.cards, scene, arrived)
        return arrived


class Use(InPlayEffect):
    """Use cards as if they were yours, whatever their house (T16, X16)."""

    def worded(self, voice: Voice) -> str:
        kind = self.cards.picked_from()
        is_enemy = isinstance(kind, Kind) and kind.side is not None and kind.side.name != voice.you
        is_enemy = is_enemy or (isinstance(kind, Kind) and kind.side is None and kind.source is None)
        may_be_enemy = is_enemy or isinstance(kind, Chosen) or kind in (CHOSEN, CHOSEN_CREATURE)
        return f"{voice.does('use')} {self.cards.text()}{_as_own(voice) if may_be_enemy else ''}"

    def change(self, scene: Scene, card: Card) -> bool:
        return using.use(scene.board, scene.you, card)


class ReadyAndUse(InPlayEffect):
    """Ready cards and use them, whatever their house."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('ready')} and {voice.verb('use')} {self.cards.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        statuses.ready(scene.board, card)
        settle(scene.board)
        return using.use(scene.board, scene.you, card)


class FightWith(InPlayEffect):
    """Fight with friendly creatures that are ready, whatever their house."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('fight')} with {self.cards.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        return card.controller == scene.you.seat and using.use_to(scene.board, scene.you, card, events.FIGHTS)


@dataclass(frozen=True, eq=False)
class ReadyAndFight(InPlayEffect):
    """Ready a creature and fight with it; if several `times`, against a different creature each time."""

    times: int = 1

    def worded(self, voice: Voice) -> str:
        if self.times == 1:
            them = "them" if self.cards.is_plural() else "it"
            return f"{voice.does('ready')} {self.cards.text()} and {voice.verb('fight')} with {them}"
        rounds = f"{voice.verb('do')} this {self.times} times: ready it and fight with it"
        return f"{voice.does('choose')} {self.cards.text()} and {rounds}, each time against a different creature"

    def change(self, scene: Scene, card: Card) -> bool:
        fought: list[Card] = []
        for _ in range(self.times):
            statuses.ready(scene.board, card)
            settle(scene.board)
            if card.controller == scene.you.seat:
                using.use_to(scene.board, scene.you, card, events.FIGHTS, fought)
        return bool(fought)


@dataclass(frozen=True, eq=False)
class TriggerAbility(CardEffect):
    """Resolve one of a card's abilities for an event as yours, without playing or using the card (X32)."""

    event: Event = events.PLAYS

    def worded(self, voice: Voice) -> str:
        return (
            f"{voice.does('resolve')} a “{_LEAD_INS[self.event]}:” ability of {self.cards.text()} as {voice.your} own"
        )

    def find_fault(self, check: Check) -> Fault | None:
        if self.event in _LEAD_INS:
            return None
        return Fault(
            f"knows no ability for “{self.event.name}”", "Give it events.PLAYS, events.REAPS or events.FIGHTS."
        )

    def change(self, scene: Scene, card: Card) -> bool:
        scenes = own_scenes(scene.board, card, self.event.own, scene.you)
        return bool(scenes) and run(scene.board.ask(scenes, "Choose the ability to resolve", "choice"))


class ResolveIcons(CardEffect):
    """Resolve cards' bonus icons as though you had played them (X33)."""

    def worded(self, voice: Voice) -> str:
        played = f"as if {voice.you} had played {'them' if self.cards.is_plural() else 'it'}"
        return f"{voice.does('resolve')} the bonus icons on {self.cards.text()} {played}"

    def change(self, scene: Scene, card: Card) -> bool:
        playing.resolve_icons(scene.board, scene.you, card)
        return True


@dataclass(frozen=True, eq=False)
class BecomeUpgrade(Effect):
    """The action being played stays in play, as an upgrade with one ability (X31)."""

    ability: Ability
    on: Cards = IT

    def worded(self, voice: Voice) -> str:
        upgrade = f"an upgrade with the text {quoted(self.ability.text())}"
        return f"{voice.does('attach')} {{this}} to {self.on.text()} as {upgrade}"

    def fields_in_own_voice(self) -> tuple[str, ...]:
        return ("ability",)

    def check_inside(self, check: Check) -> None:
        check.visit(self.on)
        check_abilities(check, [self.ability], known=(), place=PRINTED, card_type=UPGRADE_TYPE)

    def resolve(self, scene: Scene) -> bool:
        board = scene.board
        hosts = [card for card in self.on.select(scene) if card.in_play and card.host is None]
        if not hosts or not take(board, scene.card):
            return False
        entering.attach(board, entering.new_live_card(board, scene.card, scene.you.seat), hosts[0], boxed(self.ability))
        return True
