"""A card that would not do what its text says is refused when it is built."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import pytest

from forgehall import ForgehallError
from forgehall_keyforge.game import KeyForge
from forgehall_keyforge.model import Ability, Definition, Event
from forgehall_keyforge.words import *

if TYPE_CHECKING:
    from forgehall_keyforge.model import Card

VICTIM = Chosen("the victim")
RINGS = Event("rings", "ring the bell", hooks="after", counted=False)


@dataclass(frozen=True)
class Ring(Effect):
    """A word that tells the checking pass nothing."""

    times: int = 1
    cards: Cards = None
    unknown: "Card" = None

    def text(self):
        return "ring the bell"

    def resolve(self, scene):
        return True


class QuietRing(Ring):
    def scene_gives(self):
        return ()


class Idle(Effect):
    def text(self):
        return "do nothing"


class Deaf(Ability):
    def hooks(self):
        return (RINGS.veto,)


class Marker(Ability):
    def text(self):
        return "a mechanic looks for this"


def creature(*abilities, **facts):
    return lambda: Creature("Oddity", *abilities, **{"power": 1, **facts})


def plays_as(effect):
    return creature(Play(effect))


MALFORMED = [
    (creature(Gain(1)), "the effect “gain 1 Æmber” is no ability"),
    (creature((ELUSIVE, TAUNT)), "a tuple"),
    (creature(Play(ELUSIVE)), "Play has the ability “elusive” as its `effect`"),
    (plays_as(If(DAMAGED, Gain(1))), "If has the quality “is damaged” as its `condition`"),
    (plays_as(Refill), "the class Refill"),
    (plays_as(Gain("1")), "Gain has '1'"),
    (plays_as(Gain(True)), "Gain has True"),
    (plays_as(Gain(1).then(None)), "`steps`"),
    (plays_as(Ring(times="twice")), "Ring has 'twice'"),
    (plays_as(Idle()), "resolve()"),
    (plays_as(Draw(-1)), "Draw has -1"),
    (plays_as(Gain(ALL)), "no end"),
    (plays_as(Stun(several(0, CREATURE))), "picks 0"),
    (plays_as(Gain(aember_of().share(0))), "divides by 0"),
    (creature(assault(-1)), "-1"),
    (creature(power=-1), "`power`"),
    (creature(traits="Giant"), "lower case"),
    (creature(traits=("giant",)), "one string"),
    (creature(enhance=("draw",)), "`enhance`"),
    (creature(Enters("asleep")), "no state 'asleep'"),
    (creature(Enters("redy")), "'ready', 'stunned'"),
    (plays_as(If(has_key("green"), Gain(1))), "key colour 'green'"),
    (plays_as(Gain(Variety("colour", CREATURE))), "aspect 'colour'"),
    (plays_as(Stun(a(CREATURE.of("Mars")))), "Write MARS"),
    (plays_as(Stun(a(CREATURE.non("star alliance")))), "Write STAR_ALLIANCE"),
    (creature(gets(Trait("Beast"))), "lower case"),
    (creature(Power(2)), "Power is given to no card"),
    (creature(gets(While(haunted(), Power(2)))), "Power is given to no card"),
    (creature(gets(jointly(TAUNT, ELUSIVE))), "hides a keyword"),
    (creature(gets()), "gives nothing"),
    (creature(While(haunted(), TAUNT)), "“taunt” is given to no card"),
    (creature(While(haunted(), Play(Gain(1)))), "Play waits on its own card"),
    (plays_as(ThisTurn(Reap(Gain(1)))), "Reap waits on its own card"),
    (lambda: Action("Oddity", Reap(Gain(1))), "never resolves on an action"),
    (lambda: Action("Oddity", KeysCost(1)), "an action never is"),
    (lambda: Artifact("Oddity", ELUSIVE), "does nothing on an artifact"),
    (lambda: Upgrade("Oddity", Fight(Gain(1))), "host_gets"),
    (creature(host_gets(TAUNT)), "this is a creature"),
    (plays_as(Stun(IT)), "reads IT"),
    (plays_as(Stun(IT).then(Stun(a(CREATURE)))), "reads IT"),
    (plays_as(one_of(Stun(a(CREATURE)), Exhaust(IT))), "reads IT"),
    (plays_as(ITS_OWNER.does(Gain(1))), "reads IT"),
    (plays_as(QuietRing().then(Stun(IT))), "reads IT"),
    (creature(After(forges(YOU), Stun(IT))), "reads IT"),
    (plays_as(Choose(a(CREATURE)).then(ThisTurn(gets(Reap(Stun(CHOSEN)))))), "reads CHOSEN"),
    (plays_as(Stun(each(CREATURE.of(THAT_HOUSE)))), "reads THAT_HOUSE"),
    (creature(After(reaps(CREATURE), Gain(THAT_MUCH))), "reads THAT_MUCH"),
    (plays_as(Gain(SoMuch("Æmber lost"))), "reads THIS_WAY"),
    (plays_as(Gain(power_of(ITSELF))), "reads ITSELF"),
    (creature(Reap(Stun(FOE))), "reads FOE"),
    (plays_as(Choose(a(CREATURE)).then(Stun(VICTIM))), "reads the victim"),
    (creature(Gives(a(CREATURE), TAUNT)), "nothing is picked"),
    (plays_as(Stun(a(HAND_CARD))), "works on cards in play"),
    (plays_as(Draw(1).if_it_destroys(Gain(1))), "deals no damage"),
    (plays_as(one_of(Gain(1))), "no choice"),
    (plays_as(Search(CREATURE, ToHand(IT))), "no pile"),
    (creature(Skips(YOU, events.FORGES)), "as its step"),
    (creature(After(Happening(events.FORGES, card=CREATURE), Gain(1))), "does not have"),
    (creature(Instead(leaves_play(CREATURE), None)), "the rules never look"),
    (creature(gets(Cannot(Happening(RINGS)))), "the rules never look"),
    (creature(While(haunted(), Deaf())), "the rules never look"),
    (plays_as(ThisTurn(Toll(forges(OPPONENT), 1))), "the rules never look"),
    (plays_as(Gain(Times(leaves_play(CREATURE)))), "history does not keep"),
    (creature(After(Happening(RINGS).nth_time(1), Gain(1))), "history does not keep"),
]


@pytest.mark.parametrize(("build", "words"), MALFORMED, ids=[words for _, words in MALFORMED])
def test_a_malformed_card_is_refused_by_name(build, words):
    with pytest.raises(ForgehallError, match="“Oddity”") as refusal:
        build()

    assert words in str(refusal.value)
    assert refusal.value.remedy


@pytest.mark.parametrize(
    "ability",
    [
        Play(Ring(times=-1).then(Stun(IT), Gain(THAT_MUCH), Stun(VICTIM))),
        After(Happening(RINGS), Stun(IT)),
        Marker(),
        Play(ForEach(2, Stun(a(CREATURE.other(IT))))),
        Play(Stun(a(CREATURE).called(VICTIM)).then(ThisTurn(Gives(VICTIM, Power(-1))))),
    ],
)
def test_a_sound_card_is_not_refused(ability):
    assert Creature("Oddity", ability, power=1).box.abilities == (ability,)


def test_a_bare_definition_is_checked_with_its_set():
    cards = CardSet("odd", "Odd", unprinted=(Definition("Oddity", "reference", (Play(Stun(IT)),)),))

    with pytest.raises(ForgehallError, match=r"Oddity.*reads IT"):
        KeyForge([cards])


def test_an_action_may_have_an_ability_that_works_out_of_play():
    class Haunting(After):
        def works_out_of_play(self):
            return True

    assert Action("Oddity", While(haunted(), Haunting(forges(YOU), Gain(1)))).box.out_of_play
