"""Every byte that a seat or a watcher is sent, checked against where the cards really were."""

import random
import re

import httpx
import msgpack
import pytest

from forgehall import Record, Registry
from forgehall_net.server import seating
from tests.frontends.net.helpers import picking_with, play_out

HOUSES = (("Brobnar", "Logos", "Shadows"), ("Dis", "Mars", "Sanctum"))
SHOWS_HIDDEN_CARDS = re.compile(r"reveal|look|search|top|random|shuffle|opponent.s (hand|archives)", re.IGNORECASE)


def deck_lists(glossary, chance):
    """Return two decks of 72 different cards, none of which may show a hidden card or has a name in other use."""
    everything = " ".join([*glossary, *glossary.values()]).lower()
    plain = [
        name
        for name, text in glossary.items()
        if len(name) > 6
        and everything.count(name.lower()) == 1 + text.count(name)
        and not SHOWS_HIDDEN_CARDS.search(text)
    ]
    for houses in HOUSES:
        cards = {
            house: chance.sample([n for n in plain if glossary[n].startswith(f"{house} ")], 12) for house in houses
        }
        yield {"content": "\n".join(line for house in houses for line in (house, *cards[house])).encode()}


def secrets_at_each_update(rules, record):
    """Yield the cards that each seat, and a watcher (None), has never had a chance to see."""
    state = rules.start(record.setup)
    unseen = {viewer: list(state.board.cards) for viewer in (0, 1, None)}

    def note_what_shows(option=""):
        for viewer, cards in unseen.items():
            players = state.board.players
            piles = [each.deck for each in players] + [
                each.hand + each.archives for each in players if each.seat != viewer
            ]
            hidden = {card.serial for pile in piles for card in pile}
            # A card may be played and go back into hiding within one move.
            played = option.startswith(("play ", "discard ")) and option
            cards[:] = [
                card for card in cards if card.serial in hidden and not (played and card.definition.id in played)
            ]

    note_what_shows()
    for choice in record.choices:
        if state.foregone() is None:
            yield unseen
        state.apply(state.move_named(choice.option))
        note_what_shows(choice.option)
    yield unseen


def spellings(card):
    return card.name.encode(), card.definition.id.encode(), msgpack.packb(f"#{card.serial}")


def batches(frames):
    """Join each update with what came since the one before. The record, sent once the game is over, is left out."""
    batch = b""
    for frame in frames:
        kind = msgpack.unpackb(frame)["type"]
        batch += b"" if kind == "finished" else frame
        if kind == "update":
            yield batch
            batch = b""


@pytest.mark.parametrize("game", range(2))
def test_no_hidden_card_seed_or_token_is_ever_sent(unstarted, monkeypatch, game):
    host = unstarted.start(tables_in_main_process=game)  # The first game is played in a worker.
    seed, chance, rules = 0x1234_5678_9ABC_DEF0 + game, random.Random(game), Registry().rules("keyforge", ["cota"])
    monkeypatch.setattr(seating, "new_seed", lambda: seed)
    code = host.open("keyforge", expansions=["cota"])
    watcher = host.join(code, watch=True)
    players = [host.join(code, settings={"deck": deck}) for deck in deck_lists(rules.glossary(), chance)]
    for client in (*players, watcher):
        client.until("update")
    play_out(players, picking_with(chance), [watcher])
    record = Record.from_bytes(host.join(code, players[0].token).until("finished")["record"])
    latecomer = host.join(code, watch=True)
    latecomer.until("update")

    viewers, checked = {0: players[0], 1: players[1], None: watcher}, 0
    streams = zip(*(batches(client.frames) for client in viewers.values()), strict=True)
    for unseen, sent in zip(secrets_at_each_update(rules, record), streams, strict=True):
        for viewer, batch in zip(viewers, sent, strict=True):
            assert [card for card in unseen[viewer] if any(each in batch for each in spellings(card))] == []
            checked += len(unseen[viewer])
    assert checked > 5000

    for client in (*viewers.values(), latecomer):
        everything = b"".join(batches(client.frames))
        tokens = [player.token.encode() for player in players if player is not client]
        assert not any(each in everything for each in (seed.to_bytes(8), str(seed).encode(), *tokens))
    assert not any(b"forgehall record" in frame for frame in watcher.frames + latecomer.frames)
    # The search does find a card where it should be: in its owner's first update, and in nobody else's.
    held = rules.start(record.setup).board.players[0].hand[0]
    assert all(each in next(batches(players[0].frames)) for each in spellings(held))


def test_the_server_reads_no_path_and_fetches_no_link_for_a_guest(host, tmp_path, monkeypatch):
    deck = next(deck_lists(Registry().rules("keyforge", ["cota"]).glossary(), random.Random(0)))
    (path := tmp_path / "deck.txt").write_bytes(deck["content"])
    fetched, deck_id = [], "01234567-89ab-4def-8123-456789abcdef"
    monkeypatch.setattr(httpx.Client, "send", lambda *request, **_: fetched.append(request))
    code = host.open("keyforge", expansions=["cota"])

    for value in (str(path), deck_id, f"https://www.keyforgegame.com/deck-details/{deck_id}", {"content": b"\xff\0"}):
        assert host.request("join", code=code, token="x" * 32, settings={"deck": value})["code"] == "setup"

    assert not fetched
    assert host.join(code, settings={"deck": deck}).welcome["seat"] == 0
