"""House Brobnar."""

from forgehall_keyforge.words import *

SNARRI_WARRIOR_POET = Creature(
    "Snarri, Warrior Poet", ELUSIVE, After(fights(FRIENDLY_CREATURE), Draw(1)), power=3, traits="human"
)
UBERKING_TABLETS = Artifact(
    "Überking Tablets",
    Act(whichever(Ready(a(CREATURE)), Exhaust(a(CREATURE))).if_you_do(Deal(2, to=THAT_CREATURE))),
    traits="item",
)
BADGER = Creature(
    "Badger",
    PlayOrReap(ThisTurn(After(plays(YOU, CREATURE.of(BROBNAR)), Deal(3, to=a(ENEMY_CREATURE))))),
    power=2,
    traits="goblin recruiter",
    enhance=(HOUSE_ICON,),
)
BORN_TO_ROCK = Artifact(
    "Born to Rock",
    Gives(each(FRIENDLY_CREATURE.of(BROBNAR)), Power(Count(CREATURE.of(BROBNAR).next_to(ITSELF)))),
    traits="power",
)
HONORED_BATTLEMASTER = Creature(
    "Honored Battlemaster",
    Act(ReadyAndFight(a(NEIGHBOR))),
    power=4,
    traits="giant",
    enhance=(AEMBER_ICON, DISCARD_ICON),
)
INCITE_VIOLENCE = Action("Incite Violence", Play(ThisTurn(Gives(each(FRIENDLY_CREATURE), splash_attack(1)))))
WILD_GRUMPUS = Creature(
    "Wild Grumpus",
    hazardous(3),
    While(Is(THIS, FLANK), gets(SKIRMISH)),
    While(Not(Is(THIS, FLANK)), gets(TAUNT)),
    power=3,
    traits="beast",
)
WORTHY_ADVERSARIES = Action(
    "Worthy Adversaries", Play(Deal(1, to=several(2, ENEMY_CREATURE)).then(Exalt(each(CREATURE.where(DAMAGED)))))
)
