"""House Redemption."""

from forgehall_keyforge.words import *
from forgehall_mm.mutants import MUTANT
from forgehall_woe.exchanges import outpost
from forgehall_woe.tokens import MAKE_TOKEN, Token, token_then_archive_if

VAULT_OF_REDEMPTION = Artifact("Vault of Redemption", After(is_destroyed(MUTANT), Draw(1)), traits="location", aember=1)
REDEEMER_AMARA = Creature(
    "Redeemer Amara",
    After(is_destroyed(Either(ENEMY_CREATURE, CREATURE.of("mutant"))), MAKE_TOKEN),
    power=4,
    traits="priest mutant",
)
SACRED_DUTY = Upgrade("Sacred Duty", host_gets(Power(2), Fight(MAKE_TOKEN)), Play(Ready(HOST)), aember=1)
VINDICATION_OUTPOST = Artifact("Vindication Outpost", outpost(MAKE_TOKEN.then(ReadyAndFight(IT))), traits="location")
ADMIRABLE_NEOPHYTE = Creature(
    "Admirable Neophyte", Play(MAKE_TOKEN), power=2, armor=1, traits="mutant", enhance=(CAPTURE_ICON, DAMAGE_ICON)
)
INTREPID_EXEMPLAR = Creature(
    "Intrepid Exemplar", TAUNT, Fight(MAKE_TOKEN), Destroyed(MAKE_TOKEN), power=4, armor=2, traits="knight mutant"
)
STEADFAST_COMMITMENT = Action(
    "Steadfast Commitment", Play(ToDeck(Top(zone=DISCARD), bottom=True).then(MAKE_TOKEN)), aember=1
)
SWIFT_INDUCTION = Action("Swift Induction", token_then_archive_if(any_exists(MUTANT.next_to(THAT_CREATURE))))
ZEALOT = Token("Zealot", assault(2), power=1, traits="mutant")
GUARDIAN = Token("Guardian", power=1, armor=2, traits="human knight")
PARAGON = Token("Paragon", While(any_exists(MUTANT), Enters("enraged")), power=5, armor=1, traits="knight")
SENTINEL = Token(
    "Sentinel",
    Act(Choose(a(ENEMY_CREATURE)).then(If(Is(IT, STUNNED), Destroy(IT), otherwise=Stun(IT)))),
    power=2,
    traits="monk mutant",
)
