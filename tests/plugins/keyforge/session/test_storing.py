"""What lets a record outlive a release: its decks, its names, and its citations."""

import copy
import re
from dataclasses import dataclass, replace

import pytest

from forgehall import Chance, ForgehallError, IllegalMove, Playthrough, Record, Registry, Setup, pack, unpack
from forgehall_keyforge.decks.stored import to_data
from forgehall_keyforge.formats.dealt import dealt_deck
from forgehall_keyforge.game import KeyForge
from forgehall_keyforge.session.storing.old_names import frozen
from forgehall_keyforge.session.storing.places import abilities_of, words_of
from forgehall_keyforge.testing import Table
from forgehall_keyforge.words import (
    BROBNAR,
    CREATURE,
    THIS,
    Action,
    CardSet,
    Effect,
    Gives,
    Is,
    Play,
    Power,
    Simply,
    UntilYourNextTurn,
    While,
    each,
    printings,
)
from forgehall_keyforge.words.effects.flow import OneOf
from tests.plugins.keyforge.helpers import FILLER, active, waiting

SETS = ("cota", "dm", "pv")
REGISTRY = Registry()
RULES = REGISTRY.rules("keyforge", SETS)
SETUP = Setup("keyforge", ("Ada", "Ben"), 5, SETS)


def played(setup, choices):
    game, chance = Playthrough(RULES, Record(setup)), Chance(setup.seed)
    while game.state.seat is not None and len(game.record.choices) < choices:
        game.choose(chance.pick(game.state.options()).name)
    return game


@pytest.mark.parametrize("match_format", ["single", "reversal", "adaptive", "sealed:4"])
def test_a_new_record_needs_no_deck_generator(match_format, monkeypatch):
    game = played(replace(SETUP, settings={"format": match_format}), 40)
    monkeypatch.delattr(KeyForge, "maker")

    again = Playthrough(RULES, Record.from_bytes(game.record.to_bytes()))

    assert not again.diverged
    assert again.state.view(0) == game.state.view(0)
    assert again.record.setup.settings == {"format": match_format}


@pytest.mark.parametrize("match_format", ["single", "adaptive"])
def test_a_deep_copy_plays_on_by_itself(match_format):
    state = played(replace(SETUP, settings={"format": match_format}), 20).state
    before, twin = state.view(0), copy.deepcopy(state)
    twin.play_randomly(Chance(1), 10)
    assert state.view(0) == before != twin.view(0)


def test_freeing_each_board_changes_nothing_in_the_game():
    freed = played(replace(SETUP, settings={"format": "adaptive"}), 400)
    kept, states = Playthrough(RULES, Record(freed.record.setup)), []
    for choice in freed.record.choices:
        states.append(kept.state.copy())
        kept.choose(choice.option)
    assert (freed.record, freed.state.view(0)) == (kept.record, kept.state.view(0))


def test_the_decks_as_dealt_can_be_brought_to_another_game():
    decks = played(SETUP, 0).setup.settings["deck"]
    swapped = played(replace(SETUP, seed=6, settings={"deck": decks[::-1]}), 0)
    assert [deck["name"] for [deck] in swapped.record.dealt["dealt decks"]] == [decks[1]["name"], decks[0]["name"]]


def test_a_record_starts_the_same_game_as_its_bare_setup():
    assert played(SETUP, 0).state.view(0) == RULES.start(SETUP).view(0)


@pytest.mark.parametrize("set_id", SETS)
def test_a_dealt_deck_is_read_back_whole(set_id):
    for seed in range(10):
        deck = replace(RULES.maker(set_id).make(Chance(seed)), chains=seed)
        assert dealt_deck(unpack(pack(to_data(deck, "A note."))), RULES.ruleset) == (deck, "A note.")


def test_a_dealt_deck_with_an_unknown_card_is_refused_by_name():
    record = played(SETUP, 0).record
    record.dealt["dealt decks"][0][0]["cards"][0]["id"] = "no-such-card"
    with pytest.raises(ForgehallError, match="no-such-card"):
        Playthrough(RULES, Record(record.setup, dealt=record.dealt))


def test_both_lists_are_closed_in_sealed_play_and_stay_so_in_a_snapshot():
    game = played(replace(SETUP, settings={"format": "sealed"}), 30)
    assert not game.state.duel.board.open_lists
    assert not RULES.restore(game.setup, game.record.snapshot).duel.board.open_lists
    assert played(replace(SETUP, settings={"format": "adaptive"}), 0).state.duel.board.open_lists


