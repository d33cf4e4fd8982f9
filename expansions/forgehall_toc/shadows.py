"""House Shadows."""

from forgehall_keyforge.words import *
from forgehall_woe.exchanges import outpost
from forgehall_woe.tokens import FRIENDLY_TOKEN, MAKE_TOKEN, MakeTokens, Token, token_then_archive_if

_STOOGE = FRIENDLY_CREATURE.where(Named("Stooge"))

THE_LONG_CON = Artifact(
    "The Long Con",
    Cannot(reaps(_STOOGE)),
    Act(
        MakeTokens(named="Stooge").then(
            Destroy(any_number(_STOOGE)),
            If(Count(CREATURE.this_way("destroyed")).at_least(6), Forge(free=True).then(Purge(THIS))),
        )
    ),
    traits="plan",
)
BIG_SAL = Creature("Big Sal", TAUNT, Play(MakeTokens(2)), power=6, traits="giant")
KYMOOR_OUTPOST = Artifact("Kymoor Outpost", outpost(Steal(1).then(MAKE_TOKEN)), traits="location")
RICH_SCORE = Action("Rich Score", Play(MAKE_TOKEN.then(Steal(Count(FRIENDLY_TOKEN).share(2, round_up=True)))))
COVER_OPERATION = Action("Cover Operation", Play(MAKE_TOKEN.then(Ready(IT))))
LURKING_HOB = Creature(
    "Lurking Hob", Reap(MAKE_TOKEN), power=3, traits="elf", enhance=(AEMBER_ICON, AEMBER_ICON, DAMAGE_ICON)
)
SLIPSHOT = Creature(
    "Slipshot", After(is_destroyed(NEIGHBOR), Ready(THIS)), Play(MAKE_TOKEN), power=3, traits="elf thief"
)
SNEAKY_FEATS = Action("Sneaky Feats", token_then_archive_if(Times(steals(YOU)).at_least(1)))
STOOGE = Token("Stooge", Act(If(Is(THIS, FLANK), MAKE_TOKEN)), power=1, traits="human")
CLEANER = Token("Cleaner", Act(Deal(3, to=a(CREATURE))), power=2, traits="assassin elf")
PROWLER = Token("Prowler", Reap(If(OPPONENT_IS_RICHER, Steal(1))), power=1, traits="elf thief")
YARDBIRD = Token(
    "Yardbird", ELUSIVE, BeforeFight(Ready(a(CREATURE.other().where(Named("Yardbird"))))), power=2, traits="elf thief"
)
