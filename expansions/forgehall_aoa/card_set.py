"""The set as a whole, with its rules and lessons."""

from . import SET

AGE_OF_ASCENSION = SET.card_set(
    glossary={
        "doom counter": "Does nothing by itself. Wretched Doll destroys the creatures that have one.",
        "shard": "An artifact trait. Each Shard does more for each friendly Shard, itself included.",
    }
)
