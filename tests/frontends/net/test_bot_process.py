from forgehall import Record, Setup
from forgehall_net.server.bot_process import ReplayRecipe, think


def test_games_from_one_seed_and_different_positions_are_told_apart():
    def answer(card):
        players = [{"house": "brobnar", "hand": [card]}, {"houses": ["dis"]}]
        record = Record(Setup("keyforge", ("Ada", "Ben"), 0, ("cota",)), position={"turn": 3, "players": players})
        return think(ReplayRecipe(record, []), "random")[0].option

    assert answer("Troll") != answer("Valdr")
