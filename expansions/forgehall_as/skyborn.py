"""House Skyborn."""

from forgehall_keyforge.words import *

from .houses import SKYBORN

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
