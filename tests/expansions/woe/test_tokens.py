"""The rules of token creatures, and what players have reported of them."""

import pytest

from forgehall_keyforge.testing import Placed, Side
from tests.plugins.keyforge.helpers import FILLER, active, damage, waiting


def token(name, face="Troll", **facts):
    return Placed(face, face=name, **facts)


def test_n4_the_reference_card_does_nothing_itself_and_its_text_works_on_each_token(table):
    ada, ben = table.seat(active(hand=["Brawl In"], deck=FILLER, aside=["Cleric"]), waiting(aember=5))
    ada.play("Brawl In", "left")
    assert ([card.aember for card in ada.player.battleline], ben.aember) == ([1, 1], 3)
    assert "Ada's token is Cleric" in table.game.answer(1, "why", "tokens")
    assert [each["token"] for each in table.game.view(1).facts["players"]] == ["Cleric", None]


def test_n5_a_token_enters_play_exhausted_without_being_played(table):
    ada, ben = table.seat(
        active(hand=["Press Gang"], deck=["Dust Pixie"], aside=["Grunt"], artifacts=["Autocannon"]),
        waiting(battleline=["Teliga"]),
    )
    ada.play("Press Gang")
    assert (ada["Grunt"].exhausted, damage(ada), ada.aember, ben.aember) == (True, [1], 0, 0)


@pytest.mark.parametrize(("deck", "aside"), [((), ["Grunt"]), (FILLER, ())])
def test_n6_with_no_deck_or_no_token_card_the_rest_still_resolves(table, deck, aside):
    ada, _ = table.seat(active(hand=["Muster"], deck=deck, discard=["Troll"], aside=aside), waiting(aember=1))
    ada.play("Muster")
    assert (ada.battleline, ada.pile("deck"), ada.pile("archives")) == ([], list(deck), ["Muster"])


@pytest.mark.parametrize(("aside", "made"), [("Blorb", ["Blorb"] * 2), ("Grunt", [])])
def test_n6_a_named_token_needs_that_very_card(table, aside, made):
    ada, _ = table.seat(active(battleline=["Troll"], artifacts=["Blorb Hive"], deck=FILLER, aside=[aside]))
    ada.use("Blorb Hive", *["left"] * bool(made))
    assert ada.battleline == made


def test_n7_the_face_gives_nothing_and_tokens_share_the_rule_of_six(table):
    ada, _ = table.seat(active(battleline=[token("Skirmisher", "Dew Faerie")] * 7, aside=["Skirmisher"]))
    for _ in range(6):
        ada.move(next(each for each in ada.options if each.startswith("reap")))
    assert (ada.aember, ada.options) == (6, ["end"])


def test_n8_a_token_keeps_its_kind_under_a_new_controller(table):
    ada, ben = table.seat(
        active(hand=["Exchange Program"], battleline=[token("Grunt")], aside=["Grunt"]),
        waiting(battleline=[token("Squire")], aside=["Squire"]),
    )
    ada.play("Exchange Program")
    assert (ada.battleline, ben.battleline) == (["Squire"], ["Grunt"])


def test_n9_a_token_leaves_play_as_a_creature_and_is_then_its_own_card(table):
    prospector = token("Prospector", "Grenade Snib", aember=2)
    ada, ben = table.seat(active(hand=["Punch"], battleline=[prospector], deck=FILLER, aside=["Prospector"]))
    ada.play("Punch")
    assert (ada.hand, ada.pile("discard"), ben.aember) == (["Virtuous Works"], ["Punch", "Grenade Snib"], 2)


def test_report_12_n9_a_former_token_has_only_its_own_name(table):
    line = [token("Grunt", "Fuguru"), token("Grunt")]
    ada, _ = table.seat(active(hand=["Avid Collecting", "Genetic Blast"], battleline=line, aside=["Grunt"]))
    ada.play("Avid Collecting", "Grunt")
    ada.play("Fuguru", "left")
    ada.play("Genetic Blast", "Fuguru")
    assert (ada.battleline, damage(ada)) == (["Grunt"], [0])


def test_n10_tokens_are_made_from_the_hand_and_from_under_a_card(table):
    offering = Placed("Offering to Kiligog", under=("Valdr",))
    ada, _ = table.seat(active(hand=["Space Invaders", "Troll"], artifacts=[offering], aside=["Grunt"]))
    ada.play("Space Invaders", "Troll")
    ada.use("Offering to Kiligog", "Offering to Kiligog 2", "right")
    assert [(card.name, card.base.name) for card in ada.player.battleline] == [("Grunt", "Troll"), ("Grunt", "Valdr")]


