"""Words of a stranger's set, built on the public base classes."""

import pytest

from forgehall import PluginError
from forgehall_keyforge.engine import gain, put_into_play
from forgehall_keyforge.testing import Placed
from forgehall_keyforge.words import (
    CREATURE,
    OPPONENT,
    AmountEffect,
    CardEffect,
    Carried,
    Gain,
    Holding,
    If,
    Keyword,
    PlayerIs,
    Reap,
    Simply,
    Top,
    Upgrade,
    host_gets,
    so_much,
)
from tests.plugins.keyforge.helpers import active, invent, prop, told, trick, waiting

HUSK = prop("Husk", power=1)


class Conjure(CardEffect):
    def text(self):
        return f"put {self.cards.text()} into play face down as a Husk"

    def change(self, scene, card):
        return put_into_play(scene.board, card, scene.you, HUSK) is not None


class Share(AmountEffect):
    def text(self):
        return f"both players gain {so_much(self.amount, 'Æmber')}"

    def apply(self, scene, amount):
        return min(gain(scene.board, player, amount) for player in scene.board.players)


def test_new_terms_compose_with_the_old_ones(table):
    lonely = Simply("has no neighbor", lambda scene, card: not scene.board.neighbors(card))
    chained = PlayerIs(OPPONENT, "are chained", lambda scene, player: player.chains > 0)
    chains = Holding(OPPONENT, "chain", lambda player: player.chains)
    wounds = Carried(CREATURE.where(lonely), "damage", lambda card: card.damage)
    invent(table, trick(If(chained, Share(chains.plus(wounds)))))
    ada, ben = table.seat(
        active(hand=["Trick"], battleline=[Placed("Troll", damage=1)] * 2),
        waiting(chains=2, battleline=[Placed("Valdr", damage=3)]),
    )
    ada.play("Trick")
    assert (ada.aember, ben.aember) == (5, 5)


def test_a_new_keyword_brings_its_rules_and_its_glossary_entry(table):
    thrifty = Keyword("thrifty", "Reaps for more.", (Reap(Gain(2)),))
    invent(table, Upgrade("Purse", host_gets(thrifty)))
    ada, _ = table.seat(active(battleline=[Placed("Valdr", upgrades=("Purse",))]))
    ada.reap("Valdr")
    assert (ada.aember, table.rules.glossary()["thrifty"]) == (3, "Reaps for more.")


def test_a_card_in_play_face_down_is_a_secret_until_it_leaves(table):
    invent(table, HUSK, trick(Conjure(Top())))
    ada, _ = table.seat(active(hand=["Trick", "Punch"], deck=["Murmook"]))
    ada.play("Trick")
    assert (ada.battleline, told(table, "Murmook")) == (["Husk"], False)
    assert ["murmook" in str(table.game.view(seat)).lower() for seat in (0, 1, None)] == [True, False, False]
    ada.play("Punch")
    assert ada.pile("discard") == ["Punch", "Murmook", "Trick"]


def test_two_sets_cannot_define_one_card(table):
    with pytest.raises(PluginError, match=r"'cota' and 'invented'.*troll"):
        invent(table, prop("Troll"))
