"""House Mars."""

from forgehall_keyforge.words import *

from . import SET
from .mechanic import ENTRENCH, OVERWHELMED, POWER_ICON, THIS_IS_EXHAUSTED

__getattr__ = SET.reprints(__name__)

EMPEROR_MEMROX = Creature(
    "Emperor Memrox",
    While(Is(THIS, CENTER), gets(INVULNERABLE)),
    Reap(Archive(a(HAND_CARD)).then(Gain(Count(ARCHIVED_CARD)))),
    power=5,
    traits="martian leader elder",
)
MARTIAN_PROPAGATION = Action(
    "Martian Propagation",
    Play(Destroy(each(FRIENDLY_CREATURE)).then(Draw(Count(CREATURE.this_way("destroyed")).times(2)))),
    aember=1,
)
MONSTER_ZERO = Gigantic(
    "Monster Zero",
    DEPLOY,
    Gives(each(NEIGHBOR), BelongsTo(MARS)),
    Play(AddCounters(HighestPower(FRIENDLY_CREATURE))),
    power=1,
    traits="beast experiment",
)
ZZYSZZS_COMPACTOR = Artifact(
    "Zzyszz’s Compactor", Act(ToDeck(a(CREATURE), bottom=True).if_you_do(AddCounters(2, a(CREATURE)))), traits="power"
)
ALL_ARE_MARS = Artifact("All Are Mars", Act(ReadyAndUse(a(FRIENDLY_CREATURE))), traits="power")
EDIFICE_FOR_MARS = Action(
    "Edifice for Mars", Play(Destroy(a(ARTIFACT.non(MARS))).if_you_do(May(Ready(a(FRIENDLY_CARD))))), aember=1
)
EMPOWERED_ZARK = Creature(
    "Empowered Zark",
    Fight(
        Capture(2).then(
            If(
                aember_on(THIS).at_least(3),
                May(MoveAember(3, THIS, to=SUPPLY).then(Ready(each(CREATURE.non("agent").of(MARS))))),
            )
        )
    ),
    power=3,
    armor=2,
    traits="martian agent",
)
GOLDEN_K1_TT13 = Creature(
    "Golden K1-TT13", ENTRENCH, While(THIS_IS_EXHAUSTED, Gives(each(NEIGHBOR), Reap(Gain(1)))), power=4, traits="beast"
)
KEY_DRAIN = Action(
    "Key Drain", Play(Discard(any_number(HAND_CARD)).then(Forge(9, less=Count(CARD.this_way("discarded"))))), aember=1
)
LYYLYUG = Creature(
    "lyylyug",
    ELUSIVE,
    Reap(Capture(1, by=least_powerful(ENEMY_CREATURE), own_side=True)),
    power=3,
    traits="martian elder",
)
AGENT_BUUFF = Creature(
    "Agent Buuff",
    Reap(If(OVERWHELMED, AddCounters(3, a(FRIENDLY_CREATURE)), otherwise=AddCounters(1, each(FRIENDLY_CREATURE)))),
    power=4,
    traits="martian agent",
)
ARBITER_VYYNX = Creature(
    "Arbiter Vyynx",
    Reap(Destroy(a(FRIENDLY_CREATURE.non(MARS))).if_you_do(TakeControl(a(ENEMY_CREATURE)))),
    power=3,
    traits="robot",
)
DIGITAL_MANIPULATION = Action(
    "Digital Manipulation",
    Play(
        Discard(Top(holder=OPPONENT)).then(If(Is(IT, CARD.non(MARS)), Capture(1, by=a(ENEMY_CREATURE), own_side=True)))
    ),
    aember=1,
)
KLYYHNUG = Creature(
    "Klyyhnug",
    Reap(May(RemoveCounters(ALL, a(CREATURE))).if_you_do(Archive(a(HAND_CARD)))),
    power=3,
    traits="martian soldier",
    enhance=(DAMAGE_ICON, POWER_ICON, POWER_ICON),
)
OPERATOR_OLLUYYG = Creature(
    "Operator Olluyyg", ENTRENCH, While(THIS_IS_EXHAUSTED, KeysCost(3, OPPONENT)), power=3, traits="martian elder"
)
PRODUCTIVE_TRASH = Action(
    "Productive Trash",
    Play(
        May(Discard(a(HAND_CARD.non(MARS)))).if_you_do(
            ForEach(icons_on(THAT_CARD), Capture(1, by=a(FRIENDLY_CREATURE)))
        )
    ),
)
REPLACEMENT_TARG = Creature(
    "Replacement Targ",
    DEPLOY,
    Play(ToHand(a(NEIGHBOR.non("soldier"))).if_you_do(Capture(2, by=MostPowerful(FRIENDLY_CREATURE)))),
    power=3,
    traits="martian soldier",
)
TRANSMUTATION = Action(
    "Transmutation",
    Play(
        AddCounters(2, a(CREATURE)).then(
            RemoveCounters(ALL, a(FRIENDLY_CREATURE), up_to=True), Capture(SoMuch("counter removed"), by=THAT_CREATURE)
        )
    ),
    aember=1,
)
UJKYYTR_PRIME = Creature(
    "Ujkyytr Prime",
    FightOrReap(If(OVERWHELMED, Stun(WithNeighbors(a(ENEMY_CREATURE))), otherwise=Stun(a(CREATURE)))),
    power=2,
    traits="martian soldier",
)
