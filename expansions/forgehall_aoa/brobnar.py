"""House Brobnar."""

from forgehall_cota.words import DEFENDER
from forgehall_keyforge.words import *

from .amounts import SHARDS
from .damage import DealDivided
from .fights import ATTACKING, Attacking, MustFight
from .power import DestroyPower

_MIGHTY = power_at_least(5)
ONE_TWO_PUNCH = Action(
    "1-2 Punch", Play(Choose(a(ENEMY_CREATURE)).then(If(Is(IT, STUNNED), Destroy(IT), otherwise=Stun(IT)))), aember=1
)
BINGLE_BANGBANG = Creature(
    "Bingle Bangbang", BeforeFight(Deal(5, to=each(CREATURE.next_to(DEFENDER)))), power=2, traits="goblin"
)
BRAMMO = Creature(
    "Brammo", Play(Deal(2, to=each(ENEMY_CREATURE.where(FLANK)))), power=4, armor=1, traits="giant knight"
)
COWFYNE = Creature("Cowfyne", BeforeFight(Deal(2, to=each(CREATURE.next_to(DEFENDER)))), power=5, traits="giant")
DRUMMERNAUT = Creature(
    "Drummernaut", PlayFightOrReap(ToHand(a(FRIENDLY_CREATURE.other().of("giant")))), power=6, traits="giant"
)
FIRST_BLOOD = Action("First Blood", ALPHA, Play(DealDivided(Count(FRIENDLY_CREATURE.of(BROBNAR)).times(2))), aember=1)
FOOZLE = Creature("Foozle", Reap(If(Times(is_destroyed(ENEMY_CREATURE)).at_least(1), Gain(1))), power=5, traits="giant")
GROGGINS = Creature("Groggins", Cannot(attacks(THIS, CREATURE.where(Non(FLANK)))), power=8, traits="giant")
GROKE = Creature("Groke", Fight(Lose(1, OPPONENT)), power=5, traits="giant")
INTO_THE_FRAY = Action(
    "Into the Fray", Play(Choose(a(FRIENDLY_CREATURE.of(BROBNAR))).then(ThisTurn(Gives(IT, Fight(Ready(THIS))))))
)
LOLLOP_THE_TITANIC = Creature(
    "Lollop the Titanic",
    While(any_exists(CREATURE.where(Attacking(THIS))), gets(DEALS_NO_FIGHT_DAMAGE)),
    power=11,
    traits="giant location",
)
POUND = Action("Pound", Play(Deal(2, to=a(CREATURE), splash=1)), aember=1)
CULF_THE_QUIET = Creature("Culf the Quiet", ELUSIVE, power=6, traits="giant")
FLAMETHROWER = Artifact("Flamethrower", Act(Deal(1, to=a(CREATURE), splash=1)), traits="weapon")
FLAMEWAKE_SHAMAN = Creature("Flamewake Shaman", Play(Deal(2, to=a(CREATURE))), power=4, traits="human")
GARGANTES_SCRAPPER = Creature(
    "Gargantes Scrapper",
    ALPHA,
    Play(If(aember_of(YOU).at_least(3), Deal(3, to=a(ENEMY_CREATURE)))),
    power=3,
    traits="giant",
)
GRUMP_BUGGY = Artifact(
    "Grump Buggy",
    KeysCost(Count(FRIENDLY_CREATURE.where(_MIGHTY)), OPPONENT),
    KeysCost(Count(ENEMY_CREATURE.where(_MIGHTY)), YOU),
    traits="vehicle",
    aember=1,
)
LITTLE_RAPSCAL = Creature("Little Rapscal", ELUSIVE, MustFight(CREATURE), power=2, traits="goblin")
OGOPOGO = Creature(
    "Ogopogo", While(Is(THIS, ATTACKING), after_a_kill(May(Deal(2, to=a(CREATURE))))), power=6, traits="giant"
)
THE_FLEX = Action(
    "The Flex", Play(Exhaust(a(FRIENDLY_CREATURE.where(READY).of(BROBNAR))).then(Gain(power_of(IT).share(2))))
)
BELLOWING_PATRIZATE = Creature(
    "Bellowing Patrizate", While(Is(THIS, READY), After(enters_play(CREATURE), Deal(1, to=IT))), power=7, traits="giant"
)
CYBERGIANT_RIG = Upgrade(
    "Cybergiant Rig",
    host_gets(at_end_of_turn(YOU, RemoveCounters(1))),
    Play(Heal(ALL, HOST).then(AddCounters(SoMuch("damage healed"), to=HOST))),
    aember=1,
)
FORGEMASTER_OG = Creature(
    "Forgemaster Og", After(forges(A_PLAYER), THAT_PLAYER.does(Lose(ALL))), power=4, traits="giant"
)
GRUMPUS_TAMER = Creature(
    "Grumpus Tamer",
    Reap(Search(CARD.where(Named("War Grumpus")).in_((DECK, DISCARD)), ToHand(IT))),
    power=4,
    traits="giant",
)
MIGHT_MAKES_RIGHT = Action(
    "Might Makes Right", Play(May(DestroyPower(FRIENDLY_CREATURE, 25)).if_you_do(Forge(free=True))), aember=1
)
SHARD_OF_STRENGTH = Artifact(
    "Shard of Strength", Act(ForEach(SHARDS, AddCounters(1, to=a(FRIENDLY_CREATURE)))), traits="item shard"
)
SIGNAL_FIRE = Artifact(
    "Signal Fire",
    Omni(Destroy(THIS).then(ThisTurn(MayUse(FRIENDLY_CREATURE.of(BROBNAR), to_fight=True)))),
    traits="item",
    aember=1,
)
WAR_GRUMPUS = Creature("War Grumpus", FightOrReap(ReadyAndFight(a(NEIGHBOR.of("giant")))), power=3, traits="beast")
