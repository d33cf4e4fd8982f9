"""Effects that play, use or set off other cards."""

from dataclasses import dataclass

from ...engine import entering, playing, statuses, using
from ...engine.constant_abilities import settle
from ...engine.piles import take
from ...engine.windows import own_scenes, run
from ...model import events
from ...model.card import Card
from ...model.hooks import Event
from ...model.scene import Scene
from ...model.textbox import boxed
from ...model.word import Ability
from ..effect import Effect
from ..terms.cards import IT, Cards
from ..terms.picks import Pick
from ..terms.players import YOU, Who
from .statuses import CardEffect


class PlayCard(CardEffect):
    """Play cards, or one that is picked among those playable, as yours and off house (T10, X16). It is then IT."""

    def text(self) -> str:
        text = self.cards.text().replace(" in your", " from your")
        return f"play {text}{' as if it were yours' * ('opponent' in text)}"

    def resolve(self, scene: Scene) -> bool:
        if not isinstance(self.cards, Pick):
            return super().resolve(scene)
        board = scene.board
        playable = [c for c in self.cards.candidates(scene) if playing.objection_to_play(board, scene.you, c) is None]
        scene.done = self.apply(scene, [board.ask(playable, self.cards)] if playable else [])
        return bool(scene.done)

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        results = [playing.play_for_ability(scene.board, scene.you, card) for card in cards]
        played = [card for card in results if card is not None]
        scene.it = played or cards
        return played


@dataclass(frozen=True, eq=False)
class PutIntoPlay(CardEffect):
    """Put cards into play without playing them, under a player's control, or with None their owners'."""

    controller: Who | None = YOU

    def text(self) -> str:
        control = self.controller.possessive if self.controller else "its owner's"
        cards = self.cards.text().replace(" in your", " from your").replace(" in a ", " from a ")
        return f"put {cards} into play under {control} control"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        board = scene.board
        arrived: list[Card] = []
        for card in cards:
            player = self.controller.players(scene)[0] if self.controller else board.players[card.owner]
            live = entering.put_into_play(board, card, player)
            if live is not None:
                arrived.append(live)
        scene.it = arrived
        return arrived


class Use(CardEffect):
    """Use cards as if they were yours, whatever their house (T16, X16)."""

    def text(self) -> str:
        text = self.cards.text()
        return f"use {text}{' as if it were yours' * ('enemy' in text or 'chosen' in text)}"

    def change(self, scene: Scene, card: Card) -> bool:
        return using.use(scene.board, scene.you, card)


class ReadyAndUse(CardEffect):
    def text(self) -> str:
        return f"ready and use {self.cards.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        statuses.ready(scene.board, card)
        settle(scene.board)
        return using.use(scene.board, scene.you, card)


class FightWith(CardEffect):
    def text(self) -> str:
        return f"fight with {self.cards.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        return card.controller == scene.you.seat and using.use_to(scene.board, scene.you, card, events.FIGHTS)


@dataclass(frozen=True, eq=False)
class ReadyAndFight(CardEffect):
    """Ready a creature and fight with it; if several `times`, against a different creature each time."""

    times: int = 1

    def text(self) -> str:
        often = f" {self.times} times, against a different enemy creature each time" * (self.times > 1)
        return f"ready {self.cards.text()} and fight with it{often}"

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

    def text(self) -> str:
        lead_in = {events.PLAYS: "Play", events.REAPS: "Reap", events.FIGHTS: "Fight"}[self.event]
        return f"resolve a “{lead_in}:” ability of {self.cards.text()} as your own"

    def change(self, scene: Scene, card: Card) -> bool:
        scenes = own_scenes(scene.board, card, self.event.own, scene.you)
        return bool(scenes) and run(scene.board.ask(scenes, "Choose the ability to resolve"))


class ResolveIcons(CardEffect):
    """Resolve cards' bonus icons as though you had played them (X33)."""

    def text(self) -> str:
        return f"resolve the bonus icons on {self.cards.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        playing.resolve_icons(scene.board, scene.you, card)
        return True


@dataclass(frozen=True, eq=False)
class BecomeUpgrade(Effect):
    """The action being played stays in play, as an upgrade with one ability (X31)."""

    ability: Ability
    on: Cards = IT

    def text(self) -> str:
        text = self.ability.text()
        return f"attach {{this}} to {self.on.text()} as an upgrade with the text “{text[0].upper()}{text[1:]}.”"

    def resolve(self, scene: Scene) -> bool:
        board = scene.board
        hosts = [card for card in self.on.select(scene) if card.in_play and card.host is None]
        if not hosts or not take(board, scene.card):
            return False
        entering.attach(board, entering.new_live_card(board, scene.card, scene.you.seat), hosts[0], boxed(self.ability))
        return True
