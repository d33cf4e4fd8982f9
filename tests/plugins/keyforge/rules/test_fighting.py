"""Fights, and the keywords that change them."""

import pytest

from forgehall_keyforge.testing import Placed, Side
from forgehall_keyforge.words import (
    BROBNAR,
    CARD,
    CREATURE,
    DEALS_NO_FIGHT_DAMAGE,
    DISCARD,
    ELUSIVE,
    ENEMY_CREATURE,
    FIGHTING,
    IGNORES_ARMOR,
    IGNORES_ELUSIVE,
    IGNORES_HAZARDOUS,
    IGNORES_INVULNERABLE,
    IGNORES_POISON,
    INVULNERABLE,
    OPPONENT,
    POISON,
    SKIRMISH,
    TAUNT,
    THIS,
    AddCounters,
    After,
    Artifact,
    BeforeFight,
    Count,
    Fight,
    Gain,
    Gives,
    Is,
    Power,
    ThisTurn,
    While,
    after_a_kill,
    assault,
    fights,
    gets,
    hazardous,
    splash_attack,
)
from tests.plugins.keyforge.helpers import active, damage, invent, prop, waiting

DEAD = None


def duel(table, attacker, defender, **statuses):
    """Fight two invented creatures, of power 4 unless they say otherwise, and return the damage on each."""
    cards = [
        prop(name, *facts.get("has", ()), power=facts.get("power", 4), armor=facts.get("armor", 0))
        for name, facts in (("Attacker", attacker), ("Quarry", defender))
    ]
    invent(table, *cards)
    ada, ben = table.seat(active(battleline=["Attacker"]), waiting(battleline=[Placed("Quarry", **statuses)]))
    ada.fight("Attacker")
    return tuple(next(iter(damage(seat)), DEAD) for seat in (ada, ben))


BIG = {"power": 9}


def big(*abilities, **facts):
    return {"power": 9, "has": abilities, **facts}


def small(*abilities):
    return {"power": 2, "has": abilities}


FIGHTS = {
    "b37-both-deal-their-power": (big(), {"power": 10, "armor": 3}, (DEAD, 6)),
    "b37-at-the-same-moment": ({}, {}, (DEAD, DEAD)),
    "b53-assault-comes-first": (small(assault(4)), {}, (0, DEAD)),
    "b53-assault-adds-to-the-fight": (small(assault(2), SKIRMISH), big(), (0, 4)),
    "b53-not-in-defence": (big(), small(assault(2)), (2, DEAD)),
    "b54-hazardous-can-end-the-fight": ({}, big(hazardous(4)), (DEAD, 0)),
    "b54-hazardous-adds-to-the-fight": (big(), small(hazardous(3)), (5, DEAD)),
    "b54-not-in-attack": (small(hazardous(3)), big(), (DEAD, 2)),
    "b56-elusive": ({}, small(ELUSIVE), (0, 0)),
    "b56-not-in-attack": (small(ELUSIVE), big(), (DEAD, 2)),
    "b57-skirmish": (small(SKIRMISH), big(), (0, 2)),
    "b57-not-in-defence": (big(), small(SKIRMISH), (2, DEAD)),
    "b57-hazardous-still-hits": (big(SKIRMISH), small(hazardous(3)), (3, DEAD)),
    "b58-poison-in-attack": (small(POISON), big(), (DEAD, DEAD)),
    "b58-poison-in-defence": (big(), small(POISON), (DEAD, DEAD)),
    "b70-assault-hits-the-elusive": (big(assault(1)), small(ELUSIVE), (0, 1)),
    "b70-the-elusive-are-still-hazardous": (big(), small(ELUSIVE, hazardous(2)), (2, 0)),
    "t19-power-is-read-after-the-window": (small(BeforeFight(AddCounters(3)), SKIRMISH), big(), (0, 5)),
    "t19-fighting-begins-with-the-blows": (small(While(Is(THIS, FIGHTING), gets(Power(3), SKIRMISH))), big(), (0, 5)),
    "t20-assault-adds-up": (small(assault(1), gets(assault(2)), SKIRMISH), big(), (0, 5)),
    "t20-printed-twice": (small(assault(1), assault(2), SKIRMISH), big(), (0, 5)),
    "t20-hazardous-adds-up": (big(), small(hazardous(1), gets(hazardous(2))), (5, DEAD)),
    "t22-armor-stops-poison": (small(POISON), big(armor=2), (DEAD, 0)),
    "t22-assault-is-not-poisoned": (small(POISON, assault(1)), big(ELUSIVE), (0, 1)),
    "t22-hazardous-is-not-poisoned": (big(SKIRMISH), small(POISON, hazardous(1)), (1, DEAD)),
    "x6-the-invulnerable-still-hit": (big(), small(INVULNERABLE), (2, 0)),
    "deals-no-damage-in-attack": (big(DEALS_NO_FIGHT_DAMAGE), small(), (2, 0)),
    "deals-no-damage-in-defence": (small(), big(DEALS_NO_FIGHT_DAMAGE), (0, 2)),
    "ignores-elusive": (big(IGNORES_ELUSIVE), small(ELUSIVE), (2, DEAD)),
    "ignores-its-own-armor": (big(IGNORES_ARMOR, armor=5), small(), (2, DEAD)),
    "ignores-armor": (small(IGNORES_ARMOR), big(armor=5), (DEAD, 2)),
    "ignores-poison": (big(IGNORES_POISON), small(POISON), (2, DEAD)),
    "ignores-hazardous": (big(IGNORES_HAZARDOUS), small(hazardous(5)), (2, DEAD)),
    "ignores-invulnerable": (big(IGNORES_INVULNERABLE), small(INVULNERABLE), (2, DEAD)),
}


