"""The archon powers."""

from forgehall_as.houses import SKYBORN
from forgehall_keyforge.words import *
from forgehall_mm.icons import resolves_icon
from forgehall_wc.lines import MoveInLine
from forgehall_woe.piles import IN_DISCARD_PILE

from .mechanic import ArchonPower
from .rulings import GainDeploy, KeyColourCosts, NeedsAFourthKey, PlaysAsActiveHouse

TINKERER = ArchonPower("Tinkerer", KeysCost(-2, YOU), NeedsAFourthKey())
ARTIFICER = ArchonPower("Artificer", PlaysAsActiveHouse(ARTIFACT))
CHARISMATIC_INSPIRATION = ArchonPower("Charismatic Inspiration", Enters("ready", FRIENDLY_CREATURE.of("human")))
COMMANDING_PRESENCE = ArchonPower(
    "Commanding Presence", After(chooses(A_PLAYER, SAURIAN), Exalt(each(CREATURE.non("dinosaur"))))
)
CONTROL = ArchonPower(
    "Control", Instead(resolves_icon(YOU, AEMBER_ICON), Capture(1, by=a(FRIENDLY_CREATURE)), optional=True)
)
CONTROLING_EXPERTISE = ArchonPower(
    "Controling Expertise",
    KeyColourCosts("yellow", 1),
    While(has_key("yellow", YOU), MayPlay(CARD.non(ACTIVE_HOUSE), times=1)),
)
DELUGE_OF_POWER = ArchonPower("Deluge of Power", Gives(each(FRIENDLY_ARTIFACT), Act(Gain(2).then(Archive(THIS)))))
DEMONIC_WRATH = ArchonPower("Demonic Wrath", Gives(each(FRIENDLY_CREATURE.of(DIS)), Reap(Deal(1, to=a(CREATURE)))))
DIVINE_SPARK = ArchonPower("Divine Spark", After(chooses(A_PLAYER, SANCTUM), Gain(2)))
FIGHTING_EXPERTISE = ArchonPower(
    "Fighting Expertise",
    KeyColourCosts("red", 1),
    While(has_key("red", YOU), Gives(each(FRIENDLY_CREATURE), Fight(Steal(1)))),
)
FORGEMASTER = ArchonPower(
    "Forgemaster",
    KeysCost(-1),
    After(Happening(events.FORGE_STEP), If(Times(forges(THAT_PLAYER)).at_least(1), THAT_PLAYER.does(May(Forge())))),
)
LIBRARIAN = ArchonPower("Librarian", Instead(resolves_icon(YOU), Archive(a(HAND_CARD)), optional=True))
MASTER_PLANNER = ArchonPower("Master Planner", After(chooses(A_PLAYER, MARS), Archive(Top(2))))
MASTER_STRATEGIST = ArchonPower(
    "Master Strategist",
    GainDeploy(FRIENDLY_CREATURE.of(SKYBORN)),
    Gives(each(FRIENDLY_CREATURE.of(SKYBORN)), FightOrReap(May(MoveInLine(THIS)))),
)
NATURES_GUARDIAN = ArchonPower("Nature's Guardian", After(chooses(A_PLAYER, UNTAMED), Draw(2)))
NATURES_STRENGTH = ArchonPower("Nature's Strength", Gives(each(FRIENDLY_CREATURE.of("beast")), VERSATILE))
NOBLE_BLOOD = ArchonPower("Noble Blood", After(plays(YOU, CREATURE.of("knight")), Gain(1)))
OPTIMIZER = ArchonPower("Optimizer", at_start_of_turn(YOU, Purge(a(DISCARDED_CARD))))
OVERCHARGED = ArchonPower(
    "Overcharged",
    Cannot(Happening(events.MULLIGANS, YOU)),
    After(
        Happening(events.DRAWS_OPENING_HAND, YOU),
        Search(CARD.in_(DECK), Reveal(THEM).then(Archive(THEM, merely_put=True)), 3),
    ),
)
PROGENITOR_OF_GIANTS = ArchonPower("Progenitor of Giants", Gives(each(FRIENDLY_CREATURE.of(BROBNAR)), Fight(Gain(1))))
RAGE = ArchonPower("Rage", After(resolves_icon(YOU), Deal(1, to=a(CREATURE))))
REDEEMER = ArchonPower("Redeemer", Gives(each(FRIENDLY_CREATURE.of("mutant")), Destroyed(Draw(1))))
SCHEMER = ArchonPower("Schemer", Gives(each(FRIENDLY_CREATURE.where(FLANK)), (ELUSIVE, SKIRMISH, TAUNT)))
SCHEMING_EXPERTISE = ArchonPower(
    "Scheming Expertise", KeyColourCosts("blue", 1), While(has_key("blue", YOU), HandSize(2))
)
_ARCHIVE_COPIES = Search(CARD.in_(DECK).where(Sharing("name", CHOSEN)), Archive(THEM, merely_put=True), ALL)
SIGNATURE_MOVE = ArchonPower(
    "Signature Move", After(Happening(events.SETS_UP, YOU), Choose(a(ACTION_CARD.in_(DECK))).then(_ARCHIVE_COPIES))
)
STASIS_FIELD = ArchonPower("Stasis Field", at_start_of_turn(YOU, May(Exhaust(a(ENEMY_CREATURE)))))
THIEVERY = ArchonPower(
    "Thievery",
    While(is_active(), After(discards_from_hand(YOU), If(Is(IT, IN_DISCARD_PILE), May(Purge(IT)).if_you_do(Steal(1))))),
)
WARDEN_OF_THE_CRUCIBLE = ArchonPower(
    "Warden of the Crucible", Gives(each(FRIENDLY_CREATURE), Act(Deal(4, to=a(CREATURE))))
)
