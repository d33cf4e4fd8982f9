"""Replies of the Master Vault: decks that point into one table of cards."""

from forgehall import Data, ForgehallError

from ..generation import CARDS_IN_A_HOUSE
from ..listing import Entry, Listing, key_of
from .fields import count, field, items
from .ratings import read_ratings

CardTable = dict[str, Data]

MOST_LINKED_CARDS = 1_000_000

_HALVES = {"giganticcreaturebase": False, "creature1": False, "giganticcreatureart": True, "creature2": True}


def card_table(reply: Data) -> CardTable:
    return {
        field(card, "id", str): card for card in items(field(reply, "_linked", dict), "cards", dict, MOST_LINKED_CARDS)
    }


def read_vault_deck(deck: Data, listing: Listing, table: CardTable) -> None:
    links = field(deck, "_links", dict)
    listing.set, listing.link = field(deck, "expansion", str), field(deck, "id", str)
    listing.houses, listing.chains = items(links, "houses", str), field(deck, "chains", int)
    read_ratings(deck, listing)
    bonuses: dict[str, list[tuple[str, ...]]] = {}
    for bonus in reversed(items(deck, "bonus_icons", dict)):
        bonuses.setdefault(field(bonus, "card_id", str), []).append(tuple(items(bonus, "bonus_icons", str)))
    extras = []
    for card in _cards(deck, listing, table):
        if _is_extra(card):
            extras.append(card)
            continue
        unused = bonuses.get(field(card, "id", str))
        listing.entries.append(
            Entry(_title(card), field(card, "house", str), unused.pop() if unused else (), _top(card))
        )
        listing.enhanced = listing.enhanced or field(card, "is_enhanced", bool)
    listing.paired = all(card.get("sort_override") is not None for card in extras)
    if listing.paired:
        extras.sort(key=lambda card: field(card, "sort_override", int))
    listing.extras = [_title(card) for card in extras]


def _cards(deck: Data, listing: Listing, table: CardTable) -> list[Data]:
    """Return each copy. Some programs save the cards in the deck itself, in place of their ids."""
    ids = items(field(deck, "_links", dict), "cards", str)
    if not ids and any(isinstance(card, dict) for card in field(deck, "cards", list)):
        inlined = items(deck, "cards", dict)
        return [card for card in inlined for _ in range(count(card, "count", CARDS_IN_A_HOUSE) or 1)]
    ids = ids or items(deck, "cards", str)
    if not ids or any(id not in table for id in ids):
        cause = f"{listing.label} comes without its cards: the reply has ids for them, but lacks their titles."
        raise ForgehallError(cause, listing.remedy)
    return [table[id] for id in ids]


def _is_extra(card: Data) -> bool:
    """Older replies lack the flag. There, such a card is a token, or has its type in place of a house (N60)."""
    kind, house = key_of(field(card, "card_type", str)), key_of(field(card, "house", str))
    return field(card, "is_non_deck", bool) or kind == "tokencreature" or (bool(kind) and kind == house)


def _top(card: Data) -> bool | None:
    """Tell which half of a gigantic a card would be. The oldest replies only leave the top one blank (N60)."""
    is_blank = "card_text" in card and not card["card_text"] and card.get("power") in (None, "", 0, "0")
    return _HALVES.get(key_of(field(card, "card_type", str)), is_blank or None)


def _title(card: Data) -> str:
    title = field(card, "card_title_en", str) or field(card, "card_title", str)
    return f"{title} (Evil Twin)" if title and key_of(field(card, "rarity", str)) == "eviltwin" else title