@pytest.mark.parametrize(("attacker", "defender", "wounds"), FIGHTS.values(), ids=FIGHTS)
def test_the_damage_of_a_fight(table, attacker, defender, wounds):
    assert duel(table, attacker, defender) == wounds


def test_t22_a_ward_stops_poison(table):
    assert duel(table, small(POISON, SKIRMISH), big(), warded=True) == (0, 0)


def test_b37_there_is_no_fight_without_an_enemy(table):
    ada, _ = table.seat(active(battleline=["Troll", "Valdr"]))
    assert not ada.can("fight troll")


def test_b38_only_the_attacker_resolves_after_fight(table):
    ada, ben = table.seat(active(battleline=["Batdrone"]), waiting(aember=2, battleline=["Headhunter"]))
    ada.fight("Batdrone")
    assert (ada.aember, ben.aember) == (1, 1)


def test_b69_the_headhunter_fights(table):
    ada, ben = table.seat(
        Side(house=BROBNAR, aember=2, battleline=["Headhunter"], artifacts=["Gauntlet of Command"]),
        Side(battleline=["Commander Chan", "Sergeant Zakiel"]),
    )
    ada.fight("Headhunter", "Commander Chan")
    assert (ben.pile("discard"), damage(ada), ada["Headhunter"].exhausted, ada.aember) == (
        ["Commander Chan"],
        [4],
        True,
        3,
    )
    ada.use("Gauntlet of Command")
    assert (ben.battleline, ada.pile("discard"), ada.aember) == ([], ["Headhunter"], 3)
    assert ada["Gauntlet of Command"].exhausted


def test_b56_elusive_works_once_in_each_turn(table):
    ada, ben = table.seat(active(battleline=["Troll", "Valdr"]), waiting(battleline=["Urchin"]))
    ada.fight("Troll")
    ada.end_turn()
    ben.end_turn()
    ada.fight("Troll")
    assert ben.battleline == ["Urchin"]
    ada.fight("Valdr")
    assert ben.battleline == []


@pytest.mark.parametrize("first", ["Dust Pixie", "Hunter"], ids=["cut-short", "ignored"])
def test_t19_any_first_attack_spends_elusive(table, first):
    invent(table, prop("Eel", ELUSIVE, hazardous(1), DEALS_NO_FIGHT_DAMAGE, power=8), prop("Hunter", IGNORES_ELUSIVE))
    ada, ben = table.seat(active(battleline=[first, "Troll"]), waiting(battleline=["Eel"]))
    ada.fight(first)
    ada.fight("Troll")
    assert ben.battleline == []


@pytest.mark.parametrize(
    ("target", "wounds"), [("Bumpsy", [0, 3, 1, 3]), ("Urchin", [0, 3, 0, 3])], ids=["b59", "t19-despite-elusive"]
)
def test_splash_attack_hits_both_neighbors_adds_up_and_is_not_poisoned(table, target, wounds):
    invent(
        table,
        prop("Whale", splash_attack(1), gets(splash_attack(2)), SKIRMISH, *[POISON] * (target == "Urchin"), power=1),
    )
    ada, ben = table.seat(active(battleline=["Whale"]), waiting(battleline=["Shooler", "Troll", target, "Valdr"]))
    ada.fight("Whale", target)
    assert damage(ben) == wounds


