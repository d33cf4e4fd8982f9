"""Words about the steps of a fight."""

from forgehall_keyforge.model import Card, Scene
from forgehall_keyforge.words import *


def _is_under_assault(scene: Scene, card: Card) -> bool:
    cause = scene.board.cause
    if cause is None or cause.card is not scene.card or cause.other is not card:
        return False
    return isinstance(keyword := getattr(cause.ability, "keyword", None), Keyword) and keyword.name == "assault"


UNDER_ASSAULT = Simply("is taking {this}'s assault damage", _is_under_assault)
