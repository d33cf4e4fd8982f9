"""Each card of house Keyraken (N44)."""

import pytest

from forgehall_keyforge.testing import Placed, Side

LEGEND = "Legendary Keyraken"
TENTACLES = [f"{kind} Tentacle" for kind in ("Crushing", "Grappling", "Lashing", "Shield", "Slippery", "Tenacious")]
DECK = ["Troll"] * 6


@pytest.fixture
def seat(table):
    """Seat Ada in house Keyraken, against the side given."""
    return lambda opponent=None, **own: table.seat(Side("keyraken", **own), opponent)


def test_legendary_keyraken_grows_with_your_keys(seat):
    ada, _ = seat(Side(keys=["red"]), keys=["red", "blue"], battleline=[LEGEND])
    assert ada[LEGEND].power == 20


@pytest.mark.parametrize(("pool", "keys", "left"), [(9, 1, 0), (8, 0, 9)])
def test_legendary_keyraken_forges_for_less_with_tentacles(seat, pool, keys, left):
    ada, _ = seat(aember=pool, battleline=[LEGEND, *TENTACLES[:2]])
    ada.reap(LEGEND, *(["red"] if keys else []))
    assert (ada.keys, ada.aember, ada[LEGEND].power) == (keys, left, 10 + 5 * keys)


@pytest.mark.parametrize("tentacle", TENTACLES)
def test_n44_a_tentacle_played_alone_keeps_its_icons_and_loses_its_play_ability(seat, tentacle):
    ada, ben = seat(Side(aember=3, battleline=[LEGEND]), hand=[Placed(tentacle, icons=("amber",))])
    ada.play(tentacle)
    assert (ada.battleline, ada.pile("archives"), ada.aember, ben.aember) == ([], [tentacle], 1, 3)


def test_n44_tentacles_follow_their_keyraken_out_of_play_warded_or_not(table):
    line = [LEGEND, Placed(TENTACLES[0], warded=True), Placed(TENTACLES[1], aember=2)]
    ada, ben = table.seat(Side("dis", hand=["Fear"]), Side(battleline=line))
    ada.play("Fear", LEGEND)
    assert (ben.battleline, sorted(ben.pile("archives")), ada.aember) == ([], TENTACLES[:2], 2)


def test_n44_tentacles_destroyed_with_their_keyraken_are_not_archived(table):
    ada, ben = table.seat(Side("dis", hand=["Gateway to Dis"]), Side(battleline=[LEGEND, TENTACLES[0]]))
    ada.play("Gateway to Dis")
    assert (sorted(ben.pile("discard")), ben.pile("archives")) == ([TENTACLES[0], LEGEND], [])


@pytest.mark.parametrize("tentacle", TENTACLES)
def test_a_destroyed_tentacle_hurts_its_keyraken(table, tentacle):
    ada, ben = table.seat(Side("dis", hand=["Hand of Dis"]), Side(battleline=[LEGEND, tentacle, "Troll"]))
    ada.play("Hand of Dis")
    assert (ben.pile("discard"), ben[LEGEND].damage) == ([tentacle], 3)


def test_crushing_tentacle(seat):
    ada, ben = seat(Side(battleline=["Umbra"]), battleline=[LEGEND, "Crushing Tentacle"])
    ada.fight("Crushing Tentacle")
    assert (ben.battleline, ada["Crushing Tentacle"].damage) == ([], 0)


def test_grappling_tentacle(seat):
    ada, ben = seat(Side(aember=4), hand=["Grappling Tentacle"], battleline=[LEGEND])
    ada.play("Grappling Tentacle", "left")
    assert (ada["Grappling Tentacle"].aember, ben.aember) == (3, 1)


def test_lashing_tentacle(seat):
    ada, ben = seat(Side(battleline=["Troll"]), battleline=[LEGEND, "Lashing Tentacle"])
    ada.fight("Lashing Tentacle")
    assert (ada["Lashing Tentacle"].damage, ben["Troll"].damage) == (0, 3)


