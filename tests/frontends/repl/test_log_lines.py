"""Which events share a line of the log."""

from forgehall import Chance, Event, Registry, Setup, Sight
from forgehall_repl.dialogue.log_lines import condensed


def lines(*events):
    return [line.text for line in condensed(events)]


def discard(name, *, seat=0, source="#1", cause=" (Tutor)"):
    return Event(f"Ada discards {name}{cause}.", verb="discard", seat=seat, source=source)


def test_a_run_that_questions_split_is_one_line():
    assert lines(*map(discard, ("Troll", "Anger", "Tunk"))) == ["Ada discards Troll, Anger and Tunk (Tutor)."]


def test_the_same_sentence_is_counted():
    hit = Event("Troll takes 1 damage (Sting).", verb="damage", source="#1")
    assert lines(hit, hit) == ["Troll takes 1 damage (Sting), twice."]
    assert lines(hit, hit, hit) == ["Troll takes 1 damage (Sting), 3 times."]


def test_moves_and_their_results_keep_their_lines():
    play = Event("Ada plays Tutor.", "move", verb="play", seat=0, pieces=("#1",))
    bonus = Event("Ada gains 1 bonus Æmber.", verb="bonus", seat=0, pieces=("#1",))
    assert len(lines(play, play, bonus, discard("Troll"))) == 4


def test_other_causes_players_and_chat_keep_their_lines():
    chat = Event("Ada: hello", "chat")
    events = (discard("Troll"), discard("Anger", source="#2"), discard("Tunk", source="#2", seat=1), chat, chat)
    assert lines(*events) == [event.text for event in events]


def test_an_action_of_kings_forge_shares_a_line_with_its_results():
    registry, chance = Registry(), Chance(1)
    state = registry.rules("kings-forge").start(Setup("kings-forge", ("Ada", "Ben", "Cy"), 2))
    events = list(state.news())
    while state.turn < 40 and state.seat is not None:
        state.apply(registry.bot("greedy").choose(Sight(state), chance))
        events += state.news()
    told = condensed(events)

    assert [line.text for line in told if line.verb == "gain"] == []
    assert any(line.verb == "pass" and " gains 1 " in line.text for line in told)
    assert sum(line.verb == "take" for line in told) == sum(event.verb == "take" for event in events) > 0
