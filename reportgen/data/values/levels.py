"""Categories: one level for each thing meant, however it is spelled."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from reportgen.data.names import mentions, unaccented
from reportgen.data.vocabulary import MISSING, MISSING_NUMBER, NO_WORDS, PLACE_WORDS, YES_WORDS
from reportgen.findings import NO, YES
from reportgen.thresholds.data import DROPPED_LETTER_RATIO, MIN_TYPO_LETTERS, SLIP_RATIO, STRAY_SHARE

# A separator between digits ("1-2" is not "12") or at an end ("A-" is not "A") is part of the meaning.
_SEPARATORS = re.compile(r"(?<=[^\W\d_])[_\-–]+(?=\w)|(?<=\d)[_\-–]+(?=[^\W\d_])|(?<=[^\W\d_])\.$")
_ZERO_DECIMALS = re.compile(r"^(-?\d+)[.,]00?$")


def level_key(value: str) -> str:
    """The same for values that differ only in case, accents, spacing or a needless ".0"."""
    text = re.sub(r"[\s\u200b\0]+", "", unaccented(value).casefold()).replace("’", "'")
    return _ZERO_DECIMALS.sub(r"\1", _SEPARATORS.sub("", text))


def as_flag(value: str) -> str | None:
    """YES or NO for any spelling of them, as also in the survey's "1. Yes"."""
    key = re.sub(r"^\d[.)](?=[^\W\d])", "", level_key(value))
    return YES if key in YES_WORDS else NO if key in NO_WORDS else None


def flags(name: str, values: Sequence[str], counts: np.ndarray) -> list[str | None] | None:
    """YES, NO or None for each value, if the column is a matter of yes and no."""
    answers = [as_flag(value) for value in values]
    rows: Counter[str | None] = Counter()
    for value, answer, count in zip(values, answers, counts, strict=True):
        if count and value.lower() not in MISSING_NUMBER:
            if answer is None and re.search(r"\d", value):
                return None
            rows[answer] += count
    initials = all(len(value) <= 2 and not value.isdigit() for value in values)
    if not (rows[YES] and rows[NO]) or (initials and mentions(name, PLACE_WORDS)):
        return None
    return answers if rows[None] <= STRAY_SHARE * rows.total() else None


def merged_variants(name: str, values: Sequence[str], counts: np.ndarray) -> list[str | None]:
    """Each value's commonest spelling, or None for a blank."""
    tidy = [" ".join(unicodedata.normalize("NFC", value).split()) for value in values]
    blanks = MISSING if _na_is_a_place(name, tidy) else MISSING | {"na"}
    spellings: Counter[str] = Counter()
    for value, count in zip(tidy, counts.tolist(), strict=True):
        spellings[value] += count
    keys = {value: level_key(value) for value in spellings if value.lower() not in blanks}
    commonest: dict[str, str] = {}
    for value in sorted(keys, key=lambda value: (-spellings[value], value)):
        commonest.setdefault(keys[value], value)
    return [commonest[keys[value]] if value in keys else None for value in tidy]


def _na_is_a_place(name: str, values: Sequence[str]) -> bool:
    """North America and Namibia stand in a column of places, or among other codes."""
    others = [value for value in values if value.lower() not in MISSING_NUMBER]
    coded = sum(bool(re.fullmatch(r"[A-Z]{2,5}", value)) for value in others) > len(others) / 2
    return mentions(name, PLACE_WORDS) or coded


def misspellings(rows: Counter[str]) -> dict[str, str]:
    """Rare labels that are one slip of the fingers from exactly one common label.

    A changed letter is never such a slip: Iceland is not Ireland.
    """
    by_key = {level_key(label): label for label in rows}
    meant: dict[str, set[str]] = {}
    for label, count in rows.items():
        for slip, ratio in _slips(label):
            other = by_key.get(level_key(slip), label)
            if other != label and rows[other] <= ratio * count:
                meant.setdefault(other, set()).add(label)
            elif other != label and count <= ratio * rows[other]:
                meant.setdefault(label, set()).add(other)
    return {wrong: min(right) for wrong, right in meant.items() if len(right) == 1 and min(right) not in meant}


def _slips(label: str) -> Iterator[tuple[str, float]]:
    """The label with two letters swapped or one dropped inside a long word, and how common that slip can be."""
    for word in re.finditer(rf"[^\W\d_]{{{MIN_TYPO_LETTERS},}}", label):
        for at in range(word.start() + 1, word.end() - 1):
            yield label[:at] + label[at + 1] + label[at] + label[at + 2 :], SLIP_RATIO
            yield label[:at] + label[at + 1 :], SLIP_RATIO if label[at] == label[at + 1] else DROPPED_LETTER_RATIO


def meaning(value: str) -> str:
    """What a value that the user typed is matched by, so that true finds TRUE and 1."""
    return as_flag(value) or level_key(value)
