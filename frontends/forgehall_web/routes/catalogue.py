"""What can be played here."""

import asyncio
from dataclasses import dataclass
from itertools import takewhile

from forgehall import Data, ForgehallError, Game, Registry, Rules
from forgehall_net.wire.address import is_loopback

from .context import Context


@dataclass(frozen=True, slots=True)
class Choice:
    game: str


async def everything(context: Context, _: object) -> dict[str, Data]:
    registry, links = context.server.registry, context.links
    is_here = is_loopback(context.client) and is_loopback(context.host)
    advice = "Only this computer can open the link. For friends, start with: forgehall web --listen 0.0.0.0:7480"
    return {
        "games": await asyncio.to_thread(lambda: [_game(registry, game) for game in registry.games().values()]),
        "bots": [{"id": bot.id, "summary": bot.summary} for bot in registry.bots().values()],
        "owner": context.is_owner,
        "lobby": context.server.limits.listings > 0,
        "fetches": context.may_fetch,
        # A guest's own address for the page is the one known to work from outside.
        "link": links.link if context.is_owner or is_here else "",
        "terminal": links.terminal(context.host),
        "advice": advice if context.is_owner and not links.link else "",
    }


async def one_game(context: Context, choice: Choice) -> dict[str, Data]:
    """The part of the catalogue that needs a game's rules, which are slow to load."""
    return await asyncio.to_thread(_details, context.server.registry, choice.game, is_owner=context.is_owner)


def _game(registry: Registry, game: Game) -> dict[str, Data]:
    expansions = [{"id": each.id, "title": each.title} for each in registry.expansions(game.id).values()]
    seats = list(game.seats)
    return {"id": game.id, "title": game.title, "seats": seats, "expansions": expansions, "settings": game.settings}


def _details(registry: Registry, game: str, *, is_owner: bool) -> dict[str, Data]:
    rules = registry.rules(game)
    names = [setting.name for setting in registry.game(game).settings]
    return {
        "lessons": [{"id": lesson.id, "title": lesson.title} for lesson in rules.lessons()],
        "suggestions": {name: _suggestions(rules, name, is_owner=is_owner) for name in names},
    }


def _suggestions(rules: Rules, name: str, *, is_owner: bool) -> list[tuple[str, str]]:
    """A guest gets none from the first that stands for something on this computer, such as a stored deck."""
    offers = rules.suggestions(name).items()
    return list(offers if is_owner else takewhile(lambda offer: _stands_for_itself(rules, name, offer[0]), offers))


def _stands_for_itself(rules: Rules, name: str, text: str) -> bool:
    try:
        return bool(rules.read_setting(name, text) == text)
    except ForgehallError:
        return False
