"""Cards with errata, and cards whose text needs a careful reading."""

import pytest

from forgehall_keyforge.testing import Placed
from forgehall_keyforge.words import ALPHA, BROBNAR, CARD, DIS, OPPONENT, PURGED, SHADOWS, Action, ToHand, each
from tests.plugins.keyforge.helpers import FILLER, active, damage, invent, trick, waiting


@pytest.mark.parametrize("move", ["reap Kelifi Dragon", "fight Kelifi Dragon"])
def test_x39_a_slash_joins_lead_ins(table, move):
    ada, _ = table.seat(active(battleline=["Kelifi Dragon"]), waiting(battleline=["Urchin"]))
    ada.move(move, "Urchin")
    assert ada.aember == 1 + move.startswith("reap")


@pytest.mark.parametrize(("theirs", "stolen"), [(0, 0), (1, 1), (2, 1), (3, 2), (12, 2)])
def test_x39_bait_and_switch_steals_at_most_two(table, theirs, stolen):
    ada, _ = table.seat(active(hand=["Bait and Switch"]), waiting(aember=theirs))
    ada.play("Bait and Switch")
    assert ada.aember == stolen


def test_x39_library_access_purges_itself_and_goes_on_working(table):
    ada, _ = table.seat(active(hand=["Library Access", "Troll"], deck=["Fear", "Valdr"]))
    ada.play("Library Access")
    ada.play("Troll")
    assert (ada.pile("purged"), ada.hand) == (["Library Access"], ["Fear"])


def test_x39_biomatrix_backup_must_archive(table):
    ada, ben = table.seat(
        active(hand=["Gateway to Dis"]), waiting(battleline=[Placed("Troll", owner=0, upgrades=("Biomatrix Backup",))])
    )
    ada.play("Gateway to Dis")
    assert (ada.pile("archives"), ben.pile("discard")) == (["Troll"], ["Biomatrix Backup"])


@pytest.mark.parametrize("place", ["hand", "battleline"])
def test_x39_magda_gives_back_only_what_her_play_took(table, place):
    cards = {"hand": ["Gateway to Dis"], "battleline": []}
    cards[place].append("Magda the Rat")
    ada, ben = table.seat(active(aember=3, **cards), waiting(aember=3))
    if place == "hand":
        ada.play("Magda the Rat")
        assert (ada.aember, ben.aember) == (5, 1)
    ada.play("Gateway to Dis")
    assert (ada.aember, ben.aember) == (3, 3)


def after_a_turn_with(table, aember, card, **facts):
    """Ada has a turn, in which she forges if she can, and then Ben plays a card."""
    ada, ben = table.seat(waiting(aember=aember, **facts), waiting(hand=[card]))
    ada.choose(*["red"] * (aember >= 6), "end")
    ben.play(card)
    return ada, ben


@pytest.mark.parametrize(("aember", "wounds"), [(5, [1, 0]), (6, [4, 0])])
def test_x39_tendrils_of_pain_is_one_hit(table, aember, wounds):
    ada, _ = after_a_turn_with(table, aember, "Tendrils of Pain", battleline=["Troll", Placed("Valdr", warded=True)])
    assert damage(ada) == wounds


def test_x39_experimental_therapy_makes_a_creature_versatile(table):
    ada, ben = table.seat(active(hand=["Experimental Therapy"], battleline=[Placed("Troll", house="dis")]), waiting())
    ada.play("Experimental Therapy")
    assert (ada["Troll"].houses, ada["Troll"].exhausted) == ((DIS,), True)
    ada.end_turn()
    ben.end_turn()
    ada.choose(BROBNAR)
    assert ada.can("unstun troll")


@pytest.mark.parametrize(("purge", "line"), [(True, ["Urchin"]), (False, ["Troll", "Urchin"])])
def test_x39_custom_virus_needs_its_optional_purge(table, purge, line):
    ada, ben = table.seat(active(artifacts=["Custom Virus"], hand=["Valdr"]), waiting(battleline=["Troll", "Urchin"]))
    ada.use("Custom Virus", "yes" if purge else "no")
    assert (ben.battleline, ada.pile("discard")) == (line, ["Custom Virus"])


def test_x40_a_reprint_is_the_same_card(table):
    printed = [
        each.card
        for cards in table.rules.ruleset.sets.values()
        for each in cards.printings
        if not each.card.is_top_half
    ]
    assert len(printed) > len(set(printed)) == len({card.label for card in printed})


@pytest.mark.parametrize("aember", [0, 6])
def test_x40_key_hammer_unforges_only_a_new_key_and_always_pays(table, aember):
    ada, _ = after_a_turn_with(table, aember, "Key Hammer", keys=["blue"])
    assert (ada.player.keys, ada.aember) == (("blue",), 6)


def test_x40_key_hammer_unforges_one_key_of_two(table):
    ada, ben = table.seat(waiting(aember=12, battleline=["Relativity Imp"]), waiting(hand=["Key Hammer"]))
    ada.choose("red", "yes", "blue", "end")
    ben.play("Key Hammer", "red")
    assert ada.player.keys == ("blue",)


def test_x40_mimicry_takes_the_icons_and_name_of_its_model(table):
    ada, _ = table.seat(
        active(hand=[Placed("Mimicry", icons=("amber",)), *FILLER[:6]]), waiting(discard=["Virtuous Works"])
    )
    ada.play("Mimicry")
    assert (ada.aember, ada.pile("discard")) == (3, ["Mimicry"])
    for _ in range(5):
        ada.play("Virtuous Works")
    assert not ada.can("play virtuous works")


