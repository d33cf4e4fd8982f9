"""House Sanctum."""

from forgehall_keyforge.words import *

from .boons import TauntReachesFurther
from .damage import is_damaged_by
from .hybrids import hybrids_of
from .icons import resolves_icon
from .mutants import MUTANT, NON_MUTANT

PURIFIER_OF_SOULS = Creature(
    "Purifier of Souls",
    Cannot(Happening(events.RESOLVES_DESTROYED, card=CARD)),
    power=5,
    armor=2,
    traits="human priest",
)
BOOK_OF_MALEFACTION = Artifact(
    "Book of Malefaction",
    After(steals(OPPONENT), AddCounters(THAT_MUCH, kind="warrant")),
    Omni(RemoveCounters(1, kind="warrant").if_you_do(Purge(a(CREATURE)))),
    traits="item law",
    aember=1,
)
BRING_LOW = Action("Bring Low", Play(CaptureDivided(aember_of(OPPONENT).beyond(5))), aember=1, enhance=(CAPTURE_ICON,))
BURNING_GLARE = Action(
    "Burning Glare",
    Play(one_of(Stun(a(ENEMY_CREATURE)), Stun(each(ENEMY_CREATURE.of("mutant"))))),
    aember=1,
    enhance=(DAMAGE_ICON,),
)

HYBRIDS = hybrids_of(SANCTUM)
ARDENT_HERO = Creature(
    "Ardent Hero",
    TAUNT,
    Cannot(is_damaged_by(THIS, Either(MUTANT, CREATURE.where(power_at_least(5))))),
    power=4,
    traits="human knight",
)
BULL_WARK = Creature(
    "Bull-wark", assault(2), Gives(each(NEIGHBOR), assault(2)), power=4, armor=1, traits="mutant knight"
)
_CAPTURE = Capture(1, by=a(FRIENDLY_CREATURE))
COMMANDEER = Action("Commandeer", Play(ThisTurn(After(plays(YOU, CARD.other()), _CAPTURE))), aember=1)
FANGS_OF_GIZELHART = Action("Fangs of Gizelhart", Play(Purge(MostPowerful(CREATURE))), aember=1)
FONT_OF_THE_EYE = Artifact(
    "Font of the Eye", Omni(If(Times(is_destroyed(ENEMY_CREATURE)).at_least(1), _CAPTURE)), traits="location"
)
GENERAL_XALVADOR = Creature("General Xalvador", power=4, armor=2, traits="human knight", enhance=(CAPTURE_ICON,) * 2)
GIZELHARTS_ZEALOT = Creature("Gizelhart’s Zealot", Enters("ready"), Enters("enraged"), power=4, traits="human knight")
LIEUTENANT_GORVENAL = Creature(
    "Lieutenant Gorvenal", After(fights(FRIENDLY_CREATURE), Capture(1)), power=4, armor=1, traits="knight spirit"
)
SEEKER_OF_TRUTH = Creature(
    "Seeker of Truth", Fight(May(FightWith(a(FRIENDLY_CREATURE.non(SANCTUM))))), power=3, armor=1, traits="human"
)
SQUIRE_ALYS = Creature("Squire Alys", Play(Capture(2)), power=2, armor=2, traits="human")
AEMBERHEART = Artifact("Æmberheart", Act(Exalt(a(FRIENDLY_CREATURE)).then(Ward(IT), Heal(ALL, IT))), traits="item")
ANGRY_MOB = Creature(
    "Angry Mob",
    BeforeFight(May(DiscardUntil(CARD.where(Named("Angry Mob")))).if_you_do(ToHand(IT))),
    power=4,
    traits="human",
)
BALDRIC_THE_BOLD = Creature(
    "Baldric the Bold",
    BeforeFight(If(Is(FOE, MostPowerful(ENEMY_CREATURE)), Gain(2))),
    power=4,
    armor=2,
    traits="human knight",
)
BERINON = Creature(
    "Berinon", After(enters_play(MUTANT), Enrage(THIS)), Reap(Capture(2)), power=5, armor=2, traits="knight spirit"
)
GIZELHARTS_STANDARD = Artifact(
    "Gizelhart’s Standard",
    Gives(each(FRIENDLY_CREATURE.where(WITH_AEMBER)), Armor(1)),
    Play(Exalt(a(FRIENDLY_CREATURE))),
    traits="item",
    aember=1,
)
_REPLACE = ITS_CONTROLLER.does(DiscardUntil(NON_MUTANT).if_you_do(PutIntoPlay(THAT_CARD, controller=None)))
PURIFY = Action("Purify", Play(Purge(a(MUTANT)).if_you_do(_REPLACE)), aember=1)
SCRIVENER_FAVIAN = Creature(
    "Scrivener Favian",
    Instead(resolves_icon(YOU, CAPTURE_ICON), Steal(1), optional=True),
    power=3,
    traits="mutant",
    enhance=(CAPTURE_ICON,) * 2,
)
CALL_TO_ACTION = Action("Call to Action", Play(Ready(each(FRIENDLY_CREATURE.of("knight")))))
GIZELHARTS_WRATH = Action("Gizelhart’s Wrath", Play(Destroy(each(MUTANT))), aember=1)
LADY_LOREENA = Creature("Lady Loreena", TAUNT, TauntReachesFurther(), power=6, armor=3, traits="knight spirit")
MAD_PROPHET_GIZELHART = Creature(
    "Mad Prophet Gizelhart",
    While(Is(THIS, CENTER), gets(Act(Heal(ALL, each(NON_MUTANT)).then(Gain(Count(CREATURE.this_way("healed"))))))),
    power=4,
    armor=3,
    traits="leader priest",
)
MASTER_OF_THE_GREY = Creature(
    "Master of the Grey", Cannot(resolves_icon(OPPONENT)), power=4, armor=1, traits="human monk"
)
