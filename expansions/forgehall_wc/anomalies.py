"""Anomalies, which may land in any house."""

from forgehall_keyforge.words import *

from .piles import OWNED_BY_YOU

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
ORB_OF_WONDER = Artifact(
    "Orb of Wonder", Omni(Destroy(THIS).if_you_do(Search(CARD.in_(DECK), ToHand(IT)))), traits="item"
)
THE_GRIM_REAPER = Creature(
    "The Grim Reaper",
    While(haunted(), Enters("ready")),
    Reap(Purge(together(a(ENEMY_CREATURE), a(FRIENDLY_CREATURE)))),
    power=4,
    traits="specter robot",
)
THE_RED_BARON = Creature(
    "The Red Baron",
    While(has_key("red", YOU), gets(Reap(Steal(1)))),
    While(has_key("red", OPPONENT), gets(ELUSIVE)),
    power=4,
    armor=1,
    traits="cyborg pirate",
)
