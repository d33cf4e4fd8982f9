"""The power icon, entrench, and being overwhelmed."""

import pytest

from forgehall import Chance
from forgehall_dm.mechanic import ENTRENCH, OVERWHELMED
from forgehall_keyforge.testing import Placed
from forgehall_keyforge.words import NEIGHBOR, Gain, Gives, If, PlayOrFight, Power, While, gets
from tests.plugins.keyforge.helpers import FILLER, active, invent, prop, trick, waiting


def badges(table, seat):
    area = next(area for area in table.game.view(None).areas if area.seat == seat)
    return {
        badge.text for badge in (*area.badges, *(b for row in area.rows for piece in row.pieces for b in piece.badges))
    }


@pytest.mark.parametrize("card", ["Frigorific Rod", "Virtuous Works", "Valdr", "Protect the Weak"])
def test_d1_the_power_icon_works_on_every_type_of_card(table, card):
    ada, ben = table.seat(active(hand=[Placed(card, icons=("power",))]), waiting(battleline=["Troll"]))
    ada.play(card, *["Troll"] * (card == "Valdr"))
    assert ben["Troll"].power == 9


def test_d1_d3_counters_may_go_on_the_played_card_and_stack_for_good(table):
    ada, ben = table.seat(active(hand=[Placed("Valdr", icons=("power", "power"))]), waiting())
    ada.play("Valdr")
    ada.end_turn()
    ben.end_turn()
    assert ada["Valdr"].power == 8


def test_d2_power_icons_come_from_enhance(table):
    totals = []
    for seed in range(30):
        slots = table.rules.maker("dm").make(Chance(seed)).slots
        promised = sum(icon is not None and icon.id == "power" for slot in slots for icon in slot.card.enhance)
        assert sum(icon.id == "power" for slot in slots for icon in slot.icons) == promised
        totals.append(promised)
    assert any(totals)


def test_d4_each_exhausted_entrench_creature_is_a_choice_of_its_own(table):
    line = [Placed(name, exhausted=True) for name in ("Sparkscheme", "Troll", "Sparkscheme")]
    ada, ben = table.seat(active(battleline=line), waiting())
    ada.end_turn("entrench", "ready")
    assert [card.exhausted for card in ada.player.battleline] == [True, False, False]
    assert "entrenched" in badges(table, 0)
    ben.end_turn()
    assert ada.can("end")


def test_d4_the_question_names_its_creature(table):
    ada, _ = table.seat(active(battleline=[Placed("Sparkscheme", exhausted=True)]), waiting())
    ada.end_turn()
    assert "Sparkscheme" in table.game.prompt()
    ada.choose("ready")


def test_d4_entrench_can_be_gained(table):
    invent(table, prop("Sapper", Gives(NEIGHBOR, ENTRENCH)))
    ada, _ = table.seat(active(battleline=["Sapper", Placed("Troll", exhausted=True)]), waiting())
    ada.end_turn("entrench")
    assert ada["Troll"].exhausted


def test_d5_entrench_has_no_say_in_an_ability_and_never_exhausts(table):
    ada, _ = table.seat(active(hand=["Anger"], battleline=[Placed("Sparkscheme", exhausted=True)]), waiting())
    ada.play("Anger")
    ada.end_turn()
    assert (ada["Sparkscheme"].exhausted, "entrenched" in badges(table, 0)) == (False, False)


@pytest.mark.parametrize(("answer", "drawn"), [("entrench", 2), ("ready", 0)])
def test_d6_if_exhausted_holds_for_a_creature_that_has_only_entered_play(table, answer, drawn):
    ada, ben = table.seat(active(hand=["Sparkscheme"], deck=FILLER), waiting(battleline=["Valdr", "Bumpsy"]))
    ada.play("Sparkscheme")
    ada.end_turn(answer)
    ben.reap("Valdr")
    ben.reap("Bumpsy")
    assert len(ada.hand) == 6 + drawn


@pytest.mark.parametrize(
    ("mine", "theirs", "overwhelmed"), [(0, 0, False), (1, 1, False), (2, 1, False), (0, 1, True), (1, 2, True)]
)
def test_d7_overwhelmed_is_having_strictly_fewer_creatures(table, mine, theirs, overwhelmed):
    invent(table, trick(If(OVERWHELMED, Gain(1))))
    ada, _ = table.seat(active(hand=["Trick"], battleline=["Troll"] * mine), waiting(battleline=["Troll"] * theirs))
    ada.play("Trick")
    assert (ada.aember, "overwhelmed" in badges(table, 0)) == (overwhelmed, overwhelmed)


def test_d8_it_counts_a_creature_just_played_and_not_one_just_lost(table):
    invent(table, prop("Underdog", PlayOrFight(If(OVERWHELMED, Gain(1)))))
    ada, ben = table.seat(active(hand=["Underdog"]), waiting(battleline=["Troll"], hand=["Dust Pixie"]))
    ada.play("Underdog")
    ada.end_turn()
    ben.play("Dust Pixie", "left")
    ben.end_turn()
    ada.fight("Underdog", "Dust Pixie")
    assert (ada.battleline, ada.aember) == (["Underdog"], 0)


def test_d8_constant_abilities_track_it(table):
    invent(table, prop("Underdog", While(OVERWHELMED, gets(Power(2)))))
    ada, _ = table.seat(active(hand=["Valdr"], battleline=["Underdog"]), waiting(battleline=["Troll"] * 2))
    assert ada["Underdog"].power == 5
    ada.play("Valdr", "left")
    assert ada["Underdog"].power == 3
