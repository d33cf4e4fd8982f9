"""The events and questions of the base rules. A set makes its own with `Event` and `Hook`."""

from typing import Final

from .hooks import Event, Hook

_CARD: Final = "IT is the card."
_AEMBER: Final = "THAT_MUCH is the Æmber."
_CARD_AND_AEMBER: Final = "IT is the creature, and THAT_MUCH the Æmber."
_CARD_AND_DAMAGE: Final = "IT is the creature, and THAT_MUCH the damage."
_FIGHTERS: Final = "IT is the attacker, and FOE the defender."


def _player(name: str, phrase: str, hooks: str, holds: str = "", *, counted: bool = False) -> Event:
    return Event(name, phrase, hooks=hooks, holds=holds, counted=counted)


def _card(name: str, phrase: str, hooks: str, holds: str = _CARD, *, counted: bool = False) -> Event:
    return Event(name, phrase, by_card=True, hooks=hooks, holds=holds, counted=counted)


# The deal and the turn.
SETS_UP: Final = _player("sets up", "are about to draw your opening hand", "after")
DRAWS_OPENING_HAND: Final = _player("draws opening hand", "draw your opening hand", "after")
MULLIGANS: Final = _player("mulligans", "take a mulligan", "veto")
TURN_STARTS: Final = _player("turn starts", "start a turn", "after")
FORGE_STEP: Final = _player("forge step", "take the “forge a key” step", "after veto")
CHOOSES_HOUSE: Final = _player("chooses house", "choose {house} as the active house", "after veto", counted=True)
TAKES_ARCHIVES: Final = _player(
    "takes archives", "pick up your archives in the “choose a house” step", "after instead veto"
)
READY_STEP: Final = _player("ready step", "take the “ready cards” step", "after veto")
READIES_CREATURES: Final = _player("readies creatures", "ready your creatures in the “ready cards” step", "instead")
DRAW_STEP_STARTS: Final = _player("draw step starts", "start your “draw cards” step", "after")
DRAW_STEP: Final = _player("draw step", "take the “draw cards” step", "after veto")
TURN_ENDS: Final = _player("turn ends", "end a turn", "after")

# Keys and Æmber.
FORGES: Final = _player("forges", "forge a key", "after instead veto", counted=True)
PAYS_FOR_KEY: Final = _player("pays for key", "return Æmber to the supply for a key", "instead", _AEMBER)
RECEIVES_AEMBER: Final = _player("receives aember", "add Æmber to your pool", "after instead veto", _AEMBER)
GAINS_BY_REAPING: Final = _player("gains by reaping", "gain Æmber by reaping", "after instead veto", _CARD_AND_AEMBER)
LOSES_AEMBER: Final = _player("loses aember", "lose Æmber", "after instead veto", _AEMBER)
STEALS: Final = _player("steals", "steal Æmber", "after instead veto", _AEMBER, counted=True)
CAPTURES: Final = _card("captures", "capture Æmber", "after instead veto", _CARD_AND_AEMBER)
PAYS_FOR_THEFT: Final = _player("pays for theft", "lose Æmber to a steal or a capture", "instead", _AEMBER)
"""Replacing it spares the pool. The Æmber is still stolen or captured, from the supply (N26)."""
IS_EXALTED: Final = _card("is exalted", "be exalted", "after instead veto", counted=True)

# Playing, drawing and discarding.
PLAYS: Final = _player("plays", "play {card}", "after veto price own", _CARD, counted=True)
IS_PUT_INTO_PLAY: Final = _card("is put into play", "be put into play", "after veto", counted=True)
ENTERS_PLAY: Final = Event("enters play", "enter play", by_card=True, covers=(PLAYS, IS_PUT_INTO_PLAY))
GETS_UPGRADE: Final = _card("gets upgrade", "have an upgrade attached to it", "after")
RESOLVES_ICON: Final = _player("resolves icon", "resolve a bonus icon of {card}", "after instead veto", _CARD)
"""A replacement may change the case's `icon` and decline, so that the new one resolves or is replaced (N23)."""
NEARS_PLAY_ABILITIES: Final = _player("nears play abilities", "are about to resolve {card}", "after", _CARD)
"""Between a played card's bonus icons and its "Play:" abilities."""
RESOLVES_PLAY: Final = _player("resolves play", "resolve the “Play:” abilities of {card}", "instead veto", _CARD)
FINISHES_ACTION: Final = _player("finishes action", "put {card} that has resolved in a discard pile", "instead", _CARD)
DRAWS_IN_STEP: Final = _player("draws in step", "draw a card in the “draw cards” step", "after instead veto")
DRAWS_OUTSIDE_STEP: Final = _player(
    "draws outside step", "draw a card outside the “draw cards” step", "after instead veto"
)
DRAWS: Final = Event("draws", "draw a card", covers=(DRAWS_IN_STEP, DRAWS_OUTSIDE_STEP))
DISCARDS_FROM_HAND: Final = _player(
    "discards from hand", "discard {card} from your hand", "after instead veto own", _CARD, counted=True
)
DISCARDS_FROM_PILE: Final = _player(
    "discards from pile", "discard {card} from your deck or archives", "after instead veto own", _CARD, counted=True
)
DISCARDS: Final = Event("discards", "discard {card}", covers=(DISCARDS_FROM_HAND, DISCARDS_FROM_PILE))
SHUFFLES: Final = _player("shuffles", "shuffle your deck", "after")
IS_ARCHIVED: Final = _card("is archived", "be put into a player's archives", "after")
LEAVES_ARCHIVES: Final = _card("leaves archives", "leave your archives", "veto")

