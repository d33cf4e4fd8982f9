"""House Ekwidon."""

from forgehall_keyforge.words import *

_SHOWN = Chosen("the revealed cards", many=True)
BARTER_AND_GAMES = Action(
    "Barter and Games",
    Play(
        EACH_PLAYER.does(one_of(Reveal(Random(HAND_CARD)), Reveal(Random(ARCHIVED_CARD)))).then(
            Remember(ThisWay("revealed"), _SHOWN),
            OneAtATime(_SHOWN, ITS_OWNER.does(Gain(aember_icons_on(IT)))),
            Destroy(each(CREATURE.where(Sharing("house", _SHOWN)))),
            Discard(_SHOWN),
        )
    ),
)
GAME_CHANGER = Creature(
    "Game Changer",
    Gives(each(FRIENDLY_CREATURE.of(EKWIDON)), (Cannot(reaps(THIS)), Act(Steal(1)))),
    power=3,
    traits="getrookya analyst",
    enhance=(HOUSE_ICON, HOUSE_ICON),
)
THREE_SHEETS_TO_THE_WIND = Action(
    "Three Sheets to the Wind",
    Play(OPPONENT.does(Draw(3).then(Discard(Random(HAND_CARD)), ToDeck(Random(HAND_CARD)), Purge(Random(HAND_CARD))))),
)
CHANGE_AGENT = Creature(
    "Change Agent",
    FightOrReap(OPPONENT.does(Lose(Count(HAND_CARD).beyond(5)))),
    power=4,
    armor=1,
    traits="getrookya merchant",
)
REAP_THE_WILD_WIND = Action(
    "Reap the Wild Wind",
    Play(EACH_PLAYER.does(Reveal(Random(HAND_CARD)).then(Gain(aember_icons_on(IT))))),
    aember=1,
    enhance=(AEMBER_ICON,) * 3,
)
HOIST_OPERATIONS = Action("Hoist Operations", Play(Archive(a(CREATURE))), aember=1)
