"""House Sanctum."""

from forgehall_keyforge.words import *

from .aember import ReapedAemberIsCaptured, Redistribute
from .amounts import SHARDS, Capped, HousesAmong
from .fights import ATTACKED, ReadyAndAttack
from .power import EVEN_POWER
from .rulings import MayPlayOrUse

_ARMOR_FOR_OTHERS = Gives(each(FRIENDLY_CREATURE.other()), Armor(1))

MOTHER_NORTHELLE = Creature(
    "Mother Northelle", ELUSIVE, Reap(MoveAember(1, a(FRIENDLY_CREATURE))), power=2, traits="human monk"
)
BARRISTER_JOYA = Creature("Barrister Joya", Cannot(reaps(ENEMY_CREATURE)), power=5, armor=1, traits="human knight")
EQUALIZE = Action("Equalize", Play(Redistribute(FRIENDLY_CREATURE).then(Redistribute(ENEMY_CREATURE))), aember=1)
ROTHAIS_THE_FIERCE = Creature("Rothais the Fierce", TAUNT, hazardous(4), power=4, armor=2, traits="human knight")
AUBADE_THE_GRIM = Creature(
    "Aubade the Grim", Play(Capture(3)), Reap(MoveAember(1, THIS, to=SUPPLY)), power=4, armor=1, traits="knight spirit"
)
LION_BAUTREM = Creature(
    "“Lion” Bautrem", DEPLOY, Gives(each(NEIGHBOR), Power(2)), power=4, armor=1, traits="human knight"
)
ABOND_THE_ARMORSMITH = Creature(
    "Abond the Armorsmith", _ARMOR_FOR_OTHERS, Act(ThisTurn(_ARMOR_FOR_OTHERS)), power=3, traits="human"
)
BORDAN_THE_REDEEMED = Creature("Bordan the Redeemed", ELUSIVE, Act(Capture(2)), power=3, traits="human thief")
CHALLE_THE_SAFEGUARD = Creature("Challe the Safeguard", DEPLOY, TAUNT, power=4, armor=2, traits="knight human")
GOLDEN_AURA = Action(
    "Golden Aura",
    Play(Heal(ALL, a(CREATURE)).then(ThisTurn(jointly(Gives(IT, BelongsTo(SANCTUM)), Cannot(is_damaged(IT)))))),
)
HALLOWED_SHIELD = Artifact(
    "Hallowed Shield", Act(Choose(a(CREATURE)).then(ThisTurn(Cannot(is_damaged(IT))))), traits="item"
)
HEALING_BLAST = Action(
    "Healing Blast", Play(Heal(ALL, a(CREATURE)).then(If(SoMuch("damage healed").at_least(4), Gain(2)))), aember=1
)
MARUCK_THE_MARKED = Creature(
    "Maruck the Marked",
    After(Happening(events.ARMOR_STOPS_DAMAGE, card=THIS), Capture(THAT_MUCH)),
    power=5,
    armor=1,
    traits="spirit knight",
)
SIR_MARROWS = Creature(
    "Sir Marrows",
    After(gains_by_reaping(OPPONENT), ReapedAemberIsCaptured(THIS)),
    power=4,
    armor=2,
    traits="human knight",
)
SMITE = Action("Smite", Play(ReadyAndAttack(a(FRIENDLY_CREATURE)).then(Deal(2, to=Neighbors(ATTACKED)))))
THE_GREY_RIDER = Creature(
    "The Grey Rider", DEPLOY, PlayFightOrReap(May(ReadyAndFight(a(NEIGHBOR)))), power=2, traits="human monk"
)
BARON_MENGEVIN = Creature(
    "Baron Mengevin",
    After(discards_from_hand(YOU, CARD.of(SANCTUM)), Capture(1)),
    power=6,
    armor=1,
    traits="human knight",
)
FREE_MARKETS = Action("Free Markets", Play(Gain(Capped(HousesAmong(CARD.where(IN_PLAY), but=SANCTUM), 6))))
HAEDROTHS_WALL = Artifact("Haedroth’s Wall", Gives(each(FRIENDLY_CREATURE.where(FLANK)), Power(2)), traits="location")
PRINCE_DERRIC_UNIFIER = Creature(
    "Prince Derric, Unifier",
    Play(If(Variety("house", FRIENDLY_CREATURE).at_least(3), Gain(3))),
    power=4,
    armor=1,
    traits="human knight",
)
ANAHITA_THE_TRADER = Creature(
    "Anahita the Trader",
    Reap(TakeControl(a(FRIENDLY_ARTIFACT), OPPONENT).if_you_do(OPPONENT.does(Pay(2)))),
    power=2,
    traits="merchant human",
)
EYE_OF_JUDGMENT = Artifact("Eye of Judgment", Act(Purge(a(CREATURE.in_(DISCARD, A_PLAYER)))), traits="item", aember=1)
MARTYRS_END = Action(
    "Martyr’s End",
    Play(Destroy(any_number(FRIENDLY_CREATURE)).then(Gain(Count(CREATURE.this_way("destroyed"))))),
    aember=1,
)
OPAL_KNIGHT = Creature("Opal Knight", Play(Destroy(each(CREATURE.where(EVEN_POWER)))), power=5, traits="knight spirit")
PROCLAMATION_346E = Artifact(
    "Proclamation 346E", While(Variety("house", ENEMY_CREATURE).less_than(3), KeysCost(2, OPPONENT)), traits="law"
)
SERAPHIC_ARMOR = Upgrade("Seraphic Armor", host_gets(Armor(1)), Play(Heal(ALL, HOST)), aember=1)
SHARD_OF_HOPE = Artifact(
    "Shard of Hope", Act(ForEach(SHARDS, Capture(1, by=a(FRIENDLY_CREATURE)))), traits="item shard"
)
AMBASSADORS = tuple(
    Creature(
        f"{house.name} Ambassador",
        ELUSIVE,
        FightOrReap(ThisTurn(MayPlayOrUse(CARD.of(house), times=1))),
        power=1,
        traits="human",
    )
    for house in (BROBNAR, DIS, LOGOS, MARS, SHADOWS, UNTAMED)
)
