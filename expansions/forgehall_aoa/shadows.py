"""House Shadows."""

from forgehall_keyforge.words import *

RIGGED_LOTTERY = Action(
    "Rigged Lottery",
    Play(EACH_PLAYER.does(Discard(Top(5)).then(Gain(Count(CARD.of(SHADOWS).this_way("discarded")))))),
    aember=1,
)
SACK_OF_COINS = Action("Sack of Coins", Play(ForEach(aember_of(YOU), Deal(1, to=a(CREATURE)))), aember=1)
SCOWLY_CAPER = Creature(
    "Scowly Caper",
    SKIRMISH,
    TREACHERY,
    VERSATILE,
    at_end_of_turn(YOU, Destroy(a(NEIGHBOR))),
    power=2,
    traits="elf thief",
)
BONEROT_VENOM = Upgrade("Bonerot Venom", After(is_used(HOST), Deal(2, to=IT)), aember=1)
MURKENS = Creature(
    "Murkens",
    Play(one_of(PlayCard(Random(CARD.in_(ARCHIVES, OPPONENT))), PlayCard(Top(holder=OPPONENT)))),
    power=2,
    traits="thief elf",
)
PERPLEXING_SOPHISTRY = Action(
    "Perplexing Sophistry",
    Play(If(YOU_ARE_RICHER, OPPONENT.does(Discard(Random(HAND_CARD))).then(YOU.does(Draw(1))))),
    aember=1,
)
LIFE_FOR_A_LIFE = Action(
    "Life for a Life", Play(Destroy(a(FRIENDLY_CREATURE)).if_you_do(Deal(6, to=a(CREATURE)))), aember=1
)
THROWING_STARS = Action(
    "Throwing Stars", Play(Deal(1, to=up_to(3, CREATURE)).then(Gain(Count(CREATURE.this_way("destroyed")))))
)
