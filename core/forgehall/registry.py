"""Finds plugins and assembles games from what they offer."""

import re
from collections.abc import Iterable, Mapping
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, TypeVar

import pluggy

from . import hookspecs
from .contract import Rules
from .errors import ForgehallError, PluginError, UsageError
from .offers import Bot, Command, Expansion, Frontend, Game

T = TypeVar("T")

_MEND = "Update or uninstall it."


class Registry:
    """The installed plugins, plus any `extra` ones by name. A faulty plugin is skipped and named in `problems`."""

    def __init__(self, extra: Mapping[str, object] | None = None, *, installed: bool = True) -> None:
        self.problems: list[PluginError] = []
        self.versions: dict[str, str] = {}
        self._manager = pluggy.PluginManager("forgehall")
        self._manager.add_hookspecs(hookspecs)
        self._hooks = dict(vars(self._manager.hook))
        self._offers: dict[tuple[str, ...], dict[str, Any]] = {}
        self._providers: dict[int, str] = {}
        self._rules: dict[tuple[str, ...], Rules] = {}
        entries = sorted(entry_points(group="forgehall"), key=lambda entry: entry.name) if installed else []
        about = {dist: dist.metadata for dist in {entry.dist for entry in entries} if dist}  # Slow, so once each.
        self._own = {entry.name for entry in entries if entry.dist and about[entry.dist]["Name"] == "forgehall"}
        for entry in entries:
            try:
                self._register(entry.name, entry.load(), about[entry.dist]["Version"] if entry.dist else "")
            except Exception as error:
                self._blame(entry.name, f"failed to load ({_locate(error)})", error=error)
        for name, plugin in (extra or {}).items():
            self._register(name, plugin, "")

    def games(self) -> dict[str, Game]:
        return self._collect("forgehall_games", Game)

    def bots(self) -> dict[str, Bot]:
        return self._collect("forgehall_bots", Bot)

    def frontends(self) -> dict[str, Frontend]:
        return self._collect("forgehall_frontends", Frontend)

    def commands(self) -> dict[str, Command]:
        return self._collect("forgehall_commands", Command)

    def expansions(self, game: str) -> dict[str, Expansion]:
        found = self._collect("forgehall_expansions", Expansion, game=self.game(game).id)
        while lacking := [(each, need) for each in found.values() for need in each.requires if need not in found]:
            expansion, need = lacking[0]
            del found[expansion.id]
            self._blame(self.provider(expansion), f"needs the expansion {need!r}", f"Install {need!r}.")
        return found

    def game(self, id: str) -> Game:
        return _find("game", id, self.games())

    def bot(self, id: str) -> Bot:
        return _find("bot", id, self.bots())

    def provider(self, offer: object) -> str:
        """Name the plugin that made an offer."""
        return self._providers[id(offer)]

    def chosen(self, game: str, ids: Iterable[str] | None = None) -> list[Expansion]:
        """Return the expansions `ids` (default: all) with those they require, sorted by id."""
        installed = self.expansions(game)
        wanted = list(installed if ids is None else ids)
        for each in wanted:
            wanted += [need for need in _find("expansion", each, installed).requires if need not in wanted]
        return [installed[each] for each in sorted(set(wanted))]

    def rules(self, game: str, expansions: Iterable[str] | None = None) -> Rules:
        """Assemble a game with the given expansions (default: all)."""
        chosen = self.chosen(game, expansions)
        key = (game, *(each.id for each in chosen))
        if key not in self._rules:
            try:
                self._rules[key] = self.game(game).assemble(chosen)
            except ForgehallError:
                raise
            except Exception as error:
                plugins = ", ".join(map(repr, dict.fromkeys(map(self.provider, (self.game(game), *chosen)))))
                cause = f"The game could not be assembled from {plugins} ({_locate(error)})."
                raise PluginError(cause, "Choose fewer expansions, or update or uninstall the faulty one.") from error
        return self._rules[key]

    def _register(self, name: str, plugin: object, version: str) -> None:
        needed = getattr(plugin, "FORGEHALL_API", 1)
        if needed not in range(1, hookspecs.API_VERSION + 1):
            cause = f"needs API version {needed}, and this forgehall has {hookspecs.API_VERSION}"
            return self._blame(name, cause, "Upgrade forgehall, or install an older release of the plugin.")
        try:
            self._manager.register(plugin, name)
            self._manager.check_pending()
        except pluggy.PluginValidationError as error:
            self._manager.unregister(name=name)
            hooks = ", ".join(f"{hook}({', '.join(call.spec.argnames)})" for hook, call in self._hooks.items())
            culprit = "".join(re.findall(r"hook '(\w+)'", str(error))[:1])
            return self._blame(name, f"has a misspelt hook or argument in {culprit}", f"The hooks are {hooks}.")
        marked = {call.name for call in self._manager.get_hookcallers(plugin) or ()}
        if unmarked := [hook for hook in self._hooks if hasattr(plugin, hook) and hook not in marked]:
            self._manager.unregister(name=name)
            return self._blame(name, f"has not marked {unmarked[0]} as a hook", "Put @forgehall.hookimpl above it.")
        self.versions[name] = version
        return None

    def _collect(self, hook: str, kind: type[T], **arguments: str) -> dict[str, T]:
        key = (hook, *arguments.values())
        if key in self._offers:
            return self._offers[key]
        found: dict[str, Any] = {}
        for call in sorted(self._hooks[hook].get_hookimpls(), key=self._precedence):
            try:
                offers = list(call.function(*(arguments[name] for name in call.argnames)) or ())
            except Exception as error:
                self._blame(call.plugin_name, f"failed in {hook} ({_locate(error)})", error=error)
                continue
            for offer in offers:
                name = getattr(offer, "id", "")
                if not isinstance(offer, kind):
                    self._blame(call.plugin_name, f"gave {hook} something that is no {kind.__name__}")
                elif name in found:
                    cause = f"offers the {kind.__name__.lower()} {name!r}, as {self.provider(found[name])!r} does"
                    self._blame(call.plugin_name, cause, "Give one of them another id, or uninstall one.")
                else:
                    found[name] = offer
                    self._providers[id(offer)] = call.plugin_name
        self._offers[key] = dict(sorted(found.items(), key=lambda item: (getattr(item[1], "order", 0), item[0])))
        return self._offers[key]

    def _precedence(self, call: pluggy.HookImpl) -> tuple[bool, str]:
        """Of two plugins with one id, forgehall's own keeps it; else the first by name."""
        return call.plugin_name not in self._own, call.plugin_name

    def _blame(self, plugin: str, cause: str, remedy: str = _MEND, error: Exception | None = None) -> None:
        problem = PluginError(f"The plugin {plugin!r} {cause}, so it was skipped.", remedy)
        problem.__cause__ = error
        self.problems.append(problem)


def _locate(error: Exception) -> str:
    """Name an exception and the line that raised it, for the plugin's author."""
    import traceback  # Late, to keep start-up quick.

    last = traceback.extract_tb(error.__traceback__)[-1]
    spot = "" if last.filename.startswith("<") else f", at {Path(last.filename).name}, line {last.lineno}"
    return f"{type(error).__name__}: {error}{spot}"


def _find(kind: str, id: str, offers: Mapping[str, T]) -> T:
    if id not in offers:
        remedy = f"Choose from {', '.join(offers)}, or install its plugin." if offers else "Install its plugin."
        raise UsageError(f"No {kind} called {id[:80]!r} is installed.", remedy)
    return offers[id]
