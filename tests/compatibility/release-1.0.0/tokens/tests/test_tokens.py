import pytest

from forgehall import Chance
from forgehall_keyforge.testing import Placed, Side

pytestmark = pytest.mark.expansions("tokens")

SECRET = Placed("Troll", face="Sporeling")


def sporing(token="Sporeling", **cards):
    return Side(house="Untamed", aside=[f"{token} Reference"], **cards)


def test_the_top_cards_enter_play_as_the_decks_token(table):
    ada, _ = table.seat(sporing(hand=["Spore Cloud"], deck=["Punch", "Troll", "Anger"]))
    ada.play("Spore Cloud", "left")

    assert ada.battleline == ["Sporeling", "Sporeling"]
    assert (ada["Sporeling"].power, ada["Sporeling"].exhausted) == (2, True)
    assert (ada.pile("deck"), ada.aember) == (["Anger"], 0)


@pytest.mark.parametrize("lacking", [{"aside": ["Sporeling Reference"]}, {"deck": ["Troll"]}])
def test_a_token_needs_a_card_and_a_reference(table, lacking):
    ada, _ = table.seat(Side(house="Untamed", hand=["Spore Cloud"], **lacking))
    ada.play("Spore Cloud")

    assert ada.battleline == []


def test_a_token_has_its_own_house_and_ability_and_reverts_on_leaving(table):
    ada, _ = table.seat(sporing(battleline=[Placed("Troll", face="Puffball")]), Side(battleline=["Bumpsy"]))
    ada.fight("Puffball")

    assert (ada.aember, ada.pile("discard")) == (1, ["Troll"])


def test_cards_can_tell_tokens_from_other_creatures(table):
    ada, _ = table.seat(sporing(battleline=[SECRET, "Bumpsy"], artifacts=["Fairy Ring"]))

    assert (ada["Sporeling"].power, ada["Bumpsy"].power) == (3, 5)


def test_only_its_controller_sees_the_face_down_card(table):
    table.seat(sporing(battleline=[SECRET]))

    assert ["Troll" in repr(table.game.view(seat)) for seat in (0, 1, None)] == [True, False, False]


def test_the_opponent_is_shown_the_same_whichever_card_it_is(table):
    def shown_to_ben(deck):
        ben = Side(houses=["Untamed", "Dis", "Logos"], hand=["Forage"], battleline=["Dew Faerie"])
        ada = sporing(houses=["Untamed", "Mars", "Brobnar"], battleline=["Old Stump"], deck=deck)
        seats, shown = table.seat(ada, ben), []
        for words in ("reap Old Stump", "left", "end", "Untamed", "fight Dew Faerie", "Old Stump", "play Forage"):
            seats[table.game.seat].choose(words)
            game = table.game
            shown += [game.view(1), game.view(None), [event.told_to(1) for event in game.news()]]
            shown += [game.prompt(), game.options()] if game.seat == 1 else []
        assert seats[0].hand == ["Punch", "Troll"]
        return shown

    assert shown_to_ben(["Troll", "Punch"]) == shown_to_ben(["Punch", "Troll"])


def test_a_bot_must_guess_at_an_enemy_token(table):
    table.seat(sporing(battleline=[SECRET], deck=["Punch"]))

    def guesses(seat):
        states = [table.game.resample(seat, Chance(seed)) for seed in range(20)]
        return {state.board.players[0].battleline[0].base.name for state in states}

    assert (guesses(0), guesses(1)) == ({"Troll"}, {"Troll", "Punch"})


def test_random_games_keep_the_contract(check_game):
    check_game("keyforge", ["tokens"], settings={"deck": "random:tokens"}, games=2)
