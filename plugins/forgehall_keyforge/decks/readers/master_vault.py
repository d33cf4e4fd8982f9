"""Replies of the Master Vault: decks that point into one table of cards."""

from forgehall import Data, ForgehallError

from ..listing import Entry, Listing, key_of
from .fields import field, items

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
    ids = items(links, "cards", str) or items(deck, "cards", str)
    if not ids or any(id not in table for id in ids):
        cause = f"{listing.label} comes without its cards: the reply has ids for them, but lacks their titles."
        raise ForgehallError(cause, listing.remedy)
    bonuses: dict[str, list[tuple[str, ...]]] = {}
    for bonus in reversed(items(deck, "bonus_icons", dict)):
        bonuses.setdefault(field(bonus, "card_id", str), []).append(tuple(items(bonus, "bonus_icons", str)))
    extras = []
    for id in ids:
        card = table[id]
        if field(card, "is_non_deck", bool):
            extras.append(card)
            continue
        icons = bonuses[id].pop() if bonuses.get(id) else ()
        top = _HALVES.get(key_of(field(card, "card_type", str)))
        listing.entries.append(Entry(_title(card), field(card, "house", str), icons, top))
        listing.enhanced = listing.enhanced or field(card, "is_enhanced", bool)
    if all(card.get("sort_override") is not None for card in extras):
        extras.sort(key=lambda card: field(card, "sort_override", int))
    elif len(extras) > 2:
        listing.note = "The file does not number its extra cards, so they are paired in the order listed."
    listing.extras = [_title(card) for card in extras]


def _title(card: Data) -> str:
    return field(card, "card_title_en", str) or field(card, "card_title", str)
