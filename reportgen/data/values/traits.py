"""Columns that hold a protected trait."""

from collections.abc import Collection

from reportgen.data.names import mentions
from reportgen.data.values.levels import level_key
from reportgen.data.vocabulary import SEX_VALUES, THING_WORDS, TRAIT_WORDS


def trait_named(name: str) -> str | None:
    found = [trait for trait, vocabulary in TRAIT_WORDS.items() if mentions(name, vocabulary)]
    if "age" in found and (len(found) > 1 or mentions(name, THING_WORDS)):
        found.remove("age")
    return found[0] if found else None


def trait_of(name: str, levels: Collection[str]) -> str | None:
    """The trait that a column holds, going by its name or else by its values. Only age can be a number."""
    keys = set(map(level_key, levels))
    named = trait_named(name)
    if named and (levels or named == "age"):
        return named
    return "sex" if len(keys & SEX_VALUES) > 1 or keys in ({"m", "f"}, {"m", "w"}) else None
