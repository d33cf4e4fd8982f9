"""Shows cards as pieces."""

from dataclasses import replace
from functools import lru_cache

from forgehall import Badge, Piece

from ...model.card import POWER_COUNTER, Card
from ...model.definition import CREATURE_TYPE, Definition, House, Icon
from ...model.keywords import ELUSIVE, TAUNT
from .card_text import card_detail, counted, gained_lines, house_names, text_of
from .facts import card_facts, is_copy, pile_facts, printed_card, shown_under


@lru_cache(4096)
def amount_badge(key: str, amount: int, text: str, short: str, tone: str = "") -> Badge:
    return Badge(text, short, tone, key, amount)


@lru_cache(64)
def flag_badge(key: str, short: str, tone: str = "") -> Badge:
    return Badge(key, short, tone, key, True)


def colour_of(card: Card) -> str:
    return card.houses[0].colour if card.houses else ""


def pile_piece(card: Card, *, grouped: bool = False) -> Piece:
    badges, detail = _printed(card.definition, card.houses, card.icons)
    label, group = card.definition.label, house_names(card) if grouped else ""
    facts = pile_facts(card.definition, card.houses, card.icons)
    return Piece(card.piece_id, label, badges, detail, colour_of(card), group, kind=card.type, facts=facts)


@lru_cache(8192)
def _printed(
    definition: Definition, houses: tuple[House, ...], icons: tuple[Icon, ...]
) -> tuple[tuple[Badge, ...], str]:
    card = Card(definition, 0, 0, houses, icons)
    badges = [_power_badge(card)] if card.type == CREATURE_TYPE and card.power else []
    if bonus := definition.aember:
        badges.append(amount_badge("bonus_aember", bonus, f"+{bonus} Æmber", f"+{bonus}Æ", "good"))
    if icons:
        text = f"enhanced: {', '.join([icon.name for icon in icons])}"
        short = "".join([f"+{icon.name[:3]}" for icon in icons])
        badges.append(Badge(text, short, "good", "enhanced", [icon.id for icon in icons]))
    if definition.is_top_half:
        badges.append(Badge("top half", "top", "", "half", "top"))
    return tuple(badges), card_detail(card)


def _power_badge(card: Card) -> Badge:
    return amount_badge("power", card.power, f"{card.power} power", str(card.power))


def live_piece(card: Card, added: tuple[Badge, ...], seat: int | None) -> Piece:
    """Show a card that is in play or aside, with the badges that mechanics have `added`."""
    return Piece(
        card.piece_id,
        card.definition.label,
        (*_amount_badges(card), *_flag_badges(card), *added),
        "\n".join([card_detail(card), *_additions(card, seat)]),
        colour_of(card),
        spent=card.exhausted,
        kind=card.type,
        facts=card_facts(card, seat),
        attached=(*[live_piece(each, (), seat) for each in card.upgrades], *_beneath(card, seat)),
        face_down=card.face_down,
    )


def _amount_badges(card: Card) -> list[Badge]:
    badges = [_power_badge(card)] if card.type == CREATURE_TYPE else []
    if card.damage:
        badges.append(amount_badge("damage", card.damage, f"{card.damage} damage", f"-{card.damage}", "bad"))
    if armor := card.armor_left:
        badges.append(amount_badge("armor", armor, f"{armor} armor", f"{armor}a"))
    if card.aember:
        badges.append(amount_badge("aember", card.aember, f"{card.aember} Æmber", f"{card.aember}Æ", "good"))
    if upgrades := len(card.upgrades):
        badges.append(amount_badge("upgrades", upgrades, counted(upgrades, "upgrade"), f"{upgrades}u"))
    if beneath := len(card.under):
        badges.append(amount_badge("beneath", beneath, f"{beneath} beneath", f"{beneath}b"))
    for kind, count in card.counters.items():
        if count and kind != POWER_COUNTER:
            badges.append(Badge(f"{count} {kind}", f"{count}{kind[:2]}", "", "counter", [kind, count]))
    return badges


def _flag_badges(card: Card) -> list[Badge]:
    flags = (
        (card.exhausted, "exhausted", "z", ""),
        (card.stunned, "stunned", "St", "bad"),
        (card.enraged, "enraged", "En", "bad"),
        (card.warded, "warded", "Wd", "good"),
        (TAUNT in card.keywords, "taunt", "T", ""),
        (ELUSIVE in card.keywords, "elusive", "E", ""),
        (card.face_down or card.definition.is_token, "token", "Tk", ""),
        (is_copy(card), "copy", "Cp", ""),
    )
    return [flag_badge(key, short, tone) for holds, key, short, tone in flags if holds]


def _additions(card: Card, seat: int | None) -> list[str]:
    lines = list(dict.fromkeys([f"Upgrade {each.name}: {text_of(each)}" for each in card.upgrades]))
    if card.blank:
        lines.append("Its text box is blank for now.")
    lines += gained_lines(card)
    if card.counters.get(POWER_COUNTER):
        lines.append(f"+1 power counters: {card.counters[POWER_COUNTER]}.")
    if shown := shown_under(card, seat):
        lines.append(f"Beneath it: {', '.join([each.definition.label for each in shown])}.")
    printed = printed_card(card, seat)
    if printed is not None:
        lines.append(printed_line(card, printed))
    return lines


def printed_line(card: Card, printed: Card) -> str:
    if card.face_down:
        return f"Face down: {printed.definition.label}."
    if is_copy(card):
        return f"This is {printed.definition.label}, as a copy of {card.definition.label}."
    return f"Printed type: {printed.type}."


def _beneath(host: Card, seat: int | None) -> list[Piece]:
    """A hidden card's id comes from its place, because its serial would tell which card it is."""
    shown = shown_under(host, seat)
    return [
        _card_beneath(card, face_down=card not in host.face_up)
        if card in shown
        else Piece(f"{host.piece_id}.{place}", "A face-down card", kind="hidden", face_down=True)
        for place, card in enumerate(host.under)
    ]


def _card_beneath(card: Card, *, face_down: bool) -> Piece:
    piece = pile_piece(card)
    return replace(piece, facts=piece.facts | {"beneath": True}, face_down=face_down)
