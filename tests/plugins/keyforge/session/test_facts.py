"""The facts beside the sentences say what the sentences say, and keep the same secrets."""

import pytest

from forgehall import Chance
from forgehall_keyforge.testing import Placed
from forgehall_keyforge.words import CREATURE, DEPLOY, Stun, several
from tests.plugins.keyforge.helpers import active, invent, prop, trick, waiting
from tests.plugins.keyforge.session.oddities import ODDITIES, row, seat_with_oddities


def test_a_creatures_piece_can_be_drawn_from_its_facts(table):
    troll = Placed("Troll", damage=2, stunned=True, counters={"power": 1}, upgrades=("Protect the Weak",))
    table.seat(active(battleline=[troll]))
    (piece,) = row(table, 0, "battleline", None).pieces

    assert piece.kind == "creature"
    assert piece.facts.items() >= {"name": "Troll", "power": 9, "printed_power": 8, "armor": 1, "damage": 2}.items()
    assert (piece.facts["statuses"], piece.facts["keywords"]) == (["stunned"], {"taunt": 1})
    assert [(each.kind, each.facts["icons"]) for each in piece.attached] == [("upgrade", ["amber"])]
    assert {badge.key: badge.value for badge in piece.badges}.items() >= {"power": 9, "stunned": True}.items()


def test_an_enhanced_card_names_its_icons(table):
    table.seat(active(hand=[Placed("Troll", icons=("draw", "capture"))]))
    (piece,) = row(table, 0, "hand", 0).pieces

    assert (piece.badges[-1].text, piece.badges[-1].short) == ("enhanced: draw, capture", "+dra+cap")


def test_a_card_beneath_is_a_blank_piece_to_those_who_may_not_see_it(table):
    table.seat(active(artifacts=[Placed("Masterplan", under=("Anger",))]))
    (own,), (other,) = [row(table, 0, "artifacts", viewer).pieces[0].attached for viewer in (0, 1)]

    assert (own.name, own.face_down, own.facts["beneath"]) == ("Anger", True, True)
    assert (other.kind, other.face_down, other.facts) == ("hidden", True, {})
    assert other.id != own.id


def test_n8_only_its_controller_learns_a_tokens_face(table):
    invent(table, *ODDITIES)
    told = []
    for deck in (["Troll", "Anger"], ["Anger", "Troll"]):
        ada, _ = table.seat(active(hand=["Hatch"], deck=deck))
        ada.play("Hatch")
        game, (piece,) = table.game, row(table, 0, "battleline", 0).pieces
        assert (piece.name, piece.face_down, piece.facts["printed"]["name"]) == ("Drone", True, deck[0])
        assert deck[0] in game.answer(0, "why", piece.id)
        assert game.resample(0, Chance(1)).view(0) == game.view(0)
        news = [event.told_to(seat) for event in game.news() for seat in (1, None)]
        told.append((game.view(1), game.view(None), news, game.answer(1, "why", piece.id)))

    assert told[0] == told[1]
    faces = {game.resample(1, Chance(seed)).board.players[0].battleline[0].base.name for seed in range(12)}
    assert faces == {"Troll", "Anger"}


def test_a_copy_says_what_it_is_and_a_twin_is_told_from_its_namesake(table):
    ada, _ = seat_with_oddities(table, hand=["Disguise"], battleline=["Bumpsy", "troll"])
    ada.play("Disguise")
    copy, troll = row(table, 0, "battleline", 1).pieces

    assert (copy.name, troll.name, copy.facts["printed"]["name"]) == ("Troll (evil twin)", "Troll", "Bumpsy")
    assert "This is Bumpsy, as a copy of Troll (evil twin)." in copy.detail
    assert {"reap troll", "reap troll evil twin"} <= set(ada.options)
    assert table.rules.glossary()["Troll"] != table.rules.glossary()["Troll (evil twin)"]


def test_n39_a_face_up_card_in_a_deck_is_seen_by_all_and_stays_in_guesses(table):
    seat_with_oddities(table, battleline=["Lens"], deck=["Anger", "Punch", "Bumpsy"])
    deck = row(table, 0, "deck", 1)

    assert ([piece.name for piece in deck.pieces], deck.hidden) == (["Anger"], 2)
    assert all(table.game.resample(1, Chance(seed)).view(1) == table.game.view(1) for seed in range(8))


def test_n13_a_fourth_key_and_a_dearer_colour_are_shown_and_explained(table):
    seat_with_oddities(table, battleline=["Lock", "Toll"])
    view, why = table.game.view(0), table.game.answer(0, "why", "key_cost 0")

    assert {"0/4 keys", "key cost 6", "red key 8"} <= {badge.text for badge in view.areas[1].badges}
    assert view.facts["players"][0]["key_costs"] == {"red": 8, "blue": 6, "yellow": 6}
    assert "8 for the red key, as Toll says" in why
    assert "+1 because Lock says" in why
    assert "Ben" not in why


