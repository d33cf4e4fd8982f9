"""Which player a word means."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from ...engine import finding
from ...model.card import Card
from ...model.events import DISCARDS_FROM_HAND, DISCARDS_FROM_PILE
from ...model.player import Player
from ...model.scene import Scene
from ...model.word import WATCH_NOTHING, Word
from ..checking.walk import Checked
from ..effect import Effect
from ..grammar import Predicate
from ..selection import Cards
from ..voice import Voice, W, retold
from .cards import HOST, IT, IT_AGAIN, THIS

BOTH: Final = 2
"""What the `seat` of a `Who` returns for both players."""
NOBODY: Final = 3
"""What the `seat` of a `Who` returns for no player."""


@dataclass(frozen=True, eq=False)
class Who(Word, Checked):
    """A player. `seat` returns 0, 1, BOTH or NOBODY; with `pick_one`, an effect asks which of both."""

    name: str
    possessive: str
    seat: Callable[[Scene], int]
    pick_one: bool = False

    def text(self) -> str:
        return self.name

    def watches(self) -> int:
        return WATCH_NOTHING

    def says(self, phrase: str) -> str:
        """Word a phrase such as "draw your card" with this player as its subject."""
        return self.states(Predicate.from_bare(phrase).with_possessive(self.own()))

    def states(self, predicate: Predicate) -> str:
        """Word a finished predicate with this player as its subject."""
        return f"{self.name} {predicate.present(many=self.is_pronoun())}"

    def is_pronoun(self) -> bool:
        """Whether it is "you" or "they", which take a plural verb."""
        return self.name in ("you", "they")

    def own(self) -> str:
        """Return the possessive that refers back to this player: "your" or "their"."""
        return "your" if self.name == "you" else "their"

    def as_object(self) -> str:
        """Word it after a verb or a preposition, where "they" is "them"."""
        return "them" if self.name == "they" else self.name

    def acting(self, voice: Voice) -> Voice:
        """Return the voice of a clause in which this player acts."""
        return voice if self.name == voice.you else voice.subject(self.name, many=self.is_pronoun())

    def scene_gives(self) -> tuple[str, ...]:
        return ("THAT_PLAYER",) if self.pick_one else ()

    def is_self_contained(self) -> bool:
        return type(self) is Who and not self.pick_one

    def includes(self, scene: Scene, seat: int) -> bool:
        mine = self.seat(scene)
        return mine in (seat, BOTH)

    def players(self, scene: Scene) -> list[Player]:
        """Return whom it may mean, the active player first."""
        return finding.players_at(scene, self.seat(scene))

    def select(self, scene: Scene) -> list[Player]:
        """Return whom it means, asking if need be."""
        players = self.players(scene)
        if self.pick_one and players:
            scene.player = scene.board.ask(players, "Choose a player", "player")
            return [scene.player]
        return players

    def does(self, effect: Effect) -> Effect:
        """Have this player carry out an effect, as its "you"."""
        return Does(self, effect)


@dataclass(frozen=True, eq=False)
class _OfCards(Who):
    cards: Cards = IT


class _ThatPlayer(Who):
    def scene_needs(self) -> tuple[str, ...]:
        return ("THAT_PLAYER",)


def _of_cards(cards: Cards, role: str, seat: Callable[[Card], int]) -> Who:
    name = "its " + role if cards is IT else f"{cards.text()}'s {role}"
    return _OfCards(
        name, f"{name}'s", lambda scene: seat(found[0]) if (found := cards.find(scene)) else NOBODY, cards=cards
    )


def owner_of(cards: Cards) -> Who:
    """The player who owns a card that is already known."""
    return _of_cards(cards, "owner", lambda card: card.owner)


def controller_of(cards: Cards) -> Who:
    """The player who controls a card that is already known, or last did."""
    return _of_cards(cards, "controller", lambda card: card.controller)


YOU: Final = Who("you", "your", finding.your_seat)
"""The player for whom the ability resolves: as a rule, its card's controller."""
OPPONENT: Final = Who("your opponent", "your opponent's", finding.other_seat)
"""The other player."""
EACH_PLAYER: Final = Who("each player", "each player's", lambda scene: BOTH)
"""Both players, the active one first."""
A_PLAYER: Final = Who("a player", "a player's", lambda scene: BOTH, pick_one=True)
"""Either player. In an effect, the active player picks one, who is then THAT_PLAYER."""
ACTIVE_PLAYER: Final = Who("the active player", "the active player's", finding.active_seat)
"""The player whose turn it is."""
THAT_PLAYER: Final = _ThatPlayer("that player", "that player's", lambda scene: scene.player.seat)
"""The player of the event, or the one last picked."""
ITS_OWNER: Final = owner_of(IT)
"""The player whose deck IT came from."""
ITS_CONTROLLER: Final = controller_of(IT)
"""The player who controls IT, or last did."""
ITS_OPPONENT: Final = _of_cards(IT, "controller's opponent", lambda card: 1 - card.controller)
"""The opponent of the player who controls IT, or last did."""


