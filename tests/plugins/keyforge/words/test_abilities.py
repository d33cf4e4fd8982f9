"""The words that are whole lines of a card's text."""

import re

import pytest

from forgehall_keyforge.model import events
from forgehall_keyforge.testing import Placed
from forgehall_keyforge.words import (
    A_PLAYER,
    ACTION_CARD,
    ARTIFACT,
    BROBNAR,
    CARD,
    COUNTS_AS_FLANK,
    CREATURE,
    DECK,
    DIS,
    ENEMY_CREATURE,
    FLANK,
    FOE,
    FRIENDLY_CREATURE,
    HAND,
    HOST,
    IS_DESTROYED_AT_ONCE,
    MARS,
    OPPONENT,
    SKIRMISH,
    SURVIVING_FOE,
    UPGRADE,
    YOU,
    AddCounters,
    After,
    Armor,
    Artifact,
    BecomeUpgrade,
    BeforeFight,
    BelongsTo,
    Count,
    Destroyed,
    Enters,
    Fight,
    FightOrReap,
    Gain,
    GainChains,
    Gives,
    HandSize,
    Happening,
    HoldsKeyAember,
    Instead,
    Lose,
    MayUse,
    MoveUpgrade,
    NoArmor,
    Play,
    PlayableAsUpgrade,
    PlayCard,
    PlayCost,
    PlayFightOrReap,
    PlayOrDestroyed,
    PlayOrFight,
    PlayOrReap,
    Power,
    PutIntoPlay,
    Reap,
    Scrap,
    Stun,
    Times,
    Toll,
    Top,
    Trait,
    Upgrade,
    WhenAttached,
    a,
    aember_of,
    assault,
    attacks,
    chooses,
    discards_from_hand,
    enters_play,
    fights,
    gets,
    host_gets,
    is_damaged,
    is_destroyed,
    is_used,
    keys_of,
    leaves_play,
    plays,
    readies,
    reaps,
    splash_attack,
    steals,
    uses,
)
from tests.plugins.keyforge.helpers import FILLER, active, damage, invent, prop, trick, waiting

MOMENTS = {
    "play": ("hand", "play Hero"),
    "scrap": ("hand", "discard Hero"),
    "reap": ("battleline", "reap Hero"),
    "fight": ("battleline", "fight Hero"),
    "destroyed": ("battleline", "play Gateway to Dis"),
}
LEAD_INS = {
    Play: {"play"},
    Scrap: {"scrap"},
    Reap: {"reap"},
    Fight: {"fight"},
    BeforeFight: {"fight"},
    Destroyed: {"destroyed"},
    FightOrReap: {"fight", "reap"},
    PlayOrReap: {"play", "reap"},
    PlayOrFight: {"play", "fight"},
    PlayFightOrReap: {"play", "fight", "reap"},
    PlayOrDestroyed: {"play", "destroyed"},
}


@pytest.mark.parametrize("lead_in", LEAD_INS)
def test_a_lead_in_resolves_at_its_moments_only(table, lead_in):
    invent(table, prop("Hero", lead_in(OPPONENT.does(Gain(1)))))
    resolved = set()
    for moment, (place, move) in MOMENTS.items():
        cards = {"hand": ["Gateway to Dis"], "battleline": []}
        cards[place].append("Hero")
        ada, ben = table.seat(active(**cards), waiting(battleline=["Urchin"]))
        ada.move(move)
        resolved |= {moment} if ben.aember else set()
    assert resolved == LEAD_INS[lead_in]


SCRIPT = [
    "play Raiding Knight",
    "left",
    "play Punch",
    "Urchin",
    "discard Fear",
    "reap Valdr",
    "fight Batdrone",
    "Troll",
    "use Cannon",
    "Troll",
    "end",
]
HAPPENINGS = [
    (plays(YOU), 2),
    (plays(OPPONENT), 0),
    (plays(YOU, ACTION_CARD), 1),
    (plays(YOU).nth_time(2), 1),
    (Happening(events.PLAYS, zone=HAND), 2),
    (Happening(events.PLAYS, zone=DECK), 0),
    (enters_play(CREATURE), 1),
    (enters_play(CARD), 1),
    (discards_from_hand(YOU), 1),
    (reaps(FRIENDLY_CREATURE), 1),
    (reaps(ENEMY_CREATURE), 0),
    (fights(CREATURE), 1),
    (attacks(CREATURE, CREATURE.of("giant")), 1),
    (attacks(CREATURE, CREATURE.of("elf")), 0),
    (uses(YOU, ARTIFACT), 1),
    (is_used(CREATURE), 2),
    (steals(YOU), 1),
    (Happening(events.CAPTURES), 1),
    (is_damaged(ENEMY_CREATURE), 3),
    (is_destroyed(CREATURE), 1),
    (is_destroyed(CREATURE, fighting=CREATURE), 0),
    (leaves_play(ENEMY_CREATURE), 1),
    (readies(FRIENDLY_CREATURE), 3),
    (chooses(OPPONENT, BROBNAR), 1),
    (chooses(OPPONENT, DIS), 0),
]


