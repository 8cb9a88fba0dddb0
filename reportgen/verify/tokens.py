"""Text as a row of words and numbers, so that two spellings of one number are equal."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

_SCALES = {"k": 3, "m": 6, "b": 9, "bn": 9, "t": 12, "thousand": 3, "million": 6, "billion": 9}
_CURRENCY = "[$£¥\u20a0-\u20bf]"
_UNIT = re.compile(f"%|{_CURRENCY}")
_SENTENCE_END = r"(?<=[.?!])\s+"
_REACH = 150


@dataclass(frozen=True, slots=True)
class Token:
    key: str
    """A word in lower case, or a number's value."""
    is_number: bool
    shown: str
    source: str
    """The paragraph, cell or line that it stands in."""
    start: int
    unit: str = ""
    """The percent or currency sign that a number has."""

    @property
    def sentence(self) -> str:
        """As much of its sentence as a message can hold."""
        before = re.split(_SENTENCE_END, self.source[: self.start])[-1]
        after = re.split(_SENTENCE_END, self.source[self.start :])[0]
        before = before if len(before) <= _REACH else f"...{before[-_REACH:]}"
        return " ".join((before + (after if len(after) <= _REACH else f"{after[:_REACH]}...")).split())


class Tokeniser:
    def __init__(self, decimal_mark: str, group_mark: str, number_words: Mapping[str, str]) -> None:
        self._number_words = number_words
        group = "[\u00a0\u202f]" if group_mark.isspace() else re.escape(group_mark)
        # Digits that follow a letter belong to a name. A hyphen is a minus only where no word or number precedes it.
        self._pattern = re.compile(
            rf"""(?P<minus>(?:−|(?<![\w%])[-–])(?:[A-Z]{{0,3}}[^\w\s.,()]|[A-Z]{{3}}\s?)?)? {_CURRENCY}?
                 (?P<whole>\d{{1,3}}(?:(?:{group}\d{{2}})*{group}\d{{3}})+(?!\d)|\d+)
                 (?:{re.escape(decimal_mark)}(?P<fraction>\d+))?
                 (?:\s?%|(?P<scale>[KMBTkm]|bn|\s(?:thousand|million|billion))(?!\w))?
                 (?:\s?{_CURRENCY}(?!\s?[-−]?\d))?
              |  (?![A-Za-z]{{3}}\d[\d.,]*(?!\w)) [A-Za-z][A-Za-z\d]* | [^\W\d_]+""",
            re.VERBOSE,
        )

    def __call__(self, text: str) -> list[Token]:
        return [self._token(found, text) for found in self._pattern.finditer(text)]

    def _token(self, found: re.Match[str], text: str) -> Token:
        if found["whole"] is None:
            word = found[0].casefold()
            key = self._number_words.get(word, word)
            return Token(key, word in self._number_words, found[0], text, found.start())
        value = Decimal(f"{re.sub(r'[^0-9]', '', found['whole']) or 0}.{found['fraction'] or 0}")
        value = value.scaleb(_SCALES.get((found["scale"] or "").strip().lower(), 0))
        key = f"{(-value if found['minus'] else value).normalize():f}"
        return Token(key, True, found[0], text, found.start(), "".join(_UNIT.findall(found[0])))
