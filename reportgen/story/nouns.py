"""A column's name as words, and what kind of thing it names."""

from __future__ import annotations

import re
from dataclasses import dataclass

from reportgen.findings import Kind
from reportgen.story.spec import Language
from reportgen.story.text import printable

_LONGEST_CODE = 3


@dataclass(frozen=True)
class Noun:
    name: str
    """The column in a sentence: "number of products", "tenure"."""
    style: str
    """Which of `words.rules` words a condition on it."""
    thing: str
    """What a condition speaks of: "products"."""
    unit: str = ""
    """What its numbers count, where the name ends in a unit: "months"."""


def noun_for(column: str, kind: Kind, label: str | None, language: Language) -> Noun:
    """The first of `language.styles` whose pattern fits "kind: words" decides, and its groups name the parts."""
    words = printable(label) if label else as_words(column, language)
    units = "|".join(map(re.escape, language.units))
    for style, pattern in language.styles.items():
        if found := re.fullmatch(pattern.replace("UNIT", units), f"{kind}: {words}", re.IGNORECASE | re.VERBOSE):
            parts = {name: text for name, text in found.groupdict().items() if text}
            name = words if label else parts.get("name", words)
            unit = language.units.get(parts.get("unit", "").lower(), "")
            return Noun(name, style.partition("/")[0], parts.get("thing", parts.get("name", words)), unit)
    return Noun(words, "measure", words)


def as_words(column: str, language: Language) -> str:
    """Turns "NumOfProducts" into "number of products". A code in capitals that is no known word is left as it is."""
    column = printable(column).removesuffix("__c")  # Salesforce marks its custom fields so.
    if column.isupper() and column[-1].isdigit():
        return column
    spaced = re.sub(r"(?<=[a-zà-ÿ])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[^\W\d_]{3})(?=\d)", " ", column)
    tokens = list(filter(None, re.split(r"[\s_]+|(?<=\w)\.(?=[^\W\d])", spaced)))
    if column.isupper() and len(tokens) > 1:
        # A warehouse writes every name in capitals, so there they do not mark a code.
        tokens = [token.lower() if len(token) > _LONGEST_CODE else token for token in tokens]
    words = " ".join(_word(token, language) for token in tokens)
    for pattern, replacement in language.rewrites.items():
        words = re.sub(pattern, replacement, words)
    return words or column


def singular(words: str, language: Language) -> str:
    for pattern, replacement in language.singulars.items():
        if re.search(pattern, words):
            return re.sub(pattern, replacement, words, count=1)
    return words


def _word(token: str, language: Language) -> str:
    folded = token.lower()
    if folded in language.abbreviations:
        return language.abbreviations[folded]
    if acronym := next((each for each in language.acronyms if each.lower() == folded), None):
        return acronym
    return token if token.isupper() and folded not in language.plain_words else folded
