"""House Dis."""

from forgehall_keyforge.words import *

from .arrivals import CannotPlayOnFlank
from .choices import ActivateHouse

DELTA_P = Action("Delta P", Play(Repeat(Destroy(a(ENEMY_CREATURE)), OPPONENT_HAS_MORE_CREATURES)), aember=1)
INFERNAL_TERRAN = Creature(
    "Infernal Terran",
    PlayOrReap(Discard(a(HAND_CARD)).then(Steal(1))),
    Scrap(Discard(each(HAND_CARD)).then(Steal(aember_icons_on(ThisWay("discarded"))))),
    power=2,
    traits="human",
)
THEY_TELL_NO_TALES = Action(
    "They Tell No Tales", Play(ChooseHouse().then(Destroy(each(CREATURE.of(THAT_HOUSE))), GainChains(2))), aember=1
)
TRIHARD = Creature(
    "Trihard", Play(EACH_PLAYER.does(Discard(Random(HAND_CARD, Count(HAND_CARD).share(3))))), power=3, traits="imp"
)
A_GIFT_OF_AEMBER = Action(
    "A Gift of Æmber",
    Play(Destroy(up_to(2, CREATURE)).then(OneAtATime(CREATURE.this_way("destroyed"), ITS_CONTROLLER.does(Gain(1))))),
    aember=1,
)
INFINITY_STROP = Action(
    "Infinity Strop",
    Play(Deal(2, to=a(CREATURE)).if_it_destroys(Deal(4, to=each(CREATURE.where(Sharing("house", IT)))))),
    aember=1,
)
DEMONIC_SHELF = Artifact(
    "Demonic Shelf",
    Act(
        PutUnder(a(FRIENDLY_CREATURE), face_up=True).then(ForEach(Count(CARD.among(Under())), Deal(3, to=a(CREATURE))))
    ),
    traits="item",
    aember=1,
)
FIENDISH_APPRENTICE = Action(
    "Fiendish Apprentice",
    Play(ForEach(Count(FRIENDLY_CREATURE.of(DIS)), Deal(3, to=a(ENEMY_CREATURE)))),
    enhance=(HOUSE_ICON, HOUSE_ICON),
)
PHANTASMAQUID = Creature(
    "Phantasmaquid",
    CannotPlayOnFlank(OPPONENT, "right"),
    at_end_of_turn(YOU, If(none_exists(ENEMY_CREATURE), Destroy(THIS))),
    power=6,
    traits="beast",
)
TALON_OF_INVIDIUS = Creature(
    "Talon of Invidius",
    Play(ForEach(3, Exalt(THIS))),
    Destroyed(MoveAember(ALL, THIS, to=a(ENEMY_CREATURE))),
    power=9,
    traits="ship",
)
CAUTERIZE_VITALITY = Action(
    "Cauterize Vitality", Play(Destroy(a(CREATURE_OR_ARTIFACT)).if_you_do(Lose(icons_on(THAT_CARD), OPPONENT)))
)
CHAUNCEY = Creature(
    "Chauncey", Act(Destroy(together(a(FRIENDLY_CREATURE.other()), THIS)).if_you_do(Gain(3))), power=3, traits="imp"
)
DAAT = Creature("Daat", ALPHA, Play(ChooseHouse().then(ActivateHouse(THAT_HOUSE))), power=2, traits="demon", aember=1)
ECSTACY_SIPHON = Action("Ecstacy Siphon", Play(ForEach(Count(CARD.in_(HAND, OPPONENT)), Deal(1, to=a(ENEMY_CREATURE)))))
CLIPPED_WINGS = Action(
    "Clipped Wings",
    Play(one_of(Purge(Random(CARD.in_(HAND, OPPONENT))), ShuffleIn(each(CARD.in_(ARCHIVES, OPPONENT))))),
    aember=1,
)
MONSQUITO = Creature("Monsquito", Fight(Heal(ALL).then(Deal(2, to=a(CREATURE)))), power=3, traits="imp")
SEARINE = Creature(
    "Searine", Scrap(Deal(2, to=a(FRIENDLY_CREATURE))), power=4, traits="demon recruiter", enhance=(HOUSE_ICON,)
)
SLAYER = Creature(
    "Slayer",
    SKIRMISH,
    splash_attack(3),
    While(none_exists(ENEMY_CREATURE), gets(IS_DESTROYED_AT_ONCE)),
    power=3,
    traits="demon",
)
SUSPENDAMANDER = Creature(
    "Suspendamander",
    Fight(ChooseHouse().then(OpponentsNextTurn(Cannot(plays(OPPONENT, ACTION_CARD.of(THAT_HOUSE)))))),
    power=4,
    armor=1,
    traits="beast",
)
_BAR_THAT_TYPE = OpponentsNextTurn(Cannot(plays(OPPONENT, CARD.where(Sharing("type", THAT_CARD)))))
VAPOR_IMP = Creature(
    "Vapor Imp",
    Reap(Discard(Random(HAND_CARD)).if_you_do(_BAR_THAT_TYPE)),
    power=2,
    traits="imp",
    enhance=(DISCARD_ICON, DISCARD_ICON),
)
VEN_OMAWK = Creature("Ven Omawk", POISON, HandSize(-1, OPPONENT), power=2, traits="beast")
PENDRAS_BOX = Upgrade("Pendra’s Box", host_gets(Reap(Exalt(WithNeighbors(THIS)))), aember=1)
TOMB_OF_AGONY = Upgrade("Tomb of Agony", host_gets(Reap(Purge(a(ENEMY_CREATURE)))), aember=1)
