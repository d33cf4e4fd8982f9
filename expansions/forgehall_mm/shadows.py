"""House Shadows."""

from forgehall_keyforge.words import *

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
