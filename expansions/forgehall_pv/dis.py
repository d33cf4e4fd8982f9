"""House Dis."""

from forgehall_keyforge.words import *

from . import SET
from .prophecy import Fate
from .words import IN_YOUR_FORGE_STEP

__getattr__ = SET.reprints(__name__)

COUP_DE_GRACE = Action(
    "Coup de Grâce", Play(Destroy(each(CREATURE.where(DAMAGED)))), Fate(Deal(4, to=each(FRIENDLY_CREATURE))), aember=1
)
CRYPTIC_COLLAPSE = Action(
    "Cryptic Collapse",
    Play(
        Discard(each(HAND_CARD)).then(
            ForEach(Count(CARD.this_way("discarded")), Capture(1, by=a(ENEMY_CREATURE), own_side=True))
        )
    ),
    aember=1,
)
EMBELLISH_IMP = Creature(
    "Embellish Imp",
    After(is_destroyed(ENEMY_CREATURE), Steal(1)),
    Fate(Destroy(MostPowerful(FRIENDLY_CREATURE))),
    power=2,
    traits="imp",
)
REMMYS_HORROR = Action(
    "Remmy’s Horror", Play(Destroy(together(a(CREATURE), a(ARTIFACT))).then(Purge(Random(CARD.in_(HAND, OPPONENT)))))
)
SOLO = Creature(
    "Solo",
    While(none_exists(FRIENDLY_CREATURE.other()), gets(Power(20), Fight(Gain(3)))),
    Fate(Destroy(each(CREATURE))),
    power=5,
    traits="demon",
)
SOUL_LOCK = Artifact(
    "Soul Lock",
    Cannot(uses(OPPONENT, CARD.where(Sharing("house", Under())))),
    Act(Discard(each(CARD.among(Under()))).then(PutUnder(a(ENEMY_CREATURE), face_up=True))),
    traits="power",
)
ATROCITY = Creature(
    "Atrocity",
    at_start_of_turn(
        OPPONENT,
        OPPONENT.does(Discard(Top())).then(NoteHouse(), ThisTurn(MustChoose(OPPONENT, THAT_HOUSE)), Deal(1, to=THIS)),
    ),
    power=3,
    traits="demon",
)
GRAVE_BOUNTY = Action(
    "Grave Bounty", Play(Purge(a(DISCARDED_CARD)).if_you_do(Lose(2, OPPONENT))), Fate(Purge(Top(2, DISCARD))), aember=1
)
IFRANEYE = Creature(
    "Ifraneye",
    Play(Discard(each(HAND_CARD))),
    Reap(OPPONENT.does(Discard(Random(HAND_CARD, 2)))),
    power=4,
    traits="demon",
)
OH_YOU_SHOULDNT_HAVE = Action("Oh, You Shouldn’t Have!", Fate(OPPONENT.does(Gain(3))), aember=1)
POISED_STRIKE = Upgrade(
    "Poised Strike", After(readies(HOST), Destroy(IT)), Fate(ThisTurn(Skips(YOU, events.READY_STEP))), aember=1
)
RELATIVITY_IMP = Creature(
    "Relativity Imp",
    While(Times(forges(YOU)).at_least(2), Cannot(forges(YOU))),
    While(IN_YOUR_FORGE_STEP, After(forges(YOU), May(Forge()))),
    power=2,
    traits="imp",
    aember=1,
)
CARRION_WYRM = Creature(
    "Carrion Wyrm", Reap(Destroy(a(ENEMY_CREATURE))), Scrap(ToDeck(a(ENEMY_CREATURE))), power=2, armor=1, traits="beast"
)
CHASM_VESPID = Creature(
    "Chasm Vespid",
    SKIRMISH,
    splash_attack(1),
    Fate(Archive(each(FRIENDLY_CREATURE.where(Non(FLANK))))),
    power=1,
    traits="beast",
)
EDDY_OF_DIS = Action(
    "Eddy of Dis",
    Play(OPPONENT.does(ShuffleIn(Random(HAND_CARD)))),
    Fate(OPPONENT.does(ShuffleIn(each(DISCARDED_CARD)).then(Draw(1)))),
    aember=1,
)
HAMSTRUNG = Action("Hamstrung", Play(Discard(Top(holder=A_PLAYER)).then(If(Is(IT, CREATURE), Purge(IT)))), aember=1)
PARASITIC_ARACHNOID = Creature(
    "Parasitic Arachnoid",
    Destroyed(Capture(1, by=a(ENEMY_CREATURE), own_side=True)),
    Fate(Capture(2, by=a(FRIENDLY_CREATURE), own_side=True)),
    power=2,
    traits="beast",
)
PIED_VIPER = Creature(
    "Pied Viper",
    ELUSIVE,
    After(reaps(ENEMY_CREATURE), If(OPPONENT_HAS_MORE_CREATURES, TakeControl(THAT_CREATURE))),
    power=3,
    traits="beast",
)
SKORPEON = Creature(
    "Skorpeon",
    Reap(ForEach(Count(NEIGHBOR.of(DIS)), Deal(2, to=a(ENEMY_CREATURE)))),
    power=3,
    traits="beast recruiter",
    enhance=(HOUSE_ICON,),
)
STRUG = Creature("Strug", PlayOrDestroyed(Lose(1, OPPONENT)), Fate(Lose(2)), power=3, traits="imp")
TRAUMATIC_ECHO = Action(
    "Traumatic Echo",
    Play(
        Purge(a(DISCARDED_CARD)).if_you_do(
            OpponentsNextTurn(Cannot(plays(OPPONENT, CARD.where(Sharing("type", THAT_CARD)))))
        )
    ),
)
