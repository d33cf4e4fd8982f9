"""The right result wherever the recorded cases of Worlds Collide are disputed."""

from forgehall_keyforge.testing import Placed, Side


def test_n49_malison_may_move_nothing(table):
    ada, ben = table.seat(Side("dis", battleline=["Malison"]), Side(aember=2, battleline=["Dew Faerie"]))
    ada.fight("Malison", "no")
    assert (ben.aember, ben["Dew Faerie"].aember) == (2, 0)


def test_commander_chan_may_pick_an_exhausted_creature(table):
    line = ["Commander Chan", "Troll", Placed("Bumpsy", exhausted=True)]
    ada, _ = table.seat(Side("staralliance", battleline=line))
    ada.reap("Commander Chan", "Bumpsy")
    assert (ada.aember, ada["Troll"].exhausted) == (1, False)


def test_abond_used_by_the_golden_spiral_gets_no_armor(table):
    ada, _ = table.seat(Side("saurian", battleline=["Abond the Armorsmith", "Troll"], artifacts=["The Golden Spiral"]))
    ada.use("The Golden Spiral", "Abond the Armorsmith", "action")
    assert (ada["Abond the Armorsmith"].armor, ada["Troll"].armor) == (0, 2)


def test_overrun_counts_a_creature_that_its_own_ability_moved(table):
    ada, ben = table.seat(
        Side("brobnar", hand=["Ballcano", "Overrun"]), Side(aember=3, battleline=["Bad Penny", "Urchin", "Batdrone"])
    )
    ada.choose("play Ballcano", "play Overrun")
    assert (ben.hand, ben.aember) == (["Bad Penny"], 1)


def test_report_22_a_copy_is_tested_as_what_it_becomes(table):
    ada, _ = table.seat(
        Side("logos", hand=["Mimic Gel"], battleline=["Batdrone"]), Side(battleline=["Gargantes Scrapper", "Troll"])
    )
    ada.choose("reap Batdrone", "play Mimic Gel")
    assert ada.options == ["batdrone", "troll"]
    ada.choose("Troll", "left")


def test_saury_about_that_pays_the_last_controller(table):
    ada, ben = table.seat(Side("saurian", hand=["Saury About That"], battleline=[Placed("Troll", owner=1)]))
    ada.play("Saury About That")
    assert (ada.aember, ben.aember, ben.pile("discard")) == (1, 0, ["Troll"])


def test_cyber_clone_sees_a_purged_copy_as_it_last_was(table):
    ada, _ = table.seat(Side("logos", hand=["Mimic Gel", "Cyber-Clone"]), Side(battleline=["Troll"]))
    ada.play("Mimic Gel")
    ada.play("Cyber-Clone", "left")
    ada.choose(ada.options[0])
    assert (ada.pile("purged"), ada["Cyber-Clone"].power) == (["Mimic Gel"], 8)


def test_igon_the_green_returns_the_copy_that_you_pick(table):
    pile = ["Igon the Terrible", Placed("Igon the Terrible", icons=("draw",))]
    ada, _ = table.seat(Side("brobnar", battleline=["Igon the Green"], discard=pile), Side(battleline=["Troll"]))
    ada.fight("Igon the Green")
    ada.choose(ada.options[1] if ada.player.discard[1].icons else ada.options[0])
    assert ([len(card.icons) for card in ada.player.hand], ada.pile("purged")) == ([1], ["Igon the Green"])


def test_kymoor_eclipse_shuffles_although_a_ward_saves_one_flank(table):
    line = ["Troll", Placed("Bumpsy", warded=True)]
    ada, ben = table.seat(Side("shadows", hand=["Kymoor Eclipse"]), Side(battleline=line, deck=["Urchin"]))
    ada.play("Kymoor Eclipse")
    assert (ben.battleline, sorted(ben.pile("deck"))) == (["Bumpsy"], ["Troll", "Urchin"])
    assert any(line.startswith("Ben shuffles their deck") for line in table.log)
