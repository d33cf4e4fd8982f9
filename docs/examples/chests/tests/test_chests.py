import pytest

from forgehall import Chance
from forgehall_keyforge.testing import Placed, Side

pytestmark = pytest.mark.expansions("chests")

SECRET = Placed("Troll", face="Oak Coffer")


def smuggling(**cards):
    return Side(house="Shadows", aside=["Oak Coffer Map"], **cards)


def test_the_top_cards_enter_play_as_the_maps_chest(table):
    ada, _ = table.seat(smuggling(hand=["Night Landing"], deck=["Punch", "Troll", "Anger"]))
    ada.play("Night Landing")

    assert ada.artifacts == ["Oak Coffer", "Oak Coffer"]
    assert ada["Oak Coffer"].exhausted
    assert (ada.pile("deck"), ada.aember) == (["Anger"], 0)


@pytest.mark.parametrize("lacking", [{"aside": ["Oak Coffer Map"]}, {"deck": ["Troll"]}])
def test_burying_needs_a_card_and_a_map(table, lacking):
    ada, _ = table.seat(Side(house="Shadows", hand=["Night Landing"], **lacking))
    ada.play("Night Landing")

    assert ada.artifacts == []


def test_a_chest_has_its_own_house_and_ability_and_reverts_on_leaving(table):
    ada, _ = table.seat(smuggling(artifacts=[Placed("Troll", face="Iron Casket")]))
    ada.use("Iron Casket")

    assert (ada.aember, ada.pile("discard")) == (1, ["Troll"])


def test_cards_can_tell_chests_from_other_artifacts(table):
    ada, _ = table.seat(smuggling(battleline=["Hoard Hound"], artifacts=[SECRET, "Cannon"]))

    assert ada["Hoard Hound"].power == 3


def test_only_its_controller_sees_the_buried_card(table):
    table.seat(smuggling(artifacts=[SECRET]))

    assert ["Troll" in repr(table.game.view(seat)) for seat in (0, 1, None)] == [True, False, False]


def test_the_opponent_is_shown_the_same_whichever_card_it_is(table):
    def shown_to_ben(deck):
        ben = Side(houses=["Shadows", "Dis", "Logos"], hand=["Customs Raid"])
        ada = smuggling(houses=["Shadows", "Mars", "Brobnar"], battleline=["Old Smuggler"], deck=deck)
        seats, shown = table.seat(ada, ben), []
        for words in ("reap Old Smuggler", "end", "Shadows", "play Customs Raid"):
            seats[table.game.seat].choose(words)
            game = table.game
            shown += [game.view(1), game.view(None), [event.told_to(1) for event in game.news()]]
            shown += [game.prompt(), game.options()] if game.seat == 1 else []
        assert seats[0].hand == ["Punch", "Troll"]
        return shown

    assert shown_to_ben(["Troll", "Punch"]) == shown_to_ben(["Punch", "Troll"])


def test_a_bot_must_guess_at_an_enemy_chest(table):
    table.seat(smuggling(artifacts=[SECRET], deck=["Punch"]))

    def guesses(seat):
        states = [table.game.resample(seat, Chance(seed)) for seed in range(20)]
        return {state.board.players[0].artifacts[0].base.name for state in states}

    assert (guesses(0), guesses(1)) == ({"Troll"}, {"Troll", "Punch"})


def test_random_games_keep_the_contract(check_game):
    check_game("keyforge", ["chests"], settings={"deck": "random:chests"}, games=2)
