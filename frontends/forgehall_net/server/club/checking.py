"""Tries what an organiser or a player sends in a game of its own, so that no round finds it unplayable."""

from collections.abc import Sequence
from dataclasses import replace

from forgehall import Data, ForgehallError, Registry, Setup, UsageError, pack

from ...wire.club import SYSTEMS, Plan
from ...wire.limits import Limits
from ...wire.messages import Join, Open, Refused
from .. import seating
from ..services import log
from ..terms import check_time

MAX_TITLE = 60


def checked_plan(registry: Registry, plan: Plan, limits: Limits) -> Plan:
    """Return the plan with its title tidied and its expansions named."""
    check_time(plan.clock, limits)
    check_time(plan.round_limit, limits)
    if plan.system not in SYSTEMS:
        raise Refused("setup", f"There is no system called {plan.system[:40]!r}.", f"Give {' or '.join(SYSTEMS)}.")
    if not 0 <= plan.rounds <= limits.rounds:
        raise Refused("setup", f"An event cannot have {plan.rounds} rounds.", f"Give 1 to {limits.rounds}.")
    _check_size(plan.settings, limits)
    setup = _tried(registry, plan, {})[0]
    title = seating.one_line(plan.title, MAX_TITLE) or f"{registry.game(plan.game).title} event"
    return replace(plan, title=title, expansions=setup.expansions)


def checked_entry(registry: Registry, plan: Plan, brought: dict[str, Data], limits: Limits) -> dict[str, Data]:
    """Return a player's settings as they are dealt, so that a generated deck is the same one in every round."""
    dealt = _tried(registry, plan, brought)[1]
    own = [setting.name for setting in registry.game(plan.game).settings if setting.per_seat]
    entry = {name: dealt[name][0] for name in own if dealt.get(name) and dealt[name][0] is not None}
    _check_size(entry, limits)
    return entry


def deck_name(entry: dict[str, Data]) -> str:
    name = deck.get("name") if isinstance(deck := entry.get("deck"), dict) else None
    return seating.one_line(name, MAX_TITLE) if isinstance(name, str) else ""


def match_setup(registry: Registry, plan: Plan, names: Sequence[str], entries: Sequence[dict[str, Data]]) -> Setup:
    """A setting for each seat that the organiser gives, such as a set to draw decks from, is every player's default."""
    own = {setting.name for setting in registry.game(plan.game).settings if setting.per_seat}
    settings = {name: [value, value] if name in own else value for name, value in plan.settings.items()}
    request = Open(plan.game, (seating.PERSON, seating.PERSON), tuple(names), plan.expansions, settings)
    setup = seating.initial_setup(registry, request)[1]
    for seat, entry in enumerate(entries):
        setup = seating.bring(registry, setup, seat, Join("", settings=entry))
    return setup


def _tried(registry: Registry, plan: Plan, brought: dict[str, Data]) -> tuple[Setup, dict[str, Data]]:
    try:
        if 2 not in (game := registry.game(plan.game)).seats:
            raise UsageError(f"{game.title} cannot seat 2.", "An event's matches are between two players.")
        setup = match_setup(registry, plan, (), [brought])
        rules = registry.rules(setup.game, setup.expansions)
        dealt = rules.as_dealt(setup)
        rules.start(replace(setup, settings=dealt), silent=True)
    except ForgehallError as error:
        raise Refused("setup", error.cause, error.remedy) from error
    except Exception as error:
        log.exception("A game failed to start.")
        raise Refused("setup", "The game cannot start with those settings.", "Check them.") from error
    return setup, dealt


def _check_size(settings: dict[str, Data], limits: Limits) -> None:
    if len(pack(settings)) > limits.entry:
        raise Refused("setup", f"Those settings take over {limits.entry:,} bytes.", "Give a smaller file.")
