"""House Untamed."""

from forgehall_aoa.damage import damage_on
from forgehall_aoa.piles import UNDER_THIS
from forgehall_keyforge.words import *
from forgehall_wc.piles import PURGED_CARDS

from .counters import Cleanse
from .haunting import EACH_HAUNTED_PLAYER, REVENANT
from .piles import IN_ANY_DISCARD, RESHUFFLE, reshuffles
from .turns import curse

_WITCH = FRIENDLY_CREATURE.other().of("witch")
FLYING_BROOMSTICK = Upgrade(
    "Flying Broomstick",
    host_gets(ELUSIVE, Reap(Heal(ALL, a(CREATURE)).then(MoveAember(ALL, IT, to=SUPPLY), Cleanse(IT)))),
    aember=1,
)
JERVI = Creature(
    "Jervi",
    ELUSIVE,
    Reap(Search(CARD.in_(DECK), ToHand(IT))),
    Scrap(Archive(a(DISCARDED_CARD))),
    power=3,
    traits="human witch",
)
CAME_BACK_WRONG = Action(
    "Came Back Wrong", Play(PlayCard(a(CREATURE.in_(DISCARD))).if_you_do(BecomeUpgrade(host_gets(Power(-2), POISON))))
)
LOYAL_PACKMATE = Creature(
    "Loyal Packmate",
    TAUNT,
    Cannot(attacks(ENEMY_CREATURE, FRIENDLY_CREATURE.where(Non(WithKeyword(TAUNT))))),
    power=6,
    traits="beast",
)
AEMBERFLY = Creature(
    "Æmberfly", ELUSIVE, SKIRMISH, Fight(Capture(1)), Reap(MoveAember(1, THIS)), power=2, traits="insect"
)
INVIGORATING_SHOWER = Action(
    "Invigorating Shower",
    Play(ChooseHouse().then(ShuffleIn(each(DISCARDED_CARD.of(THAT_HOUSE))))),
    enhance=(DRAW_ICON, DISCARD_ICON),
)
WARFALINE = Creature("Warfaline", PlayOrFight(ShuffleIn(Top(5, DISCARD, A_PLAYER))), power=3, traits="cat beast")
CHOKING_IVY = Action("Choking Ivy", Play(Repeat(Destroy(least_powerful(CREATURE, ALL)), Not(haunted()), once=True)))
CURSE_OF_FERTILITY = curse("Curse of Fertility", If(Times(plays(YOU, CREATURE)).exactly(0), OPPONENT.does(Gain(1))))
DARK_HEART_OF_THE_FOREST = Artifact(
    "Dark Heart of the Forest", Skips(EACH_HAUNTED_PLAYER, events.FORGE_STEP), traits="location", aember=1
)
FORGOTTEN_GUARDIAN = Creature(
    "Forgotten Guardian", Play(Purge(a(IN_ANY_DISCARD))), Scrap(ShuffleIn(a(PURGED_CARDS))), power=5, traits="elemental"
)
SABIRA_THE_MEDIUM = Creature("Sabira the Medium", After(reshuffles(YOU), Gain(3)), power=4, traits="human witch")
THE_WITCHING_HOUR = Action("The Witching Hour", Play(ToHand(each(CREATURE.of("witch").in_(DISCARD)))))
WITCH_QUEEN = Creature(
    "Witch Queen",
    Enters("ready", _WITCH),
    While(Is(THIS, CENTER), Gives(each(_WITCH), (SKIRMISH, ELUSIVE, POISON, Destroyed(ToHand(THIS))))),
    power=4,
    traits="leader human witch",
)
CAULDRON = Artifact(
    "Cauldron",
    Omni(
        PutUnder(Top(), face_up=True).then(
            If(Count(UNDER_THIS).at_least(3), OneAtATime(each(UNDER_THIS), PlayCard(IT), order_matters=True))
        )
    ),
    traits="item",
)
GHOST_TREE = Creature(
    "Ghost Tree", While(haunted(), gets(DEALS_NO_FIGHT_DAMAGE)), Scrap(Discard(Top(5))), power=10, traits="tree"
)
NARL_GIBBUS = Creature(
    "Narl Gibbus",
    While(Is(THIS, ENRAGED), gets(SKIRMISH, splash_attack(3))),
    PlayOrReap(Enrage(THIS)),
    power=3,
    traits="human",
)
ROTFEAST = Action("Rotfeast", Play(ThisTurn(After(is_damaged(CREATURE), Gain(1)))), aember=1)
TILL_THE_EARTH = Action(
    "Till the Earth", Play(EACH_PLAYER.does(RESHUFFLE)), enhance=(AEMBER_ICON, AEMBER_ICON, DISCARD_ICON)
)
WEREWOLF_CURSE = Upgrade(
    "Werewolf Curse", host_gets(splash_attack(3), Fight(Archive(GIVER))), Play(Enrage(HOST)), aember=1
)
BLERNEAN_HYDRA = Creature(
    "Blernean Hydra",
    gets(splash_attack(damage_on())),
    power=5,
    traits="beast",
    enhance=(DAMAGE_ICON, DAMAGE_ICON, DAMAGE_ICON),
)
BOG_SPITTER = Creature(
    "Bog Spitter",
    SKIRMISH,
    Fight(Discard(Random(CARD.in_(HAND, A_PLAYER)))),
    Scrap(If(aember_of(OPPONENT).at_least(6), Steal(1))),
    power=3,
    traits="beast",
)
GRAVE_PIXIE = Creature("Grave Pixie", REVENANT, power=1, traits="faerie", aember=1)
HAUNTING_WITCH = Creature(
    "Haunting Witch", After(plays(YOU, CREATURE), If(haunted(), Gain(1))), power=3, traits="human witch"
)
LOST_IN_THE_WILD = Action(
    "Lost in the Wild", Play(Repeat(ShuffleIn(each(CREATURE.where(FLANK))), haunted(), once=True)), aember=1
)
SKELETAL_MURMOOK = Creature("Skeletal Murmook", While(haunted(), KeysCost(2, OPPONENT)), power=3, traits="beast")
SPOO_KEY_CHARGE = Action("Spoo-key Charge", Play(If(haunted(), Forge()).then(RESHUFFLE)))
THE_CIRCLE_OF_LIFE = Action("The Circle of Life", Play(EACH_HAUNTED_PLAYER.does(Gain(2))), aember=1)
WITCH_OF_THE_SPORE = Creature(
    "Witch of the Spore", POISON, Scrap(Deal(3, to=a(ENEMY_CREATURE))), power=4, traits="human witch"
)
AEMBER_STORM = Action("Æmber Storm", Play(ForEach(aember_of(), Deal(1, to=a(ENEMY_CREATURE)))), aember=1)
