"""House Unfathomable."""

from forgehall_keyforge.words import *

from . import SET
from .mechanic import ENTRENCH, POWER_ICON, THIS_IS_EXHAUSTED

__getattr__ = SET.reprints(__name__)

DAZED_AND_CONFUSED = Action(
    "Dazed and Confused", Play(Exhaust(WithNeighbors(a(CREATURE))).then(Stun(several(2, CREATURE.where(EXHAUSTED)))))
)
HYDROGAN = Gigantic(
    "Hydrogan",
    Play(PutUnder(each(CREATURE.other()), face_up=True)),
    FightOrReap(PutIntoPlay(a(CREATURE.among(Under())))),
    Destroyed(Purge(each(CARD.among(Under())))),
    power=10,
    traits="beast leviathan",
)
SAND_IN_YOUR_EYE = Action(
    "Sand In Your Eye",
    Play(Exhaust(a(CREATURE)).then(Draw(Count(CREATURE.where(EXHAUSTED))), Destroy(each(CREATURE.where(EXHAUSTED))))),
)
STARPATCH = Upgrade(
    "Starpatch",
    host_gets(at_start_of_turn(YOU, If(THIS_IS_EXHAUSTED, Purge(a(CREATURE.other().where(Sharing("house", THIS))))))),
    aember=1,
    enhance=(HOUSE_ICON, HOUSE_ICON),
)
DREAMCALL = Action(
    "Dreamcall",
    Play(
        Exhaust(a(CREATURE)).then(
            ForEach(Count(DISCARDED_CARD.where(Named("Dreamcall"))), Exhaust(a(CREATURE.other(IT))).then(Draw(1)))
        )
    ),
    aember=1,
)
FATHOMSHARE = Action("Fathomshare", Play(CaptureDivided(aember_of(OPPONENT).share(2))), aember=1)
KAIPO = Creature("Kaipo", TAUNT, at_end_of_turn(YOU, Heal(ALL, each(NEIGHBOR))), power=5, armor=1, traits="aquan")
MALINA = Creature(
    "Malina",
    ENTRENCH,
    While(
        THIS_IS_EXHAUSTED,
        Cannot(
            plays(
                OPPONENT,
                CREATURE.where(
                    Whose(
                        power_of(ITSELF).more_than(HighestPower(CREATURE)), "has more power than every creature in play"
                    )
                ),
            )
        ),
    ),
    power=4,
    traits="aquan",
)
TSUNAMI = Action("Tsunami", Play(Deal(4, to=each(CREATURE.where(READY)))), aember=1)
BRINE_RECKONING = Action("Brine Reckoning", Play(EACH_PLAYER.does(Discard(Top(5)))), aember=1)
HEMOGRITH = Creature(
    "Hemogrith", Play(If(none_exists(ENEMY_CREATURE.where(EXHAUSTED)), Lose(2, OPPONENT))), power=2, traits="beast"
)
KEENU = Creature(
    "Keenu",
    Play(Exhaust(WithNeighbors(a(ENEMY_CREATURE.where(Whose(counters_on(ITSELF).exactly(0))))))),
    power=2,
    traits="aquan",
    enhance=(DRAW_ICON, POWER_ICON, POWER_ICON),
)
KNUCKLER = Creature(
    "Knuckler",
    DEPLOY,
    ENTRENCH,
    While(THIS_IS_EXHAUSTED, Gives(each(NEIGHBOR), Armor(2))),
    power=3,
    armor=2,
    traits="beast",
)
PARALYSIS_SYNAN = Creature(
    "Paralysis Synan", Reap(Stun(a(CREATURE)).then(Enrage(IT), Exhaust(IT))), power=3, traits="beast"
)
PRIESTESS_LEILANI = Creature(
    "Priestess Leilani",
    Reap(Exhaust(a(ENEMY_CREATURE)).if_you_do(Ready(a(CREATURE.non("priest"))))),
    power=3,
    traits="aquan priest",
)
SIPHON_MAW = Creature(
    "Siphon Maw",
    FightOrReap(Discard(Top(holder=A_PLAYER)).then(Lose(icons_on(IT), OPPONENT))),
    power=4,
    traits="vehicle",
)
SLAPDASH_ENAMEL = Artifact(
    "Slapdash Enamel",
    at_start_of_turn(YOU, Destroy(each(CARD.where(Whose(counters_on(ITSELF, "corrosion").at_least(1)))))),
    Act(AddCounters(1, a(CARD.where(IN_PLAY)), "corrosion")),
    traits="item",
)