@pytest.mark.parametrize(
    ("attacker", "exposed"),
    [
        ("Troll", ["champion anaphiel", "pitlord", "bumpsy"]),
        ("Niffle Ape", ["urchin", "champion anaphiel", "pitlord", "valdr", "bumpsy"]),
    ],
)
def test_b60_taunt_guards_neighbors_without_taunt(table, attacker, exposed):
    ada, _ = table.seat(
        active(battleline=[attacker]), waiting(battleline=["Urchin", "Champion Anaphiel", "Pitlord", "Valdr", "Bumpsy"])
    )
    ada.fight(attacker)
    assert ada.options == exposed
    ada.choose("Bumpsy")


def test_t19_taunt_is_checked_only_when_the_defender_is_picked(table):
    invent(table, prop("Bully", BeforeFight(ThisTurn(Gives(ENEMY_CREATURE.of("giant"), TAUNT)))))
    ada, ben = table.seat(active(battleline=["Bully"]), waiting(battleline=["Troll", "Dust Pixie"]))
    ada.fight("Bully", "Dust Pixie")
    assert ben.battleline == ["Troll"]


@pytest.mark.parametrize(
    ("first", "mine", "theirs"), [("Ancient Bear", ["Ancient Bear"], []), ("Briar Grubbling", [], ["Briar Grubbling"])]
)
def test_t19_assault_and_hazardous_are_ordered_and_the_dead_deal_none(table, first, mine, theirs):
    ada, ben = table.seat(active(battleline=["Ancient Bear"]), waiting(battleline=["Briar Grubbling"]))
    ada.fight("Ancient Bear", first)
    assert (ada.battleline, ben.battleline, damage(ada) + damage(ben)) == (mine, theirs, [0])


def test_t19_before_fight_is_still_offered_after_the_defender_dies(table):
    invent(table, prop("Boar", assault(2), BeforeFight(Gain(1))))
    ada, ben = table.seat(active(battleline=["Boar"]), waiting(battleline=["Dust Pixie"]))
    ada.fight("Boar", "boar 2")
    assert (ben.battleline, ada.aember) == ([], 1)


@pytest.mark.parametrize(
    ("defender", "own", "survives"),
    [("Dust Pixie", 0, True), ("Urchin", 0, True), ("Dew Faerie", 1, True), ("Troll", 0, False)],
    ids=["cut-short", "cut-short-elusive", "eluded", "attacker-dies"],
)
def test_t19_after_fight_needs_blows_and_a_survivor_but_others_see_any_fight(table, defender, own, survives):
    invent(table, prop("Boar", assault(1), Fight(Gain(1))), Artifact("Arena", After(fights(CREATURE), Gain(1))))
    ada, ben = table.seat(
        active(battleline=[Placed("Boar", enraged=True)]), waiting(battleline=[defender], artifacts=["Arena"])
    )
    ada.fight("Boar")
    assert (ada.aember, ben.aember) == (own, 1)
    assert [card.enraged for card in ada.player.battleline] == [False] * survives


def test_t19_destruction_is_over_before_after_fight(table):
    invent(table, prop("Looter", Fight(Gain(Count(CARD.in_(DISCARD, OPPONENT))))))
    ada, _ = table.seat(active(battleline=["Looter"]), waiting(battleline=["Dust Pixie"]))
    ada.fight("Looter")
    assert ada.aember == 1


KILLS = {
    "in-attack": ((), ["Dust Pixie"], 1),
    "by-splash": ((splash_attack(1),), ["Urchin", "Dust Pixie"], 1),
    "redirected": ((), ["Snufflegator", Placed("Shadow Self", damage=8)], 1),
    "not-by-assault": ((assault(1),), ["Dust Pixie"], 0),
    "not-if-both-die": ((), ["Bumpsy"], 0),
}


@pytest.mark.parametrize(("extras", "line", "gained"), KILLS.values(), ids=KILLS)
def test_t21_destroyed_fighting(table, extras, line, gained):
    invent(table, prop("Victor", after_a_kill(Gain(1)), *extras, power=5))
    ada, _ = table.seat(active(battleline=["Victor"]), waiting(battleline=line))
    ada.fight("Victor", *line[: len(line) - 1])
    assert ada.aember == gained


def test_t21_destroyed_fighting_covers_defence(table):
    ada, _ = table.seat(active(aember=2, battleline=["Dust Pixie"]), waiting(battleline=["Krump"]))
    ada.fight("Dust Pixie")
    assert ada.aember == 1
