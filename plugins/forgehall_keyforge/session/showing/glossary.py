"""What `help` and `card` look up: the game's terms, the chosen sets' terms, and every card."""

from typing import Final

from ...model import keywords
from ...model.card import Card
from ...model.keywords import Keyword
from ...model.ruleset import RULE_TYPE, Ruleset
from .card_text import card_detail

TERMS: Final = {
    "Æmber": "What keys are made of. It sits in your pool, or on cards, where it cannot normally be spent.",
    "key": "Forge three to win. At the start of your turn you must forge one if you can pay for it: 6 Æmber, unless a "
    "card says otherwise. `why key` shows the cost.",
    "check": "Shown beside a player who has enough Æmber to forge a key at the start of their turn.",
    "turn": "Forge a key if you can; choose a house; play, discard and use cards of that house; ready your cards; draw "
    "up to six.",
    "house": "Each deck has three. You choose one each turn, and can play, discard and use only its cards.",
    "first turn": "The player who starts may play or discard only one card from hand in that turn.",
    "mulligan": "Once, before the game, you may trade your hand for a new one that is a card smaller.",
    "play": "Put a card from your hand on the table, for free. Its bonus icons resolve, then its “Play:” ability.",
    "discard": "Drop a card of the active house from your hand, with no effect, to draw a new one sooner.",
    "reap": "Exhaust a creature to gain 1 Æmber. Its “Reap:” ability follows.",
    "fight": "Exhaust a creature to attack an enemy one. Each deals its power as damage to the other. If the attacker "
    "survives, its “Fight:” ability follows.",
    "action": "As a card, a one-time effect. As an ability, something that you `use` by exhausting its card.",
    "omni": "An action ability that you can use whatever the active house is.",
    "creature": "Stays in your battleline, and can reap or fight once it is ready.",
    "artifact": "Stays in play, apart from the battleline.",
    "upgrade": "Attaches to any creature and changes it until that creature leaves play.",
    "exhausted": "Cannot be used until it is readied, at the end of its controller's turn. Cards enter play exhausted.",
    "battleline": "Your row of creatures. New ones join at the left or the right end.",
    "flank": "Either end of a battleline.",
    "neighbor": "A creature directly beside another in its battleline.",
    "power": "The damage that a creature deals in a fight, and the damage that destroys it.",
    "damage": "Stays on a creature from turn to turn, and destroys it on reaching its power.",
    "armor": "Stops that much damage in each turn.",
    "heal": "Remove damage from a creature.",
    "destroyed": "A destroyed card resolves its “Destroyed:” ability, then goes to its owner's discard pile.",
    "steal": "Move Æmber from your opponent's pool to yours.",
    "capture": "Move Æmber from the other side's pool onto a creature. They get it back when the creature leaves play.",
    "exalt": "Put 1 Æmber from the supply on a creature. The other side gets it when the creature leaves play.",
    "archives": "Face-down cards kept aside. You may take them all into your hand just after you choose a house.",
    "purge": "Remove a card from the game.",
    "chains": "Each six chains, or part of six, cost you a card when you refill your hand. You then shed one.",
    "stun": "A stunned creature's next use only removes the stun (`unstun`).",
    "enrage": "An enraged creature must fight when it is used, if it can. Fighting ends the rage.",
    "ward": "Cancels the next time that the creature would be damaged, be destroyed or leave play.",
    "bonus icon": "Resolves when its card is played: gain 1 Æmber, capture 1, deal 1 damage, draw, or discard a card.",
    "enhance": "Adds bonus icons to other cards when the deck is made. It does nothing in play.",
    "rule of six": "In one turn you can play and use cards of one name six times in all.",
    "gigantic": "One creature on two cards. Both halves must be in your hand, and are played as one.",
    "haunted": "True of a player with ten or more cards in their discard pile.",
    "scrap": "An ability that resolves when you discard its card from your hand in your own turn.",
    "badges": "After a card's name: 5 power, -2 damage, 1a armor, 2Æ Æmber on it, 1u upgrades, 1b cards beneath, "
    "z exhausted, St stunned, En enraged, Wd warded, T taunt, E elusive, Tk token, Cp copy. In hand: +1Æ bonus Æmber; "
    "added icons are +Æmb, +cap (capture), +dam (damage), +dra (draw), +dis (discard) and the like.",
}


def glossary(ruleset: Ruleset) -> dict[str, str]:
    cards = [card for card in ruleset.definitions.values() if card.type != RULE_TYPE and not card.is_top_half]
    words = [*vars(keywords).values(), *(word for card in cards for each in card.box.abilities for word in each.walk())]
    entries = {**TERMS, **{word.name: word.meaning for word in words if isinstance(word, Keyword) and word.meaning}}
    for each in sorted(ruleset.sets.values(), key=lambda each: not each.gives_way):
        entries.update(each.glossary)
    firm_labels = {card.label for card in cards if not ruleset.gives_way(card)}
    for card in cards:
        is_displaced = ruleset.gives_way(card) and card.label in firm_labels
        entries[ruleset.full_id(card) if is_displaced else card.label] = card_detail(
            Card(card, 0, 0, ruleset.printed_houses(card))
        )
    return entries
