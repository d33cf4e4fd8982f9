"""Turns a guest's typed settings into data on their own computer, since a server opens no file for them."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from forgehall import Data, ForgehallError, Registry, UsageError

from ..wire.limits import Limits
from ..wire.messages import Lobby, Look
from .dialling import Dialler


async def read_settings(registry: Registry, dialler: Dialler, typed: Mapping[str, str]) -> dict[str, Data]:
    if not typed:
        return {}
    lobby = await dialler.ask(Look(dialler.address.code), Lobby)
    if not lobby.free_seats:
        return {}  # The player is coming back, and their deck may have moved since.
    return read_for(registry, lobby.game, lobby.expansions, typed, dialler.limits)


def read_for(
    registry: Registry, game: str, expansions: Sequence[str] | None, typed: Mapping[str, str], limits: Limits
) -> dict[str, Data]:
    if not typed:
        return {}
    try:
        rules = registry.rules(game, expansions)
    except UsageError:
        return {name: _read_without_the_game(text, limits.request_frame) for name, text in typed.items()}
    known = {setting.name for setting in registry.game(game).settings}
    return {name: rules.read_setting(name, text) if name in known else text for name, text in typed.items()}


def _read_without_the_game(text: str, most: int) -> Data:
    if not os.path.isfile(text):
        return text
    with Path(text).open("rb") as file:
        content = file.read(most + 1)
    if len(content) > most:
        raise ForgehallError(f"{text} is over {most:,} bytes.", "Give a smaller file, or install the game's plugin.")
    return {"content": content}
