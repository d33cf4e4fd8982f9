"""What an action may give, as the quick policy sees it."""

from typing import Final

from ..api import Effect
from ..box.cards import Action, Gift, gifts_of
from ..box.dice import GEM, LIBRARY, METAL
from ..box.effects import Cemetery, Choose, Copy, Later, Peddle, Roll

MOST_OUTCOMES: Final = 6
MOST_KEPT: Final = 2000
_GUESS: Final = Gift(None, METAL, 1)
"""What an effect that the policy cannot read is taken to give. Bots that look ahead see what it really does."""


class Outcome:
    def __init__(self, share: float, gifts: tuple[Gift, ...]) -> None:
        self.share = share
        self.gifts = gifts


class Prize:
    def __init__(self, effects: tuple[Effect, ...]) -> None:
        self.outcomes = _outcomes(effects)
        self.cemetery = any(isinstance(effect, Cemetery) for effect in effects)
        self.peddles = any(isinstance(effect, Peddle) for effect in effects)
        self.chosen = any(isinstance(effect, (Later, Choose)) for effect in effects)
        self.scarce = any(GEM <= gift.kind < LIBRARY for gift in [g for each in self.outcomes for g in each.gifts])


_PRIZES: Final[dict[Action, Prize]] = {}


def prize_of(action: Action) -> Prize:
    prize = _PRIZES.get(action)
    if prize is None:
        if len(_PRIZES) >= MOST_KEPT:
            _PRIZES.clear()
        prize = _PRIZES[action] = Prize(action.effects)
    return prize


def _outcomes(effects: tuple[Effect, ...]) -> list[Outcome]:
    outcomes = [Outcome(1.0, ())]
    for effect in effects:
        more = _outcomes_of(effect)
        if len(outcomes) * len(more) > MOST_OUTCOMES:
            more = [Outcome(1.0, (_GUESS,))]
        outcomes = [Outcome(old.share * new.share, old.gifts + new.gifts) for old in outcomes for new in more]
    return outcomes


def _outcomes_of(effect: Effect) -> list[Outcome]:
    branches: list[tuple[float, tuple[Effect, ...]]] = []
    if isinstance(effect, Later):
        return _outcomes_of(effect.choice)
    if isinstance(effect, Choose):
        branches = [(1 / len(effect.choices), effects) for _, effects in effect.choices]
    elif isinstance(effect, Roll):
        above = 7
        for least, effects in reversed(effect.tiers):
            branches.append(((above - least) / 6, effects))
            above = least
        if above > 1:
            branches.append(((above - 1) / 6, ()))
    else:
        gifts = () if isinstance(effect, (Cemetery, Copy, Peddle)) else gifts_of((effect,))
        return [Outcome(1.0, (_GUESS,) if gifts is None else gifts)]
    return [Outcome(share * each.share, each.gifts) for share, effects in branches for each in _outcomes(effects)]
