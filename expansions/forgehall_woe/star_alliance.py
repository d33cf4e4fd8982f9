"""House Star Alliance."""

from forgehall_keyforge.words import *

from .tokens import TOKEN, TurnFaceUp
from .words import BETWEEN_TWO_OTHER_HOUSES

SHAKEDOWN_SULLIVAN = Creature(
    "Shakedown Sullivan",
    Reap(
        Choose(a(CREATURE)).then(
            Discard(Top(holder=ITS_CONTROLLER)),
            If(
                Is(THAT_CARD, Sharing("house", CHOSEN_CREATURE)),
                controller_of(CHOSEN_CREATURE).does(Gain(1)),
                otherwise=Destroy(CHOSEN_CREATURE),
            ),
        )
    ),
    power=4,
    traits="human",
)
STRONGER_TOGETHER = Action(
    "Stronger Together", Play(Ready(each(CREATURE.of(STAR_ALLIANCE).where(BETWEEN_TWO_OTHER_HOUSES)))), aember=1
)
FUTURE_BOOSTER = Artifact(
    "Future Booster", Omni(Look(Top()).then(May(ToDeck(IT, bottom=True)))), traits="item", aember=1
)
TEMPORAL_PURGE = Action("Temporal Purge", Play(TurnFaceUp(each(CREATURE.where(TOKEN)))), aember=1)
