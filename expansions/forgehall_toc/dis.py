"""House Dis."""

from forgehall_keyforge.words import *
from forgehall_woe.tokens import FRIENDLY_TOKEN, MAKE_TOKEN, MakeTokens, Token, token_then_archive_if

CODEX_OF_TRUE_NAMES = Artifact(
    "Codex of True Names",
    Act(
        Destroy(THIS).if_you_do(
            ToHand(each(FRIENDLY_CREATURE.where(Named("Catena Fiend")))).then(
                ForEach(Count(CARD.this_way("returned")), ToHand(a(ENEMY_CREATURE)))
            )
        )
    ),
    traits="item",
)
BEYOND_ALL_DARKNESS = Action("Beyond All Darkness", Play(ThisTurn(After(is_destroyed(CREATURE), MAKE_TOKEN))), aember=1)
THE_AMASSER = Creature(
    "The Amasser", After(Happening(events.DRAWS, OPPONENT), MakeTokens(where="right")), power=4, traits="demon"
)
THE_FORSAKEN = Creature(
    "The Forsaken", After(discards_from_hand(OPPONENT), MakeTokens(where="left")), power=5, traits="demon"
)
GATE_WARDEN = Creature(
    "Gate Warden",
    While(any_exists(FRIENDLY_TOKEN), Cannot(reaps(ENEMY_CREATURE))),
    Play(MAKE_TOKEN),
    power=3,
    traits="demon",
)
HAVOC = Creature("Havoc", Play(MAKE_TOKEN), power=4, traits="demon", enhance=(DAMAGE_ICON, DAMAGE_ICON, DISCARD_ICON))
LEVY_OF_SOULS = Artifact(
    "Levy of Souls", Act(MAKE_TOKEN.then(OpponentsNextTurn(KeysCost(Count(FRIENDLY_TOKEN))))), traits="power", aember=1
)
UNBINDING = Action("Unbinding", token_then_archive_if(Times(is_destroyed(FRIENDLY_CREATURE)).at_least(1)))
CATENA_FIEND = Token("Catena Fiend", Fight(Steal(1).then(Deal(3, to=a(FRIENDLY_CREATURE)))), power=6, traits="demon")
FACET = Token("Facet", Destroyed(If(is_active(YOU), Gain(1))), power=1, traits="imp")
SNARE = Token("Snare", Destroyed(If(is_active(YOU), Lose(1, OPPONENT))), power=1, traits="imp")
THRALL = Token("Thrall", Destroyed(OPPONENT.does(Discard(Random(HAND_CARD)))), power=2, traits="human")
