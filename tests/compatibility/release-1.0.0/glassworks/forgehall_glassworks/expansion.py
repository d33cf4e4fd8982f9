"""The expansion as a whole."""

from importlib.resources import files

from forgehall_kings_forge import KingsForgeExpansion

from .effects import Gamble

EXPANSION = KingsForgeExpansion(
    "glassworks",
    "Glassworks",
    cards=files("forgehall_glassworks").joinpath("cards.toml").read_text(encoding="utf-8"),
    effects={"glassworks-gamble": Gamble},
    glossary={"gamble": "Roll a die. Gain 1 die of the colour, or 2 on a roll of 4 or more."},
)
