"""The `check_game` fixture comes with forgehall."""

from forgehall import Registry, Setup, fold

RULES = Registry().rules("kings-forge", ["glassworks"])


def arrange(position, seed=0):
    """Start from what a `--position` file would hold."""
    return RULES.arrange(Setup("kings-forge", ("Ada", "Ben"), seed), position)


def play(state, typed):
    """Make a move by the words that a player would type, and return the log of it."""
    options = {option.words: option for option in state.options()}
    assert fold(typed) in options, f"The options are: {', '.join(options)}"
    state.apply(state.move_named(options[fold(typed)].name))
    return [event.text for event in state.news()]


def test_a_gamble_pays_by_the_roll():
    prizes = {}
    for seed in range(50):
        state = arrange({"row": ["Glassworks Fair"], "seat": [{"supply": "2 metal"}, {}]}, seed)
        log = play(state, "take Glassworks Fair top")
        face = next(face for face in range(1, 7) if f"Ada gambles, and rolls a {face}." in log)
        prizes[face] = state.view(0).facts["seat"][0]["smithy"]

    assert prizes == {1: "1 wood", 2: "1 wood", 3: "1 wood", 4: "2 wood", 5: "2 wood", 6: "2 wood"}


def test_the_mirror_can_be_crafted():
    ada = {"rolled": "metal 5 6, gem 4, magic 3"}
    state = arrange({"phase": "craft", "crafts": ["Glassworks Mirror"], "seat": [ada, {}]})
    play(state, "craft Glassworks Mirror")

    assert list(state.view(0).facts["seat"][0]["held"]) == ["Glassworks Mirror"]


def test_random_games_keep_the_contract(check_game):
    check_game("kings-forge", ["glassworks"], games=2)
