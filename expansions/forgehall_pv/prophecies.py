"""The faces of the prophecy cards."""

from forgehall_keyforge.words import *

from . import SET
from .prophecy import Fulfill, Prophecy, TurnOver, WhenActivated, foretells
from .words import HAS_A_FOREIGN_NEIGHBOR, OPPONENT_CAN_AFFORD_A_KEY

__getattr__ = SET.reprints(__name__)

ASK_AGAIN_LATER = Prophecy(
    "Ask Again Later",
    After(chooses(OPPONENT), ChooseHouse(of=YOU).then(Reveal(Top()), If(Is(IT, Non(OfHouse(THAT_HOUSE))), Fulfill()))),
)
BAD_OMEN = Prophecy("Bad Omen", at_end_of_turn(OPPONENT, If(aember_of(OPPONENT).exactly(6), Fulfill())))
EXPECT_THE_UNEXPECTED = Prophecy("Expect the Unexpected", foretells(Happening(events.SHUFFLES, OPPONENT)))
FATE_LAUGHS_AT_YOUR_PLANS = Prophecy("Fate Laughs at Your Plans", foretells(Happening(events.TAKES_ARCHIVES, OPPONENT)))
FORGE_AHEAD_WITH_CONFIDENCE = Prophecy("Forge Ahead With Confidence", foretells(forges(OPPONENT)))
GO_FORTH_AND_CONQUER = Prophecy("Go Forth and Conquer", foretells(fights(ENEMY_CREATURE)))
HEADS_I_WIN = Prophecy(
    "Heads, I Win",
    at_end_of_turn(YOU, May(TurnOver())),
    foretells(plays(OPPONENT, CREATURE.where(Sharing("house", Neighbors(ITSELF))))),
)
IT_ONLY_GETS_WORSE = Prophecy("It Only Gets Worse", foretells(steals(OPPONENT)))
LOOK_HOW_FAR_YOUVE_COME = Prophecy("Look How Far You’ve Come", foretells(plays(OPPONENT, CREATURE)))
OUTLOOK_NOT_SO_GOOD = Prophecy(
    "Outlook Not So Good", After(chooses(OPPONENT), If(none_exists(CARD.of(THAT_HOUSE).where(IN_PLAY)), Fulfill()))
)
OVERREACH = Prophecy("Overreach", foretells(reaps(ENEMY_CREATURE)))
SIGNS_POINT_TO_YES = Prophecy("Signs Point to Yes", at_end_of_turn(OPPONENT, If(OPPONENT_CAN_AFFORD_A_KEY, Fulfill())))
STARS_ALIGNED = Prophecy(
    "Stars Aligned", at_start_of_turn(OPPONENT, If(Count(FRIENDLY_CREATURE).exactly(Count(ENEMY_CREATURE)), Fulfill()))
)
TAILS_YOU_LOSE = Prophecy(
    "Tails, You Lose",
    at_end_of_turn(YOU, May(TurnOver())),
    foretells(plays(OPPONENT, CREATURE.where(HAS_A_FOREIGN_NEIGHBOR))),
)
THE_CARDS_WILL_TELL = Prophecy("The Cards Will Tell", foretells(Happening(events.DRAWS_OUTSIDE_STEP, OPPONENT)))
THE_EARLY_BIRD = Prophecy("The Early Bird", at_end_of_turn(OPPONENT, If(OPPONENT_IS_RICHER, Fulfill())))
THE_END_IS_NIGH = Prophecy(
    "The End is Nigh", foretells(is_destroyed(CREATURE), Times(is_destroyed(CREATURE)).at_least(3))
)
THE_SECOND_MOUSE = Prophecy("The Second Mouse", at_end_of_turn(OPPONENT, If(YOU_ARE_RICHER, Fulfill())))
TREAT_EACH_ACTION_AS_YOUR_LAST = Prophecy(
    "Treat Each Action as Your Last", foretells(plays(OPPONENT, ACTION_CARD).nth_time(2))
)
TRUST_YOUR_FEELINGS = Prophecy(
    "Trust Your Feelings", WhenActivated(ChooseHouse().then(NextTime(After(chooses(OPPONENT, THAT_HOUSE), Fulfill()))))
)
WASTEFUL_REGRET = Prophecy("Wasteful Regret", foretells(discards_from_hand(OPPONENT)))
WOUNDS_INTO_WISDOM = Prophecy("Wounds Into Wisdom", foretells(is_damaged(FRIENDLY_CREATURE)))