@pytest.mark.parametrize(("happening", "times"), HAPPENINGS, ids=[happening.text() for happening, _ in HAPPENINGS])
def test_after_follows_its_happening_through_a_busy_turn(table, happening, times):
    invent(table, Artifact("Tally", After(happening, AddCounters(1, kind="time"))))
    ada, _ = table.seat(
        active(
            hand=["Raiding Knight", "Punch", "Fear"],
            battleline=["Valdr", "Batdrone"],
            artifacts=["Cannon", "Tally"],
            deck=FILLER,
        ),
        waiting(aember=3, battleline=["Urchin", "Troll", "Bumpsy"]),
    )
    for typed in SCRIPT:
        ada.choose(typed)
        if "tally" in ada.options:
            ada.choose("Tally")
    assert ada["Tally"].counters.get("time", 0) == times


@pytest.mark.parametrize(("last_turn", "counted"), [(False, 1), (True, 2)])
def test_times_counts_this_turn_or_the_last(table, last_turn, counted):
    invent(table, trick(GainChains(Times(plays(A_PLAYER), last_turn=last_turn))))
    ada, ben = table.seat(active(hand=FILLER[:2]), waiting(hand=["Trick"]))
    ada.choose("play Virtuous Works", "play Virtuous Works", "end")
    ben.play("Trick")
    assert ben.chains == counted


@pytest.mark.parametrize(
    ("boon", "fact", "value"),
    [
        (Power(Count(ARTIFACT)), "power", 5),
        (Armor(2), "armor", 4),
        (NoArmor(), "armor", 0),
        (Trait("mutant"), "traits", ("human", "knight", "mutant")),
        (BelongsTo(MARS), "houses", (MARS,)),
        (SKIRMISH, "keywords", {SKIRMISH: 1}),
        (COUNTS_AS_FLANK, "keywords", {COUNTS_AS_FLANK: 1}),
    ],
)
def test_an_upgrade_gives_its_host_a_boon(table, boon, fact, value):
    invent(table, Upgrade("Charm", host_gets(boon)))
    ada, _ = table.seat(active(hand=["Charm"], battleline=["Sequis"], artifacts=["Cannon"]))
    ada.play("Charm")
    assert getattr(ada["Sequis"], fact) == value


def test_a_keywords_number_can_be_worked_out(table):
    invent(table, prop("Hero", SKIRMISH, gets(assault(aember_of(YOU)), splash_attack(keys_of(YOU)))))
    ada, ben = table.seat(
        active(battleline=["Hero"], hand=["Virtuous Works"], keys=["red"]), waiting(battleline=["Troll", "Valdr"])
    )
    ada.play("Virtuous Works")
    ada.fight("Hero", "Troll")
    assert damage(ben) == [6, 1]


def test_a_creature_can_count_as_a_flank_and_be_destroyed_by_a_constant(table):
    invent(
        table,
        prop("Edge", COUNTS_AS_FLANK),
        Artifact("Scythe", Gives(CREATURE.where(FLANK).non("giant"), IS_DESTROYED_AT_ONCE)),
    )
    ada, _ = table.seat(active(hand=["Scythe"], battleline=["Troll", "Edge", "Urchin", "Valdr"]))
    ada.play("Scythe")
    assert ada.battleline == ["Troll", "Urchin", "Valdr"]


@pytest.mark.parametrize(("lead_in", "foe"), [(BeforeFight, FOE), (Fight, SURVIVING_FOE)])
def test_a_fight_ability_knows_the_foe(table, lead_in, foe):
    invent(table, prop("Hero", SKIRMISH, lead_in(Stun(foe))))
    ada, ben = table.seat(active(battleline=["Hero"]), waiting(battleline=["Troll"]))
    ada.move("fight Hero")
    assert ben["Troll"].stunned


def test_when_attached_resolves_for_each_new_host(table):
    invent(table, Upgrade("Leech", WhenAttached(Stun(HOST))), trick(MoveUpgrade(a(UPGRADE), a(ENEMY_CREATURE))))
    ada, ben = table.seat(active(hand=["Leech", "Trick"], battleline=["Valdr"]), waiting(battleline=["Troll"]))
    ada.play("Leech", "Valdr")
    ada.play("Trick")
    assert (ada["Valdr"].stunned, ben["Troll"].stunned) == (True, True)


