"""House Mars."""

from forgehall_keyforge.words import *

PSYCHIC_HAZE = Artifact(
    "Psychic Haze",
    Cannot(attacks(CREATURE.where(ENRAGED), FRIENDLY_CREATURE.of(MARS))),
    Act(Enrage(each(ENEMY_CREATURE))),
    traits="power",
)
THE_BODY_SNATCHERS = Action(
    "The Body Snatchers",
    Play(ThisTurn(Gives(each(ENEMY_CREATURE), DestroyedInstead(Heal(ALL).then(TakeControl(THIS, OPPONENT)))))),
)
URXYM_THE_DIPLOMAT = Creature(
    "Urxym the “Diplomat”",
    ELUSIVE,
    Reap(Lose(ALL).then(ForEach(SoMuch("Æmber lost"), Destroy(a(ENEMY_CREATURE.non(MARS)))))),
    power=2,
    traits="martian politician",
)
THE_RED_DEATH = Creature(
    "The Red Death",
    While(Not(haunted()), Cannot(readies(THIS))),
    Fight(Gain(1).then(Draw(1))),
    power=12,
    traits="beast",
    enhance=(DAMAGE_ICON, DISCARD_ICON, DISCARD_ICON),
)
