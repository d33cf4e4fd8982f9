"""Cards whose rules the recorded cases do not settle, and situations that players have reported."""

from dataclasses import replace

import pytest

from forgehall import Chance, Setup
from forgehall_keyforge.testing import Placed
from forgehall_keyforge.words import CREATURE, FRIENDLY_CREATURE, Action, Named, Play, a
from forgehall_woe.uses import FightAgainst
from tests.plugins.keyforge.helpers import FILLER, active, damage, invent, waiting

STEALTHSTER = Placed("Stealthster", "mars")
TWO_TOPS = ["deusillus", "deusillus2", Placed("deusillus2", icons=("amber",))]


def test_floomf_may_grow_any_beast(table):
    ada, ben = table.seat(active(battleline=["Floomf"]), waiting(battleline=["Troll", "Ancient Bear"]))
    ada.fight("Floomf", "Troll", "Ancient Bear")
    assert ben["Ancient Bear"].power == 7


def test_mercy_wards_only_friendly_cats_and_readies_a_friendly_beast(table):
    ada, ben = table.seat(
        active(battleline=["Mercy, Malkin Queen"], hand=["Floomf"]), waiting(battleline=["Troll"], hand=["Lumilu"])
    )
    ada.play("Floomf", "left")
    ada.fight("Mercy, Malkin Queen")
    assert (ada["Floomf"].warded, ada["Floomf"].exhausted) == (True, False)
    ada.end_turn()
    ben.play("Lumilu", "left")
    assert not ben["Lumilu"].warded


@pytest.mark.parametrize(("discard", "cost"), [([], 7), (["Faust the Great"], 8)])
def test_monument_to_faust_is_settled_when_used_and_raises_both_costs(table, discard, cost):
    ada, ben = table.seat(active(artifacts=["Monument to Faust"], discard=discard), waiting())
    ada.use("Monument to Faust")
    assert ben.key_cost == 6
    ada.end_turn()
    assert (ada.pile("discard"), ada.key_cost, ben.key_cost) == ([], cost, cost)


def test_n17_matter_maker_permits_a_creature_only_as_an_upgrade(table):
    ada, _ = table.seat(active(hand=[STEALTHSTER, "Troll"], artifacts=["Matter Maker"]))
    assert not ada.can("play Stealthster")
    ada.choose("play Troll", "play Stealthster")
    assert [card.name for card in ada["Troll"].upgrades] == ["Stealthster"]


def test_n17_subject_kirby_permits_it_only_as_a_creature(table):
    ada, _ = table.seat(active(hand=[STEALTHSTER], battleline=["Subject Kirby"]))
    ada.reap("Subject Kirby")
    ada.play("Stealthster", "left")
    assert ada.battleline == ["Stealthster", "Subject Kirby"]


def test_n21_a_blanked_blossom_drake_blanks_nothing(table):
    ada, _ = table.seat(active(hand=["Shadow of Dis"], artifacts=["Cannon"]), waiting(battleline=["Blossom Drake"]))
    assert not ada.can("use Cannon")
    ada.play("Shadow of Dis")
    assert ada.can("use Cannon")


def test_n22_the_pale_star_overrides_later_modifiers_for_the_turn(table):
    ada, _ = table.seat(active(artifacts=["The Pale Star"], hand=["Sequis", "Blood of Titans"]), waiting())
    ada.choose("use The Pale Star", "play Sequis", "play Blood of Titans")
    assert (ada["Sequis"].power, ada["Sequis"].armor) == (1, 0)
    ada.end_turn()
    assert (ada["Sequis"].power, ada["Sequis"].armor) == (9, 2)


def test_n28_mole_lets_the_other_side_spend(table):
    ada, ben = table.seat(active(battleline=[Placed("Troll", aember=4, upgrades=("Mole",))]), waiting(aember=2))
    ada.end_turn()
    ben.choose("red")
    assert (ben.keys, ben.aember, ada["Troll"].aember) == (1, 0, 0)