@pytest.mark.parametrize(("word", "stunned"), [(PlayCard, True), (PutIntoPlay, False)])
def test_enters_can_keep_to_cards_that_are_played(table, word, stunned):
    invent(
        table, Artifact("Gate", Enters("stunned", CREATURE, played=True), Enters("ready", CREATURE)), trick(word(Top()))
    )
    ada, _ = table.seat(active(hand=["Trick"], artifacts=["Gate"], deck=["Troll"]))
    ada.play("Trick")
    assert (ada["Troll"].stunned, ada["Troll"].exhausted) == (stunned, False)


@pytest.mark.parametrize(("answer", "pools"), [("yes", (0, 1)), ("no", (1, 2))])
def test_an_optional_replacement_may_be_declined(table, answer, pools):
    invent(table, prop("Hero", Instead(Happening(events.GAINS_BY_REAPING), Lose(1, OPPONENT), optional=True)))
    ada, ben = table.seat(active(battleline=["Hero"]), waiting(aember=2))
    ada.reap("Hero", answer)
    assert (ada.aember, ben.aember) == pools


@pytest.mark.parametrize(
    ("permission", "before", "after"),
    [
        (MayUse(CREATURE), ["reap troll", "fight troll", "reap valdr", "fight valdr"], ["reap valdr", "fight valdr"]),
        (MayUse(CREATURE, 1), ["reap troll", "fight troll", "reap valdr", "fight valdr"], []),
        (MayUse(CREATURE, to_fight=True), ["fight troll", "fight valdr"], ["fight valdr"]),
    ],
)
def test_may_use_opens_other_houses(table, permission, before, after):
    invent(table, Artifact("Pass", permission))
    ada, _ = table.seat(
        active(artifacts=["Pass"], battleline=[Placed(name, house="dis") for name in ("Troll", "Valdr")]),
        waiting(battleline=["Urchin"]),
    )
    assert ada.options == [*before, "end"]
    ada.fight("Troll")
    assert ada.options == [*after, "end"]


def test_prices_add_up_and_a_toll_goes_to_its_owner(table):
    invent(table, Artifact("Luxury", PlayCost(2)), prop("Porter", Toll(plays(OPPONENT, ARTIFACT), 1)))
    ada, ben = table.seat(active(aember=2, hand=["Luxury", "Anger"]), waiting(battleline=["Porter"]))
    assert not ada.can("play luxury")
    ada.play("Anger")
    ada.play("Luxury")
    assert (ada.aember, ben.aember) == (0, 1)


def test_hand_size_and_key_aember_serve_the_player_they_name(table):
    invent(table, Artifact("Vault", HoldsKeyAember(), HandSize(2, OPPONENT)))
    ada, ben = table.seat(active(artifacts=[Placed("Vault", aember=6)], deck=FILLER), waiting(deck=FILLER))
    ada.end_turn()
    ben.end_turn()
    ada.choose("red")
    assert (len(ada.hand), len(ben.hand), ada.keys, ben.keys, ada["Vault"].aember) == (6, 8, 1, 0, 0)


def test_a_creature_played_as_an_upgrade_has_only_that_text(table):
    invent(table, prop("Symbiont", PlayableAsUpgrade(host_gets(Power(2))), Play(Gain(5)), aember=1))
    ada, _ = table.seat(active(hand=["Symbiont"], battleline=["Troll"]))
    ada.play("Symbiont", "upgrade")
    assert (ada.battleline, ada["Troll"].power, ada.aember) == (["Troll"], 10, 1)


@pytest.mark.parametrize(("line", "discard"), [(["Troll"], []), ([], ["Trick"])])
def test_an_action_becomes_an_upgrade_if_it_finds_a_host(table, line, discard):
    invent(table, trick(BecomeUpgrade(host_gets(Power(1)), on=a(CREATURE))))
    ada, _ = table.seat(active(hand=["Trick"], battleline=line))
    ada.play("Trick")
    assert (ada.pile("discard"), [card.power for card in ada.player.battleline]) == (discard, [9] * len(line))


def test_x41_every_card_has_text_in_whole_sentences_with_no_raw_symbol(table):
    for card in table.rules.ruleset.definitions.values():
        for line in card.text().splitlines():
            assert re.fullmatch(r"[^a-z ].*\.’?”?", line), card
            assert not re.search(r"[{}<>\ue000-\uf8ff]|  | [.,]|\.\.|None|\b(\w+) \1\b", line), (card, line)