# Using cards.
REAPS: Final = _card("reaps", "reap", "after veto price own", counted=True)
FIGHTS: Final = _card("fights", "fight", "after veto price own", _FIGHTERS, counted=True)
ACTS: Final = _player("acts", "use action or omni abilities of {card}", "after veto price", _CARD, counted=True)
SHAKES_OFF_STUN: Final = _card("shakes off stun", "be used while stunned", "after veto price", counted=True)
IS_USED: Final = Event("is used", "be used", by_card=True, covers=(REAPS, FIGHTS, ACTS, SHAKES_OFF_STUN))
USES: Final = Event("uses", "use {card}", covers=IS_USED.kinds)
ATTACKS: Final = _card("attacks", "fight {other}", "after veto own", _FIGHTERS)
READIES_IN_STEP: Final = _card("readies in step", "ready in the “ready cards” step", "after instead veto")
READIES_BY_ABILITY: Final = _card("readies by ability", "be readied by an ability", "after instead veto")
READIES: Final = Event("readies", "ready", by_card=True, covers=(READIES_IN_STEP, READIES_BY_ABILITY))
IS_EXHAUSTED: Final = _card("is exhausted", "be exhausted by an ability", "after instead veto")

# Damage, in the order of its stages (T24, N32). Each case has its `hit`.
DEALS_DAMAGE: Final = _card(
    "deals damage", "deal damage", "instead veto", "IT is the source, and THAT_MUCH the damage."
)
IS_DAMAGED: Final = _card("is damaged", "be dealt damage", "after instead veto", _CARD_AND_DAMAGE)
ARMOR_STOPS_DAMAGE: Final = _card("armor stops damage", "stop damage with its armor", "after", _CARD_AND_DAMAGE)
TAKES_DAMAGE: Final = _card("takes damage", "take damage past its ward and armor", "instead", _CARD_AND_DAMAGE)
"""A replacement may change the hit's amount or call `engine.land`, and then decline or not."""

# Leaving play.
IS_DESTROYED: Final = _card("is destroyed", "be destroyed", "after instead veto own", counted=True)
RESOLVES_DESTROYED: Final = _card("resolves destroyed", "resolve “Destroyed:” abilities", "veto")
FALLS_TO_DISCARD: Final = _card("falls to discard", "go from play to a discard pile", "instead")
LEAVES_PLAY: Final = _card("leaves play", "leave play", "after")

# Hooks on a card's own text.
ATTACHES: Final = Hook("attaches")
ACTION: Final = Hook("action ability")
OMNI: Final = Hook("omni ability")
COPIES_ON_PLAY: Final = Hook("copies on play")
"""The ability resolves to pick the card to copy, as IT. A creature is of the scene's `house`, if it sets one."""
PLAYS_AS_UPGRADE: Final = Hook("plays as upgrade")
ATTACHES_ONLY_TO: Final = Hook("attaches only to")
"""The ability's `targets` are the cards that this upgrade may be played on."""
STAYS_IN_HAND: Final = Hook("stays in hand")
"""Only an ability can discard this card (N37)."""
IS_SPENT_WHOLE: Final = Hook("is spent whole")
"""The card pays for a key by leaving play, so it does that after every other source has paid (N28)."""

# Questions that the rules ask of the abilities in force.
ARRIVES: Final = Hook("arrives")
"""As a card enters play. The case says whether it was `played`."""
KEY_COST: Final = Hook("key cost")
KEY_COLOUR_COST: Final = Hook("key colour cost")
"""What a key of the case's `colour` costs on top."""
KEYS_NEEDED: Final = Hook("keys needed")
"""How many more keys than three a player needs."""
COUNTS_AS_HAUNTED: Final = Hook("counts as haunted")
"""Whether a player is haunted, however small their discard pile is."""
SPENDABLE: Final = Hook("spendable aember")
HAND_SIZE: Final = Hook("hand size")
DEMANDS_HOUSE: Final = Hook("demands house")
MAY_PLAY: Final = Hook("may play")
PLAYS_IN_HOUSE: Final = Hook("plays in house")
"""Whether a card is played as if of the active house. Unlike MAY_PLAY, this leaves the first-turn rule in force."""
MAY_USE: Final = Hook("may use")
"""Permission to use a card off house. The case says whether that is `to_fight` or `to_reap`."""
MUST_FIGHT: Final = Hook("must fight")
"""Whether a creature that is used must fight if it can, as an enraged one must."""
MAY_DEPLOY: Final = Hook("may deploy")
"""Whether a creature that is about to enter play may stand anywhere."""
BARS_FLANK: Final = Hook("bars flank")
"""Whether a creature may not be played on the case's `flanks`."""
ICON_REPEATS: Final = Hook("icon repeats")
"""How many more times each bonus icon of a card resolves. A lasting effect that works once is spent by this (N24)."""
PLAY_ABILITY_REPEATS: Final = Hook("play ability repeats")
"""How many more times each "Play:" ability of a played card resolves, straight after itself (N45)."""
TAUNT_REACH: Final = Hook("taunt reach")
"""How many places beyond its neighbors a creature's taunt protects, on each side."""
SHOWS: Final = Hook("shows")
"""The ability's `targets` are cards in hidden piles that both players see."""
FIGHT_DAMAGE: Final = Hook("extra fight damage")
FIGHT_DAMAGE_LIMIT: Final = Hook("fight damage limit")
"""The most damage that a creature's power deals in a fight. The lowest limit holds (N31)."""
EXTRA_DAMAGE: Final = Hook("extra damage")
"""How much is added to a hit on a creature, ahead of its ward and armor."""
TAKES_DAMAGE_FOR: Final = Hook("takes damage for")
