"""Shows cards as pieces. A server builds a thousand views a second, so whatever repeats is made once."""

from functools import lru_cache
from typing import Final

from forgehall import Badge, Piece, Row

from ..model.board import Board
from ..model.card import POWER_COUNTER, Card
from ..model.definition import CREATURE_TYPE, Definition, House, Icon
from ..model.keywords import ELUSIVE, TAUNT, Mark
from ..model.player import HAND, Zone
from ..model.textbox import sentence
from ..model.word import Ability

_KEPT: Final = 1 << 15
_PLAIN_PIECES: Final[dict[object, Piece]] = {}

badge = lru_cache(4096)(Badge)


@lru_cache(4096)
def worded(ability: Ability, name: str, giver: str = "") -> str:
    return sentence(ability.text(), name, giver)


@lru_cache(4096)
def pile_row(zone: Zone, pile: tuple[Card, ...]) -> Row:
    held = zone is HAND
    pieces = [_pile_piece(card.definition, card.houses, card.icons, card.serial, held) for card in reversed(pile)]
    if held:
        pieces.sort(key=lambda piece: (piece.group, piece.name, len(piece.id), piece.id))
    return Row(zone.id.capitalize(), tuple(pieces), folded=not held)


def _houses(card: Card) -> str:
    return "/".join([house.name for house in card.houses])


@lru_cache(_KEPT)
def _pile_piece(
    definition: Definition, houses: tuple[House, ...], icons: tuple[Icon, ...], serial: int, grouped: bool
) -> Piece:
    card = Card(definition, serial, 0, houses, icons)
    badges = [badge(f"{card.power} power", str(card.power))] if card.type == CREATURE_TYPE and card.power else []
    if definition.aember:
        badges.append(badge(f"+{definition.aember} Æmber", f"+{definition.aember}Æ", "good"))
    if icons:
        badges.append(badge("enhanced", "+e", "good"))
    if definition.is_top_half:
        badges.append(badge("top half", "top"))
    return Piece(f"#{serial}", card.name, tuple(badges), card_detail(card), _colour(card), _houses(card) * grouped)


def card_detail(card: Card) -> str:
    """Describe a card: its facts on one line, then its text."""
    facts = [f"{_houses(card)} {card.type}".strip()]
    if card.type == CREATURE_TYPE and not card.definition.is_top_half:
        facts += [f"{card.power} power"] + [f"{card.armor} armor"] * bool(card.armor)
    facts += [trait.capitalize() for trait in card.traits]
    carrier = card.top_half or card
    icons = ["Æmber"] * carrier.definition.aember + [icon.name for icon in carrier.icons]
    return f"{', '.join(facts)}.{' Bonus: ' + ', '.join(icons) + '.' if icons else ''}\n{_text_of(card)}".strip()


def _text_of(card: Card) -> str:
    return card.definition.text() if card.box is card.definition.box else card.box.text(card.name)


def _colour(card: Card) -> str:
    return card.houses[0].colour if card.houses else ""


def row_in_play(board: Board, title: str, cards: list[Card], seat: int | None) -> Row:
    return Row(title, tuple([_live_piece(board, card, seat) for card in cards]))


def _live_piece(board: Board, card: Card, seat: int | None) -> Piece:
    added = tuple([each for mechanic in board.ruleset.mechanics for each in mechanic.card_badges(board, card)])
    if card.under or card.upgrades or card.granted or card.counters or card.face_down or card.top_half:
        return _new_live_piece(card, added, seat)
    looks = (
        (card.definition, card.serial, card.houses, card.icons, card.traits, *card.keywords),
        (card.power, card.armor, card.armor_spent, card.damage, card.aember),
        (card.exhausted, card.stunned, card.enraged, card.warded, added),
    )
    if (piece := _PLAIN_PIECES.get(looks)) is None:
        if len(_PLAIN_PIECES) >= _KEPT:
            _PLAIN_PIECES.clear()
        piece = _PLAIN_PIECES[looks] = _new_live_piece(card, added, seat)
    return piece


def _new_live_piece(card: Card, added: tuple[Badge, ...], seat: int | None) -> Piece:
    badges = [badge(f"{card.power} power", str(card.power))] if card.type == CREATURE_TYPE else []
    for count, noun, short, tone in (
        (card.damage, "damage", f"-{card.damage}", "bad"),
        (card.armor_left, "armor", f"{card.armor_left}a", ""),
        (card.aember, "Æmber", f"{card.aember}Æ", "good"),
        (len(card.upgrades), f"upgrade{'s' * (len(card.upgrades) > 1)}", f"{len(card.upgrades)}u", ""),
        (len(card.under), "beneath", f"{len(card.under)}b", ""),
        *[(n, kind, f"{n}{kind[:2]}", "") for kind, n in card.counters.items() if kind != POWER_COUNTER],
    ):
        if count:
            badges.append(badge(f"{count} {noun}", short, tone))
    for holds, text, short, tone in (
        (card.exhausted, "exhausted", "z", ""),
        (card.stunned, "stunned", "St", "bad"),
        (card.enraged, "enraged", "En", "bad"),
        (card.warded, "warded", "Wd", "good"),
        (TAUNT in card.keywords, "taunt", "T", ""),
        (ELUSIVE in card.keywords, "elusive", "E", ""),
    ):
        if holds:
            badges.append(badge(text, short, tone))
    badges += added
    detail = "\n".join([card_detail(card), *_additions(card, seat)])
    return Piece(f"#{card.serial}", card.name, tuple(badges), detail, _colour(card), spent=card.exhausted)


def _additions(card: Card, seat: int | None) -> list[str]:
    lines = [f"Upgrade {each.name}: {_text_of(each)}" for each in card.upgrades]
    gained = [word for word in card.keywords if word not in card.box.keywords]
    lines += [sentence(word.text() if isinstance(word, Mark) else f"has {word.name}", card.name) for word in gained]
    lines += [
        f"From {giver.name}: {worded(ability, card.name, giver.name)}"
        for _, ability, giver in card.granted
        if giver.host is not card
    ]
    if card.counters.get(POWER_COUNTER):
        lines.append(f"+1 power counters: {card.counters[POWER_COUNTER]}.")
    if shown := shown_under(card, seat):
        lines.append(f"Beneath it: {', '.join([each.name for each in shown])}.")
    if card.face_down and card.controller == seat:
        lines.append(f"Face down: {card.base.name}.")
    return list(dict.fromkeys(lines))


def shown_under(card: Card, seat: int | None) -> list[Card]:
    return [each for each in card.under if each in card.face_up or card.controller == seat]
