"""Hoard, a sound little game with hidden cards: draw or play, and the first to have played eight wins."""

from dataclasses import dataclass, replace

from forgehall import Area, Chance, Event, IllegalMove, Option, Piece, Result, Row, Rules, State, View

CARDS = tuple(f"Relic {number:02}" for number in range(60))
GOAL = 8


@dataclass
class Hoard(State):
    deck: tuple
    hands: tuple = ((), ())
    played: tuple = ((), ())
    turn: int = 0
    seat: int | None = 0
    moves_made: int = 0
    mid_move: bool = False
    disclosures: int = 0
    events: tuple = ()
    silent: bool = False

    def moves(self):
        return [] if self.seat is None else ["draw"] * (len(self.hands[self.seat]) < 3) + list(self.hands[self.seat])

    def options(self):
        return [Option(move, move.lower(), f"Choose {move}") for move in self.moves()]

    def prompt(self):
        return "Draw or play?"

    def apply(self, move):
        if move not in self.moves():
            raise IllegalMove("No.")
        hands, played, seat = list(self.hands), list(self.played), self.seat
        if move == "draw":
            hands[seat] += self.deck[:1]
            self.events, self.deck = (self.drawn(self.deck[0]),), self.deck[1:]
            self.disclosures += 1
        else:
            hands[seat] = tuple(card for card in hands[seat] if card != move)
            played[seat] += (move,)
            self.events = (self.laid(move, hands[seat]),)
        self.hands, self.played = tuple(hands), tuple(played)
        self.turn = self.moves_made = self.turn + 1
        self.seat = None if len(played[seat]) == GOAL else self.turn % 2

    def drawn(self, card):
        return Event("A card is drawn.", secret=f"You draw {card}.", confidant=self.seat)

    def laid(self, card, kept):
        return Event(f"{card} is played.")

    def copy(self):
        return replace(self)

    def resample(self, seat, chance):
        hands, unseen = list(self.hands), sorted(self.deck + self.hands[1 - seat])
        chance.shuffle(unseen)
        hands[1 - seat] = tuple(unseen[len(self.deck) :])
        return replace(self, deck=tuple(unseen[: len(self.deck)]), hands=tuple(hands))

    def result(self):
        return Result(((self.turn - 1) % 2,), "The hoard is complete.") if self.seat is None else None

    def judge(self, seat):
        return float(seat in self.result().winners) if self.seat is None else 0.5

    def view(self, seat):
        areas = []
        for each, hand in enumerate(self.hands):
            held = Row("Hand", as_pieces(hand)) if each == seat else Row("Hand", hidden=len(hand))
            areas.append(Area(f"Seat {each}", each, rows=(held, Row("Played", as_pieces(self.played[each])))))
        return View("Hoard", tuple(areas))

    def news(self):
        return self.events

    def snapshot(self):
        return [self.deck, self.hands, self.played, self.turn]


def as_pieces(cards):
    return tuple(Piece(card, card) for card in cards)


class HoardRules(Rules):
    state = Hoard

    def start(self, setup, *, silent=False):
        deck = list(CARDS)
        Chance(setup.seed).shuffle(deck)
        return self.state(tuple(deck), silent=silent)

    def restore(self, setup, snapshot):
        deck, hands, played, turn = snapshot
        return self.state(tuple(deck), tuple(map(tuple, hands)), tuple(map(tuple, played)), turn, turn % 2)

    def glossary(self):
        return dict.fromkeys(CARDS, "Worth one.")
