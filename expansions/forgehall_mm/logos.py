"""House Logos."""

from forgehall_keyforge.words import *
from forgehall_wc.forms import AsCreature

from .words import LikenessOf

_HAS_EVEN_AEMBER = PlayerIs(OPPONENT, "have an even amount of Æmber", lambda scene, player: player.aember % 2 == 0)

CYBER_CLONE = Creature(
    "Cyber-Clone",
    Play(Purge(a(CREATURE.other())).if_you_do(WhileInPlay(gets(LikenessOf(THAT_CREATURE))))),
    power=1,
    traits="mutant",
)
EVEN_IVAN = Creature("Even Ivan", Act(If(_HAS_EVEN_AEMBER, Steal(1))), power=4, traits="mutant scientist")
ODD_CLAWDE = Creature("Odd Clawde", Act(If(Not(_HAS_EVEN_AEMBER), Steal(1))), power=5, traits="mutant scientist")
ANIMATOR = Artifact(
    "Animator",
    Act(Choose(a(ARTIFACT)).then(ThisTurn(Gives(IT, (AsCreature(3), BelongsTo(ACTIVE_HOUSE)))))),
    traits="item",
)
