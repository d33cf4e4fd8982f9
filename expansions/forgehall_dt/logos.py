"""House Logos."""

from forgehall_keyforge.words import *

ARCHONS_CALLBACK = Action("Archon’s Callback", OMEGA, Play(Draw(5)))
FORGIVE_OR_FORGET = Action(
    "Forgive or Forget",
    Play(
        one_of(
            Archive(together(a(DISCARDED_CARD), a(DISCARDED_CARD.where(Non(Sharing("type", IT)))))),
            EACH_PLAYER.does(Purge(up_to(2, DISCARDED_CARD))),
        )
    ),
)
