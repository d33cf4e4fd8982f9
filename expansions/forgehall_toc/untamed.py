"""House Untamed."""

from forgehall_dt.outcomes import Failing
from forgehall_keyforge.words import *
from forgehall_mm.icons import resolves_icon
from forgehall_woe.tokens import FRIENDLY_TOKEN, MAKE_TOKEN, MakeTokens, Token, token_then_archive_if

NIFFLE_SANCTUARY = Artifact(
    "Niffle Sanctuary",
    Act(
        MakeTokens(named="Niffle Brute").then(
            ThisTurn(Gives(each(CREATURE.where(Named("Niffle Brute"))), Fight(Gain(1))))
        )
    ),
    traits="niffle location",
)
HARLOCK = Creature(
    "Harlock", SKIRMISH, Fight(If(Times(is_destroyed(FOE)).at_least(1), MAKE_TOKEN)), power=3, traits="elf ranger"
)
KHARISMA = Creature(
    "Kharisma",
    ELUSIVE,
    Reap(ToHand(a(FRIENDLY_CREATURE.other())).if_you_do(MAKE_TOKEN)),
    power=3,
    traits="human ranger",
)
UMWAS = Creature("Umwas", Play(MAKE_TOKEN.then(AddCounters(1, each(FRIENDLY_TOKEN)))), power=4, traits="beast")
MASSING_AT_MIDNIGHT = Action("Massing at Midnight", Play(MakeTokens(3).then(Purge(THIS))))
SIGNAL_FAERIE = Creature("Signal Faerie", PlayOrReap(MAKE_TOKEN), power=2, traits="faerie")
SURVIVAL_OF_THE_RICHEST = Action("Survival of the Richest", token_then_archive_if(YOU_ARE_RICHER))
WHIMSICAL_CONJUROR = Creature(
    "Whimsical Conjuror",
    Instead(resolves_icon(YOU, AEMBER_ICON), MAKE_TOKEN, optional=True),
    power=3,
    traits="human witch",
    enhance=(AEMBER_ICON, AEMBER_ICON),
)
NIFFLE_BRUTE = Token(
    "Niffle Brute",
    Destroyed(
        Failing(ToHand(a(DISCARDED_CARD.where(Named("Niffle Sanctuary")))), ToHand(a(DISCARDED_CARD.of("niffle"))))
    ),
    power=4,
    traits="beast niffle",
)
BRIAR_INSTAR = Token("Briar Instar", hazardous(2), power=2, traits="beast insect")
STEPPE_WOLF = Token(
    "Steppe Wolf", gets(Power(Count(FRIENDLY_CREATURE.other().of("wolf")))), power=1, traits="beast wolf"
)
TWILIGHT_PIXIE = Token("Twilight Pixie", Gives(each(NEIGHBOR.non("faerie")), Reap(Gain(1))), power=1, traits="faerie")