def test_shield_tentacle(seat):
    ada, ben = seat(
        Side(houses=["brobnar"], battleline=["Troll"]), hand=["Shield Tentacle"], battleline=[LEGEND, "Umbra"]
    )
    ada.play("Shield Tentacle", "Umbra")
    ada.end_turn()
    ben.fight("Troll")
    assert ada.battleline == [LEGEND, "Umbra"]


@pytest.mark.parametrize(("tentacle", "theirs"), [("Slippery Tentacle", 2), ("Tenacious Tentacle", 1)])
def test_tentacles_that_reap_for_more(seat, tentacle, theirs):
    ada, ben = seat(Side(aember=2), battleline=[LEGEND, tentacle])
    ada.reap(tentacle)
    assert (ada.aember, ben.aember) == (2, theirs)


@pytest.mark.parametrize("upgrade", ["Titanic Maw", "Primordial"])
def test_n44_the_upgrades_need_a_friendly_keyraken(seat, upgrade):
    ada, _ = seat(Side(battleline=[LEGEND]), hand=[upgrade], battleline=["Troll"])
    assert not ada.can(f"play {upgrade}")


def test_titanic_maw(seat):
    ada, ben = seat(Side(battleline=["Troll", "Bumpsy"]), hand=["Titanic Maw"], battleline=[LEGEND, "Umbra"])
    ada.play("Titanic Maw")
    ada.fight(LEGEND, "Troll")
    assert (ada[LEGEND].damage, ben.battleline, ben["Bumpsy"].damage) == (0, ["Bumpsy"], 3)


def test_primordial(seat):
    ada, _ = seat(hand=["Primordial"], battleline=[LEGEND], deck=DECK)
    ada.play("Primordial")
    ada.reap(LEGEND)
    while ada.table.open_question:
        ada.choose(ada.options[0])
    assert ada.hand == DECK[:2]


def test_n44_beast_of_dark_legend_plays_a_purged_card_of_yours(seat):
    ada, ben = seat(Side(purged=[TENTACLES[0]]), hand=["Beast of Dark Legend"], purged=[LEGEND, "Troll"])
    ada.play("Beast of Dark Legend")
    assert (ada[LEGEND].exhausted, ada.pile("purged"), ben.pile("purged")) == (False, ["Troll"], TENTACLES[:1])


def test_swift_current(seat):
    ada, _ = seat(Side(aember=5), battleline=[LEGEND, *TENTACLES[:2]], artifacts=["Swift Current"])
    ada.use("Swift Current")
    assert [card.aember for card in ada.player.battleline] == [0, 1, 1]


def test_tide_down(seat):
    ada, _ = seat(hand=["Tide Down", "Troll", "Umbra", "Punch"], discard=["Fear"])
    ada.play("Tide Down", "Troll", "Umbra", "done", "Fear", "Troll")
    assert (ada.hand, sorted(ada.pile("archives"))) == (["Punch"], ["Fear", "Troll"])


@pytest.mark.parametrize(("line", "gain"), [(["Troll", "Bumpsy", "Umbra", "Valdr"], 2), (["Troll"] * 5, 4)])
def test_behold_its_grandeur(seat, line, gain):
    ada, _ = seat(Side(battleline=["Troll"] * 2), hand=["Behold Its Grandeur"], battleline=line)
    ada.play("Behold Its Grandeur")
    assert ada.aember == gain


@pytest.mark.parametrize(("line", "left"), [([LEGEND], []), (["Troll"], ["Cannon"])])
def test_devour_whole(seat, line, left):
    ada, ben = seat(Side(artifacts=["Cannon"]), hand=["Devour Whole"], battleline=line)
    ada.play("Devour Whole")
    assert ben.artifacts == left


def test_drag_to_your_doom(seat):
    ada, ben = seat(Side(battleline=["Umbra", "Valdr", "Bumpsy"], deck=["Troll"]), hand=["Drag to Your Doom"])
    ada.play("Drag to Your Doom")
    assert not ada.can("Valdr")
    ada.choose("Umbra")
    assert ben.pile("deck") == ["Troll", "Umbra"]


