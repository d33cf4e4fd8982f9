"""Words that this set was the first to need."""

from forgehall_aoa.aember import Redistribute as Redistribute
from forgehall_aoa.rulings import NobodyForges as NobodyForges
from forgehall_dt.lines import RunToTheLeft as RunToTheLeft
from forgehall_gr.counters import Cleanse as Cleanse
from forgehall_keyforge.engine import key_cost
from forgehall_keyforge.words import *
from forgehall_mm.boons import LikenessOf as LikenessOf
from forgehall_wc.piles import OWNED_BY_YOU as OWNED_BY_YOU
from forgehall_wc.turns import EndTurn as EndTurn
from forgehall_woe.lines import BETWEEN_TWO_OTHER_HOUSES as BETWEEN_TWO_OTHER_HOUSES
from forgehall_woe.lines import THE_OUTNUMBERED as THE_OUTNUMBERED
from forgehall_woe.lines import HalfOfEachLine as HalfOfEachLine

IN_YOUR_FORGE_STEP = PlayerIs(
    YOU, "are in your “forge a key” step", lambda scene, you: scene.board.in_forge_step and you is scene.board.active
)
OPPONENT_CAN_AFFORD_A_KEY = PlayerIs(
    OPPONENT,
    "have at least as much Æmber as a key costs",
    lambda scene, player: player.aember >= key_cost(scene.board, player),
)
HAS_A_STRONGER_NEIGHBOR = Simply(
    "has a more powerful neighbor",
    lambda scene, card: any(each.power > card.power for each in scene.board.neighbors(card)),
)
HAS_A_WEAKER_NEIGHBOR = Simply(
    "has a less powerful neighbor",
    lambda scene, card: any(each.power < card.power for each in scene.board.neighbors(card)),
)
HAS_A_FOREIGN_NEIGHBOR = Simply(
    "has a neighbor of another house",
    lambda scene, card: any(set(each.houses) - set(card.houses) for each in scene.board.neighbors(card)),
)
