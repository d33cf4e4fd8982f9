"""Builds a seat's view up from what it may know (T40)."""

from functools import lru_cache

from forgehall import Area, Badge, Data, Piece, Row, View

from ..engine.forging import KEYS_TO_WIN, can_forge, key_cost
from ..model.board import DEAL, Board
from ..model.card import POWER_COUNTER, Card
from ..model.definition import CREATURE_TYPE, Definition, House, Icon
from ..model.keywords import ELUSIVE, TAUNT, Mark
from ..model.player import DECK, HAND, PURGED, Player, Zone
from ..model.scene import FOR_EVER, Lasting
from ..model.textbox import sentence

# A server builds a thousand views a second, so whatever never changes is made once.
_badge = lru_cache(4096)(Badge)


def view_of(board: Board, seat: int | None) -> View:
    near = board.players[seat or 0]
    house = f", {board.house.name}" if board.house else ""
    headline = "The deal" if board.phase == DEAL else f"Turn {board.turn}: {board.active.name}{house}"
    far = near.opponent
    headline += f" · {far.name} has {', '.join([house.name for house in far.houses])}"
    facts = {
        "turn": board.turn,
        "active": board.active.seat,
        "house": board.house.id if board.house else None,
        "players": [_player_facts(board, player, seat) for player in board.players],
    }
    areas = (_area(board, near.opponent, seat), _area(board, near, seat))
    return View(headline, areas, tuple([lasting_text(board, each) for each in board.lasting]), facts=facts)


def lasting_text(board: Board, lasting: Lasting) -> str:
    text = sentence(lasting.ability.text(), lasting.card.name)
    about = [card.name for card in lasting.chosen or lasting.it if card.in_play]
    about += [lasting.house.name] if lasting.house and "that house" in text else []
    if lasting.ends == FOR_EVER:
        span = f"while {lasting.tied.name} is in play" if lasting.tied else "for good"
    else:
        later = f"{'in' if lasting.begins > board.turn else 'through'} turn {lasting.ends}"
        span = "this turn" if lasting.ends == board.turn else later
    owner = board.players[lasting.seat].name
    return f"{owner}'s {lasting.card.name}, {span}: {text}" + (f" [{', '.join(about)}]" if about else "")


def _area(board: Board, player: Player, seat: int | None) -> Area:
    cost = key_cost(board, player)
    colours = f" ({', '.join(player.keys)})" if player.keys else ""
    keys = f"{len(player.keys)}/{KEYS_TO_WIN}"
    badges = [_badge(f"{keys} keys{colours}", f"{keys} keys"), _badge(f"{player.aember} Æmber", f"{player.aember}Æ")]
    badges.append(_badge(f"key cost {cost}", f"cost {cost}"))
    if can_forge(board, player, cost):
        badges.append(_badge("check", "check", "alert"))
    if player.chains:
        badges.append(_badge(f"{player.chains} chain{'s' * (player.chains > 1)}", f"{player.chains} ch", "bad"))
    rows = [_row_in_play(board, "Creatures", player.battleline, seat)]
    rows.append(_row_in_play(board, "Artifacts", player.artifacts, seat))
    for mechanic in board.ruleset.mechanics:
        badges += mechanic.badges(board, player)
        rows += mechanic.rows(board, player, seat)
    for zone, pile in player.piles.items():
        if pile or zone is not PURGED:
            rows.append(_pile_row(player, zone, seat))
    return Area(player.name, player.seat, tuple(badges), tuple(rows))


def _visible(player: Player, zone: Zone, seat: int | None) -> bool:
    return zone.public or (zone.holder_sees and player.seat == seat)


def _pile_row(player: Player, zone: Zone, seat: int | None) -> Row:
    pile, title = player.piles[zone], zone.id.capitalize()
    if not _visible(player, zone, seat):
        return Row(title, hidden=len(pile), folded=zone is not HAND or not pile)
    held = zone is HAND
    pieces = [_pile_piece(card.definition, card.houses, card.icons, card.serial, held) for card in reversed(pile)]
    if held:
        pieces.sort(key=lambda piece: (piece.group, piece.name, len(piece.id), piece.id))
    return Row(title, tuple(pieces), folded=not held)


def _houses(card: Card) -> str:
    return "/".join([house.name for house in card.houses])


@lru_cache(1 << 15)
def _pile_piece(
    definition: Definition, houses: tuple[House, ...], icons: tuple[Icon, ...], serial: int, grouped: bool
) -> Piece:
    card = Card(definition, serial, 0, houses, icons)
    badges = [_badge(f"{card.power} power", str(card.power))] if card.type == CREATURE_TYPE and card.power else []
    if definition.aember:
        badges.append(_badge(f"+{definition.aember} Æmber", f"+{definition.aember}Æ", "good"))
    if icons:
        badges.append(_badge("enhanced", "+e", "good"))
    if definition.is_top_half:
        badges.append(_badge("top half", "top"))
    return Piece(f"#{serial}", card.name, tuple(badges), card_detail(card), _colour(card), _houses(card) * grouped)


