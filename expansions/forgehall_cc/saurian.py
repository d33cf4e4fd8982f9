"""House Saurian."""

from forgehall_keyforge.words import *

EDICT_OF_CONSCRIPTION = Artifact(
    "Edict of Conscription",
    Act(Destroy(THIS).then(ThisTurn(Gives(each(FRIENDLY_CREATURE), BelongsTo(SAURIAN))))),
    traits="law",
    aember=1,
)
LEGATE_SCIPIO = Creature(
    "Legate Scipio",
    Play(May(Exalt(each(CREATURE.of(SAURIAN))))),
    power=4,
    traits="dinosaur recruiter",
    enhance=(HOUSE_ICON, HOUSE_ICON),
)
BELLATORAN_RECRUITER = Creature(
    "Bellatoran Recruiter",
    FightOrReap(
        Choose(a(FRIENDLY_CREATURE.non("dinosaur"))).then(ThisTurn(Gives(IT, (Power(2), Armor(2)))), ReadyAndFight(IT))
    ),
    power=4,
    armor=1,
    traits="dinosaur recruiter",
    enhance=(HOUSE_ICON,),
)
LAUREL_WREATH = Upgrade("Laurel Wreath", host_gets(Power(aember_on(ITSELF))), Play(Exalt(HOST)), aember=1)
DECREE_OF_PRIMUS = Action("Decree of Primus", Play(MoveAember(ALL, a(CREATURE), to=a(CREATURE.other(IT)))), aember=1)
GLORIOUS_TRADITION = Artifact("Glorious Tradition", Act(Exalt(each(ENEMY_CREATURE.where(FLANK)))), traits="power")
PRAETORIAN_KENTRO = Creature(
    "Praetorian Kentro",
    Gives(each(FRIENDLY_CREATURE.of(SAURIAN)), Power(1)),
    power=3,
    traits="dinosaur recruiter",
    enhance=(HOUSE_ICON,),
)
_FRIEND = Chosen("that friendly creature")
STAND_AND_FIGHT = Action(
    "Stand and Fight",
    Play(Exalt(together(a(FRIENDLY_CREATURE).called(_FRIEND), a(ENEMY_CREATURE))).then(ReadyAndFight(_FRIEND))),
)