def test_the_places_of_a_creature_with_deploy(table):
    invent(table, prop("Outrider", DEPLOY))
    ada, _ = table.seat(active(hand=["Outrider"], battleline=["Troll", "Valdr"]))
    ada.play("Outrider")
    purpose, options = table.game.purpose(), table.game.options()

    assert (purpose.kind, purpose.facts["about_card"]["name"]) == ("flank", "Outrider")
    assert [(each.verb, each.facts.get("flank"), each.facts["index"]) for each in options] == [
        ("place", "left", 0),
        ("place", None, 1),
        ("place", "right", 2),
    ]
    ada.choose("Valdr")
    assert ada.battleline.index("Outrider") == 1


def test_a_pick_of_several_counts_down(table):
    invent(table, trick(Stun(several(3, CREATURE))))
    ada, _ = table.seat(active(hand=["Trick"], battleline=["Troll", "Valdr", "Krump", "Bumpsy"]))
    ada.play("Trick")
    asked = []
    for name in ("Valdr", "Troll", "Krump"):
        asked.append((table.game.purpose().facts["left"], table.game.prompt().splitlines()[-1]))
        assert [piece.id for piece in row(table, 0, "resolving", 1).pieces] == [table.game.purpose().source]
        ada.choose(name)

    assert asked == [
        (3, "Choose 3 creatures."),
        (2, "Choose 2 more. So far: Valdr."),
        (1, "Choose 1 more. So far: Valdr and Troll."),
    ]


def test_an_order_question_names_the_card_that_makes_it_matter(table):
    line = [Placed(name, exhausted=True) for name in ("Cosmicrux", "Troll", "Valdr")]
    ada, _ = table.seat(active(battleline=line))
    ada.end_turn()
    facts = table.game.purpose().facts

    assert table.game.prompt().startswith("Cosmicrux – ")
    assert (facts["because"], facts["any_order"]) == ([ada["Cosmicrux"].piece_id], True)
    while table.open_question:
        table.game.apply(0)


@pytest.mark.parametrize(("line", "once"), [([], True), (["Troll"], False)])
def test_an_omni_ability_alone_is_worth_one_warning(table, line, once):
    table.seat(active(artifacts=["Screechbomb"], battleline=line))
    end = table.game.options()[-1]

    assert "Screechbomb" in end.warning
    assert end.facts.get("warn_once", False) == once


def test_prophecy_faces_are_shown_in_pairs(table):
    faces = ["Overreach", "Bad Omen", "Stars Aligned", "The Early Bird"]
    table.seat(active(aside=faces))
    pieces = row(table, 0, "prophecies", 0).pieces

    assert [piece.group for piece in pieces] == ["Card 1", "Card 1", "Card 2", "Card 2"]
    assert [piece.facts["reverse"] for piece in pieces] == [faces[1], faces[0], faces[3], faces[2]]
    assert {piece.kind for piece in pieces} == {"prophecy"}


def test_a_click_is_explained_by_id_unless_the_card_is_hidden(table):
    ada, ben = table.seat(
        active(battleline=[Placed("Troll", exhausted=True), "Valdr"], chains=7),
        waiting(battleline=["Dust Pixie", "Champion Anaphiel"], hand=["Fear"]),
    )
    troll, valdr, pixie = ada["Troll"].piece_id, ada["Valdr"].piece_id, ben["Dust Pixie"].piece_id
    fear, answer = ben.player.hand[0].piece_id, table.game.answer

    assert "exhausted" in answer(0, "refusal", troll)
    assert "exhausted" in answer(0, "refusal", f"reap {troll}")
    assert answer(0, "refusal", valdr) == ""
    assert "taunt" in answer(0, "refusal", f"fight {valdr} {pixie}")
    assert "Now 8 power" in answer(1, "why", f"power {troll}")
    assert "2 cards fewer" in answer(1, "why", "chains 0")
    assert (answer(0, "why", fear), answer(0, "refusal", fear)) == ("", "")
    assert "Fear" in answer(1, "why", fear)


def test_a_mechanic_explains_its_own_topic(table):
    table.seat(active(hand=["Sparkscheme"]), waiting(battleline=["Troll"]))

    assert "Ada has 0 and Ben has 1" in table.game.answer(0, "why", "overwhelmed 0")


@pytest.mark.parametrize("named", ["Troll", "Krump"])
def test_where_deck_lists_are_secret_any_card_can_be_named(table, named):
    offers = []
    for hidden in ("Valdr", "Troll"):
        ada, ben = table.seat(active(artifacts=["Varghast’s Vengeance"]), waiting(hand=[hidden]))
        ada.board.open_lists = False
        ada.use("Varghast’s Vengeance")
        offers.append(table.game.options())
        assert table.game.purpose().facts["search"]
        ada.choose(named)
        ada.end_turn()
        assert ben.can(f"play {hidden}") == (hidden != named)

    assert offers[0] == offers[1]
