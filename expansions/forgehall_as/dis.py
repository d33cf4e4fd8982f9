"""House Dis."""

from forgehall_keyforge.words import *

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