# These three stand in for others, in wording only.
THEY: Final = Who("they", "their", YOU.seat)

THEIR_OPPONENT: Final = Who("their opponent", "their opponent's", OPPONENT.seat)

OPPONENT_AGAIN: Final = Who("they", "their", OPPONENT.seat)


def after_opening(subject: Word | None, rest: W) -> W:
    """Copy the rest of a sentence, for wording only, with a pronoun for the subject that its opening has named."""
    if subject is OPPONENT:
        return retold(rest, {OPPONENT: OPPONENT_AGAIN})
    if subject is THIS or subject is HOST:
        return retold(rest, {subject: IT_AGAIN}) if _dwells_on(rest, subject) else rest
    return rest


def _dwells_on(rest: Word, card: Cards) -> bool:
    """Whether the words name a card at once, and nothing else that "it" could mean until they are done with it."""
    things = [
        word for word in rest.walk() if isinstance(word, Cards) or (isinstance(word, Effect) and not _has_cards(word))
    ]
    mentions = things.count(card)
    return mentions > 0 and things[:mentions] == [card] * mentions and IT not in things


def _has_cards(effect: Effect) -> bool:
    return any(isinstance(word, Cards) for word in effect.walk())


@dataclass(frozen=True, eq=False)
class Does(Effect):
    """Another player's part of an ability. What each of several players achieves adds up."""

    who: Who
    effect: Effect

    def worded(self, voice: Voice) -> str:
        who = self.who
        led = voice.subject("a player of your choice" if who.pick_one else who.name, many=who.is_pronoun()).clause()
        if who is YOU:
            return self.effect.worded(led._replace(you=YOU.name, your=YOU.possessive, opponent=OPPONENT.name))
        rival = YOU if who is OPPONENT or who is OPPONENT_AGAIN else THEIR_OPPONENT
        theirs = led._replace(you=THEY.name, your=THEY.possessive, opponent=rival.name, owner="")
        return retold(self.effect, {YOU: THEY, OPPONENT: rival}).worded(theirs)

    def fields_in_own_voice(self) -> tuple[str, ...]:
        return ("effect",)

    def owner_after(self, voice: Voice) -> str:
        return ""

    def possible(self, scene: Scene) -> bool:
        you, possible = scene.you, False
        for player in self.who.players(scene):
            scene.you = player
            possible = possible or self.effect.possible(scene)
        scene.you = you
        return possible

    def resolve(self, scene: Scene) -> bool:
        you, players = scene.you, self.who.select(scene)
        if len(players) == 1:
            scene.you = players[0]
            whole = self.effect.resolve(scene)
            scene.you = you
            return whole
        if players and self._goes_first(scene, players) is not players[0]:
            players.reverse()
        before, named, whole = scene.it, scene.picks, bool(players)
        picks: dict[str, list[Card]] = {}
        it, done, count = scene.it[:0], scene.done[:0], 0
        for player in players:
            scene.you, scene.it, scene.done, scene.count = player, before, [], 0
            scene.picks = named
            whole &= self.effect.resolve(scene)
            for name, cards in scene.picks.items():
                if cards is not named.get(name):
                    picks[name] = picks.get(name, []) + cards
            it += [] if scene.it is before else scene.it
            done += scene.done
            count += scene.count
        scene.you, scene.it, scene.done, scene.count = you, it, done, count
        scene.picks = {**named, **picks} if picks else named
        return whole

    def _goes_first(self, scene: Scene, players: list[Player]) -> Player:
        return scene.board.ask(players, "Choose who goes first", "order") if self._order_matters(scene) else players[0]

    def _order_matters(self, scene: Scene) -> bool:
        """When both players discard, the active player says who goes first (T37)."""
        if not any(word.discards() for word in self.effect.walk() if isinstance(word, Effect)):
            return False
        index, hand = scene.board.index, scene.board.active.hand
        watched = any(hook in index for hook in (DISCARDS_FROM_HAND, DISCARDS_FROM_PILE, DISCARDS_FROM_HAND.instead))
        return watched or any(DISCARDS_FROM_HAND.own in card.own for card in hand)
