"""Finds numbers and claims that someone typed."""

import re
from functools import cache

from reportgen.story.spec import Language


@cache
def _any_of(phrases: tuple[str, ...]) -> re.Pattern[str]:
    choices = (re.escape(phrase).replace(r"\ ", r"\s+") for phrase in sorted(phrases, key=len, reverse=True))
    return re.compile(rf"(?<!\w)(?:{'|'.join(choices) or '(?!)'})(?!\w)", re.IGNORECASE)


def typed_number(text: str, language: Language, words: bool = True) -> str | None:
    """The first number in the text. Digits that follow a letter are part of a name, as in B2B, Q4 and R²."""
    if not words and not re.search(r"\d", text):
        return None
    text = _any_of(language.names).sub(" ", text)
    found = re.search(r"(?<!\w)(?:[x×]?\d[\d.,]*%?|[¼-¾⅐-⅞])", text)
    found = found or (_any_of(language.number_words).search(text) if words else None)
    return found[0].rstrip(".,") if found else None


def typed_claim(text: str, language: Language) -> str | None:
    found = _any_of(language.claims).search(_any_of(language.names).sub(" ", text))
    return found[0] if found else None
