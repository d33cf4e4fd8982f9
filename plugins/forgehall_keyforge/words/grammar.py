"""The little English that rules text needs: nouns, lists, and the forms of a verb."""

from typing import Final, NamedTuple

NUMBER_WORDS: Final = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

_MODALS: Final = frozenset(["can", "cannot", "may", "must", "will", "would"])
_PREPOSITIONS: Final = frozenset(["at", "by", "for", "from", "in", "next", "of", "on", "to", "under", "with"])
_DETERMINERS: Final = frozenset(["a", "all", "an", "any", "each", "every", "its", "no", "that", "the", "this", "your"])
_CONNECTIVES: Final = frozenset(["after", "and", "before", "if", "or", "then", "unless", "until", "when", "while"])
_PRONOUNS: Final = frozenset(["it", "nobody", "nothing", "there", "they", "you"])
_NO_VERBS: Final = _PREPOSITIONS | _DETERMINERS | _CONNECTIVES | _PRONOUNS

_SINGULARS: Final = {"be": "is", "have": "has", "do": "does", "go": "goes"}
_BARE_FORMS: Final = {"are": "be"} | {singular: bare for bare, singular in _SINGULARS.items()}
_PAST_FORMS: Final = {
    "be": ("was", "been"),
    "choose": ("chose", "chosen"),
    "deal": ("dealt", "dealt"),
    "draw": ("drew", "drawn"),
    "fight": ("fought", "fought"),
    "flip": ("flipped", "flipped"),
    "give": ("gave", "given"),
    "go": ("went", "gone"),
    "leave": ("left", "left"),
    "lose": ("lost", "lost"),
    "make": ("made", "made"),
    "pay": ("paid", "paid"),
    "put": ("put", "put"),
    "spend": ("spent", "spent"),
    "steal": ("stole", "stolen"),
    "stun": ("stunned", "stunned"),
    "take": ("took", "taken"),
}
_PARTICIPLES: Final = frozenset(participle for _, participle in _PAST_FORMS.values())


def indefinite(noun: str) -> str:
    """Put "a" or "an" before a noun."""
    if noun.startswith("other "):
        return f"an{noun}"
    return f"an {noun}" if noun[0].lower() in "aeiouæ" else f"a {noun}"


def plural(noun: str) -> str:
    """Pluralise a noun, or leave one that has no plural."""
    return (
        noun
        if noun.endswith(("Æmber", "damage", "power", "armor", "assault", "hazardous", "splash-attack"))
        else f"{noun}s"
    )


def counted(number: int, noun: str) -> str:
    """Spell the number out where the noun starts with a figure, as in "two +1 power counters"."""
    if number == 1 and noun.endswith(("card", "counter")):
        return indefinite(noun)
    spelt = NUMBER_WORDS[number] if noun[0] == "+" and 0 <= number < len(NUMBER_WORDS) else number
    return f"{spelt} {noun if number == 1 else plural(noun)}"


def ordinal(number: int) -> str:
    return {1: "first", 2: "second", 3: "third"}.get(number, f"{number}th")


def listed(items: list[str], joint: str = "and") -> str:
    """Join items as in "one, two and three"."""
    return f" {joint} ".join([", ".join(items[:-1]), items[-1]] if len(items) > 1 else items)


def spaced(*parts: str) -> str:
    """Join the parts that are not empty."""
    return " ".join([part for part in parts if part])


def sentences(*parts: str) -> str:
    """Join the parts that are not empty with full stops. A quotation brings its own."""
    text = ""
    for part in parts:
        if text and part:
            text += " " if text.endswith(".”") else ". "
        text += part
    return text


def quoted(text: str) -> str:
    """Quote a sentence. A quotation inside it takes single marks, and brings its own full stop."""
    inner = text.replace("“", "‘").replace("”", "’")
    return f"“{inner[0].upper()}{inner[1:]}{'' if inner.endswith('.’') else '.'}”"


def _ends_in_consonant_and_y(verb: str) -> bool:
    return verb.endswith("y") and verb[-2:-1] not in "aeiou"