def test_report_14_n11_a_face_that_is_no_creature_is_discarded_with_its_aember(table):
    line = [token("Grunt", "Punch", aember=2, warded=True), token("Grunt", "Bumpsy", aember=1, damage=2)]
    ada, ben = table.seat(active(hand=["Temporal Purge"], battleline=line, aside=["Grunt"]), waiting(aember=1))
    ada.play("Temporal Purge")
    assert (ada.battleline, damage(ada), ada["Bumpsy"].aember, ben.aember) == (["Bumpsy"], [2], 1, 1)
    assert ada.pile("discard") == ["Temporal Purge", "Punch"]


def test_report_15_n11_a_card_with_no_token_to_become_is_discarded_despite_its_ward(table):
    ada, ben = table.seat(active(battleline=[Placed("Gĕzdrutyŏ the Arcane", warded=True, aember=2)]))
    ada.use("Gĕzdrutyŏ the Arcane")
    assert (ada.pile("discard"), ada.aember, ben.aember) == (["Gĕzdrutyŏ the Arcane"], 0, 0)


def test_n19_tokens_are_copies_for_the_turn_and_are_still_tokens(table):
    line = [Placed("Troll", upgrades=("Mirror Shell",)), token("Grunt", "Pelf")]
    ada, _ = table.seat(active(hand=["Punch", "Membership Drive"], battleline=line, deck=FILLER, aside=["Grunt"]))
    ada.reap("Troll", "Mirror Shell")
    ada.play("Punch", "Troll 2")
    ada.play("Membership Drive", "right")
    assert (ada.battleline, ada.aember, ada.can("reap Troll")) == (["Troll"] * 3, 4, True)
    ada.end_turn()
    assert (ada.battleline, ada.pile("discard")[0]) == (["Troll", "Grunt"], "Pelf")


def test_n27_staff_up_replaces_stolen_aember_even_when_no_token_can_be_made(table):
    ada, ben = table.seat(
        active(hand=["Staff Up", "Urchin"], deck=["Troll"], battleline=["Pelf"], aside=["Grunt"]), waiting(aember=2)
    )
    ada.play("Staff Up")
    ada.reap("Pelf", "left")
    ada.play("Urchin", "right")
    assert (ada.battleline, ada.aember, ben.aember) == (["Grunt", "Pelf", "Urchin"], 0, 1)


def test_n28_an_aemberling_must_be_spent_and_leaves_despite_its_ward(table):
    aemberling = token("Æmberling", warded=True, aember=1, upgrades=("The Callipygian Ideal",))
    ada, ben = table.seat(Side(houses=["staralliance"], aember=4, battleline=[aemberling], aside=["Æmberling"]))
    ada.choose("red")
    assert (ada.keys, ada.aember, ada.battleline, ben.aember) == (1, 0, [], 0)


def test_report_13_n36_a_nirbor_that_died_as_a_token_works_from_the_discard_pile(table):
    ada, ben = table.seat(
        active(hand=["Punch"]),
        waiting(battleline=[token("Skirmisher", "Nirbor Flamewing"), "Troll"], aside=["Skirmisher"]),
    )
    ada.play("Punch", "Skirmisher")
    ada.end_turn()
    ben.choose("yes")
    assert (ben.battleline, ben["Nirbor Flamewing"].exhausted) == (["Nirbor Flamewing"], False)


def test_n36_two_nirbors_loop(table):
    nirbor = "Nirbor Flamewing"
    ada, _ = table.seat(waiting(battleline=[nirbor], discard=[nirbor], deck=FILLER, aside=["Skirmisher"]))
    ada.choose("yes", "left", "right", *["yes", nirbor, "left", "right"] * 2, "no")
    assert ada.battleline == ["Skirmisher"] * 3 + [nirbor]


def test_the_log_and_the_reference_card_say_that_it_is_a_token(table):
    ada, _ = table.seat(active(hand=["Press Gang"], deck=["Dust Pixie"], aside=["Grunt"]))
    ada.play("Press Gang")
    assert "Ada puts Grunt into play as a token (Press Gang)." in [event.text for event in table.game.news()]
    rows = [row for area in table.game.view(1).areas for row in area.rows if row.role == "aside"]
    assert rows[0].pieces[0].detail.startswith("Mars token creature")
    assert "token" in [badge.key for badge in rows[0].pieces[0].badges]
