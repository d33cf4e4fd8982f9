"""House Untamed."""

from forgehall_keyforge.words import *

from .words import Cleanse

FLYING_BROOMSTICK = Upgrade(
    "Flying Broomstick",
    host_gets(ELUSIVE, Reap(Heal(ALL, a(CREATURE)).then(MoveAember(ALL, IT, to=SUPPLY), Cleanse(IT)))),
    aember=1,
)
JERVI = Creature(
    "Jervi",
    ELUSIVE,
    Reap(Search(CARD.in_(DECK), ToHand(IT))),
    Scrap(Archive(a(DISCARDED_CARD))),
    power=3,
    traits="human witch",
)
CAME_BACK_WRONG = Action(
    "Came Back Wrong", Play(PlayCard(a(CREATURE.in_(DISCARD))).if_you_do(BecomeUpgrade(host_gets(Power(-2), POISON))))
)
LOYAL_PACKMATE = Creature(
    "Loyal Packmate",
    TAUNT,
    Cannot(attacks(ENEMY_CREATURE, FRIENDLY_CREATURE.where(Non(WithKeyword(TAUNT))))),
    power=6,
    traits="beast",
)
AEMBERFLY = Creature(
    "Æmberfly", ELUSIVE, SKIRMISH, Fight(Capture(1)), Reap(MoveAember(1, THIS)), power=2, traits="insect"
)
INVIGORATING_SHOWER = Action(
    "Invigorating Shower",
    Play(ChooseHouse().then(ShuffleIn(each(DISCARDED_CARD.of(THAT_HOUSE))))),
    enhance=(DRAW_ICON, DISCARD_ICON),
)
WARFALINE = Creature("Warfaline", PlayOrFight(ShuffleIn(Top(5, DISCARD, A_PLAYER))), power=3, traits="cat beast")