@pytest.mark.parametrize(("attacker", "taken"), [("Troll", 0), ("Dark Faerie", 0), ("Batdrone", 2)])
def test_n30_ardent_hero_is_safe_from_mutants_and_the_strong(table, attacker, taken):
    ada, ben = table.seat(active(battleline=[attacker]), waiting(battleline=["Ardent Hero"]))
    ada.fight(attacker)
    assert damage(ben) == [taken]


def test_n31_galeatops_deals_only_four(table):
    ada, ben = table.seat(active(battleline=["Galeatops"]), waiting(battleline=["Troll"]))
    ada.fight("Galeatops")
    assert damage(ben) == [4]


@pytest.mark.parametrize(("attacker", "stolen"), [("Troll", 1), ("Snufflegator", 0)])
def test_n32_shoulder_id_steals_only_for_a_hit(table, attacker, stolen):
    ada, ben = table.seat(active(aember=2, battleline=[attacker]), waiting(battleline=["Shoulder Id"]))
    ada.fight(attacker)
    assert (damage(ada), ben.aember) == ([0], stolen)


@pytest.mark.parametrize(("attacker", "left"), [("Batdrone", [2, 2, 0]), ("Macis Asp", [0])])
def test_n32_drecker_takes_a_neighbors_damage_once_and_with_poison(table, attacker, left):
    ada, ben = table.seat(active(battleline=[attacker]), waiting(battleline=["Troll", "Drecker", "Drecker"]))
    ada.fight(attacker, "Troll")
    assert damage(ben) == left


def test_n35_doom_sigil_goes_with_the_last_creature(table):
    ada, _ = table.seat(active(artifacts=["Doom Sigil"], hand=["Punch"]), waiting(battleline=["Urchin"]))
    ada.play("Punch")
    assert ada.artifacts == []


def test_n36_each_relentless_creeper_may_return(table):
    ada, _ = table.seat(waiting(houses=["dis"], discard=["Relentless Creeper"] * 2))
    ada.choose(ada.options[0], "yes", "no")
    assert (ada.hand, ada.pile("discard")) == (["Relentless Creeper"], ["Relentless Creeper"])


def test_n38_the_archivist_is_public_and_lets_you_take_some_of_your_archives(table):
    ada, ben = table.seat(active(), waiting(archives=["The Archivist", "Troll", "Valdr"], deck=FILLER))
    seen = repr(table.game.view(ada.seat))
    assert ("The Archivist" in seen, "Troll" in seen) == (True, False)
    guess = table.game.resample(ada.seat, Chance(1))
    assert "The Archivist" in [card.name for card in guess.board.players[ben.seat].archives]
    ada.end_turn()
    ben.choose("Troll", "done")
    assert (ben.hand, sorted(ben.pile("archives"))) == (["Troll"], ["The Archivist", "Valdr"])


def test_a_guess_never_shows_an_archivist_that_was_hidden(table):
    ada, _ = table.seat(active(), waiting(archives=["Troll"], hand=["The Archivist"]))
    for seed in range(10):
        assert table.game.resample(ada.seat, Chance(seed)).view(ada.seat) == table.game.view(ada.seat)


def test_n42_keyfrog_must_forge_in_the_other_players_turn_and_can_win(table):
    ada, ben = table.seat(active(hand=["Punch"]), waiting(aember=6, keys=["red", "blue"], battleline=["Keyfrog"]))
    ada.play("Punch")
    assert list(table.game.result().winners) == [ben.seat]


def test_n45_mark_of_dis_allows_either_house_of_its_creature(table):
    marked = Placed("Troll", "mars", icons=("dis",))
    ada, ben = table.seat(active(hand=["Mark of Dis"]), waiting(houses=["dis", "logos", "mars"], battleline=[marked]))
    ada.choose("play Mark of Dis", "end")
    assert ben.options == ["dis", "mars"]


