"""The right results where the recorded cases of Age of Ascension are disputed."""

from forgehall_keyforge.testing import Side


def test_abond_does_not_arm_itself(table):
    ada, _ = table.seat(Side("sanctum", battleline=["Abond the Armorsmith", "Troll"]))
    ada.use("Abond the Armorsmith")
    assert (ada["Abond the Armorsmith"].armor, ada["Troll"].armor) == (0, 2)


def test_signal_fire_takes_no_use_away(table):
    ada, _ = table.seat(Side("brobnar", battleline=["Troll"], artifacts=["Signal Fire"]))
    ada.use("Signal Fire")
    assert ada.can("reap Troll")


def test_shard_of_strength_may_spread_its_counters(table):
    shards = ["Shard of Strength", "Shard of Greed"]
    ada, _ = table.seat(Side("brobnar", battleline=["Troll", "Bumpsy"], artifacts=shards))
    ada.use("Shard of Strength", "Troll", "Bumpsy")
    assert (ada["Troll"].power, ada["Bumpsy"].power) == (9, 6)


def test_might_makes_right_cannot_stop_short(table):
    line = ["Kelifi Dragon", "Troll", "Bumpsy", "Urchin"]
    ada, _ = table.seat(Side("brobnar", hand=["Might Makes Right"], battleline=line))
    ada.play("Might Makes Right", "yes", "Kelifi Dragon", "Troll")
    assert not ada.can("done")
    ada.choose("Bumpsy", "done", "red")
    assert (ada.keys, ada.battleline) == (1, ["Urchin"])


def test_yzphyz_knowdrone_purges_at_random_from_the_opponent(table):
    ada, ben = table.seat(Side("mars", hand=["Yzphyz Knowdrone"]), Side(archives=["Troll", "Urchin"]))
    ada.play("Yzphyz Knowdrone", "yes")
    assert (len(ben.pile("purged")), ada["Yzphyz Knowdrone"].stunned) == (1, True)


def test_mimicry_is_not_offered_a_late_alpha(table):
    ada, ben = table.seat(
        Side("untamed", hand=["Mimicry"], battleline=["Ancient Bear"]),
        Side(aember=3, discard=["Swindle", "Virtuous Works"]),
    )
    ada.reap("Ancient Bear")
    ada.play("Mimicry")
    assert (ada.aember, ben.aember) == (4, 3)


def test_zyx_researcher_archives_nothing_from_an_empty_deck(table):
    ada, _ = table.seat(Side("logos", hand=["Z.Y.X. Researcher", "Troll"], discard=["Urchin"]))
    ada.play("Z.Y.X. Researcher")
    ada.choose(next(option for option in ada.options if "deck" in option))
    assert (ada.pile("archives"), ada.hand) == ([], ["Troll"])