@pytest.mark.parametrize(("first", "gained"), [([], 5), (["discard Troll"], 0)])
def test_x40_alpha_tests_mimicrys_copy(table, first, gained):
    invent(table, Action("Dawn", ALPHA, aember=5))
    ada, _ = table.seat(active(hand=["Mimicry", "Troll"]), waiting(discard=["Dawn"]))
    ada.choose(*first)
    ada.play("Mimicry")
    assert ada.aember == gained


def test_x40_horseman_of_war_lets_everyone_fight_and_nothing_else(table):
    ada, _ = table.seat(
        active(hand=["Horseman of War"], battleline=["Mindwarper", Placed("Troll", house="dis")]),
        waiting(battleline=["Urchin"]),
    )
    ada.play("Horseman of War", "left")
    assert ada.options == ["fight mindwarper", "fight troll", "end"]


def test_x40_gabos_longarms_reaches_past_elusive(table):
    ada, ben = table.seat(active(battleline=["Gabos Longarms"]), waiting(battleline=["Urchin", "Dew Faerie"]))
    ada.fight("Gabos Longarms", "Urchin", "Dew Faerie")
    assert (ben.battleline, damage(ada)) == (["Urchin"], [0])


@pytest.mark.parametrize(("house", "wounds", "gained"), [("brobnar", [0], 0), ("dis", [], 1)])
def test_x40_evasion_sigil_calls_the_fight_off_on_a_match(table, house, wounds, gained):
    ada, ben = table.seat(
        active(battleline=["Headhunter"], deck=[Placed("Fear", house=house)]),
        waiting(battleline=["Dust Pixie"], artifacts=["Evasion Sigil"]),
    )
    ada.fight("Headhunter")
    assert (damage(ben), ada.aember, ada["Headhunter"].exhausted, ada.pile("discard")) == (
        wounds,
        gained,
        True,
        ["Fear"],
    )


@pytest.mark.parametrize(("victim", "taken"), [("Dust Pixie", True), ("Bad Penny", False)])
def test_x40_overlord_greking_takes_only_from_the_discard_pile(table, victim, taken):
    ada, _ = table.seat(active(battleline=["Overlord Greking"]), waiting(battleline=[victim]))
    ada.fight("Overlord Greking", *["left"] * taken)
    assert (victim in ada.battleline, ada.aember) == (taken, 0)


@pytest.mark.parametrize("freed", [False, True])
def test_x40_spangler_box_returns_what_is_still_purged_to_its_owner(table, freed):
    invent(table, trick(ToHand(each(CARD.in_(PURGED, OPPONENT)))))
    ada, ben = table.seat(
        active(artifacts=["Spangler Box"], hand=["Poltergeist", "Trick"]), waiting(battleline=["Dust Pixie"])
    )
    ada.use("Spangler Box")
    assert (ben.artifacts, ben.pile("purged")) == (["Spangler Box"], ["Dust Pixie"])
    ada.choose(*["play Trick"] * freed, "play Poltergeist")
    assert (ben.battleline, ben.aember, ada.pile("discard")[1]) == (["Dust Pixie"] * (not freed), 0, "Spangler Box")


def test_x40_grommids_ban_works_only_in_play(table):
    ada, _ = table.seat(active(hand=["Grommid", "Troll"]))
    ada.play("Grommid")
    assert not ada.can("play troll")


@pytest.mark.parametrize("artifact", ["Evasion Sigil", Placed("Cannon", exhausted=True)])
def test_x40_poltergeist_destroys_what_it_cannot_use(table, artifact):
    ada, ben = table.seat(active(hand=["Poltergeist"]), waiting(artifacts=[artifact], battleline=["Troll"]))
    ada.play("Poltergeist")
    assert (ben.artifacts, damage(ben)) == ([], [0])


@pytest.mark.parametrize(("target", "wounds"), [("Kelifi Dragon", [8, 0, 0]), ("Troll", [0, 6, 0])])
def test_valdr_hits_flanks_harder(table, target, wounds):
    ada, ben = table.seat(active(battleline=["Valdr"]), waiting(battleline=["Kelifi Dragon", "Troll", "Urchin"]))
    ada.fight("Valdr", target)
    assert damage(ben) == wounds


def test_red_hot_armor_turns_armor_into_damage_for_one_turn(table):
    ada, ben = table.seat(active(hand=["Red-Hot Armor"]), waiting(battleline=["Sequis", "Troll"]))
    ada.play("Red-Hot Armor")
    assert (damage(ben), ben["Sequis"].armor) == ([2, 0], 0)
    ada.end_turn()
    assert ben["Sequis"].armor == 2


@pytest.mark.parametrize(
    ("house", "line", "artifacts"), [("logos", [], ["Crazy Killing Machine"]), ("dis", ["Valdr"], [])]
)
def test_crazy_killing_machine_needs_a_victim_for_each_discard(table, house, line, artifacts):
    ada, ben = table.seat(
        active(artifacts=["Crazy Killing Machine"], deck=[Placed("Fear", house="dis")]),
        waiting(
            battleline=[Placed("Troll", house="dis"), Placed("Valdr", house="logos")],
            deck=[Placed("Fear", house=house)],
        ),
    )
    ada.use("Crazy Killing Machine")
    assert (ben.battleline, ada.artifacts) == (line, artifacts)


@pytest.mark.parametrize(("house", "becomes"), [("brobnar", BROBNAR), ("mars", SHADOWS)])
def test_sneklifter_rehouses_only_a_stranger(table, house, becomes):
    ada, _ = table.seat(active(hand=["Sneklifter"]), waiting(artifacts=[Placed("Cannon", house=house)]))
    ada.play("Sneklifter")
    assert ada["Cannon"].houses == (becomes,)