@pytest.mark.parametrize(("place", "gained"), [(0, 0), (1, 1)])
def test_x1_you_pick_among_top_halves_that_differ(table, place, gained):
    ada, _ = table.seat(active(hand=TWO_TOPS))
    ada.play("Deusillus")
    table.game.apply(next(n for n, top in enumerate(table.game.question.options) if len(top.icons) == place))
    assert ada.aember == gained


@pytest.mark.parametrize("legacy", [False, True])
def test_a_game_begun_by_the_first_release_is_not_asked_for_a_top_half(table, legacy):
    setup = Setup("keyforge", ("Ada", "Ben"))
    setup = replace(setup, settings=table.rules.as_dealt(setup, legacy=legacy, arranged=True))
    hand = ["deusillus", "deusillus2", {"card": "deusillus2", "icons": ["amber"]}]
    game = table.rules.arrange(setup, {"players": [{"house": "saurian", "hand": hand}, {}]})
    game.apply(game.moves()[0])
    assert (game.question is None) == legacy
    assert table.rules.restore(setup, game.snapshot()).board.legacy == legacy


def test_aemberlution_brings_in_a_gigantic_only_whole(table):
    ada, ben = table.seat(active(hand=["Æmberlution", "deusillus", "deusillus2"]), waiting(hand=["niffle-kong"]))
    ada.play("Æmberlution")
    assert (ada.battleline, ada.hand, ben.battleline) == (["Deusillus"], ["Æmberlution"], [])


def test_report_27_an_upgrade_is_idle_on_what_is_no_longer_a_creature(table):
    ada, ben = table.seat(
        active(aember=3, artifacts=["Animator", "Cannon"], hand=["Discombobulator"]), waiting(hand=["Urchin"])
    )
    ada.use("Animator", "Cannon")
    ada.choose("play Discombobulator", "end")
    ben.play("Urchin")
    assert ([card.name for card in ada["Cannon"].upgrades], ben.aember) == (["Discombobulator"], 1)


def test_report_31_blanking_does_not_end_a_lasting_effect(table):
    ada, _ = table.seat(active(hand=["Etan’s Jar", "Blossom Drake", "Troll"]))
    ada.play("Etan’s Jar", "Troll")
    ada.play("Blossom Drake")
    assert not ada.can("play Troll")


def test_report_32_enemy_is_read_from_the_controller(table):
    ada, ben = table.seat(active(hand=["Æmberlution", "Valdr"]), waiting(hand=["Pingle Who Annoys", "Troll"]))
    ada.play("Æmberlution", "Pingle Who Annoys", "Troll", "right")
    assert (damage(ada), damage(ben)) == ([1], [0, 0])


@pytest.mark.parametrize(("card", "public"), [("Labwork", True), ("Titan Sentry", False)])
def test_n38_the_archivist_is_public_only_if_it_was_archived(table, card, public):
    ada, ben = table.seat(active(hand=[card, "The Archivist"]), waiting())
    ada.play(card)
    if table.open_question:
        ada.choose("me")
    assert ada.pile("archives") == ["The Archivist"]
    assert ("The Archivist" in repr(table.game.view(ben.seat))) == public


LOREENAS_LINE = ["Lady Loreena", "Urchin", "Dust Pixie", "Bumpsy"]


@pytest.mark.parametrize(("attacker", "exposed"), [("Troll", 2), ("Niffle Ape", 4)])
def test_lady_loreenas_taunt_reaches_two_places_unless_it_is_ignored(table, attacker, exposed):
    ada, _ = table.seat(active(battleline=[attacker]), waiting(battleline=LOREENAS_LINE))
    ada.fight(attacker)
    assert len(ada.options) == exposed
    ada.choose("Bumpsy")


def test_lady_loreena_does_not_stop_a_fight_that_ignores_taunt(table):
    invent(table, Action("Duel", Play(FightAgainst(a(FRIENDLY_CREATURE), CREATURE.where(Named("Dust Pixie"))))))
    ada, ben = table.seat(active(hand=["Duel"], battleline=["Troll"]), waiting(battleline=LOREENAS_LINE))
    ada.play("Duel")
    assert "Dust Pixie" not in ben.battleline
