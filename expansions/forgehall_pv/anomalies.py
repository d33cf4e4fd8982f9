"""Previews of later sets, which may land in any house."""

from forgehall_keyforge.model import events
from forgehall_keyforge.words import (
    A_PLAYER,
    ACTION_CARD,
    CARD,
    CHOSEN_CREATURE,
    CREATURE,
    DECK,
    DISCARD,
    EACH_PLAYER,
    ELUSIVE,
    ENEMY_CREATURE,
    EXHAUSTED,
    FIGHTING,
    FRIENDLY_CARD,
    GIVER,
    HAND,
    INVULNERABLE,
    IT,
    OPPONENT,
    THIS,
    YOU,
    Act,
    Action,
    AddCounters,
    After,
    Archive,
    Artifact,
    Cannot,
    Choose,
    Count,
    Creature,
    Deal,
    Destroy,
    Draw,
    FightOrReap,
    Gives,
    If,
    Is,
    Look,
    May,
    Play,
    PlayCard,
    Purge,
    PutUnder,
    Reap,
    RemoveCounters,
    Search,
    ShuffleIn,
    Skips,
    ToHand,
    TriggerAbility,
    Under,
    UntilYourNextTurn,
    Upgrade,
    While,
    a,
    after_a_kill,
    at_start_of_turn,
    counters_on,
    each,
    gets,
    hand_of,
    host_gets,
    power_of,
    printings,
    readies,
    several,
    splash_attack,
    whichever,
)

from .words import OWNED_BY_YOU

_GRAFT_AN_ACTION = PutUnder(a(ACTION_CARD.in_(HAND)), face_up=True)
_REPLAY_A_GRAFT = TriggerAbility(a(ACTION_CARD.among(Under())))

GHOSTFORM = Upgrade("Ghostform", host_gets(INVULNERABLE, FightOrReap(Archive(GIVER))), aember=1)
INFOMANCER = Creature(
    "Infomancer", ELUSIVE, Play(_GRAFT_AN_ACTION), Reap(_REPLAY_A_GRAFT), power=3, traits="human cyborg"
)
LATERAL_SHIFT = Action("Lateral Shift", Play(Look(hand_of(OPPONENT)).then(PlayCard(a(CARD.in_(HAND, OPPONENT))))))
MEMOLITH = Artifact("Memolith", Act(whichever(_GRAFT_AN_ACTION, _REPLAY_A_GRAFT)), traits="location")
NIZAK_THE_FORGOTTEN = Creature(
    "Nizak, The Forgotten",
    While(Is(THIS, FIGHTING), gets(INVULNERABLE)),
    after_a_kill(ToHand(IT)),
    power=6,
    traits="dragon psion",
)
TIMEQUAKE = Action(
    "Timequake",
    Play(ShuffleIn(each(FRIENDLY_CARD)).then(Draw(Count(CARD.this_way("shuffled in").where(OWNED_BY_YOU))))),
    aember=1,
)
THE_CONSTANT = Artifact(
    "The Constant",
    Skips(EACH_PLAYER, events.DRAW_STEP),
    at_start_of_turn(YOU, RemoveCounters(1, kind="time").then(If(counters_on(THIS, "time").exactly(0), Destroy(THIS)))),
    Play(AddCounters(2, kind="time")),
    traits="location",
    aember=1,
)
ANTANAGOGE = Creature(
    "Antanagoge",
    Play(May(PutUnder(a(ENEMY_CREATURE), face_up=True))),
    Reap(Choose(a(CREATURE.among(Under()))).then(Deal(power_of(CHOSEN_CREATURE), to=each(CREATURE)))),
    power=4,
    armor=2,
    traits="alien cyborg",
)
COSMICRUX = Creature("Cosmicrux", After(readies(CREATURE), Deal(1, to=IT)), power=6, traits="dragon")
HELP_FROM_ANOTHER_SELF = Action(
    "Help From Another Self", Play(Search(CREATURE.of("variant").in_((DECK, DISCARD)), ToHand(IT))), aember=1
)
IGNITUS = Creature("Ignitus", gets(splash_attack(Count(CREATURE.where(EXHAUSTED)))), power=4, armor=1, traits="dragon")
OMEGA_TT = Creature(
    "Omega TT",
    Play(Purge(several(2, CARD.in_(DISCARD, A_PLAYER)))),
    Act(ShuffleIn(THIS)),
    power=2,
    traits="human variant",
    aember=1,
)
THERMAL_DEPLETION = Action("Thermal Depletion", Play(UntilYourNextTurn(Cannot(readies(CREATURE)))))
TREOK_THE_WISE = Creature(
    "Treok, The Wise",
    Reap(Choose(a(CREATURE)).then(UntilYourNextTurn(Gives(IT, INVULNERABLE)))),
    power=6,
    traits="dragon sage",
)

PRINTINGS = printings(
    None,
    special={
        GHOSTFORM: "A01",
        INFOMANCER: "A02",
        LATERAL_SHIFT: "A03",
        MEMOLITH: "A04",
        NIZAK_THE_FORGOTTEN: "A05",
        TIMEQUAKE: "A09",
        THE_CONSTANT: "A13",
        ANTANAGOGE: "A15",
        COSMICRUX: "A16",
        HELP_FROM_ANOTHER_SELF: "A17",
        IGNITUS: "A18",
        OMEGA_TT: "A19",
        THERMAL_DEPLETION: "A20",
        TREOK_THE_WISE: "A21",
    },
)
