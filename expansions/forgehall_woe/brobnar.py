"""House Brobnar."""

from forgehall_keyforge.words import *
from forgehall_mm.piles import PutIntoPlayReady, WhileInPile
from forgehall_wc.piles import ShuffleDeck

from .aember import PlaceAember
from .exchanges import outpost
from .forms import LosesFightAbilities
from .picks import Varied
from .tokens import MAKE_TOKEN, MakeTokens, Token, token_then_archive_if
from .uses import FightAgainst

_KIN = FRIENDLY_CREATURE.other().of(BROBNAR)
_DEFENDER = Chosen("that enemy creature")

ANCIENT_BATTLEGROUND = Artifact(
    "Ancient Battleground",
    Cannot(reaps(FRIENDLY_CREATURE)),
    Gives(each(FRIENDLY_CREATURE), Fight(Gain(1))),
    traits="location",
)
ENDLESS_HORDES = Action(
    "Endless Hordes",
    Play(
        OneAtATime(
            each(ENEMY_CREATURE).called(_DEFENDER),
            MAKE_TOKEN.then(Ready(IT), FightAgainst(IT, _DEFENDER)),
            order_matters=True,
        )
    ),
)
FROST_GIANT = Creature("Frost Giant", Cannot(readies_in_step(THIS)), power=18, traits="giant")
HALLAFEST = Action(
    "Hallafest",
    Play(
        Reveal(Varied(CARD.of("bräkken").in_((DECK, DISCARD)), 4)).then(
            ToHand(THEM), GainChains(Count(CARD.this_way("taken"))), ShuffleDeck()
        )
    ),
)
HARMAL_ATOON = Creature("Harmal Atoon", Gives(each(_KIN), Destroyed(ToHand(THIS))), power=5, traits="giant bräkken")
KRETCHEE = Creature(
    "Kretchee",
    After(Happening(events.IS_EXALTED, card=CREATURE), PlaceAember(IT)),
    After(Happening(events.CAPTURES, card=CREATURE), PlaceAember(IT)),
    power=3,
    traits="goblin",
)
NIRBOR_FLAMEWING = Creature(
    "Nirbor Flamewing",
    WhileInPile(DISCARD, at_start_of_turn(YOU, May(Destroy(a(FRIENDLY_CREATURE))).if_you_do(PutIntoPlayReady(THIS)))),
    Destroyed(MAKE_TOKEN),
    power=4,
    traits="phoenix",
)
REVNA_STARSONG = Creature(
    "Revna Starsong",
    Gives(each(FRIENDLY_CREATURE.where(Named("Berserker"))), LosesFightAbilities()),
    power=7,
    traits="giant",
)
BRAWL_IN = Action("Brawl In", Play(MakeTokens(2).then(Enrage(THEM))))
BROKEN_AXE_OUTPOST = Artifact("Broken Axe Outpost", outpost(Deal(6, to=a(ENEMY_CREATURE))), traits="location", aember=1)
CRIM_TORCHTOOTH = Creature("Crim Torchtooth", splash_attack(4), Fight(Enrage(each(NEIGHBOR))), power=7, traits="giant")
FEATS_OF_STRENGTH = Action(
    "Feats of Strength", Play(ThisTurn(After(is_destroyed(ENEMY_CREATURE, fighting=CREATURE), MAKE_TOKEN))), aember=1
)
GED_HAMMER = Creature("Ged Hammer", Destroyed(Ready(each(_KIN)).then(Enrage(THEM))), power=5, traits="giant bräkken")
THE_GRAND_GORD = Creature(
    "The Grand Gord",
    at_start_of_turn(YOU, If(any_exists(FRIENDLY_CREATURE.where(power_exactly(HighestPower(CREATURE)))), MAKE_TOKEN)),
    power=5,
    traits="giant",
)
VOW_OF_BLOOD = Action(
    "Vow of Blood", Play(Deal(2, to=each(ENEMY_CREATURE.where(DAMAGED)))), aember=1, enhance=(DAMAGE_ICON, DAMAGE_ICON)
)
VULKA = Creature("Vulka", Gives(each(FRIENDLY_CREATURE.of(BROBNAR)), splash_attack(1)), power=5, traits="giant bräkken")
BRIKK_NASTEE = Creature("Brikk Nastee", After(fights(_KIN), Gain(1)), power=5, traits="giant bräkken")
CROGG_THE_CLUMSY = Creature("Crogg the Clumsy", splash_attack(2), power=7, traits="giant")
FRESH_MARKS = Action(
    "Fresh Marks", Play(Destroy(a(FRIENDLY_CREATURE)).if_you_do(Exalt(several(3, ENEMY_CREATURE)))), aember=1
)
JARL_SVEND = Creature("Jarl Svend", after_a_kill(MAKE_TOKEN), power=7, traits="giant")
MIGHT_CLUB = Artifact("Might Club", Act(Ready(a(CREATURE)).then(Enrage(IT))), traits="weapon")
PELF = Creature("Pelf", SKIRMISH, Fight(Lose(1, OPPONENT)), power=3, traits="goblin")
PRESS_GANG = Action("Press Gang", token_then_archive_if(Times(is_destroyed(ENEMY_CREATURE)).at_least(1)))
RAGNAROK_PREP = Action("Ragnarok Prep", Play(MAKE_TOKEN.then(If(YOU_HAVE_MORE_CREATURES, Lose(2, OPPONENT)))))
RANT_AND_RIVE = Action(
    "Rant and Rive", Play(If(aember_of(OPPONENT).at_least(8), Lose(aember_of(OPPONENT).share(2), OPPONENT))), aember=1
)
ROWDY_SKALD = Creature("Rowdy Skald", power=4, traits="goblin", enhance=(AEMBER_ICON, DAMAGE_ICON, DAMAGE_ICON))
SHOCK_HERDER = Creature("Shock Herder", DEPLOY, Play(ReadyAndFight(a(NEIGHBOR))), power=3, traits="goblin")
STRATOSMACK = Action("Stratosmack", Play(Deal(3, to=a(CREATURE)).if_it_destroys(MAKE_TOKEN)))
BERSERKER = Token("Berserker", Enters("ready"), Enters("enraged"), Fight(Destroy(THIS)), power=5, traits="giant")
WARRIOR = Token("Warrior", While(any_exists(ENEMY_CREATURE), Cannot(reaps(THIS))), power=4, traits="giant")
SKIRMISHER = Token("Skirmisher", SKIRMISH, power=2, traits="goblin")
GRUMPUS = Token("Grumpus", splash_attack(1), power=2, traits="beast")
