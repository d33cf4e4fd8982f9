"""What each seat is shown and offered, with any choice of sets."""

import re

import pytest

from forgehall import Chance, ForgehallError, IllegalMove, Registry, Setup
from forgehall_keyforge.game import KeyForge
from forgehall_keyforge.model import Mechanic
from forgehall_keyforge.testing import Placed
from forgehall_keyforge.words import YOU, CardSet, Gain, at_start_of_turn
from tests.plugins.keyforge.helpers import active, damage, waiting


def area(table, seat, viewer=None):
    return next(each for each in table.game.view(viewer).areas if each.seat == seat)


def texts(badges):
    return {badge.text for badge in badges}


@pytest.mark.parametrize(
    ("viewer", "private"), [(0, {"Troll", "Valdr", "Anger"}), (1, {"Fear", "Urchin"}), (None, set())]
)
def test_b49_t40_each_seat_sees_the_public_cards_and_its_own(table, viewer, private):
    table.seat(
        active(
            hand=["Troll"],
            archives=["Valdr"],
            deck=["Bumpsy"],
            discard=["Punch"],
            artifacts=[Placed("Masterplan", under=("Anger",))],
        ),
        waiting(hand=["Fear"], archives=["Urchin"], deck=["Tremor"], purged=["Krump"]),
    )
    view = table.game.view(viewer)
    assert {card.name for card in table.game.board.cards if re.search(rf"\b{card.name}\b", str(view), re.I)} == {
        "Punch",
        "Krump",
        "Masterplan",
        *private,
    }
    assert view.facts["players"][0]["sizes"] == {"hand": 1, "archives": 1, "deck": 1, "discard": 1, "purged": 0}
    assert view.areas[-1].seat == (viewer or 0)


def test_t40_a_discard_pile_is_shown_in_order(table):
    table.seat(active(discard=["Punch", "Troll", "Anger"]))
    row = next(row for row in area(table, 0).rows if row.title == "Discard")
    assert [piece.name for piece in row.pieces] == ["Punch", "Troll", "Anger"]


def test_t40_a_face_down_card_is_seen_by_whoever_controls_the_card_above_it(table):
    ada, _ = table.seat(active(hand=["Sneklifter"]), waiting(artifacts=[Placed("Masterplan", under=("Anger",))]))
    ada.play("Sneklifter")
    assert ["Anger" in str(table.game.view(seat)) for seat in (0, 1, None)] == [True, False, False]


@pytest.mark.parametrize(
    ("move", "card"),
    [
        ("play Labwork, Troll", "Troll"),
        ("use Library of Babble", "Valdr"),
        ("play Masterplan, Troll", "Troll"),
        ("end", "Valdr"),
    ],
)
def test_t40_the_log_names_a_hidden_card_only_to_its_holder(table, move, card):
    ada, _ = table.seat(
        active(hand=["Labwork", "Masterplan", "Troll"], deck=["Valdr"], artifacts=["Library of Babble"]), waiting()
    )
    ada.choose(*move.split(", "))
    assert [card in str([event.told_to(seat) for event in table.game.news()]) for seat in (0, 1, None)] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(("aember", "check"), [(6, False), (7, True)])
def test_a_side_shows_keys_aember_cost_chains_and_check(table, aember, check):
    table.seat(active(aember=aember, keys=["blue"], chains=2), waiting(battleline=["Murmook"]))
    assert texts(area(table, 0).badges) >= {"1/3 keys (blue)", f"{aember} Æmber", "key cost 7", "2 chains"}
    assert ("check" in texts(area(table, 0).badges)) == check


def test_a_creature_shows_its_present_state(table):
    statuses = dict.fromkeys(("exhausted", "stunned", "warded", "enraged"), True)
    table.seat(
        active(
            battleline=[
                Placed(
                    "Urchin",
                    damage=1,
                    aember=2,
                    counters={"power": 2, "time": 4},
                    upgrades=("Protect the Weak",),
                    **statuses,
                )
            ]
        )
    )
    (piece,) = area(table, 0).rows[0].pieces
    assert texts(piece.badges) == {
        "3 power",
        "1 damage",
        "1 armor",
        "2 Æmber",
        "4 time",
        "1 upgrade",
        "taunt",
        "elusive",
        *statuses,
    }
    assert piece.spent
    assert "Protect the Weak" in piece.detail


def test_lasting_effects_are_listed_while_they_last(table):
    ada, ben = table.seat(active(hand=["Full Moon", "Miasma"]), waiting())
    ada.choose("play Full Moon", "play Miasma")
    for seat, cards in ((ada, ["Full Moon", "Miasma"]), (ben, ["Miasma"]), (ada, [])):
        notes = table.game.view(None).notes
        assert all(card in note for card, note in zip(cards, notes, strict=True))
        seat.end_turn()


