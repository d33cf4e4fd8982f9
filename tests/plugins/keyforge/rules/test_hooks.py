"""Every hook that an event declares takes effect, and a card that waits at any other is refused."""

from dataclasses import dataclass, field, replace

import pytest

from forgehall import ForgehallError
from forgehall_keyforge import engine
from forgehall_keyforge.model import Ability, Event, events
from forgehall_keyforge.testing import Placed
from forgehall_keyforge.words import Act, Artifact, Creature, Destroyed, Effect, Play
from tests.plugins.keyforge.helpers import FILLER, active, invent, waiting

EVENTS = [each for each in vars(events).values() if isinstance(each, Event) and each.kinds == (each,)]
HOOKS = ("after", "instead", "veto", "price", "own")


@dataclass(frozen=True, eq=False)
class Probe(Ability):
    """Waits at one hook. It replaces an event with nothing, and its price is more than anyone has."""

    event: Event
    kind: str
    heard: list = field(default_factory=list)

    def text(self):
        return "listen"

    def _hook(self):
        return self.event if self.kind == "after" else getattr(self.event, self.kind)

    def hooks(self):
        return () if self.kind == "own" else (self._hook(),)

    def own_hooks(self):
        return (self._hook(),) if self.kind == "own" else ()

    def answer(self, scene, case):
        return 99

    def resolve(self, scene):
        self.heard.append(scene.card.name)
        return True


@dataclass(frozen=True, eq=False)
class Do(Effect):
    change: object

    def text(self):
        return "do it"

    def resolve(self, scene):
        self.change(scene.board, scene.you, scene.you.battleline[0])
        return True


@dataclass(frozen=True)
class Trial:
    """How to make an event happen to Ada or her Subject, and how to see that it has."""

    move: object
    happened: object
    ada: dict = field(default_factory=dict)
    subject: dict = field(default_factory=dict)
    step: str = ""
    ability: Ability | None = None


def ends_turn(happened, **facts):
    return Trial("end", happened, **facts)


def starts_turn(happened, **facts):
    return Trial("", happened, step="start", **facts)


def subject(ada):
    return ada["Subject"]


def gone(ada):
    return "Subject" not in ada.battleline


def hurts(board, you, card):
    engine.deal(board, {card: 2})


def destroys(board, you, card):
    engine.destroy(board, [card])


def steals(board, you, card):
    engine.steal(board, you, 1)


def archives(board, you, card):
    engine.send(board, you.hand[:1], next(zone for zone in you.piles if zone.id == "archives"))


