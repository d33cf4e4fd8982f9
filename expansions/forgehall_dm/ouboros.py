"""House Ouboros."""

from forgehall_keyforge.words import *

from . import SET
from .houses import OUBOROS
from .mechanic import ENTRENCH, OVERWHELMED, POWER_ICON, THIS_IS_EXHAUSTED
from .words import ForgedColours

__getattr__ = SET.reprints(__name__)

AGORIM = Creature(
    "Agorim", While(Is(THIS, CENTER), Gives(each(FRIENDLY_CREATURE), Power(5))), power=7, traits="dragon leader"
)
ASHWING_PROTOCOL = Action("Ashwing Protocol", Play(If(OVERWHELMED, Draw(3))), aember=1)
CHLORODOZE_VAPOR = Action(
    "Chlorodoze Vapor",
    Play(Deal(3, to=each(CREATURE)).then(ForEach(Count(CREATURE.this_way("destroyed")), Exhaust(a(CREATURE))))),
)
CYN_DYNASTY = Artifact(
    "Cyn Dynasty", KeysCost(2), After(forges(OPPONENT), Gain(2).then(Draw(4), Destroy(THIS))), traits="power"
)
DRAY_CONIS = Creature(
    "Dray Conis",
    ENTRENCH,
    at_start_of_turn(YOU, If(THIS_IS_EXHAUSTED, Destroy(each(CREATURE)))),
    power=5,
    traits="dragon",
)
GILDED_BURDEN = Action(
    "Gilded Burden", Play(ForEach(keys_of(OPPONENT), Capture(2, by=a(ENEMY_CREATURE), own_side=True))), aember=1
)
HOARDGOUGE = Upgrade(
    "Hoardgouge", host_gets(FightOrReap(If(OVERWHELMED, Gain(1).then(Deal(3, to=a(ENEMY_CREATURE)))))), aember=1
)
KULSHA = Gigantic(
    "Kulsha",
    KeysCost(keys_of(OPPONENT).times(2), OPPONENT),
    FightOrReap(Exhaust(up_to(3, CREATURE))),
    power=15,
    traits="dragon",
)
PRIME_AUTHORITY = Action(
    "Prime Authority",
    Play(
        whichever(Ready(a(CREATURE)), Exhaust(a(CREATURE))).then(
            If(Count(FRIENDLY_CREATURE.where(EXHAUSTED)).more_than(Count(ENEMY_CREATURE.where(EXHAUSTED))), Gain(2))
        )
    ),
)
SEDA_THE_SLEEPER = Creature(
    "Seda the Sleeper",
    While(THIS_IS_EXHAUSTED.and_(Is(THIS, FLANK)), gets(INVULNERABLE)),
    While(is_active(YOU), After(readies(THIS), May(Deal(2, to=THIS)).if_you_do(Exhaust(THIS)))),
    Play(Capture(6)),
    power=6,
    traits="dragon",
)
SLEEPWITHER = Action(
    "Sleepwither", Play(Destroy(a(CREATURE.of(OUBOROS))).if_you_do(Gain(2))), enhance=(HOUSE_ICON, HOUSE_ICON)
)
SPHERULAR_GEM = Artifact(
    "Spherular Gem", Act(Destroy(THIS).if_you_do(Gain(keys_of(EACH_PLAYER)))), traits="treasure", aember=1
)
TRANQUIL_REINER = Creature(
    "Tranquil Reiner",
    Cannot(readies_in_step(THIS)),
    FightOrReap(Ready(a(CREATURE.where(EXHAUSTED).non("dragon"))).if_you_do(Gain(3))),
    power=6,
    traits="dragon",
)
BASTIONCLAW = Creature("Bastionclaw", KeysCost(keys_of(OPPONENT).times(-1), YOU), power=4, armor=1, traits="dragon")
CASPART = Creature(
    "Caspart",
    ENTRENCH,
    at_end_of_turn(YOU, If(THIS_IS_EXHAUSTED, Exhaust(several(2, CREATURE.other())))),
    power=3,
    traits="dragon",
)
DRAGONS = Action("DRAGONS!!!", Play(ShuffleIn(any_number(CREATURE.of("dragon").in_(DISCARD)))), aember=1)
DOZE_WING = Action("Doze Wing", Play(Exhaust(each(CREATURE.non("dragon")))), aember=1)
GLITTERING_HORDE = Action("Glittering Horde", Play(Steal(ForgedColours())), aember=1)
NOXIOUS_IONOX = Creature(
    "Noxious Ionox",
    ENTRENCH,
    at_start_of_turn(YOU, If(THIS_IS_EXHAUSTED, Destroy(a(ENEMY_CREATURE)))),
    power=4,
    traits="dragon",
)
PARASITIC_CHARGE = Action("Parasitic Charge", Play(Forge(8, less=aember_of(OPPONENT)).if_you_do(Purge(THIS))))
VOLTASH_COILBREATH = Creature(
    "Voltash Coilbreath",
    Reap(Choose(a(ENEMY_ARTIFACT)).then(Use(CHOSEN), ToDeck(CHOSEN, bottom=True))),
    power=5,
    traits="dragon",
)
ZARTOO_THE_SWIFT = Creature(
    "Zartoo, the Swift", Reap(ReadyAndUse(a(FRIENDLY_CREATURE.non("dragon")))), power=5, traits="dragon"
)
ARCANE_RELIEF = Action("Arcane Relief", Play(ReadyAndUse(a(FRIENDLY_CREATURE.where(EXHAUSTED)))), aember=1)
CLAWCLOAK_SWIPE = Action(
    "Clawcloak Swipe", Play(If(OVERWHELMED, Capture(OPPONENTS_EXTRA_CREATURES, by=a(FRIENDLY_CREATURE)))), aember=1
)
DARING_DELT = Creature(
    "Daring Delt",
    Fight(Gain(Count(FRIENDLY_CREATURE.where(READY).of(ACTIVE_HOUSE)))),
    power=4,
    armor=1,
    traits="dragon",
)
HOARDING_THE_GOODS = Action(
    "Hoarding the Goods", Play(Capture(1, by=each(FRIENDLY_CREATURE.where(EXHAUSTED)))), aember=1
)
LEY_LINES = Action(
    "Ley Lines", Play(If(OVERWHELMED, Exhaust(each(CREATURE)), otherwise=Exhaust(a(CREATURE)))), aember=1
)
PIP_THE_PILFERER = Creature(
    "Pip the Pilferer",
    Play(If(keys_of(OPPONENT).more_than(keys_of(YOU)), Steal(2), otherwise=Capture(2))),
    power=2,
    traits="dragon",
)
RIA_BEVY_GRESS = Creature(
    "Ria Bevy Gress",
    FightOrReap(If(OVERWHELMED, Capture(counters_on(FRIENDLY_CREATURE)), otherwise=Capture(1))),
    power=2,
    armor=2,
    traits="dragon",
    enhance=(POWER_ICON,) * 3,
)
SHADOW_GLOOMCOIL = Creature(
    "Shadow Gloomcoil",
    TREACHERY,
    VERSATILE,
    After(is_used(FRIENDLY_CREATURE), Deal(1, to=each(FRIENDLY_CREATURE))),
    power=4,
    traits="dragon",
)
SNAPPER_DYN = Creature(
    "Snapper Dyn",
    ENTRENCH,
    at_end_of_turn(YOU, If(THIS_IS_EXHAUSTED, ForEach(aember_of(OPPONENT), Deal(1, to=a(ENEMY_CREATURE))))),
    power=3,
    traits="dragon",
)
SPARKSCHEME = Creature(
    "Sparkscheme",
    ENTRENCH,
    After(reaps(ENEMY_CREATURE), If(THIS_IS_EXHAUSTED, Draw(1))),
    power=3,
    armor=2,
    traits="dragon cyborg",
)
VANGUARD_WOUNDS = Action("Vanguard Wounds", Play(Deal(3, to=a(CREATURE)).if_it_destroys(Draw(1))))
