"""Makes effects from the keys of an action in a box file."""

from collections.abc import Callable, Mapping
from functools import partial

from forgehall import Data, fold

from ..api import Effect
from .abilities import TOKENS, read_ability
from .dice import COLOURS, KINDS, ROLLABLE, quoted, read_counts, read_kind
from .effects import Cemetery, Choose, Copy, Effects, Gain, GainByCount, Grant, Later, Peddle, Roll
from .fields import as_text

EffectReaders = Mapping[str, Callable[[Data], Effect]]

MAX_TIERS = 20
MAX_CHOICES = 6
MAX_NESTING = 2
RESERVED_KEYS = ("cost", "gain", "gain_to_supply", "gain_by_count", "ability", "cemetery")
"""No expansion may add these. It may give any other key a meaning of its own, so a new base key breaks none."""
_FACES = ("1", "2", "3", "4", "5", "6")


def effect_readers(added: EffectReaders) -> EffectReaders:
    """Return the reader of every key that an action may have, given those that expansions add."""
    inner = _nestable(added, MAX_NESTING - 1)
    return {
        "cemetery": partial(_read_flag, Cemetery()),
        "later": lambda value: Later(_read_choice(inner, value)),
        "peddle": partial(_read_flag, Peddle()),
        "copy": partial(_read_flag, Copy()),
        **_nestable(added, MAX_NESTING),
    }


def read_gain(value: Data, *, to_supply: bool = False) -> Gain:
    goods = read_counts(as_text(value), (*ROLLABLE, *TOKENS))
    if not any(goods):
        raise ValueError("it gives nothing")
    return Gain(goods, to_supply)


def _nestable(added: EffectReaders, depth: int) -> EffectReaders:
    """Return the readers of effects that may stand inside others, and may hold others to a `depth`."""
    readers: dict[str, Callable[[Data], Effect]] = {
        "gain": read_gain,
        "gain_to_supply": partial(read_gain, to_supply=True),
        "gain_by_count": _read_tiers,
        "ability": lambda value: Grant(read_ability(as_text(value))),
    }
    if depth:
        inner = _nestable(added, depth - 1)
        readers |= {"roll": partial(_read_roll, inner), "choose": partial(_read_choice, inner)}
    return {**readers, **added}


def _read_flag(effect: Effect, value: Data) -> Effect:
    if value is not True:
        raise ValueError("it must be true, or left out")
    return effect


def _read_tiers(value: Data) -> GainByCount:
    if not isinstance(value, dict) or not 0 < len(value) <= MAX_TIERS or not all(map(_is_count, value)):
        raise ValueError(f'it must be a table of up to {MAX_TIERS} entries, such as {{ 3 = "1 wood", 6 = "1 gem" }}')
    return GainByCount(tuple((int(fewest), read_gain(value[fewest])) for fewest in sorted(value, key=int)))


def _is_count(key: object) -> bool:
    return isinstance(key, str) and key.isdecimal() and len(key) <= 2


def _read_roll(readers: EffectReaders, value: Data) -> Roll:
    faces = sorted(value.keys() - {"die"}) if isinstance(value, dict) and "die" in value else []
    if not faces or not set(faces) <= set(_FACES):
        raise ValueError('it must have a die and values from 1 to 6, such as { die = "wood", 4 = { gain = "1 wood" } }')
    colour = KINDS[read_kind(as_text(value["die"]), COLOURS)]
    return Roll(colour, tuple((int(face), _read_effects(readers, value[face])) for face in faces))


def _read_choice(readers: EffectReaders, value: Data) -> Choose:
    if not isinstance(value, dict) or not 0 < len(value) <= MAX_CHOICES:
        raise ValueError(f'it must name up to {MAX_CHOICES} rewards, such as {{ wood = {{ gain = "1 wood" }} }}')
    for key in value:
        if key != fold(key) or not key[:1].isalpha() or len(key) > 20:
            raise ValueError(f"{quoted(key)} is not a name to type: use up to 20 small letters, digits and spaces")
    return Choose(tuple((key, _read_effects(readers, table)) for key, table in value.items()))


def _read_effects(readers: EffectReaders, table: Data) -> Effects:
    if not isinstance(table, dict) or not table:
        raise ValueError('each reward must be a table of effects, such as { gain = "1 wood" }')
    for key in table:
        if key not in readers:
            raise ValueError(f"{quoted(key)} cannot stand here, where the keys are {', '.join(readers)}")
    return tuple(readers[key](value) for key, value in table.items())