HELD = {"hand": ["Subject"]}
ARCHIVED = {"archives": ["Subject"]}
TIRED = {"exhausted": True}
DRAWS_ONE = Play(Do(lambda board, you, card: engine.draw(board, you, 1)))
TRIALS = {
    events.SETS_UP: Trial("", None, step="deal"),
    events.DRAWS_OPENING_HAND: Trial("", None, step="deal"),
    events.MULLIGANS: Trial("", lambda ada: ada.can("mulligan"), step="deal"),
    events.TURN_STARTS: starts_turn(None),
    events.FORGE_STEP: starts_turn(lambda ada: ada.keys == 1, ada={"aember": 6}),
    events.CHOOSES_HOUSE: starts_turn(lambda ada: ada.board.house is not None),
    events.TAKES_ARCHIVES: starts_turn(lambda ada: ada.hand == ["Subject"], ada=ARCHIVED),
    events.READY_STEP: ends_turn(lambda ada: not subject(ada).exhausted, subject=TIRED),
    events.READIES_CREATURES: ends_turn(lambda ada: not subject(ada).exhausted, subject=TIRED),
    events.READIES_IN_STEP: ends_turn(lambda ada: not subject(ada).exhausted, subject=TIRED),
    events.DRAW_STEP_STARTS: ends_turn(None),
    events.DRAW_STEP: ends_turn(lambda ada: bool(ada.hand)),
    events.DRAWS_IN_STEP: ends_turn(lambda ada: bool(ada.hand)),
    events.TURN_ENDS: ends_turn(None),
    events.FORGES: starts_turn(lambda ada: ada.keys == 1, ada={"aember": 6}),
    events.PAYS_FOR_KEY: starts_turn(None, ada={"aember": 6}),
    events.RECEIVES_AEMBER: Trial(lambda board, you, card: engine.gain(board, you, 2), lambda ada: ada.aember == 2),
    events.GAINS_BY_REAPING: Trial("reap Subject", lambda ada: ada.aember == 1),
    events.LOSES_AEMBER: Trial(
        lambda board, you, card: engine.lose(board, you, 1), lambda ada: not ada.aember, ada={"aember": 1}
    ),
    events.STEALS: Trial(steals, lambda ada: ada.aember == 1),
    events.PAYS_FOR_THEFT: Trial(steals, lambda ada: ada.player.opponent.aember == 2),
    events.CAPTURES: Trial(
        lambda board, you, card: engine.capture(board, card, you.opponent, 1), lambda ada: subject(ada).aember == 1
    ),
    events.IS_EXALTED: Trial(lambda board, you, card: engine.exalt(board, card), lambda ada: subject(ada).aember == 1),
    events.PLAYS: Trial("play Subject", lambda ada: not ada.hand, ada=HELD),
    events.IS_PUT_INTO_PLAY: Trial(
        lambda board, you, card: engine.put_into_play(board, you.hand[0], you), lambda ada: not ada.hand, ada=HELD
    ),
    events.GETS_UPGRADE: Trial("play Protect the Weak", None, ada={"hand": ["Protect the Weak"]}),
    events.RESOLVES_ICON: Trial("play Virtuous Works", lambda ada: ada.aember == 3, ada={"hand": FILLER[:1]}),
    events.NEARS_PLAY_ABILITIES: Trial("play Subject", None, ada=HELD),
    events.RESOLVES_PLAY: Trial("play Subject", lambda ada: bool(ada.hand), ada=HELD, ability=DRAWS_ONE),
    events.FINISHES_ACTION: Trial("play Virtuous Works", None, ada={"hand": FILLER[:1]}),
    events.DRAWS_OUTSIDE_STEP: Trial(lambda board, you, card: engine.draw(board, you, 1), lambda ada: bool(ada.hand)),
    events.DISCARDS_FROM_HAND: Trial("discard Subject", lambda ada: not ada.hand, ada=HELD),
    events.DISCARDS_FROM_PILE: Trial(
        lambda board, you, card: engine.discard(board, you.archives[0]),
        lambda ada: bool(ada.pile("discard")),
        ada=ARCHIVED,
    ),
    events.SHUFFLES: Trial(lambda board, you, card: engine.shuffle_deck(board, you), None),
    events.IS_ARCHIVED: Trial(archives, None, ada=HELD),
    events.LEAVES_ARCHIVES: starts_turn(lambda ada: ada.hand == ["Subject"], ada=ARCHIVED),
    events.REAPS: Trial("reap Subject", lambda ada: ada.aember == 1),
    events.FIGHTS: Trial("fight Subject", lambda ada: subject(ada).exhausted),
    events.ATTACKS: Trial("fight Subject", lambda ada: subject(ada).exhausted),
    events.ACTS: Trial(steals, lambda ada: ada.aember == 1),
    events.SHAKES_OFF_STUN: Trial("unstun Subject", lambda ada: not subject(ada).stunned, subject={"stunned": True}),
    events.READIES_BY_ABILITY: Trial(
        lambda board, you, card: engine.ready(board, card), lambda ada: not subject(ada).exhausted, subject=TIRED
    ),
    events.IS_EXHAUSTED: Trial(
        lambda board, you, card: engine.exhaust(board, card), lambda ada: subject(ada).exhausted
    ),
    events.DEALS_DAMAGE: Trial(hurts, lambda ada: subject(ada).damage == 1),
    events.IS_DAMAGED: Trial(hurts, lambda ada: subject(ada).damage == 1),
    events.ARMOR_STOPS_DAMAGE: Trial(hurts, None),
    events.TAKES_DAMAGE: Trial(hurts, lambda ada: subject(ada).damage == 1),
    events.IS_DESTROYED: Trial(destroys, gone),
    events.RESOLVES_DESTROYED: Trial(destroys, lambda ada: ada.aember == 1, ability=Destroyed(Do(steals))),
    events.FALLS_TO_DISCARD: Trial(destroys, None),
    events.LEAVES_PLAY: Trial(destroys, None),
}


def attempt(table, trial, probe):
    """Set the table, make the trial's move if it is legal, and take the first answer to each question."""
    own = [each for each in (trial.ability, probe if probe and probe.kind == "own" else None) if each]
    standing = [probe] if probe and probe.kind != "own" else []
    lever = [Act(Do(trial.move))] if callable(trial.move) else []
    invent(table, Creature("Subject", *own, power=9, armor=1), Artifact("Lever", *lever, *standing))
    side = active(battleline=[Placed("Subject", **trial.subject)], artifacts=["Lever"], deck=FILLER, **trial.ada)
    rival = waiting(aember=3, battleline=["Dust Pixie"], deck=FILLER)
    ada, _ = table.seat(replace(side, house="") if trial.step else side, rival, step=trial.step)
    move = "use Lever" if lever else trial.move
    if move and ada.can(move):
        ada.move(move)
    while table.game.question and table.game.seat == 0 and trial.step != "deal":
        ada.choose(ada.options[0])
    return ada


def cases(declared):
    pairs = [(event, kind) for event in EVENTS for kind in HOOKS if (kind in event.hooks) == declared]
    return pytest.mark.parametrize(("event", "kind"), pairs, ids=[f"{event.name}: {kind}" for event, kind in pairs])


@pytest.mark.parametrize("event", [each for each in TRIALS if TRIALS[each].happened], ids=lambda event: event.name)
def test_left_alone_the_event_happens(table, event):
    assert TRIALS[event].happened(attempt(table, TRIALS[event], None))


@cases(declared=True)
def test_a_declared_hook_takes_effect(table, event, kind):
    trial, probe = TRIALS[event], Probe(event, kind)

    ada = attempt(table, trial, probe)

    assert bool(probe.heard) == (kind in ("after", "own", "instead"))
    if trial.happened:
        assert trial.happened(ada) == (kind in ("after", "own"))
    else:
        assert probe.heard, "a hook that only stops an event needs a way to see that"


@cases(declared=False)
def test_a_card_that_waits_at_another_hook_is_refused(table, event, kind):
    with pytest.raises(ForgehallError, match="Deaf Ear"):
        invent(table, Creature("Deaf Ear", Probe(event, kind), power=1))