def test_the_cards_of_the_first_release_keep_the_places_of_their_abilities_and_alternatives():
    """Records name these by place. A card that has to be built otherwise needs its old places mapped to the new."""
    cards = RULES.ruleset.definitions
    then = {id: len(kinds.split()) for id, kinds in frozen()["abilities"].items()}
    assert {id: len(abilities_of(cards[id])) for id in then} == then
    for id, choices in frozen()["alternatives"].items():
        now = [len(word.inner()) for word in words_of(cards[id]) if isinstance(word, OneOf)]
        assert now == [len(effects) for effects in choices], id


def test_effects_are_named_by_place_and_answer_to_their_old_wording(table):
    ada, _ = table.seat(active(hand=["Begone!"]), waiting(battleline=["Troll"]))
    ada.play("Begone!")

    assert [option.name for option in table.game.options()] == ["effect:1", "effect:2"]
    assert table.game.move_named("gain 1 aember") == table.game.move_named("effect:2")
    with pytest.raises(IllegalMove):
        table.game.move_named("gain 2 aember")
    table.game.apply(table.game.move_named("gain 1 aember"))
    assert ada.aember == 1


def test_abilities_are_named_by_place_and_answer_to_their_old_class_names(table):
    ada, _ = table.seat(active(hand=["Smaaash"], battleline=["Ganger Chieftain"], artifacts=["Autocannon"]))
    ada.play("Smaaash", "left")
    names = [option.name for option in table.game.options()]

    assert sorted(re.sub(r"#\d+", "", name) for name in names) == ["autocannon ability:1", "smaaash ability:1"]
    smaaash = next(name for name in names if name.startswith("smaaash"))
    assert table.game.move_named(smaaash.replace("ability:1", "play")) == names.index(smaaash)
    with pytest.raises(IllegalMove):
        table.game.move_named(smaaash.replace("ability:1", "reap"))
    while table.open_question:
        table.game.apply(0)


@dataclass(frozen=True, eq=False)
class Rally(Effect):
    """Builds its lasting ability as it resolves."""

    with_function: bool

    def text(self):
        return "each creature gains as much power as you have Æmber, until your next turn starts"

    def resolve(self, scene):
        ability = Gives(each(CREATURE), Power(scene.you.aember))
        if self.with_function:
            ability = While(Is(THIS, Simply("is anywhere", lambda scene, card: True)), ability)
        return UntilYourNextTurn(ability).resolve(scene)


def after_a_rally(*, with_function):
    rally = Action("Rally", Play(Rally(with_function)))
    extra = CardSet("rallies", "Rallies", printings=printings(BROBNAR, common={rally: 1}))
    table = Table([*REGISTRY.chosen("keyforge", ["cota"]), extra])
    ada, _ = table.seat(active(aember=2, hand=["Rally"], battleline=["Troll"], deck=FILLER), waiting(deck=FILLER))
    ada.play("Rally")
    ada.choose("end")
    assert table.game.board.players[0].battleline[0].power == 10
    return table.rules, unpack(pack(table.game.snapshot()))


def test_a_lasting_ability_that_an_effect_builds_survives_a_snapshot():
    rules, snapshot = after_a_rally(with_function=False)
    restored = rules.restore(SETUP, snapshot)
    assert restored.board.players[0].battleline[0].power == 10
    assert restored.snapshot()["lasting"] == snapshot["lasting"]


def test_one_that_holds_a_function_works_but_its_snapshot_is_refused_in_plain_words():
    rules, snapshot = after_a_rally(with_function=True)
    with pytest.raises(ForgehallError, match=r"lasting ability “while .*each creature.*cannot be stored"):
        rules.restore(SETUP, snapshot)


@pytest.mark.parametrize("built", [{"class": "os.PathLike", "fields": {}}, {"constant": "os.system"}, 7])
def test_a_snapshot_builds_nothing_but_words(built):
    rules, snapshot = after_a_rally(with_function=False)
    snapshot["lasting"][0]["ability"] = {"built": built}
    with pytest.raises(ForgehallError, match="damaged"):
        rules.restore(SETUP, snapshot)
