"""House Keyraken."""

from forgehall_aoa.amounts import Capped
from forgehall_aoa.damage import DealFrom
from forgehall_gr.upgrades import AttachesOnlyTo
from forgehall_keyforge.words import *
from forgehall_wc.lines import SharesHouseWithNeighbors

from .houses import KEYRAKEN

_LEGEND = FRIENDLY_CREATURE.where(Named("Legendary Keyraken"))
_TENTACLE = FRIENDLY_CREATURE.of("tentacle")
_OF_THE_HOUSE = FRIENDLY_CREATURE.of(KEYRAKEN)
_PART_OF_THE_LEGEND = (While(none_exists(_LEGEND), gets(IS_ARCHIVED_AT_ONCE)), Destroyed(Deal(3, to=a(_LEGEND))))

LEGENDARY_KEYRAKEN = Creature(
    "Legendary Keyraken",
    gets(Power(keys_of(YOU).times(5))),
    Reap(Forge(6, less=Count(_TENTACLE))),
    power=10,
    traits="beast",
)
BEAST_OF_DARK_LEGEND = Action(
    "Beast of Dark Legend", Play(PlayCard(a(CREATURE.of(KEYRAKEN).in_(PURGED))).then(Ready(a(_OF_THE_HOUSE))))
)
SWIFT_CURRENT = Artifact("Swift Current", Act(Capture(1, by=each(_TENTACLE))), traits="power", aember=1)
TIDE_DOWN = Action(
    "Tide Down",
    Play(Discard(up_to(3, HAND_CARD)).then(ForEach(Count(CARD.this_way("discarded")), Archive(a(DISCARDED_CARD))))),
)
TITANIC_MAW = Upgrade(
    "Titanic Maw", AttachesOnlyTo(_LEGEND), host_gets(SKIRMISH, splash_attack(3)), enhance=(DAMAGE_ICON,) * 4
)
BEHOLD_ITS_GRANDEUR = Action(
    "Behold Its Grandeur", Play(Gain(Capped(Count(FRIENDLY_CREATURE.where(SharesHouseWithNeighbors(1))), 4)))
)
DEVOUR_WHOLE = Action("Devour Whole", Play(If(any_exists(_LEGEND), Destroy(a(ENEMY_CREATURE_OR_ARTIFACT)))), aember=1)
DRAG_TO_YOUR_DOOM = Action("Drag to Your Doom", Play(ToDeck(a(ENEMY_CREATURE.where(FLANK)), bottom=True)), aember=1)
INTO_THE_ABYSS = Action("Into the Abyss", Play(OPPONENT.does(Discard(each(HAND_CARD)).then(Draw(4)))), aember=1)
LEFT_IN_ITS_WAKE = Action(
    "Left in Its Wake", Play(ChooseHouse().then(Exhaust(each(CREATURE.of(THAT_HOUSE))))), aember=1
)
PRIMORDIAL = Upgrade("Primordial", AttachesOnlyTo(_LEGEND), host_gets(Reap(Draw(2))))
THE_EVIL_IN_THE_RANKS = Action(
    "The Evil in the Ranks",
    Play(DealFrom(each(ENEMY_CREATURE.where(FLANK)), power_of(ITSELF), to=Neighbors(ITSELF))),
    aember=1,
)
TIDAL_TROUBLE = Action(
    "Tidal Trouble", Play(Stun(together(a(ENEMY_CREATURE), each(CREATURE.where(Sharing("house", IT)))))), aember=1
)
WHIRPOOL_EDDY = Artifact(
    "Whirpool Eddy", Act(Stun(a(CREATURE.where(Non(STUNNED)))).then(Exhaust(IT))), traits="power", aember=1
)
ZEALOTS_REVELATION = Action(
    "Zealot’s Revelation", Play(Draw(4)), enhance=(AEMBER_ICON, CAPTURE_ICON, DAMAGE_ICON, DRAW_ICON)
)
ASCENDING_JET = Artifact("Ascending Jet", Act(AddCounters(3, to=a(FRIENDLY_CREATURE))), traits="power", aember=1)
CRIMSON_CHURNING = Action("Crimson Churning", Play(ForEach(Count(_TENTACLE), Deal(1, to=a(ENEMY_CREATURE)))), aember=1)
DEFEND_THE_KEYRAKEN = Action("Defend the Keyraken!", Play(Ward(WithNeighbors(a(_OF_THE_HOUSE)))), aember=1)
EMERGENCE = Action("Emergence", Play(Search(CREATURE.of(KEYRAKEN).in_((DECK, DISCARD)), PlayCard(IT))))
PRETERNATURAL_WILL = Action("Preternatural Will", Play(Heal(ALL, each(_OF_THE_HOUSE))), aember=1)
RACE_TO_THE_SURFACE = Action(
    "Race to the Surface", Play(Discard(Top(5)).then(Archive(each(CARD.of(KEYRAKEN).this_way("discarded")))))
)
CRUSHING_TENTACLE = Creature("Crushing Tentacle", assault(3), *_PART_OF_THE_LEGEND, power=6, traits="tentacle")
GRAPPLING_TENTACLE = Creature("Grappling Tentacle", Play(Capture(3)), *_PART_OF_THE_LEGEND, power=5, traits="tentacle")
LASHING_TENTACLE = Creature("Lashing Tentacle", SKIRMISH, *_PART_OF_THE_LEGEND, power=3, traits="tentacle")
SHIELD_TENTACLE = Creature("Shield Tentacle", DEPLOY, TAUNT, *_PART_OF_THE_LEGEND, power=6, traits="tentacle")
SLIPPERY_TENTACLE = Creature("Slippery Tentacle", Reap(Gain(1)), *_PART_OF_THE_LEGEND, power=3, traits="tentacle")
TENACIOUS_TENTACLE = Creature("Tenacious Tentacle", Reap(Steal(1)), *_PART_OF_THE_LEGEND, power=2, traits="tentacle")
