"""House Brobnar."""

from forgehall_aoa.piles import StillInDeck
from forgehall_cota.words import DEFENDER
from forgehall_keyforge.words import *

from .fights import UNDER_ASSAULT
from .piles import PURGED_CARDS, RevealFromDeck

_READY_AFTER_A_FIGHT = While(Times(fights(FRIENDLY_CREATURE)).at_least(1), Enters("ready"))
_STRONGER_WHEN_HURT = While(Is(THIS, DAMAGED), gets(Power(4)))
_HIT_A_FLANK = Fight(Deal(2, to=a(CREATURE.where(FLANK))))
_HIT_BYSTANDERS = BeforeFight(Deal(2, to=each(CREATURE.next_to(DEFENDER))))
_BIG_GAME = Is(IT, Either(CREATURE.of("dinosaur"), CREATURE.where(WITH_AEMBER)))
_LAST_BATTLE = jointly(
    Cannot(reaps(CREATURE)), After(fights(FRIENDLY_CREATURE), Gain(1)), at_end_of_turn(YOU, Destroy(each(CREATURE)))
)
_BACKFIRE = If(Is(THEM, CARD.of(BROBNAR)), Deal(2, to=THIS))
_EXPLODE = If(counters_on(THIS, "fuse").at_least(10), Destroy(each(CREATURE_OR_ARTIFACT)))
ALAKA = Creature("Alaka", _READY_AFTER_A_FIGHT, power=4, traits="giant")
BALLCANO = Action("Ballcano", Play(Deal(4, to=each(CREATURE)).then(GainChains(2))))
BARN_RAZING = Action("Barn Razing", Play(ThisTurn(After(fights(FRIENDLY_CREATURE), Lose(1, OPPONENT)))))
BERSERKER_SLAM = Action(
    "Berserker Slam", Play(Deal(4, to=a(CREATURE.where(FLANK))).if_it_destroys(Lose(1, ITS_CONTROLLER))), aember=1
)
GRON_NINE_TOES = Creature("Gron Nine-Toes", _STRONGER_WHEN_HURT, power=5, traits="giant")
IRESTAFF = Artifact("Irestaff", Act(Enrage(a(CREATURE)).then(AddCounters(1, IT))), traits="weapon", aember=1)
MOGGHUNTER = Creature("Mogghunter", _HIT_A_FLANK, power=6, traits="giant")
NARP = Creature("Narp", Cannot(reaps(Neighbors(THIS))), power=8, armor=1, traits="giant")
SHORTY = Creature("Shorty", assault(4), Reap(Enrage(THIS)), power=4, traits="giant")
STILT_KIN = Creature(
    "Stilt-Kin", SKIRMISH, After(plays(A_PLAYER, NEIGHBOR.of("giant")), ReadyAndFight(THIS)), power=2, traits="goblin"
)
WARRIORS_REFRAIN = Action(
    "Warriors’ Refrain", Play(Stun(each(CREATURE.where(power_at_most(3))))), aember=1, id="warriors--refrain"
)
FYRE_BREATH = Upgrade("Fyre-Breath", host_gets(Power(3), _HIT_BYSTANDERS), aember=1)
GRAVELGUTS = Creature("Gravelguts", after_a_kill(AddCounters(2)), power=5, traits="giant")
OVERRUN = Action("Overrun", Play(If(Times(is_destroyed(ENEMY_CREATURE)).at_least(3), Lose(2, OPPONENT))), aember=1)
POWER_OF_FIRE = Action(
    "Power of Fire",
    Play(Destroy(a(FRIENDLY_CREATURE)).if_you_do(Lose(power_of(IT).share(2), EACH_PLAYER)).then(GainChains(1))),
)
RAGWARG = Artifact("Ragwarg", After(reaps(CREATURE).nth_time(1), Deal(2, to=IT)), traits="item", aember=1)
SHATTERED_THRONE = Artifact("Shattered Throne", After(fights(CREATURE), Capture(1, by=IT)), traits="location", aember=1)
SKOLL = Creature(
    "Sköll",
    assault(3),
    After(is_destroyed(ENEMY_CREATURE.where(UNDER_ASSAULT)), AddCounters(1, a(FRIENDLY_CREATURE))),
    power=3,
    traits="beast",
)
SLIMY_JARK = Creature("Slimy Jark", SKIRMISH, ELUSIVE, Fight(Enrage(SURVIVING_FOE)), power=1, traits="goblin")
GUJI_DINOSAUR_HUNTER = Creature(
    "Guji Dinosaur Hunter",
    ELUSIVE,
    Act(Choose(a(CREATURE)).then(If(_BIG_GAME, Deal(6, to=IT), otherwise=Deal(2, to=IT)))),
    power=4,
    traits="hunter giant",
)
IGON_THE_GREEN = Creature(
    "Igon the Green",
    Destroyed(Purge(THIS).then(ToHand(a(DISCARDED_CARD.where(Named("Igon the Terrible")))))),
    power=4,
    traits="giant",
)
IGON_THE_TERRIBLE = Creature(
    "Igon the Terrible",
    Play(If(Not(Is(PURGED_CARDS, Named("Igon the Green"))), Destroy(THIS))),
    Fight(Steal(1)),
    power=8,
    traits="giant",
)
KALOCH_STONEFATHER = Creature(
    "Kaloch Stonefather",
    While(Is(THIS, CENTER), Gives(each(FRIENDLY_CREATURE), SKIRMISH)),
    power=6,
    traits="giant leader",
)
NOGI_SMARTFIST = Creature(
    "Nogi Smartfist", Fight(Draw(2).then(Discard(Random(HAND_CARD, 2)))), power=5, traits="giant scientist"
)
OLD_BOOMY = Creature(
    "Old Boomy",
    Reap(RevealFromDeck(CARD.of(BROBNAR)).then(Choose(THEM), _BACKFIRE, Archive(StillInDeck("those cards")))),
    power=2,
    traits="goblin scientist",
)
RAGNAROK = Action("Ragnarok", ALPHA, Play(ThisTurn(_LAST_BATTLE)))
THE_BIG_ONE = Artifact(
    "The Big One",
    After(plays(A_PLAYER, CREATURE), AddCounters(1, THIS, "fuse").then(_EXPLODE)),
    traits="weapon",
    aember=1,
)
THE_FLOOR_IS_LAVA = Artifact(
    "The Floor is Lava",
    at_start_of_turn(YOU, Deal(1, to=a(FRIENDLY_CREATURE)).along_with(Deal(1, to=a(ENEMY_CREATURE)))),
    traits="location",
    aember=1,
)
MEGA_ALAKA = Creature("Mega Alaka", _READY_AFTER_A_FIGHT, power=6, traits="giant")
MEGA_COWFYNE = Creature("Mega Cowfyne", _HIT_BYSTANDERS, power=7, traits="giant")
MEGA_GANGER_CHIEFTAIN = Creature(
    "Mega Ganger Chieftain", Play(May(ReadyAndFight(a(NEIGHBOR)))), power=7, traits="giant"
)
MEGA_GROKE = Creature("Mega Groke", Fight(Lose(1, OPPONENT)), power=7, traits="giant")
MEGA_GRON_NINE_TOES = Creature("Mega Gron Nine-Toes", _STRONGER_WHEN_HURT, power=7, traits="giant")
MEGA_MOGGHUNTER = Creature("Mega Mogghunter", _HIT_A_FLANK, power=8, traits="giant")
MEGA_NARP = Creature("Mega Narp", Cannot(reaps(Neighbors(THIS))), power=10, armor=1, traits="giant")
MEGA_SHORTY = Creature("Mega Shorty", assault(4), Reap(Enrage(THIS)), power=6, traits="giant")
BREWS = tuple(
    Action(f"{giant}’s Brew", Play(AddCounters(2, a(CREATURE))), aember=1)
    for giant in ("Alaka", "Chieftain", "Cowfyne", "Groke", "Gron", "Mogghunter", "Narp", "Shorty")
)
