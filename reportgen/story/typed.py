"""Finds numbers and claims that someone typed."""

import re
from functools import cache

from reportgen.story.spec import Language

_LETTER = r"[^\W\u0e00-\u0e7f\u3040-\u9fff]"
"""What joins the characters beside it into one word. Thai, Japanese and Chinese put no spaces between words."""
_NUMBER = re.compile(rf"(?<!{_LETTER})(?:(?:[x×]|[A-Z]{{3}}(?=\d\d))?\d[\d.,]*%?|[¼-¾⅐-⅞])")


@cache
def _any_of(phrases: tuple[str, ...]) -> re.Pattern[str]:
    choices = (re.escape(phrase).replace(r"\ ", r"\s+") for phrase in sorted(phrases, key=len, reverse=True))
    return re.compile(rf"(?<!{_LETTER})(?:{'|'.join(choices) or '(?!)'})(?!{_LETTER})", re.IGNORECASE)


def typed_number(text: str, language: Language, words: bool = True) -> str | None:
    """The first number in the text. Digits that follow a letter are part of a name, as in B2B and Q4, but not USD30."""
    if not words and not re.search(r"\d", text):
        return None
    text = _any_of(language.names).sub(" ", text)
    found = _NUMBER.search(text) or (_any_of(language.number_words).search(text) if words else None)
    return found[0].rstrip(".,") if found else None


def typed_claim(text: str, language: Language) -> str | None:
    found = _any_of(language.claims).search(_any_of(language.names).sub(" ", text))
    return found[0] if found else None
