"""Pins the public API. After an addition, run `pytest tests/test_public_api.py --repin` and commit the result."""

import ast
import re
from functools import reduce
from importlib import import_module
from pathlib import Path

import griffe
import pytest

import forgehall

ROOT = Path(__file__).parents[1]
PIN = ROOT / "tests/public_api.txt"
FIRST_PIN = ROOT / "tests/compatibility/public_api_1.0.0.txt"
PUBLIC = (
    "forgehall",
    "forgehall.hookspecs",
    "forgehall.protocol",
    "forgehall_keyforge.decks",
    "forgehall_keyforge.engine",
    "forgehall_keyforge.model",
    "forgehall_keyforge.model.events",
    "forgehall_keyforge.sets",
    "forgehall_keyforge.testing",
    "forgehall_keyforge.words",
    "forgehall_kings_forge",
    "forgehall_kit.checks",
    "forgehall_learning",
)
# Of these classes' plain attributes, only those listed here are promised.
PROMISED_ATTRIBUTES = {
    "Board": "active cards chance fight history house in_forge_step index log notes players purpose resolving "
    "step_over turn turn_over",
    "Card": "aember armor armor_left base box controller counters damage definition dormant enraged exhausted "
    "face_down gone host houses icon_count in_play keywords life name own owner power serial stunned "
    "traits type under upgrades warded",
    "DeckMaker": "cards houses",
    "Definition": "aember armor box enhance guarded id is_token is_top_half name original other_half power "
    "starts_active traits type variant",
    "Duel": "board question",
    "Hook": "honoured name",
    "Player": "aember archives artifacts aside battleline chains deck discard hand houses keys name opponent piles "
    "purged seat",
    "Scene": "ability amount board card case chosen count done giver house it key names opponent other paid picks "
    "player seat subject you",
}
PACKAGES = {module.partition(".")[0] for module in PUBLIC}


@pytest.fixture(scope="module")
def api():
    """Map each public module to its public names, read from the source."""
    loader = griffe.GriffeLoader(search_paths=[ROOT / "core", ROOT / "plugins"], allow_inspection=False)
    for package in sorted(PACKAGES):  # The core first, so that dataclasses inherit its fields.
        loader.load(package)
    return {path: exported(loader.modules_collection[path]) for path in PUBLIC}


def exported(module):
    """A module without `__all__` offers all that it defines."""
    own = [name for name, member in module.members.items() if not member.is_alias and not name.startswith("_")]
    return {name: module[name] for name in sorted(module.exports or own)}


def describe(path, thing, listed):
    thing = thing.final_target if thing.is_alias else thing
    if thing.is_function:
        marks = "".join(f" [{label}]" for label in sorted(thing.labels & {"abstractmethod", "async", "staticmethod"}))
        yield thing.signature(name=path, return_type=True) + marks
    elif thing.is_class:
        ancestors = [each for each in thing.mro() if each.path in listed]
        yield constructor(path, thing) + f" extends {', '.join(each.name for each in ancestors)}" * bool(ancestors)
        inherited = {name for each in ancestors for name in each.all_members}
        arguments = {each.name for each in thing.parameters} if "dataclass" in thing.labels else set()
        for name, member in sorted(thing.all_members.items()):
            if name not in inherited | arguments and (name == "__getitem__" or not name.startswith("_")):
                yield from describe(f"{path}.{name}", member, listed) if is_promised(thing, member) else ()
    elif thing.is_attribute:
        annotation = f": {thing.annotation}" if thing.annotation and str(thing.annotation) != "Final" else ""
        is_literal = isinstance(thing.value, str) and thing.parent.is_module
        yield path + annotation + (f" = {thing.value}" if is_literal else "")
    else:
        yield path


def is_promised(kind, member):
    if kind.name not in PROMISED_ATTRIBUTES or not member.is_attribute or "property" in member.labels:
        return True
    return member.name in PROMISED_ATTRIBUTES[kind.name].split()


def constructor(path, kind):
    if "NamedTuple" in map(str, kind.bases):
        return f"{path}({', '.join(name + '=...' * bool(each.value) for name, each in kind.attributes.items())})"
    return kind["__init__"].signature(name=path).removesuffix(" -> None") if "__init__" in kind.all_members else path


