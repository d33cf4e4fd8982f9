"""Undo between people, and choices that nobody is asked for, in the installed games."""

import pytest

from forgehall import Chance, Record, Registry, Setup, Table, protocol
from forgehall.table import MAX_FORCED
from forgehall_keyforge.session.state import Duel

REGISTRY = Registry()
NAMES = ("Ada", "Ben")
SETS = ("cota", "dm", "pv")
HIDEABLE = {"keyforge": "", "kings-forge": ("gather:", "craft:")}
"""How the ids of the pieces that can be hidden begin."""


def keyforge_table(*players):
    record = Record(Setup("keyforge", NAMES, 1, SETS), position={"turn": 5, "players": list(players)})
    return Table(REGISTRY.rules("keyforge", SETS), record, people=(0, 1))


def answer(table, words):
    [option] = [each for each in table.state.options() if each.words.startswith(words)]
    table.handle(table.deciding, protocol.Answer(table.number, option.name))


def needs_consent(table, seat):
    """Ask for an undo, and leave the game where it was."""
    mail = table.handle(seat, protocol.Undo())
    asked = any(isinstance(message, protocol.Request) for _, message in mail)
    table.handle(*((1 - seat, protocol.Consent(False)) if asked else (seat, protocol.Redo())))
    return asked


def cards_seen(table, seat):
    pieces = [piece for area in table.state.view(seat).areas for row in area.rows for piece in row.pieces]
    pieces += [each for piece in pieces for each in piece.attached]
    return {piece.id for piece in pieces if piece.id.startswith(HIDEABLE[table.record.setup.game])}


def test_undo_needs_consent_once_a_card_from_under_another_is_seen():
    table = keyforge_table(
        {"house": "mars", "hand": ["EMP Blast", "Tunk"], "deck": ["Anger"] * 3},
        {"artifacts": [{"card": "Masterplan", "under": ["Bait and Switch"]}], "deck": ["Anger"] * 3},
    )
    answer(table, "play emp")
    assert needs_consent(table, 0)


def test_undo_needs_no_consent_after_playing_a_card_that_reveals_nothing():
    table = keyforge_table({"house": "mars", "hand": ["Tunk", "Zorg"], "deck": ["Anger"] * 3}, {"hand": ["Troll"]})
    answer(table, "play tunk")
    assert not needs_consent(table, 0)


@pytest.mark.parametrize(("game", "seeds"), [("keyforge", range(6)), ("kings-forge", range(3))])
def test_whenever_a_view_gains_a_hidden_card_undo_needs_consent(game, seeds, monkeypatch):
    # In KeyForge it must hold even for a card whose rules forget to count what they disclose.
    monkeypatch.setattr(Duel, "disclosures", property(lambda self: 0, lambda self, count: None), raising=False)
    gains = 0
    for seed in seeds:
        expansions = SETS if game == "keyforge" else ()
        table = Table(REGISTRY.rules(game, expansions), Record(Setup(game, NAMES, seed, expansions)), people=(0, 1))
        table.audience, chance = set(), Chance(seed)
        while table.deciding is not None and len(table.record.choices) < 120:
            state, seat = table.state, table.deciding
            if not state.mid_move:
                mover, known = seat, cards_seen(table, seat)
            option = state.options()[state.moves().index(chance.pick(state.lively_moves()))]
            table.handle(seat, protocol.Answer(table.number, option.name))
            if seat == mover and table.deciding is not None and cards_seen(table, seat) - known:
                gains += 1
                assert needs_consent(table, seat), f"seed {seed}: {option.name}"
    assert gains > 10


def test_a_game_in_which_nobody_has_a_say_ends_with_a_message():
    table = keyforge_table({"houses": ["brobnar"]}, {"houses": ["dis"]})

    assert table.record.result.winners == ()
    assert "no winner" in table.update(0).result.text
    assert len(table.record.choices) == MAX_FORCED
    assert Table(table.game.rules, Record.from_bytes(table.record.to_bytes()), people=()).record == table.record


def test_a_question_whose_answer_cannot_matter_is_recorded_but_not_asked_and_undo_passes_it():
    table = keyforge_table(
        {"house": "brobnar", "hand": ["Troll"], "deck": ["Anger"] * 9},
        {"houses": ["dis", "mars"], "aember": 6, "deck": ["Anger"] * 9},
    )
    answer(table, "end")
    assert [choice.option for choice in table.record.choices] == ["end", "red"]

    table.handle(0, protocol.Undo())
    table.handle(1, protocol.Consent(True))
    assert table.record.choices == []