def card_detail(card: Card) -> str:
    """Describe a card: its facts on one line, then its text."""
    facts = [f"{_houses(card)} {card.type}".strip()]
    if card.type == CREATURE_TYPE and not card.definition.is_top_half:
        facts += [f"{card.power} power"] + [f"{card.armor} armor"] * bool(card.armor)
    facts += [trait.capitalize() for trait in card.traits]
    carrier = card.top_half or card
    icons = ["Æmber"] * carrier.definition.aember + [icon.name for icon in carrier.icons]
    text = card.definition.text() if card.box is card.definition.box else card.box.text(card.name)
    return f"{', '.join(facts)}.{' Bonus: ' + ', '.join(icons) + '.' if icons else ''}\n{text}".strip()


def _colour(card: Card) -> str:
    return card.houses[0].colour if card.houses else ""


def _row_in_play(board: Board, title: str, cards: list[Card], seat: int | None) -> Row:
    return Row(title, tuple([_live_piece(board, card, seat) for card in cards]))


def _live_piece(board: Board, card: Card, seat: int | None) -> Piece:
    badges = [_badge(f"{card.power} power", str(card.power))] if card.type == CREATURE_TYPE else []
    for count, noun, short, tone in (
        (card.damage, "damage", f"-{card.damage}", "bad"),
        (card.armor_left, "armor", f"{card.armor_left}a", ""),
        (card.aember, "Æmber", f"{card.aember}Æ", "good"),
        (len(card.upgrades), f"upgrade{'s' * (len(card.upgrades) > 1)}", f"{len(card.upgrades)}u", ""),
        (len(card.under), "beneath", f"{len(card.under)}b", ""),
        *[(n, kind, f"{n}{kind[:2]}", "") for kind, n in card.counters.items() if kind != POWER_COUNTER],
    ):
        if count:
            badges.append(_badge(f"{count} {noun}", short, tone))
    for holds, text, short, tone in (
        (card.exhausted, "exhausted", "z", ""),
        (card.stunned, "stunned", "St", "bad"),
        (card.enraged, "enraged", "En", "bad"),
        (card.warded, "warded", "Wd", "good"),
        (TAUNT in card.keywords, "taunt", "T", ""),
        (ELUSIVE in card.keywords, "elusive", "E", ""),
    ):
        if holds:
            badges.append(_badge(text, short, tone))
    for mechanic in board.ruleset.mechanics:
        badges += mechanic.card_badges(board, card)
    detail = "\n".join([card_detail(card), *_additions(card, seat)])
    return Piece(f"#{card.serial}", card.name, tuple(badges), detail, _colour(card), spent=card.exhausted)


def _additions(card: Card, seat: int | None) -> list[str]:
    lines = [f"Upgrade {each.name}: {each.box.text(each.name)}" for each in card.upgrades]
    gained = [word for word in card.keywords if word not in card.box.keywords]
    lines += [sentence(word.text() if isinstance(word, Mark) else f"has {word.name}", card.name) for word in gained]
    lines += [
        f"From {giver.name}: {sentence(ability.text(), card.name, giver.name)}"
        for _, ability, giver in card.granted
        if giver.host is not card
    ]
    if card.counters.get(POWER_COUNTER):
        lines.append(f"+1 power counters: {card.counters[POWER_COUNTER]}.")
    if shown := _shown_under(card, seat):
        lines.append(f"Beneath it: {', '.join([each.name for each in shown])}.")
    if card.face_down and card.controller == seat:
        lines.append(f"Face down: {card.base.name}.")
    return list(dict.fromkeys(lines))


def _shown_under(card: Card, seat: int | None) -> list[Card]:
    return [each for each in card.under if each in card.face_up or card.controller == seat]


def _player_facts(board: Board, player: Player, seat: int | None) -> Data:
    facts: dict[str, Data] = {
        "houses": [house.id for house in player.houses],
        "aember": player.aember,
        "keys": list(player.keys),
        "key_cost": key_cost(board, player),
        "chains": player.chains,
        "battleline": [_live_facts(card, seat) for card in player.battleline],
        "artifacts": [_live_facts(card, seat) for card in player.artifacts],
        "sizes": {zone.id: len(pile) for zone, pile in player.piles.items()},
    }
    for zone, pile in player.piles.items():
        if zone is not DECK and _visible(player, zone, seat):
            facts[zone.id] = [_card_facts(card) for card in reversed(pile)]
    return facts


def _card_facts(card: Card) -> dict[str, Data]:
    return {"serial": card.serial, "id": card.definition.id, "houses": [house.id for house in card.houses]}


def _live_facts(card: Card, seat: int | None) -> Data:
    return {
        **_card_facts(card),
        "power": card.power,
        "armor": card.armor_left,
        "damage": card.damage,
        "aember": card.aember,
        "exhausted": card.exhausted,
        "stunned": card.stunned,
        "enraged": card.enraged,
        "warded": card.warded,
        "counters": dict(card.counters),
        "upgrades": [_card_facts(each) for each in card.upgrades],
        "under": [_card_facts(each) for each in _shown_under(card, seat)],
    }