def test_the_public_api_is_as_pinned(api, request):
    listed = {member.canonical_path for members in api.values() for member in members.values()}
    lines = [f"API version {forgehall.API_VERSION}"]
    for module, members in api.items():
        lines += [line for name, member in members.items() for line in describe(f"{module}.{name}", member, listed)]
    if request.config.getoption("repin"):
        PIN.write_text("\n".join(lines) + "\n", encoding="utf-8")
    pinned = PIN.read_text(encoding="utf-8").splitlines()

    assert not sorted(set(pinned) - set(lines)), "Plugins may rely on these, and they are gone or changed."
    assert not sorted(set(lines) - set(pinned)), "These would be public for ever. If that is meant, pass --repin."


def parameters(line):
    """Split a pinned line into its name and, if it is called, its positional and its named parameters.

    Each parameter is its name, and whether it is required.
    """
    call = re.fullmatch(r"([\w.]+)(\(.*\))(?: -> .*| extends .*)?", line)
    if call is None:
        return re.match(r"[\w.]+", line)[0], None
    given = ast.parse(f"def f{call[2]}: ...").body[0].args
    positional = [(each.arg, n < len(given.args) - len(given.defaults)) for n, each in enumerate(given.args)]
    named = [(each.arg, default is None) for each, default in zip(given.kwonlyargs, given.kw_defaults, strict=True)]
    return call[1], (positional, named)


def resolved(name):
    module = max((each for each in PUBLIC if name.startswith(f"{each}.")), key=len)
    return reduce(getattr, name.removeprefix(f"{module}.").split("."), import_module(module))


def test_every_call_that_the_first_release_allowed_is_still_allowed():
    now = dict(map(parameters, PIN.read_text(encoding="utf-8").splitlines()[1:]))
    for name, then in map(parameters, FIRST_PIN.read_text(encoding="utf-8").splitlines()[1:]):
        if name not in now:
            assert resolved(name), f"{name} is neither pinned nor inherited"
        elif then is not None:
            positional, named = now[name]
            assert [each for each, _ in positional[: len(then[0])]] == [each for each, _ in then[0]], name
            assert {each for each, _ in then[1]} <= {each for each, _ in positional + named}, name
            assert {each for each in positional + named if each[1]} <= {*then[0], *then[1]}, name


def test_every_public_name_exists(api):
    assert not [(path, name) for path in api for name in api[path] if not hasattr(import_module(path), name)]


def is_offered(api, module, name):
    return module in api and (name == "*" or name in api[module])


def private_uses(source, api):
    """Yield what a plugin's source takes from the core or a game that is not public, or that cannot be followed."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.ImportFrom(module, names, level=0) if module.partition(".")[0] in PACKAGES:
                yield from (f"{module}.{each.name}" for each in names if not is_offered(api, module, each.name))
            case ast.Import(names):
                ours = [each.name for each in names if each.name.partition(".")[0] in PACKAGES]
                yield from (name for name in ours if name != "forgehall")
            case ast.Attribute(ast.Name("forgehall"), name) if name not in api["forgehall"]:
                yield f"forgehall.{name}"
            case ast.Attribute(owner, name) if name[0] == "_" and name[-1] != "_" and ast.unparse(owner) != "self":
                yield ast.unparse(node)


@pytest.mark.parametrize("folder", ["expansions", "docs/examples", "plugins/forgehall_kit/checks"])
def test_our_own_sets_and_examples_use_only_public_names(api, folder):
    found = {path: [*private_uses(path.read_text(encoding="utf-8"), api)] for path in (ROOT / folder).rglob("*.py")}

    assert found
    assert not {path: names for path, names in found.items() if names}


@pytest.mark.parametrize(
    "line",
    [
        "from forgehall_keyforge.engine.piles import draw",
        "from forgehall_keyforge.engine import piles",
        "import forgehall_keyforge.session",
        "forgehall.registry",
        "kind._place()",
    ],
)
def test_a_private_name_is_noticed(api, line):
    assert list(private_uses(line, api))
