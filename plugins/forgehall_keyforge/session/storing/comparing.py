"""The part of a snapshot by which a replay is judged: what lies on the table, and the state of chance.

Every release stores that part alike. The rest is bookkeeping, which a release may add to or number otherwise.
"""

from typing import Final

from forgehall import Data

_PILES: Final = ("deck", "hand", "discard", "archives", "purged")
_CARD_FACTS: Final = ("card", "owner", "controller", "exhausted", "stunned", "warded", "enraged", "damage", "aember")


def essentials(snapshot: Data) -> Data:
    if "match" in snapshot:
        return [snapshot["match"], snapshot["duel"] and essentials(snapshot["duel"])]
    position = snapshot["position"]
    return [snapshot["chance"], position["turn"], position["active"], [_side(each) for each in position["players"]]]


def _side(side: Data) -> Data:
    piles = [[card["card"] for card in side[pile]] for pile in _PILES]
    in_play = [[_in_play(card) for card in side[row]] for row in ("battleline", "artifacts")]
    return [side["aember"], side["chains"], side["keys"], piles, in_play]


def _in_play(card: Data) -> Data:
    attached = [[each["card"] for each in card.get(place, ())] for place in ("upgrades", "under")]
    return [[card.get(fact) or 0 for fact in _CARD_FACTS], card.get("counters") or {}, attached]