def third_person(verb: str) -> str:
    """Turn a bare verb, such as "ready", into "readies"."""
    if verb in _MODALS or verb in _SINGULARS:
        return _SINGULARS.get(verb, verb)
    if _ends_in_consonant_and_y(verb):
        return f"{verb[:-1]}ies"
    return f"{verb}es" if verb.endswith(("s", "x", "z", "ch", "sh")) else f"{verb}s"


def past_forms(verb: str) -> tuple[str, str]:
    """Return a bare verb's simple past and its participle."""
    stem = f"{verb[:-1]}i" if _ends_in_consonant_and_y(verb) else verb.removesuffix("e")
    return _PAST_FORMS.get(verb, (f"{stem}ed", f"{stem}ed"))


def is_simple_order(text: str) -> bool:
    """Whether a text is one clause that opens with its verb, as far as can be told without knowing the verb."""
    first, *others = text.split(" ")
    opens_with_verb = first.isalpha() and first.islower() and first not in _NO_VERBS
    return opens_with_verb and not any(word in _CONNECTIVES or word.endswith((",", ".", ":", ";")) for word in others)


class Predicate(NamedTuple):
    """A bare verb and what follows it, such as "have" and "Æmber on it". `plural_rest` is as in "Æmber on them"."""

    verb: str
    rest: str = ""
    plural_rest: str = ""
    negative: bool = False

    @classmethod
    def from_bare(cls, phrase: str) -> "Predicate":
        """Read a phrase as it stands after "you", such as "are haunted"."""
        verb, _, rest = phrase.partition(" ")
        return cls(_BARE_FORMS.get(verb, verb), rest)

    @classmethod
    def from_singular(cls, phrase: str) -> "Predicate":
        """Read a phrase as it stands after "it", such as "belongs to you"."""
        verb, _, rest = phrase.partition(" ")
        if verb in _BARE_FORMS:
            verb = _BARE_FORMS[verb]
        elif verb.endswith("ies"):
            verb = f"{verb[:-3]}y"
        else:
            verb = verb[:-2] if verb.endswith(("sses", "xes", "ches", "shes")) else verb.removesuffix("s")
        return cls(verb, rest.removeprefix("not "), negative=rest.startswith("not "))

    def with_possessive(self, possessive: str) -> "Predicate":
        """Fill in the subject's own possessive, which a phrase writes as "your"."""
        return self._replace(rest=" ".join([possessive if word == "your" else word for word in self.rest.split(" ")]))

    def negated(self) -> "Predicate":
        return self._replace(negative=not self.negative)

    def bare(self) -> str:
        """Word it as after "cannot" or "would"."""
        return spaced(self.verb, self.rest)

    def present(self, *, many: bool = False) -> str:
        """Word it after a singular subject or, with `many`, after "you" or a plural one."""
        rest = self.plural_rest if many and self.plural_rest else self.rest
        if self.negative and not self._is_auxiliary():
            return spaced("do not" if many else "does not", self.verb, rest)
        plural_form = "are" if self.verb == "be" else self.verb
        return spaced(plural_form if many else third_person(self.verb), "not" if self.negative else "", rest)

    def perfect(self) -> "Predicate":
        """Turn "play a card" into "have played a card"."""
        return Predicate("have", spaced(past_forms(self.verb)[1], self.rest), negative=self.negative)

    def past(self, *, many: bool = False) -> str:
        if self.verb == "be":
            return spaced("were" if many else "was", "not" if self.negative else "", self.rest)
        return f"did not {self.bare()}" if self.negative else spaced(past_forms(self.verb)[0], self.rest)

    def after_noun(self, *, many: bool = False) -> str:
        """Word it as a description: "with armor", "on a flank" or "that is fighting"."""
        rest = self.plural_rest if many and self.plural_rest else self.rest
        if self.verb == "have" and not (self.negative or self._is_auxiliary()):
            return f"with {rest}"
        if self.verb == "be" and rest.partition(" ")[0] in (*_PREPOSITIONS, "named", "other"):
            return f"not {rest}" if self.negative else rest
        return f"that {self.present(many=many)}"

    def _is_auxiliary(self) -> bool:
        following = self.rest.partition(" ")[0]
        is_perfect = self.verb == "have" and (following.endswith("ed") or following in _PARTICIPLES)
        return is_perfect or self.verb == "be" or self.verb in _MODALS
