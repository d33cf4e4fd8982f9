"""House Logos."""

from forgehall_keyforge.words import *

CAPTAIN_NEMO = Creature(
    "Captain Nemo", Fight(Destroy(together(a(ARTIFACT), a(CREATURE)))), power=4, traits="cyborg scientist"
)
EMPYREAN_CHARGE = Action(
    "Empyrean Charge",
    Play(Forge(6, less=Count(CARD.in_(ARCHIVES, EACH_PLAYER))).then(EACH_PLAYER.does(Discard(each(ARCHIVED_CARD))))),
    aember=1,
)
WEIGH_THE_ANCHOR = Action(
    "Weigh the Anchor", Play(ForEach(OPPONENTS_EXTRA_CREATURES, Stun(a(ENEMY_CREATURE)))), aember=1
)
TITAN_SENTRY = Creature(
    "Titan Sentry",
    Cannot(Happening(events.TAKES_ARCHIVES)),
    PlayOrReap(A_PLAYER.does(Archive(Random(HAND_CARD)))),
    power=5,
    traits="scientist cyborg",
)
