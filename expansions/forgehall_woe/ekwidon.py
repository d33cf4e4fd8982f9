"""House Ekwidon."""

from forgehall_keyforge.words import *

from .tokens import TurnFaceDown

FREELANCER = Upgrade(
    "Freelancer", at_start_of_turn(EACH_PLAYER, TakeControl(HOST, ACTIVE_PLAYER)), host_gets(VERSATILE), aember=1
)
TALENT_SCOUT = Creature(
    "Talent Scout",
    VERSATILE,
    Play(Look(hand_of(OPPONENT)).then(PlayCard(a(CREATURE.in_(HAND, OPPONENT))), TakeControl(THIS, OPPONENT))),
    power=2,
    traits="getrookya",
    aember=1,
)
AEMBITRAGE = Artifact("Æmbitrage", KeysCost(1, YOU), HandSize(1), traits="power")
GEMCOAT_VENDOR = Creature("Gemcoat Vendor", Act(Steal(1).then(Deal(1, to=THIS))), power=6, traits="getrookya merchant")
GEZDRUTYO_THE_ARCANE = Creature(
    "Gĕzdrutyŏ the Arcane", Act(Steal(2).then(TurnFaceDown(THIS))), power=3, traits="cyborg"
)
