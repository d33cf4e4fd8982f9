"""The little English that rules text needs."""

import re
from typing import Final

NUMBER_WORDS: Final = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

_IRREGULAR: Final = {"be": "is", "are": "is", "have": "has", "do": "does", "may": "may", "cannot": "cannot"}
_PLURAL_VERBS: Final = {"is": "are", "has": "have", "does": "do", "was": "were"}
_NEXT_VERB: Final = re.compile(r"(^|, then |, and |, or |, (?=[a-z]+ ))([a-z]+)\b")
_ORDER: Final = re.compile(
    "archive|capture|choose|deal|destroy|discard|draw|enrage|exalt|exhaust|forge|gain|give|heal|look|lose|move|note|"
    "pay|play|purge|put|ready|refill|return|reveal|search|shuffle|steal|stun|swap|take|use|ward"
)


def indefinite(noun: str) -> str:
    if noun.startswith("other "):
        return f"an{noun}"
    return f"an {noun}" if noun[0].lower() in "aeiouæ" else f"a {noun}"


def plural(noun: str) -> str:
    """Pluralise a noun, or leave one that has no plural."""
    return noun if noun.endswith(("Æmber", "damage", "power", "armor")) else f"{noun}s"


def counted(number: int, noun: str) -> str:
    """Spell the number out where the noun starts with a figure, as in "two +1 power counters"."""
    if number == 1 and noun.endswith(("card", "counter")):
        return indefinite(noun)
    spelt = NUMBER_WORDS[number] if noun[0] == "+" and 0 <= number < len(NUMBER_WORDS) else number
    return f"{spelt} {noun if number == 1 else plural(noun)}"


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
        return f"you {order}"
    retold = re.sub(r"friendly ([\w -]*?creatures?)", r"\1 they control", theirs(order))
    if subject == "your opponent":
        retold = retold.replace("their opponent's", "your").replace("their opponent", "you")
    first, stop, rest = retold.partition(". ")
    if first.startswith("they may "):
        return f"{subject} {first.removeprefix('they ')}{stop}{rest}"
    if not _ORDER.fullmatch(first.partition(" ")[0]):
        return f"{subject} does this: {first}{stop}{rest}"
    told = _NEXT_VERB.sub(lambda m: m[1] + (singular_verb(m[2]) if _ORDER.fullmatch(m[2]) else m[2]), first)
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


def joined(opening: str, rest: str) -> str:
    """Join an opening clause to what follows, with a pronoun for a subject that they share."""
    if "your opponent" in opening and rest.startswith("your opponent ") and ", then " not in rest.partition(". ")[0]:
        return f"{opening}, they {plural_verb(rest.removeprefix('your opponent '))}"
    for card in ("{this} ", "this creature "):
        if f" {card}" in opening and rest.startswith(card):
            return f"{opening}, it {rest.removeprefix(card)}"
    return f"{opening}, {rest}"


def factored(statements: list[str]) -> str:
    """Say once what statements start and end with, as in "you cannot play or use cards"."""
    split = [statement.split() for statement in statements]
    shortest = min(len(words) for words in split)
    head = next((n for n in range(shortest) if len({words[n] for words in split}) > 1), 0)
    if head < 2:
        return "; ".join(statements)
    tail = next(n for n in range(shortest) if len({words[-1 - n] for words in split}) > 1)
    middles = [" ".join(words[head : len(words) - tail]) for words in split]
    joint = "or" if "cannot" in split[0][:head] else "and"
    return " ".join([*split[0][:head], listed(middles, joint), *split[0][len(split[0]) - tail :]])


def homely(text: str) -> str:
    """Say "your hand" for the owner's hand, where the card came out of one of your own piles."""
    source = re.search(r"\b(of|from|in) your (deck|hand)", text)
    if source is None or "opponent" in text[: source.end()]:
        return text
    moved = r"\b(put (?:it|them|[^.,]*(?:them|this way|remaining card)) \w[\w ]*?)"
    homes = moved + r" (?:its owner's|their owners') (\w+?)s?\b"
    rest = re.sub(homes, r"\1 your \2", text[source.end() :])
    return text[: source.end()] + re.sub(r"your archive\b", "your archives", rest)
