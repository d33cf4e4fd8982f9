"""House Skyborn."""

from forgehall_as.houses import SKYBORN
from forgehall_keyforge.words import *

from . import SET
from .mechanic import ENTRENCH, OVERWHELMED, POWER_ICON, THIS_IS_EXHAUSTED

__getattr__ = SET.reprints(__name__)

AVIATRIX_VIRTUOSA = Creature(
    "Aviatrix Virtuosa", DEPLOY, Play(Exhaust(each(CREATURE.where(Non(FLANK))))), power=3, traits="alien halyard"
)
FORGED_BOLT = Action("Forged Bolt", Play(Deal(keys_of(EACH_PLAYER), to=each(CREATURE))), aember=1)
MALFORGE = Creature(
    "Malforge",
    TREACHERY,
    VERSATILE,
    Cannot(forges(YOU)),
    at_end_of_turn(YOU, Deal(2, to=THIS)),
    power=5,
    traits="beast cyborg",
)
ZOMOK = Gigantic(
    "Zomok",
    jointly(IGNORES_TAUNT, IGNORES_ELUSIVE, IGNORES_POISON, IGNORES_HAZARDOUS, IGNORES_INVULNERABLE),
    Fight(ForEach(keys_of(EACH_PLAYER), Deal(2, to=a(CREATURE)))),
    power=16,
    armor=2,
    traits="beast cyborg",
)
CABOCHON = Creature(
    "Cabochon",
    ENTRENCH,
    at_start_of_turn(YOU, If(THIS_IS_EXHAUSTED, Gain(Count(FRIENDLY_CREATURE.of(SKYBORN).where(FLANK))))),
    power=3,
    traits="halyard cyborg",
)
EMBERED_PURSE = Action("Embered Purse", Play(Steal(Count(CREATURE.where(READY).of(SKYBORN)))))
GILT_EM_GOOD = Action(
    "Gilt ’Em Good",
    Play(Repeat(Capture(1, by=each(FRIENDLY_CREATURE.where(FLANK))), has_key("yellow"), once=True)),
    id="gilt--em-good",
)
HANNIBALS_MARK = Action(
    "Hannibal’s Mark",
    Play(TakeControl(a(ENEMY_CREATURE.where(FLANK))).then(AddCounters(3, IT), while_yours(BelongsTo(SKYBORN)))),
    aember=1,
)
TUR_BO_PROP = Creature(
    "Tur-bo-prop", Reap(If(has_key("blue"), Draw(2), otherwise=Draw(1))), power=4, armor=1, traits="robot halyard"
)
TY_LOURD = Creature("Ty Lourd", After(discards_from_hand(OPPONENT), Gain(1)), power=3, traits="human halyard")
BARREL_ROLL = Action("Barrel Roll", Play(MoveToFlank(a(CREATURE)).then(Exhaust(IT))), aember=1)
BLOODWING = Creature(
    "Bloodwing",
    FightOrReap(AddCounters(1, each(FRIENDLY_CREATURE.where(FLANK)))),
    power=2,
    traits="beast",
    enhance=(CAPTURE_ICON, POWER_ICON, POWER_ICON),
)
COLD_ROPES = Action(
    "Cold Ropes",
    Play(
        If(
            OVERWHELMED,
            ToDeck(a(ENEMY_CREATURE), bottom=True),
            otherwise=MoveToFlank(a(ENEMY_CREATURE)).then(Exhaust(IT)),
        )
    ),
    aember=1,
)
DEEP_BLUE_BRYN = Creature(
    "Deep Blue Bryn", Fight(Steal(1).then(If(has_key("blue"), Ward(THIS)))), power=4, traits="human cyborg"
)
JEEN_PEARY = Creature("Jeen Peary", Reap(If(Is(THIS, FLANK), Steal(1))), power=4, traits="cyborg stormkin")
JUMP_START = Action("Jump Start", Play(Repeat(ReadyAndUse(a(FRIENDLY_CREATURE.where(FLANK))), OVERWHELMED, once=True)))
LEFTENANT_CHARS = Creature(
    "Leftenant Chars", Fight(If(OVERWHELMED, Steal(2), otherwise=Capture(1))), power=5, traits="human stormkin"
)
REMMI_HOUND = Creature(
    "Remmi Hound",
    ENTRENCH,
    While(THIS_IS_EXHAUSTED, Gives(each(FRIENDLY_CREATURE.where(FLANK)), Power(4))),
    power=3,
    traits="dinosaur halyard",
)
RUBY_RACKHAM = Creature(
    "Ruby Rackham",
    Fight(
        If(
            has_key("red"),
            Deal(4, to=each(ENEMY_CREATURE.where(FLANK))),
            otherwise=Deal(1, to=each(ENEMY_CREATURE.where(FLANK))),
        )
    ),
    power=3,
    armor=1,
    traits="human stormkin",
)
