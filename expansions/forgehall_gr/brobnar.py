"""House Brobnar."""

from forgehall_aoa.damage import RedistributeDamage
from forgehall_keyforge.words import *
from forgehall_mm.piles import PutIntoPlayReady

from .damage import SHRINK_IT, MoveDamageTo
from .turns import curse

_FLUNG = Chosen("the destroyed creature")
_BOTH_HAVE_CREATURES = any_exists(ENEMY_CREATURE).and_(any_exists(FRIENDLY_CREATURE))
BEANSTALK = Artifact(
    "Beanstalk",
    Enters("ready", FRIENDLY_CREATURE.of("giant")),
    Act(Search(CREATURE.of("giant").in_((DECK, DISCARD)), ToHand(IT))),
    traits="location",
)
BRAWLING_GROUNDS = Artifact(
    "Brawling Grounds",
    Omni(ThisTurn(After(is_destroyed(CREATURE, CREATURE), ITS_CONTROLLER.does(Discard(Random(HAND_CARD)))))),
    traits="location",
    aember=1,
)
COUNTRYSIDE_CRUSHER = Creature(
    "Countryside Crusher",
    Fight(If(haunted(OPPONENT), May(ReadyAndFight(a(NEIGHBOR))))),
    Scrap(ReadyAndFight(least_powerful(FRIENDLY_CREATURE))),
    power=8,
    traits="giant",
)
CURSE_OF_COWARDICE = curse(
    "Curse of Cowardice",
    If(Times(fights(CREATURE)).exactly(0), Lose(2)).then(If(none_exists(FRIENDLY_CREATURE), Destroy(THIS))),
)
FINAL_REFRAIN = Action(
    "Final Refrain",
    Play(
        PutIntoPlayReady(each(CREATURE.in_(DISCARD))).then(
            Choose(THEM), OneAtATime(NOTED, FightWith(IT), order_matters=True), Destroy(NOTED)
        )
    ),
)
FLING = Action(
    "Fling",
    Play(Destroy(a(FRIENDLY_CREATURE).called(_FLUNG)).if_you_do(Deal(power_of(_FLUNG), a(ENEMY_CREATURE), splash=3))),
    aember=1,
)
RETURNING_CHAMPION = Creature(
    "Returning Champion",
    Play(Deal(3, to=THIS)),
    Fight(If(haunted(), MoveDamageTo(a(CREATURE.other())))),
    power=10,
    traits="giant",
)
RORAG_SCREAMER = Creature(
    "Rorag Screamer",
    Fight(Ready(THIS)),
    Scrap(Choose(a(CREATURE)).then(ThisTurn(Gives(IT, (Loses(ELUSIVE), NoArmor()))))),
    power=6,
    traits="giant",
)
AWAKENED_TITAN = Creature(
    "Awakened Titan",
    TAUNT,
    While(Not(haunted()), Cannot(readies(THIS))),
    power=10,
    traits="giant",
    enhance=(DISCARD_ICON, DISCARD_ICON, DISCARD_ICON),
)
BONECRUSHER = Upgrade("Bonecrusher", host_gets(Act(Destroy(a(CREATURE)))), aember=1)
CONCUSSIVE_TRANSFER = Action("Concussive Transfer", Play(Deal(3, to=a(CREATURE)).then(RedistributeDamage(CREATURE))))
FIGHT_TO_THE_END = Action(
    "Fight to the End",
    Play(Choose(a(FRIENDLY_CREATURE)).then(If(haunted(), WhileInPlay(Gives(IT, SKIRMISH), IT)), ReadyAndFight(IT))),
    aember=1,
)
LIFTING_BUDDY = Creature(
    "Lifting Buddy",
    PlayFightOrReap(AddCounters(2).then(AddCounters(2, a(FRIENDLY_CREATURE.other())))),
    power=5,
    traits="giant",
)
PLUMMET = Action("Plummet", Play(Discard(hand_of(YOU)).then(Deal(SoMuch("card discarded"), to=each(CREATURE)))))
RAIDER_OF_THE_PEAKS = Creature(
    "Raider of the Peaks",
    at_start_of_turn(YOU, Choose(MostPowerful(CREATURE)).then(ITS_CONTROLLER.does(Discard(Top())))),
    power=4,
    traits="goblin",
)
RICKETY_CYBERGIANT = Creature("Rickety Cybergiant", Fight(Deal(1, to=THIS)), power=11, traits="giant cyborg")
BLUNDERBORE = Creature(
    "Blunderbore", Fight(If(haunted(), Lose(2, OPPONENT), otherwise=Lose(1, OPPONENT))), power=6, traits="giant"
)
CACOPHONOUS_RIOT = Action(
    "Cacophonous Riot", Play(Choose(WithNeighbors(a(CREATURE))).then(Ready(THEM), Enrage(THEM))), aember=1
)
DOWN_TO_SIZE = Action("Down To Size", Play(Choose(a(ENEMY_CREATURE)).then(SHRINK_IT)), aember=1)
FIERY_JARK = Creature(
    "Fiery Jark",
    Play(Repeat(Destroy(together(a(ENEMY_CREATURE), a(FRIENDLY_CREATURE))), _BOTH_HAVE_CREATURES, optional=True)),
    power=4,
    traits="goblin",
)
HEAVYWEIGHT_MORIK = Creature(
    "Heavyweight Morik",
    splash_attack(2),
    Scrap(Deal(2, to=a(FRIENDLY_CREATURE)).along_with(Deal(2, to=a(ENEMY_CREATURE)))),
    power=8,
    traits="giant",
)
LASH_OUT = Action(
    "Lash Out", Play(If(haunted(), Deal(3, to=a(CREATURE), splash=3), otherwise=Deal(3, to=a(CREATURE)))), aember=1
)
MEMORIALIZE_THE_FALLEN = Action("Memorialize the Fallen", Play(EACH_PLAYER.does(Lose(Count(CREATURE.in_(DISCARD))))))
MOURNFUL_BARN_BURNER = Creature(
    "Mournful Barn-Burner",
    Fight(Discard(Top(2, holder=A_PLAYER))),
    Scrap(EACH_PLAYER.does(Discard(Top()))),
    power=6,
    traits="giant",
)
ORNAR_SKULLFACE = Creature("Ornar Skullface", assault(3), Scrap(Deal(3, to=a(CREATURE))), power=5, traits="giant")
RECKLESSNESS = Action(
    "Recklessness",
    Play(EACH_PLAYER.does(Discard(Random(HAND_CARD, 3))).then(EACH_PLAYER.does(Draw(3)))),
    aember=1,
    enhance=(DAMAGE_ICON, DISCARD_ICON),
)
SOUL_BOMB = Artifact(
    "Soul Bomb", Omni(If(haunted(), Deal(4, to=each(CREATURE))).then(Destroy(THIS))), traits="weapon", aember=1
)
THUNDERDELL = Creature("Thunderdell", While(haunted(), gets(splash_attack(5))), power=5, traits="giant")
