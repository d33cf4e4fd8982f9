"""House Star Alliance."""

from forgehall_keyforge.words import *

JACKPOT_GREENE = Creature(
    "Jackpot Greene",
    After(
        reaps(CREATURE), Discard(Top(holder=ITS_CONTROLLER)).then(If(Is(THAT_CARD, CARD.of(STAR_ALLIANCE)), Gain(1)))
    ),
    power=2,
    traits="krxix alien",
)
EVENT_HORIZON = Action("Event Horizon", Play(DiscardUntil(ACTION_CARD).if_you_do(PlayCard(IT))), aember=1)
INTO_THE_WARP = Action(
    "Into the Warp",
    Play(EACH_PLAYER.does(Discard(Top())).then(Destroy(each(CREATURE.where(Sharing("house", ThisWay("discarded"))))))),
)
