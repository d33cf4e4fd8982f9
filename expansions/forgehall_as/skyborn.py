"""House Skyborn."""

from forgehall_aoa.amounts import SHARDS
from forgehall_keyforge.words import *
from forgehall_wc.lines import MoveInLine, Rearrange

from .choices import NamedOneOf
from .houses import SKYBORN
from .keys import KEYS_OF_ONE_COLOUR

CLOUDBURST_COMMAND = Artifact(
    "Cloudburst Command", KeysCost(Count(CREATURE.of(SKYBORN).where(FLANK)), OPPONENT), traits="location"
)
FLIP_STALLARD = Creature(
    "Flip Stallard", Cannot(Happening(events.RESOLVES_DESTROYED, card=ENEMY_CREATURE)), power=4, traits="raptrix"
)
HAN_PEREGRINE = Creature(
    "Han Peregrine",
    FightOrReap(May(Exalt(THIS)).if_you_do(Heal(ALL, a(CREATURE.where(DAMAGED))).then(MoveToFlank(IT)))),
    power=6,
    traits="dinosaur stormkin",
)
MAQUI_EXPEDITION = Action("Maqui Expedition", Play(TakeControl(a(ENEMY_CREATURE.where(FLANK)))))
RAZORS_GAMBIT = Artifact(
    "Razor’s Gambit",
    Act(Repeat(ReadyAndFight(a(FRIENDLY_CREATURE.of(SKYBORN))), has_key("blue", YOU), once=True)),
    traits="item",
    enhance=(HOUSE_ICON, HOUSE_ICON),
)
RECREATIONAL_JETTISON = Action(
    "Recreational Jettison",
    Play(Repeat(Discard(a(HAND_CARD)).then(ResolveIcons(IT)), has_key("yellow"), once=True)),
    aember=1,
)
REFINED_ADHESIVE = Upgrade(
    "Refined Adhesive", Instead(discards_from_hand(A_PLAYER), Reveal(IT).then(PutUnder(IT, HOST)))
)
UNIVERSAL_WELCOME = Action("Universal Welcome", Play(TakeControl(a(ENEMY_CREATURE.where(CENTER)))))
VISCOUNT_OF_AERYS = Creature(
    "Viscount of Aerys",
    While(has_key("yellow", YOU), Enters("stunned", ENEMY_CREATURE)),
    Play(If(has_key("yellow", YOU), Stun(each(ENEMY_CREATURE)))),
    power=2,
    traits="adagion artisan",
)
AEMBER_AIRHART = Creature(
    "Æmber Airhart", FightOrReap(ShuffleIn(THIS)), power=2, armor=1, traits="getrookya pilot", aember=1
)
EDGE_OF_THE_WORLD = Action("Edge of the World", Play(MoveToFlank(a(CREATURE)).then(Steal(1))))
NAVIGATOR_KETARR = Creature(
    "Navigator Ketarr", Reap(If(Is(THIS, FLANK), Draw(2).then(Archive(a(HAND_CARD))))), power=3, traits="j'reen"
)
PIRATE_CHAMPION = Creature("Pirate Champion", TAUNT, Fight(May(MoveToFlank(THIS))), power=6, traits="stormkin")
RED_SKIES = Action(
    "Red Skies", Play(Repeat(MoveToFlank(a(FRIENDLY_CREATURE.of(SKYBORN))).then(Ready(IT)), has_key("red"), once=True))
)
SILVER_LININGS = Action("Silver Linings", Play(Gain(Variety("house", FRIENDLY_CREATURE.where(FLANK)))), aember=1)
AGAINST_ALL_FLAGS = Action(
    "Against All Flags", Play(If(InCommon("house", CREATURE.where(FLANK)), Steal(2), otherwise=Steal(1))), aember=1
)
PROP_DUSTING = Action("Prop Dusting", Play(Destroy(a(ENEMY_CREATURE.where(FLANK)))))
SKULKING_SABOTEURS = Creature(
    "Skulking Saboteurs",
    ELUSIVE,
    Reap(
        If(has_key("red", YOU), Destroy(a(ENEMY_CREATURE))).then(
            If(has_key("yellow", YOU), Destroy(a(ENEMY_ARTIFACT))), If(has_key("blue", YOU), Destroy(a(ENEMY_UPGRADE)))
        )
    ),
    power=2,
    traits="stormkin",
)
_FRIENDLY_FLANKS_CAPTURE = Capture(2, by=each(FRIENDLY_CREATURE.where(FLANK)))
AERO_OFORE = Creature(
    "Aero O’Fore",
    While(Is(THIS, CENTER), gets(Reap(May(Rearrange(YOU, but=THIS)).then(_FRIENDLY_FLANKS_CAPTURE)))),
    power=5,
    traits="leader stormkin",
)
BLACK_TEMPEST = Creature(
    "Black Tempest",
    hazardous(2),
    Fight(If(keys_of().exactly(0), Steal(3), otherwise=Steal(2))),
    power=5,
    armor=2,
    traits="ship",
)
LEY_EARL_OF_HURL = Creature(
    "Ley, Earl of Hurl",
    While(Not(Is(THIS, FLANK)), gets(DestroyedInstead(Heal(ALL).then(Exhaust(THIS), Ward(THIS), MoveToFlank(THIS))))),
    power=4,
    armor=2,
    traits="human pilot",
)
NANTUCKET = Creature("Nantucket", DEPLOY, FightOrReap(Gain(Count(NEIGHBOR.of(SKYBORN)))), power=4, traits="ship")
NOMADIC_INSIGHT = Action("Nomadic Insight", Play(Capture(1, by=each(FRIENDLY_CREATURE.where(FLANK)))), aember=1)
TREASURE_ISLAND = Artifact(
    "Treasure Island",
    Gives(each(FRIENDLY_CREATURE.of(SKYBORN)), Reap(MoveAember(1, YOU, to=GIVER))),
    HoldsKeyAember(),
    traits="location",
)
FREEDOM_TO_BE = Action("Freedom to Be", Play(Forge(4, less=Count(CREATURE.of(SKYBORN).where(FLANK)))))
REDLINE_ROTATION = Action(
    "Redline Rotation", Play(If(aember_of(OPPONENT).at_least(7), Steal(aember_of(OPPONENT).share(2)))), aember=1
)
_THAT_NEIGHBOR = Chosen("that neighbor")
_BROADSIDE = Choose(a(NEIGHBOR).called(_THAT_NEIGHBOR)).then(Deal(power_of(_THAT_NEIGHBOR), to=a(ENEMY_CREATURE)))
ROSE_OF_SHARON = Creature(
    "Rose of Sharon",
    DEPLOY,
    ELUSIVE,
    Act(Repeat(_BROADSIDE, has_key("red", YOU), once=True)),
    power=3,
    armor=1,
    traits="ship",
)
SHAE_CLOUDKICKER = Creature(
    "Shae “Cloudkicker”", PlayOrReap(SwapWith(a(FRIENDLY_CREATURE.other()))), power=2, traits="elf"
)
THIRD_OF_CLIFF = Creature(
    "Third of Cliff",
    ELUSIVE,
    Act(If(has_key("red", YOU), Destroy(each(ENEMY_CREATURE.where(FLANK))), Destroy(a(ENEMY_CREATURE.where(FLANK))))),
    power=2,
    traits="elf assassin",
)
TRANSMUTING_LIFT = Upgrade("Transmuting Lift", host_gets(Reap(May(MoveInLine(THIS)))), aember=1)
BOMB_ARANG = Action(
    "Bomb-arang",
    Play(Deal(3, to=a(ENEMY_CREATURE)).if_it_destroys(otherwise=Deal(1, to=a(FRIENDLY_CREATURE)))),
    aember=1,
)
BOSUN_CREEN = Creature(
    "Bosun Creen", Scrap(MoveToFlank(a(CREATURE))), power=3, traits="halyard recruiter", enhance=(HOUSE_ICON,)
)
BUX_BASTIAN = Creature(
    "Bux Bastian",
    Scrap(Exalt(a(ENEMY_CREATURE.where(FLANK)))),
    power=3,
    traits="halyard human",
    enhance=(AEMBER_ICON, DAMAGE_ICON),
)
CHANDLER_ANOUK = Creature(
    "Chandler Anouk", Gives(each(FRIENDLY_CREATURE.where(FLANK)), (Armor(2), TAUNT)), power=3, traits="cirrus merchant"
)
INDIGO_HALYARD = Creature(
    "Indigo Halyard",
    While(has_key("blue", YOU), gets(Reap(ReadyAndFight(a(FRIENDLY_CREATURE.other()))))),
    While(has_key("blue", OPPONENT), Gives(each(NEIGHBOR), TAUNT)),
    power=5,
    traits="human halyard",
)
RAIDING_PARTY = Creature(
    "Raiding Party", Fight(If(KEYS_OF_ONE_COLOUR, Steal(2), otherwise=Steal(1))), power=4, traits="stormkin"
)
SAFE_PORT = Action(
    "Safe Port",
    Play(
        If(has_key("yellow", YOU), Capture(2, by=a(FRIENDLY_CREATURE))).then(If(has_key("yellow", OPPONENT), Steal(1)))
    ),
    aember=1,
)
SCALAWAG_FINN = Creature("Scalawag Finn", Fight(Heal(3)), power=6, traits="hunter raptrix")
SEEKER_MISSILES = Action(
    "Seeker Missiles", Play(ForEach(Count(CREATURE.of(SKYBORN).where(FLANK)), Deal(2, to=a(CREATURE)))), aember=1
)
EFFICIENT_AEMBER_BURNER = Upgrade(
    "Efficient Æmber Burner", host_gets(KeysCost(aember_on().times(-1), OPPONENT)), host_gets(Reap(Exalt(THIS)))
)
FLINTS_LEGEND = Action(
    "Flint’s Legend", Play(MoveAember(1, OPPONENT, to=a(CARD.where(Named("Treasure Island"))))), aember=1
)
_FLINTS = NamedOneOf(("Flint’s Legend", "Flint’s Stash", "Treasure Island"))
FLINTS_MAP = Artifact("Flint’s Map", Omni(Search(CARD.in_((DECK, DISCARD)).where(_FLINTS), Archive(IT))), traits="item")
FLINTS_STASH = Artifact("Flint’s Stash", Gives(each(CREATURE.where(FLANK)), Destroyed(Gain(2))), traits="treasure")
LATERAL_THRUSTERS = Upgrade("Lateral Thrusters", host_gets(at_start_of_turn(YOU, May(Rearrange(YOU)))), aember=1)
TORPEFYING_HARPOON = Upgrade(
    "Torpefying Harpoon", host_gets(at_end_of_turn(YOU, If(Not(Is(THIS, FLANK)), Destroy(THIS)))), aember=1
)
SHARD_OF_COURAGE = Artifact(
    "Shard of Courage", Act(ForEach(SHARDS, ReadyAndFight(a(FRIENDLY_CREATURE)))), traits="item shard"
)