def test_into_the_abyss(seat):
    ada, ben = seat(Side(hand=["Punch", "Fear"], deck=DECK), hand=["Into the Abyss"])
    ada.play("Into the Abyss")
    assert (ben.hand, sorted(ben.pile("discard"))) == (DECK[:4], ["Fear", "Punch"])


def test_left_in_its_wake(seat):
    ada, ben = seat(Side(battleline=["Bumpsy", "Umbra"]), hand=["Left in Its Wake"], battleline=["Troll"])
    ada.play("Left in Its Wake", "brobnar")
    assert (ada["Troll"].exhausted, ben["Bumpsy"].exhausted, ben["Umbra"].exhausted) == (True, True, False)


@pytest.mark.parametrize(
    ("line", "damage"), [(["Umbra", "Troll", "Bumpsy"], [0, 7, 0]), (["Troll", "Bumpsy"], [5]), (["Troll"], [0])]
)
def test_the_evil_in_the_ranks(seat, line, damage):
    ada, ben = seat(Side(battleline=line), hand=["The Evil in the Ranks"])
    ada.play("The Evil in the Ranks")
    assert [card.damage for card in ben.player.battleline] == damage


def test_tidal_trouble(seat):
    ada, ben = seat(Side(battleline=["Bumpsy", "Umbra"]), hand=["Tidal Trouble"], battleline=["Troll"])
    ada.play("Tidal Trouble", "Bumpsy")
    assert (ada["Troll"].stunned, ben["Bumpsy"].stunned, ben["Umbra"].stunned) == (True, True, False)


def test_whirpool_eddy(seat):
    ada, ben = seat(Side(battleline=[Placed("Bumpsy", stunned=True), "Umbra"]), artifacts=["Whirpool Eddy"])
    ada.use("Whirpool Eddy")
    assert (ben["Umbra"].stunned, ben["Umbra"].exhausted, ben["Bumpsy"].exhausted) == (True, True, False)


def test_zealot_s_revelation(seat):
    ada, _ = seat(hand=["Zealot’s Revelation"], deck=DECK)
    ada.play("Zealot’s Revelation")
    assert ada.hand == DECK[:4]


def test_ascending_jet(seat):
    ada, _ = seat(Side(battleline=["Umbra"]), battleline=["Troll"], artifacts=["Ascending Jet"])
    ada.use("Ascending Jet")
    assert ada["Troll"].power == 11


def test_crimson_churning(seat):
    ada, ben = seat(Side(battleline=["Troll", "Valdr"]), hand=["Crimson Churning"], battleline=[LEGEND, *TENTACLES[:3]])
    ada.play("Crimson Churning", "Troll", "Valdr", "Troll")
    assert (ben["Troll"].damage, ben["Valdr"].damage) == (2, 1)


def test_defend_the_keyraken(seat):
    ada, _ = seat(hand=["Defend the Keyraken!"], battleline=["Troll", LEGEND, "Umbra", "Valdr"])
    ada.play("Defend the Keyraken!")
    assert [card.warded for card in ada.player.battleline] == [True, True, True, False]


@pytest.mark.parametrize("pile", ["deck", "discard"])
def test_emergence(seat, pile):
    ada, _ = seat(hand=["Emergence"], **{pile: ["Troll", Placed(LEGEND, icons=("amber",))]})
    ada.play("Emergence", LEGEND)
    assert (ada.battleline, ada.aember) == ([LEGEND], 1)


def test_preternatural_will(seat):
    line = [Placed(name, damage=4) for name in (LEGEND, TENTACLES[0], "Troll")]
    ada, _ = seat(hand=["Preternatural Will"], battleline=line)
    ada.play("Preternatural Will")
    assert [card.damage for card in ada.player.battleline] == [0, 0, 4]


def test_race_to_the_surface(seat):
    ada, _ = seat(
        hand=["Race to the Surface"], deck=["Emergence", *DECK[:3], LEGEND, "Primordial"], discard=["Tide Down"]
    )
    ada.play("Race to the Surface")
    assert (sorted(ada.pile("archives")), ada.pile("deck")) == (["Emergence", LEGEND], ["Primordial"])
