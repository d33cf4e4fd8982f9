"""One crowded table on which any word can be tried. No two cards have the same name."""

from forgehall_keyforge.testing import Placed, Side
from forgehall_keyforge.words import BROBNAR, Act
from tests.plugins.keyforge.helpers import invent, prop

ADA = Side(
    house=BROBNAR,
    houses=["brobnar", "dis", "untamed"],
    aember=3,
    keys=["red"],
    battleline=[Placed("Valdr", damage=2), Placed("Hero", aember=2), Placed("Urchin", exhausted=True)],
    artifacts=["Cannon"],
    hand=["Punch", "Fear", Placed("Dust Pixie", icons=("amber", "draw"))],
    deck=["Labwork", "Bumpsy", "Headhunter"],
    discard=["Anger", "Snufflegator"],
    archives=["Tremor"],
)
BEN = Side(
    houses=["sanctum", "dis", "logos"],
    aember=5,
    keys=["red", "blue"],
    battleline=[
        Placed("Troll", counters={"power": 2}, stunned=True),
        Placed("Sequis", warded=True, aember=1, upgrades=("Protect the Weak",)),
        Placed("Shooler", enraged=True, exhausted=True),
        "Batdrone",
    ],
    artifacts=["Library of Babble"],
    hand=["Regrowth"],
    deck=["Mind Barb"],
    discard=["Krump"],
)
_MARKS = ("power", "armor", "damage", "aember", "exhausted", "stunned", "warded", "enraged")


def perform(table, effect, *answers):
    """Have Ada's Hero resolve an effect. Return what changed, apart from the exhaustion that its use costs."""
    hero = prop("Hero", Act(effect), power=4, armor=1, traits="giant knight")
    assert "{" not in hero.text()
    invent(table, hero)
    ada, _ = table.seat(ADA, BEN)
    before = {**_facts(ada.board), "Hero exhausted": True}
    ada.use("Hero", *answers)
    return {key: value for key, value in _facts(ada.board).items() if value != before.get(key, 0)}


def _facts(board):
    facts = {"house": board.house.name}
    for player in board.players:
        name = player.name
        facts |= {name: player.aember, f"{name} chains": player.chains, f"{name} keys": len(player.keys)}
        facts |= {card.name: f"{name} {zone.id}" for zone, pile in player.piles.items() for card in pile}
        for host in player.battleline + player.artifacts:
            facts |= {host.name: name, **{f"{host.name} {mark}": getattr(host, mark) for mark in _MARKS}}
            facts |= {card.name: f"on {host.name}" for card in host.upgrades}
            facts |= {card.name: f"under {host.name}" for card in host.under}
    return facts
