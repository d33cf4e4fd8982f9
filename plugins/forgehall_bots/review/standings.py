"""How a game stood at each turn, and how much of each change was luck."""

from collections.abc import Mapping, Sequence

from forgehall import Data, State, Verdict


def standings(states: Mapping[int, State], verdicts: Sequence[Verdict], seats: int) -> tuple[dict[str, Data], ...]:
    """Describe the start of each turn, and the last position. Unlike a verdict, this looks at every hidden thing."""
    last = max(states)
    starts = [place for place in states if place - 1 not in states or states[place].turn != states[place - 1].turn]
    places = [*dict.fromkeys([*(_first_asked(states, place) for place in starts), last])]
    games = [states[place].game_at_hand() for place in places]
    chances = [[game.judge(seat) for seat in range(seats)] for game in games]
    turns = []
    for number, (place, game) in enumerate(zip(places, games, strict=True)):
        luck = [0.0] * seats
        # In a match, the next game starts afresh.
        if place != last and games[number + 1].turn >= game.turn and type(games[number + 1]) is type(game):
            made = [verdict for verdict in verdicts if place <= verdict.place < places[number + 1]]
            luck = _luck(chances[number], chances[number + 1], made)
        counts = [game.measures(seat) for seat in range(seats)]
        turns.append(
            {
                "turn": states[place].turn,
                "place": place,
                "seat": game.seat,
                "chances": [round(chance, 4) for chance in chances[number]],
                "luck": [round(each, 4) for each in luck],
                "measures": {name: [each.get(name, 0) for each in counts] for name in counts[0]},
            }
        )
    return tuple(turns)


def _first_asked(states: Mapping[int, State], place: int) -> int:
    """Pass over the choices that a table makes by itself as a turn begins."""
    while place + 1 in states and states[place + 1].turn == states[place].turn and states[place].foregone() is not None:
        place += 1
    return place


def _luck(before: Sequence[float], after: Sequence[float], verdicts: Sequence[Verdict]) -> list[float]:
    """Return the change in each seat's chance that no decision explains. What one loses, its rivals share."""
    luck = [new - old for old, new in zip(before, after, strict=True)]
    for verdict in verdicts:
        for seat in range(len(luck)):
            luck[seat] += verdict.loss if seat == verdict.seat else -verdict.loss / (len(luck) - 1)
    return luck
