"""The rules as functions, for new words to call. Every name here is public API."""

from .aember import capture, gain, gain_chains, lose, pay, place_aember, receive, remove_aember, steal
from .constant_abilities import begin_lasting, refresh, settle
from .control import take_control
from .damage import deal
from .destruction import destroy
from .entering import attach, put_into_play
from .forging import forge, key_cost
from .leaving import put_under, send
from .piles import discard, draw, locate, look, reveal, shuffle_deck, take
from .playing import objection_to_play, play_for_ability
from .statuses import add_counters, enrage, exhaust, heal, ready, stun, unstun, unward, ward
from .windows import announce, first_of, forbidden, looping, own_scenes, record, replaced, run, total

__all__ = [
    "add_counters", "announce", "attach", "begin_lasting", "capture", "deal", "destroy", "discard", "draw", "enrage",
    "exhaust", "first_of", "forbidden", "forge", "gain", "gain_chains", "heal", "key_cost", "locate", "look", "looping",
    "lose", "objection_to_play", "own_scenes", "pay", "place_aember", "play_for_ability", "put_into_play", "put_under",
    "ready", "receive", "record", "refresh", "remove_aember", "replaced", "reveal", "run", "send", "settle",
    "shuffle_deck", "steal", "stun", "take", "take_control", "total", "unstun", "unward", "ward",
]  # fmt: skip
