"""The events and questions of the base rules. A set makes its own with `Event` and `Hook`."""

from typing import Final

from .hooks import Event, Hook

TURN_STARTS: Final = Event("turn starts", "start a turn")
FORGE_STEP: Final = Event("forge step", "take the “forge a key” step")
CHOOSES_HOUSE: Final = Event("chooses house", "choose {house} as the active house")
TAKES_ARCHIVES: Final = Event("takes archives", "pick up your archives in the “choose a house” step")
READY_STEP: Final = Event("ready step", "take the “ready cards” step")
READIES_CREATURES: Final = Event("readies creatures", "ready your creatures in the “ready cards” step")
DRAW_STEP: Final = Event("draw step", "take the “draw cards” step")
TURN_ENDS: Final = Event("turn ends", "end a turn")

FORGES: Final = Event("forges", "forge a key")
PAYS_FOR_KEY: Final = Event("pays for key", "return Æmber to the supply for a key")
RECEIVES_AEMBER: Final = Event("receives aember", "add Æmber to your pool")
GAINS_BY_REAPING: Final = Event("gains by reaping", "gain Æmber by reaping")
STEALS: Final = Event("steals", "steal Æmber")
CAPTURES: Final = Event("captures", "capture Æmber", by_card=True)

PLAYS: Final = Event("plays", "play {card}")
IS_PUT_INTO_PLAY: Final = Event("is put into play", "be put into play", by_card=True)
ENTERS_PLAY: Final = Event("enters play", "enter play", by_card=True, covers=(PLAYS, IS_PUT_INTO_PLAY))
RESOLVES_ICON: Final = Event("resolves icon", "resolve a bonus icon of {card}")
DRAWS_IN_STEP: Final = Event("draws in step", "draw a card in the “draw cards” step")
DRAWS_OUTSIDE_STEP: Final = Event("draws outside step", "draw a card outside the “draw cards” step")
DISCARDS_FROM_HAND: Final = Event("discards from hand", "discard {card} from your hand")
DISCARDS_FROM_PILE: Final = Event("discards from pile", "discard {card} from your deck or archives")
DISCARDS: Final = Event("discards", "discard {card}", covers=(DISCARDS_FROM_HAND, DISCARDS_FROM_PILE))
SHUFFLES: Final = Event("shuffles", "shuffle your deck")

REAPS: Final = Event("reaps", "reap", by_card=True)
FIGHTS: Final = Event("fights", "fight", by_card=True)
ACTS: Final = Event("acts", "use action or omni abilities of {card}")
SHAKES_OFF_STUN: Final = Event("shakes off stun", "be used while stunned", by_card=True)
IS_USED: Final = Event("is used", "be used", by_card=True, covers=(REAPS, FIGHTS, ACTS, SHAKES_OFF_STUN))
USES: Final = Event("uses", "use {card}", covers=IS_USED.kinds)
ATTACKS: Final = Event("attacks", "fight {other}", by_card=True)
READIES_IN_STEP: Final = Event("readies in step", "ready in the “ready cards” step", by_card=True)
READIES_BY_ABILITY: Final = Event("readies by ability", "be readied by an ability", by_card=True)
READIES: Final = Event("readies", "ready", by_card=True, covers=(READIES_IN_STEP, READIES_BY_ABILITY))

IS_DAMAGED: Final = Event("is damaged", "be dealt damage", by_card=True)
IS_DESTROYED: Final = Event("is destroyed", "be destroyed", by_card=True)
RESOLVES_DESTROYED: Final = Event("resolves destroyed", "resolve “Destroyed:” abilities", by_card=True)
FALLS_TO_DISCARD: Final = Event("falls to discard", "go from play to a discard pile", by_card=True)
LEAVES_PLAY: Final = Event("leaves play", "leave play", by_card=True)

ARRIVES: Final = Hook("arrives")
"""As a card enters play; the amount is 1 if it was played."""
ATTACHES: Final = Hook("attaches")
ACTION: Final = Hook("action ability")
OMNI: Final = Hook("omni ability")
COPIES_ON_PLAY: Final = Hook("copies on play")
PLAYS_AS_UPGRADE: Final = Hook("plays as upgrade")
KEY_COST: Final = Hook("key cost")
SPENDABLE: Final = Hook("spendable aember")
HAND_SIZE: Final = Hook("hand size")
DEMANDS_HOUSE: Final = Hook("demands house")
MAY_PLAY: Final = Hook("may play")
MAY_USE: Final = Hook("may use")
"""Permission to use a card off house; the amount is 1 for a fight."""
FIGHT_DAMAGE: Final = Hook("extra fight damage")
TAKES_DAMAGE_FOR: Final = Hook("takes damage for")
