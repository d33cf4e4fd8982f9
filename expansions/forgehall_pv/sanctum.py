"""House Sanctum."""

from forgehall_keyforge.words import *

from . import SET
from .prophecy import Fate

__getattr__ = SET.reprints(__name__)

COLLECTIVE_CALM = Artifact(
    "Collective Calm",
    Gives(each(CREATURE), Reap(Gain(1))),
    After(fights(FRIENDLY_CREATURE), Destroy(THIS)),
    traits="power",
    aember=1,
)
EMERALD_DUELIST = Creature(
    "Emerald Duelist", TAUNT, Fight(Capture(1, by=each(NEIGHBOR))), power=5, armor=2, traits="knight spirit"
)
LUMINOUS_BOOM = Action(
    "Luminous Boom",
    Play(May(Discard(a(HAND_CARD.of(SANCTUM)))).if_you_do(Capture(ALL, by=a(FRIENDLY_CREATURE)))),
    enhance=(HOUSE_ICON,),
)
ORACLE_ZAN = Creature(
    "Oracle Zan",
    Reap(MoveAember(ALL, a(FRIENDLY_CREATURE), to=SUPPLY).then(ForEach(SoMuch("Æmber moved"), Heal(2, a(CREATURE))))),
    power=3,
    traits="human monk",
)
RELEGATED_RELICS = Action("Relegated Relics", Play(ShuffleIn(each(ARTIFACT))), Fate(Purge(each(ARTIFACT))), aember=1)
TRENKS_CREED = Action(
    "Trenk’s Creed",
    Play(
        one_of(
            Capture(ALL, by=MostPowerful(CREATURE), victim=OPPONENT), MoveAember(ALL, MostPowerful(CREATURE), to=SUPPLY)
        )
    ),
    aember=1,
)
BENEVOLENT_CHARITY = Action(
    "Benevolent Charity",
    Play(MoveAember(ALL, each(FRIENDLY_CREATURE), to=SUPPLY)),
    Fate(Capture(1, by=each(ENEMY_CREATURE.where(WITH_AEMBER)))),
    enhance=(CAPTURE_ICON,) * 3,
)
CHANEL_THE_WISE = Creature(
    "Chanel the Wise",
    Gives(each(FRIENDLY_CREATURE.other()), Power(3)),
    Scrap(AddCounters(5, a(FRIENDLY_CREATURE))),
    power=2,
    traits="human monk",
)
DISSONANT_CHORD = Action(
    "Dissonant Chord",
    Play(Deal(3, to=a(CREATURE)).if_it_destroys(Stun(Neighbors(IT)))),
    Fate(Stun(each(FRIENDLY_CREATURE.where(WITH_AEMBER)))),
    aember=1,
)
GARNET_SQUIRE = Creature(
    "Garnet Squire",
    at_end_of_turn(YOU, Heal(1).if_you_do(Gain(1))),
    power=4,
    traits="human",
    enhance=(DAMAGE_ICON, DAMAGE_ICON),
)
TEALNAR = Creature(
    "Tealnar",
    Gives(each(FRIENDLY_CREATURE), Fight(Heal(3, each(NEIGHBOR)))),
    Fate(Heal(ALL, each(CREATURE)).then(OPPONENT.does(Gain(Count(CREATURE.this_way("healed")))))),
    power=3,
    traits="human monk",
)
TRADE_BLOWS = Action(
    "Trade Blows",
    Play(Repeat(Deal(1, to=a(ENEMY_CREATURE)).if_it_destroys(otherwise=May(Deal(1, to=a(FRIENDLY_CREATURE)))))),
)
BRIGADIER_OLS = Creature(
    "Brigadier Ols",
    gets(Armor(Count(NEIGHBOR.of(SANCTUM)).times(2))),
    power=5,
    traits="human recruiter",
    enhance=(HOUSE_ICON,),
)
BROKEN_INTENT = Action(
    "Broken Intent",
    Play(one_of(EACH_PLAYER.does(Discard(each(ARCHIVED_CARD))), Purge(a(ACTION_CARD.in_(DISCARD, A_PLAYER))))),
    aember=1,
)
DAME_MARGARET = Creature(
    "Dame Margaret", DEPLOY, TAUNT, gets(Armor(keys_of(OPPONENT).times(2))), power=4, traits="knight human"
)
DIVINE_SEAL = Action("Divine Seal", Play(ToDeck(a(CREATURE), bottom=True)), Fate(Purge(Top(bottom=True))), aember=1)
GREEDY_REPRISAL = Action(
    "Greedy Reprisal",
    Play(ForEach(aember_of(OPPONENT), Destroy(a(CREATURE)))),
    Fate(ForEach(armor_of(ENEMY_CREATURE), Deal(2, to=a(FRIENDLY_CREATURE)))),
)
GREY_WARDEN = Creature("Grey Warden", DEPLOY, FightOrReap(Ready(a(NEIGHBOR.of(SANCTUM)))), power=3, traits="human monk")
JAYNE_THE_BARD = Creature(
    "Jayne the Bard",
    Reap(Repeat(Deal(2, to=a(ENEMY_CREATURE)), Is(IT, WITH_AEMBER), once=True)),
    Scrap(Exalt(several(2, FRIENDLY_CREATURE))),
    power=3,
    traits="human",
)
LIGHTBEARER_KELVIN = Creature(
    "Lightbearer Kelvin",
    Fight(Discard(Top(holder=A_PLAYER, bottom=True)).then(If(Is(IT, CREATURE), PutIntoPlay(IT)))),
    power=4,
    armor=2,
    traits="knight angel",
)
SIR_JAUNE = Creature(
    "Sir Jaune",
    Play(Capture(aember_of(OPPONENT).share(3))),
    Fate(Lose(aember_of(YOU).share(3))),
    power=3,
    armor=1,
    traits="knight human",
)
