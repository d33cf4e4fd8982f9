"""The little English that rules text needs."""

import re
from typing import Final

_IRREGULAR: Final = {"be": "is", "are": "is", "have": "has", "do": "does", "may": "may", "cannot": "cannot"}
_PLURAL_VERBS: Final = {"is": "are", "has": "have", "does": "do", "was": "were"}
_NEXT_VERB: Final = re.compile(r"(^|, then |, and |, or |, (?=[a-z]+ ))([a-z]+)\b")
_VERBS: Final = frozenset(
    """archive capture choose deal destroy discard draw enrage exalt exhaust forge gain give heal look lose move pay
    play purge put ready refill return reveal search shuffle steal stun swap take use ward""".split()
)


def indefinite(noun: str) -> str:
    if noun.startswith("other "):
        return f"an{noun}"
    return f"an {noun}" if noun[0].lower() in "aeiouæ" else f"a {noun}"


def plural(noun: str) -> str:
    """Pluralise a noun, or leave one that has no plural."""
    return noun if noun.endswith(("Æmber", "damage", "power", "armor")) else f"{noun}s"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun if number == 1 else plural(noun)}"


def ordinal(number: int) -> str:
    return {1: "first", 2: "second", 3: "third"}.get(number, f"{number}th")


def listed(items: list[str], joint: str = "and") -> str:
    return f" {joint} ".join([", ".join(items[:-1]), items[-1]] if len(items) > 1 else items)


def singular_verb(phrase: str) -> str:
    """Put the verb that opens a phrase in the third person."""
    verb, space, rest = phrase.partition(" ")
    ending = "es" if verb.endswith(("s", "ch", "sh")) else "s"
    return _IRREGULAR.get(verb, verb[:-1] + "ies" if re.search("[^aeiou]y$", verb) else verb + ending) + space + rest


def plural_verb(phrase: str) -> str:
    """Undo `singular_verb`."""
    verb, space, rest = phrase.partition(" ")
    stem = verb[:-3] + "y" if verb.endswith("ies") else verb.removesuffix("s")
    return _PLURAL_VERBS.get(verb, stem) + space + re.sub(r"\bon it\b", "on them", rest)


def theirs(text: str) -> str:
    """Turn "you" into "they", for what another player does."""
    objects = re.sub(r"\b(than|to|from|of) you\b", r"\1 them", text)
    return re.sub(r"\byou\b", "they", re.sub(r"\byour\b", "their", objects))


def told_of(subject: str, order: str) -> str:
    """Retell an order, such as "draw a card, then discard a card", as what `subject` does."""
    if subject == "you":
        return order
    first, stop, rest = theirs(order).partition(". ")
    if first.startswith("they may "):
        return f"{subject} {first.removeprefix('they ')}{stop}{rest}"
    if first.partition(" ")[0] not in _VERBS:
        return f"{subject} does this: {first}{stop}{rest}"
    told = _NEXT_VERB.sub(lambda found: found[1] + (singular_verb(found[2]) if found[2] in _VERBS else found[2]), first)
    return f"{subject} {told}{stop}{rest}"


def denied(claim: str) -> str:
    """Negate a statement or a predicate."""
    for pattern, denial in (
        (r"\b(is|are|was|were) not\b", r"\1"),
        (r"\b(is|are|was|were)\b", r"\1 not"),
        (r"\b(has|have) (\w+ed)\b", r"\1 not \2"),
        (r"\bhas\b", "does not have"),
        (r"\bhave\b", "do not have"),
        (r"\b(share|belong|control)s\b", r"does not \1"),
    ):
        result, changes = re.subn(pattern, denial, claim, count=1)
        if changes:
            return result
    return f"it is untrue that {claim}"
