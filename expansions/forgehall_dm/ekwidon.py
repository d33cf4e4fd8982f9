"""House Ekwidon."""

from forgehall_keyforge.words import *

from . import SET
from .mechanic import ENTRENCH, OVERWHELMED, POWER_ICON, THIS_IS_EXHAUSTED

__getattr__ = SET.reprints(__name__)

EVEN_SWAP = Action(
    "Even Swap",
    Play(
        OneAtATime(several(2, FRIENDLY_CREATURE), TakeControl(IT, OPPONENT)).if_you_do(
            OneAtATime(several(2, ENEMY_CREATURE), TakeControl(IT))
        )
    ),
    aember=1,
)
FIAT_TRANSCODER = Artifact("Fiat Transcoder", Act(Lose(1).if_you_do(TakeControl(a(ENEMY_CREATURE)))), traits="item")
FORGED_CURRENCY = Action(
    "Forged Currency",
    Play(
        NoteAmount(aember_on(FRIENDLY_CREATURE).plus(counters_on(FRIENDLY_CREATURE))).then(
            MoveAember(ALL, each(FRIENDLY_CREATURE), to=SUPPLY),
            RemoveCounters(ALL, THEM),
            Forge(6, less=THAT_MUCH, minimum=6),
        )
    ),
)
OONI_LARS = Creature(
    "Oŏni-Lars",
    Reap(May(Pay(1)).if_you_do(OpponentsNextTurn(KeysCost(4, OPPONENT)))),
    power=6,
    traits="getrookya politician",
)
THE_GOLDEN_QUEEN = Gigantic(
    "The Golden Queen",
    HandSize(1, EACH_PLAYER),
    FightOrReap(
        EACH_PLAYER.does(Discard(Random(HAND_CARD))).then(Gain(Count(CARD.non(EKWIDON).this_way("discarded"))))
    ),
    power=10,
    traits="insect cyborg",
)
AUTHORIZED_REQUISITIONS = Action(
    "Authorized Requisitions", Play(Capture(2, by=a(FRIENDLY_CREATURE)).then(Draw(1))), aember=1
)
DAPPER_CHAPEAU = Upgrade(
    "Dapper Chapeau",
    host_gets(Act(Deal(4, to=a(CREATURE)).if_it_destroys(ToHand(GIVER), otherwise=MoveUpgrade(GIVER, to=IT)))),
    aember=1,
)
DRASTIC_MEASURES = Action(
    "Drastic Measures", Play(Purge(up_to(2, HAND_CARD)).then(Gain(Count(CARD.this_way("purged")))))
)
EXELDON_YASH = Creature(
    "Exeldon Yash",
    Reap(Capture(2).then(May(Discard(a(HAND_CARD))).if_you_do(MoveAember(1, THIS)))),
    power=3,
    traits="human merchant",
)
KRISPER_RULD = Creature("Krisper Ruld", Fight(TakeControl(a(ENEMY_ARTIFACT))), power=4, armor=1, traits="human")
WASPSCREAM = Creature(
    "Waspscream",
    ENTRENCH,
    POISON,
    at_start_of_turn(YOU, If(THIS_IS_EXHAUSTED, TakeControl(a(ENEMY_CREATURE)))),
    power=2,
    traits="insect cyborg",
)
BLEA_FORH = Creature(
    "Bleă-Fŏrh",
    Fight(Heal(2, a(CREATURE), up_to=True).then(ForEach(SoMuch("damage healed"), Exalt(IT)))),
    power=4,
    armor=2,
    traits="getrookya soldier",
)
BYPASS_BURGLAR = Creature(
    "Bypass Burglar",
    ENTRENCH,
    While(THIS_IS_EXHAUSTED, Gives(each(NEIGHBOR), Act(Steal(1).then(Deal(1, to=THIS))))),
    power=2,
    traits="getrookya thief",
)
CHROMATIC_GUARDIAN = Creature(
    "Chromatic Guardian",
    FightOrReap(If(OVERWHELMED, Destroy(a(ENEMY_CREATURE)), otherwise=Destroy(a(ENEMY_ARTIFACT)))),
    power=4,
    armor=1,
    traits="getrookya soldier",
)
CONRAD_FISIQUE = Creature(
    "Cŏnrăd Fisiquĕ",
    Play(May(MoveCounters(a(CREATURE), to=a(CREATURE.other(IT))))),
    power=2,
    traits="getrookya",
    enhance=(AEMBER_ICON, POWER_ICON, POWER_ICON),
)
GOLDEN_DAGGER = Creature(
    "Golden Dagger",
    Reap(Deal(3, to=a(CREATURE)).if_it_destroys(ITS_OWNER.does(Gain(1)))),
    power=3,
    traits="getrookya merchant",
)
HOT_BUNK = Action("Hot Bunk", Play(Exhaust(a(CREATURE)).if_you_do(Ready(a(CREATURE)))), aember=1)
NADA_TAX = Action("Nada Tax", Play(OPPONENT.does(Discard(Random(HAND_CARD)).then(Lose(icons_on(IT))))), aember=1)
NOW_AND_LATER = Action(
    "Now and Later", Play(Repeat(ToHand(a(CREATURE)).then(Archive(a(HAND_CARD))), OVERWHELMED, once=True))
)
VAST_STOIK = Creature(
    "Văst Stŏik",
    TAUNT,
    Fight(MoveAember(1, a(CREATURE), to=SUPPLY).if_you_do(Draw(1))),
    power=4,
    armor=1,
    traits="getrookya soldier",
)
