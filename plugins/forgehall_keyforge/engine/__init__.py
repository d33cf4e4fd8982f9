"""The rules as functions, for new words to call. Every name here is public API."""

from .aember import capture, exalt, gain, gain_chains, lose, pay, place_aember, receive, remove_aember, steal
from .constant_abilities import begin_lasting, refresh, settle
from .control import move_in_line, sort_rows, swap_control, take_control
from .damage import deal, deal_hits, land
from .destruction import destroy
from .entering import attach, choose_place, put_into_play
from .forging import forge, key_cost
from .forms import detach_as_creature, turn_face_down, turn_face_up
from .leaving import put_under, send, was_archived_by_owner
from .memory import forget
from .permission import NOT_IN_AEMBER
from .piles import discard, draw, is_haunted, locate, look, reveal, shuffle_deck, take
from .playing import objection_to_play, play_for_ability
from .statuses import add_counters, enrage, exhaust, heal, ready, stun, unstun, unward, ward
from .turn import grant_extra_turn, pick_up_archives
from .using import fight_against, use_to
from .windows import announce, first_of, forbidden, looping, own_scenes, record, replaced, run, total

__all__ = [
    "NOT_IN_AEMBER", "add_counters", "announce", "attach", "begin_lasting", "capture", "choose_place", "deal",
    "deal_hits", "destroy", "detach_as_creature", "discard", "draw", "enrage", "exalt", "exhaust", "fight_against",
    "first_of", "forbidden", "forge", "forget", "gain", "gain_chains", "grant_extra_turn", "heal", "is_haunted",
    "key_cost", "land", "locate", "look", "looping", "lose", "move_in_line", "objection_to_play", "own_scenes", "pay",
    "pick_up_archives", "place_aember", "play_for_ability", "put_into_play", "put_under", "ready", "receive", "record",
    "refresh", "remove_aember", "replaced", "reveal", "run", "send", "settle", "shuffle_deck", "sort_rows", "steal",
    "stun", "swap_control", "take", "take_control", "total", "turn_face_down", "turn_face_up", "unstun", "unward",
    "use_to", "ward", "was_archived_by_owner",
]  # fmt: skip