def test_then_lists_the_first_answers_unless_they_would_give_a_card_away(table):
    hand = ["Troll", "Anger", "Wild Wormhole", "Virtuous Works"]
    table.seat(active(hand=hand, battleline=["Valdr"], deck=["Punch"]), waiting(battleline=["Urchin", "Urchin"]))
    assert {option.words: option.then for option in table.game.options() if option.then} == {
        "play troll": ("left", "right"),
        "play anger": ("valdr",),
        "fight valdr": ("urchin", "urchin 2"),
    }


def test_cards_of_one_name_are_told_apart(table):
    ada, _ = table.seat(active(battleline=["Troll", Placed("Troll", damage=2)]))
    reaps = table.game.options()[:2]
    assert [option.words for option in reaps] == ["reap troll", "reap troll 2"]
    assert reaps[0].text != reaps[1].text
    ada.reap("Troll 2")
    assert [card.exhausted for card in ada.player.battleline] == [False, True]


def test_ending_the_turn_warns_while_something_can_still_be_done(table):
    ada, _ = table.seat(active(battleline=["Troll"]))
    assert "Troll" in table.game.options()[-1].warning
    ada.reap("Troll")
    assert not table.game.options()[-1].warning


def test_a_copy_in_the_middle_of_a_move_goes_its_own_way(table):
    ada, ben = table.seat(active(hand=["Punch"]), waiting(battleline=["Troll", "Valdr"]))
    ada.play("Punch")
    twin = table.game.copy()
    with pytest.raises(IllegalMove):
        twin.apply(2)
    twin.apply(twin.moves()[0])
    ada.choose("Valdr")
    assert (damage(ben), [card.damage for card in twin.board.players[1].battleline]) == ([0, 3], [3, 0])


def test_a_set_that_no_deck_needs_adds_no_move_prompt_or_part_of_the_view(table):
    setup = Setup("keyforge", ("Ada", "Ben"), 3, settings={"deck": ["random:cota"] * 2})
    alone, with_all = Registry().rules("keyforge", ["cota"]).start(setup), table.rules.start(setup)
    chance = Chance(3)
    while alone.moves_made < 60:
        assert (alone.prompt(), alone.news()) == (with_all.prompt(), with_all.news())
        assert [each.words for each in alone.options()] == [each.words for each in with_all.options()]
        assert not re.search("overwhelm|entrench|prophec", str(with_all.view(0)), re.I)
        move = chance.pick(range(len(alone.lively_moves())))
        for game in (alone, with_all):
            game.apply(game.moves()[move])


def test_a_mechanic_shows_once_a_card_in_the_game_needs_it(table):
    table.seat(active(deck=["Jump Start"]), waiting(battleline=["Troll"]))
    assert "overwhelmed" in [badge.key for each in table.game.view(0).areas for badge in each.badges]


def test_a_mechanic_that_two_sets_bring_is_in_force_once(table):
    class Dawn(Mechanic):
        def abilities(self):
            return (at_start_of_turn(YOU, Gain(1)),)

    sets = [CardSet(id, id, mechanics=(Dawn(),)) for id in ("one", "other")]
    table.rules = KeyForge([*table.rules.ruleset.sets.values(), *sets])
    ada, _ = table.seat(waiting())
    assert ada.aember == 1


@pytest.mark.parametrize(
    ("chosen", "words"), [("cota", set()), ("pv", {"prophecy", "fate"}), ("dm", {"entrench", "overwhelmed"})]
)
def test_each_set_plays_alone_and_brings_only_its_own_terms(chosen, words):
    rules = Registry().rules("keyforge", [chosen])
    assert list(rules.ruleset.sets) == [chosen]
    assert {"prophecy", "fate", "entrench", "overwhelmed"} & set(rules.glossary()) == words
    assert ("power" in rules.ruleset.icons) == (chosen == "dm")
    assert ("Urchin" in rules.glossary(), "Troll" in rules.glossary()) == (chosen != "dm", chosen == "cota")
    game = rules.start(Setup("keyforge", ("Ada", "Ben"), 1), silent=True)
    assert ("Prophecy" in [row.title for row in game.view(0).areas[0].rows]) == (chosen == "pv")
    game.play_randomly(Chance(1), 2000)
    assert game.result() is not None


def test_a_deck_of_a_set_that_is_not_chosen_is_refused_by_name():
    with pytest.raises(ForgehallError, match="pv"):
        Registry().rules("keyforge", ["cota"]).start(
            Setup("keyforge", ("Ada", "Ben"), settings={"deck": ["random:pv"]})
        )


def test_a_search_gives_away_nothing_about_the_deck_before_it_is_made(table):
    offers = []
    for deck in (["Troll"], ["zomok"]):
        table.seat(active(hand=["Build Your Champion"], deck=deck, discard=["kulsha"]))
        offers.append(table.game.options())
    assert offers[0] == offers[1]
