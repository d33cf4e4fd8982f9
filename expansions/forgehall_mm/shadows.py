"""House Shadows."""

from forgehall_aoa.piles import StillInDeck
from forgehall_keyforge.words import *

from .hybrids import hybrids_of
from .mutants import FRIENDLY_MUTANT, MUTANT, NON_MUTANT

LUCKY_DICE = Artifact(
    "Lucky Dice",
    Omni(Destroy(THIS).then(OpponentsNextTurn(Cannot(is_damaged(FRIENDLY_CREATURE))))),
    traits="item",
    aember=1,
)
BORROW = Action("“Borrow”", Play(TakeControl(a(ENEMY_ARTIFACT)).then(while_yours(BelongsTo(SHADOWS)))), aember=1)
RECKLESS_RIZZO = Creature(
    "Reckless Rizzo", ELUSIVE, Act(Steal(2).then(UntilYourNextTurn(gets(Loses(ELUSIVE))))), power=1, traits="elf thief"
)

HYBRIDS = hybrids_of(SHADOWS)
BO_NITHING = Creature("Bo Nithing", Play(Steal(keys_of(OPPONENT))), power=2, traits="thief elf")
DARK_WAVE = Action("Dark Wave", Play(Deal(2, to=each(NON_MUTANT))), aember=1)
FRANCIS_THE_ECONOMIST = Creature(
    "Francis the “Economist”", SKIRMISH, Fight(EACH_PLAYER.does(Gain(1))), power=3, traits="thief elf"
)
LOOK_OVER_THERE = Action("Look Over There!", Play(Deal(2, to=a(CREATURE)).if_it_destroys(otherwise=Steal(1))))
MUTANT_CUTPURSE = Creature("Mutant Cutpurse", power=3, traits="mutant thief", enhance=(DAMAGE_ICON,) * 3)
OPPORTUNIST = Upgrade("Opportunist", host_gets(ELUSIVE), Play(Capture(1, by=HOST)), aember=1)
RAD_PENNY = Creature("Rad Penny", Play(Steal(1)), Destroyed(ShuffleIn(THIS)), power=1, traits="mutant thief")
SHOULDER_ID = Creature(
    "Shoulder Id",
    TAUNT,
    Cannot(fights(THIS)),
    Instead(Happening(events.DEALS_DAMAGE, card=THIS), Steal(1)),
    power=6,
    traits="specter",
)
SUBTLE_OTTO = Creature("Subtle Otto", Play(OPPONENT.does(Discard(Random(HAND_CARD)))), power=1, traits="mutant thief")
TEMPTING_OFFER = Action(
    "Tempting Offer",
    Play(ToHand(a(ENEMY_CREATURE)).if_you_do(OPPONENT.does(Gain(1)))),
    aember=1,
    enhance=(CAPTURE_ICON,),
)
VANDALIZE = Action(
    "Vandalize",
    Play(
        Look(Top(3, holder=OPPONENT)).then(
            Choose(THEM), Discard(a(StillInDeck("them", who=OPPONENT))), ToDeck(StillInDeck("the others", who=OPPONENT))
        )
    ),
    aember=1,
)
BOSS_ZAREK = Creature(
    "Boss Zarek",
    Gives(each(FRIENDLY_CREATURE.where(WITH_AEMBER)), ELUSIVE),
    power=3,
    traits="mutant thief",
    enhance=(CAPTURE_ICON,) * 3,
)
MIASMA_BOMB = Artifact(
    "Miasma Bomb",
    Act(Destroy(THIS).then(OpponentsNextTurn(Skips(OPPONENT, events.FORGE_STEP)))),
    traits="weapon",
    enhance=(DAMAGE_ICON,),
)
RANSACK = Action("Ransack", Play(Repeat(Steal(1).then(Discard(Top())), Is(THAT_CARD, CARD.of(SHADOWS)))))
SAFE_HOUSE = Artifact("Safe House", Act(Archive(a(FRIENDLY_CREATURE))), traits="location", aember=1)
THE_SHADOWSMITH = Creature("The Shadowsmith", Gives(each(MUTANT), ELUSIVE), power=3, traits="mutant thief")
DOOM_SIGIL = Artifact(
    "Doom Sigil",
    Gives(each(CREATURE), POISON),
    While(none_exists(CREATURE), gets(IS_DESTROYED_AT_ONCE)),
    traits="power",
)
JOHNNY_LONGFINGERS = Creature(
    "Johnny Longfingers", Gives(each(FRIENDLY_MUTANT), Destroyed(Steal(1))), power=4, traits="mutant thief"
)
LIAM_SAY = Creature("Liam Say", ELUSIVE, at_start_of_turn(YOU, May(Deal(1, to=a(CREATURE)))), power=3, traits="elf")
MASTERMINDY = Creature(
    "Mastermindy",
    ELUSIVE,
    at_end_of_turn(YOU, AddCounters(1, kind="scheme")),
    Act(RemoveCounters(ALL, kind="scheme").then(Steal(SoMuch("counter removed")))),
    power=2,
    traits="thief elf",
)
MOLE = Upgrade("Mole", host_gets(HoldsKeyAember(who=OPPONENT)), aember=1)
PINCERATOR = Artifact(
    "Pincerator", at_end_of_turn(EACH_PLAYER, Deal(1, to=each(CREATURE.where(FLANK)))), traits="item", aember=1
)
SHADOWSAURUS = Creature(
    "Shadowsaurus",
    Act(MoveAember(ALL, a(ENEMY_CREATURE), OPPONENT).if_you_do(TakeControl(IT).then(while_yours(BelongsTo(SHADOWS))))),
    power=5,
    armor=1,
    traits="dinosaur thief",
)
SPLINTER = Creature("Splinter", power=1, traits="mutant thief", enhance=(DAMAGE_ICON,) * 6)
