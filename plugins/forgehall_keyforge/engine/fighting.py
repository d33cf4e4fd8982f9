"""A fight, from the choice of defender to "After Fight:" (T19)."""

from typing import Final

from ..model import keywords
from ..model.board import Board, Fight
from ..model.card import Card
from ..model.events import ATTACKS, FIGHT_DAMAGE, FIGHT_DAMAGE_LIMIT, FIGHTS, TAUNT_REACH
from ..model.hooks import Hit, Occurrence
from ..model.keywords import Keyword
from ..model.scene import Scene
from ..model.word import Ability
from .constant_abilities import settle
from .damage import deal, deal_hits
from .windows import applying, first_applicable, is_awaited, open_window, record, total


class _FirstBlow(Ability):
    """Assault or hazardous, as it waits in the window before a fight."""

    def __init__(self, keyword: Keyword) -> None:
        self.keyword = keyword

    def text(self) -> str:
        return f"deal its {self.keyword.name} damage"

    def resolve(self, scene: Scene) -> bool:
        assert scene.other is not None
        deal(scene.board, {scene.other: scene.card.keywords.get(self.keyword, 0)})
        return True


_ASSAULT: Final = _FirstBlow(keywords.ASSAULT)
_HAZARDOUS: Final = _FirstBlow(keywords.HAZARDOUS)


def defenders(board: Board, attacker: Card) -> list[Card]:
    """Return the enemy creatures that a creature may attack."""
    line = board.players[1 - attacker.controller].battleline
    exposed = line
    if keywords.IGNORES_TAUNT not in attacker.keywords:
        for guard in line:
            if keywords.TAUNT in guard.keywords:
                guarded = guarded_by(board, guard)
                exposed = [card for card in exposed if card not in guarded]
    if is_awaited(board, ATTACKS.veto):
        return [card for card in exposed if attack_objector(board, attacker, card) is None]
    return exposed


def guarded_by(board: Board, guard: Card) -> list[Card]:
    """Return the creatures that the taunt of `guard` protects."""
    near = board.neighbors(guard)
    if is_awaited(board, TAUNT_REACH):
        player = board.players[guard.controller]
        place, reach = player.battleline.index(guard), 1 + total(board, TAUNT_REACH, player, guard)
        near = player.battleline[max(0, place - reach) : place + reach + 1]
    return [card for card in near if keywords.TAUNT not in card.keywords]


def attack_objector(board: Board, attacker: Card, defender: Card) -> Scene | None:
    return first_applicable(board, ATTACKS.veto, Occurrence(ATTACKS, attacker.controller, attacker, defender))


def fight(board: Board, attacker: Card, defender: Card) -> None:
    """Run a fight for an attacker that has just been exhausted."""
    seat = attacker.controller
    if board.log is not None:
        player = board.players[seat]
        told = f"{player.name}'s {attacker.name} fights {defender.name}"
        board.tell(told, kind="move", verb="fight", player=player, cards=[attacker, defender])
    outer, cause = board.fight, board.cause
    bout = board.fight = Fight(attacker, defender)
    board.cause = None
    first_attack = defender.attacked_on_turn != board.turn
    defender.attacked_on_turn = board.turn
    settle(board)
    _before_fight(board, attacker, defender)
    fought = attacker.in_play and defender.in_play and not bout.called_off
    if fought:
        bout.joined = True
        settle(board)
        _exchange_blows(board, bout, first_attack)
    board.fight = outer
    if attacker.in_play:
        attacker.enraged = False
    settle(board)
    record(board, Occurrence(FIGHTS, seat, attacker, defender), FIGHTS.own if fought else None)
    board.cause = cause


def _before_fight(board: Board, attacker: Card, defender: Card) -> None:
    blows: list[Scene] = []
    if keywords.ASSAULT in attacker.keywords:
        blows.append(_blow(board, _ASSAULT, attacker, defender))
    if keywords.HAZARDOUS in defender.keywords and keywords.IGNORES_HAZARDOUS not in attacker.keywords:
        blows.append(_blow(board, _HAZARDOUS, defender, attacker))
    if blows or is_awaited(board, ATTACKS) or ATTACKS.own in attacker.own or attacker.granted:
        open_window(board, [Occurrence(ATTACKS, attacker.controller, attacker, defender)], ATTACKS.own, blows)


def _blow(board: Board, ability: Ability, card: Card, other: Card) -> Scene:
    scene = Scene(board, ability, card, board.players[card.controller])
    scene.other = other
    return scene


def _exchange_blows(board: Board, bout: Fight, first_attack: bool) -> None:
    attacker, defender, victim = bout.attacker, bout.defender, bout.victim
    attacking, defending = attacker.keywords, defender.keywords
    eluded = first_attack and keywords.ELUSIVE in defending and keywords.IGNORES_ELUSIVE not in attacking
    if eluded and board.log is not None:
        board.tell(f"{defender.name} is elusive, so neither deals its damage", verb="elude", cards=[defender])
    hits: list[Hit] = []
    if (not eluded or victim is not defender) and keywords.DEALS_NO_FIGHT_DAMAGE not in attacking:
        power = attacker.power + total(board, FIGHT_DAMAGE, board.active, attacker, defender)
        hits.append(Hit(victim, _limited(board, attacker, power), attacker))
        hits[-1].poisonous = keywords.POISON in attacking
    if not (eluded or keywords.SKIRMISH in attacking or keywords.DEALS_NO_FIGHT_DAMAGE in defending):
        hits.append(Hit(attacker, _limited(board, defender, defender.power), defender))
        hits[-1].poisonous = keywords.POISON in defending and keywords.IGNORES_POISON not in attacking
    if keywords.SPLASH_ATTACK in attacking:
        hits += [Hit(card, attacking[keywords.SPLASH_ATTACK], attacker) for card in board.neighbors(defender)]
    for hit in hits:
        hit.foe = defender if hit.card is attacker else attacker
        hit.past_armor = keywords.IGNORES_ARMOR in attacking
    deal_hits(board, hits)


def _limited(board: Board, card: Card, damage: int) -> int:
    if is_awaited(board, FIGHT_DAMAGE_LIMIT):
        case = Occurrence(FIGHT_DAMAGE_LIMIT, card.controller, card)
        for scene in applying(board, FIGHT_DAMAGE_LIMIT, case):
            damage = min(damage, scene.ability.answer(scene, case))
    return damage
