"""The set's keywords. Each has a name, a glossary entry, and the abilities that it stands for."""

from forgehall_keyforge.words import CREATURE, THIS, Heal, Keyword, Reap, each

MEND = Keyword(
    "mend",
    "After this creature reaps, heal 2 damage from each of its neighbors.",
    (Reap(Heal(2, each(CREATURE.next_to(THIS)))),),
)
