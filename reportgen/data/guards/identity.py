"""Columns that tell people apart and say nothing general about them: ids, names, contact details and free text."""

import re
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
import pyarrow.compute as pc

from reportgen.data import vocabulary
from reportgen.data.cells import Cells, matching
from reportgen.data.names import folded, mentions, words
from reportgen.data.values.dates import earliest_serial, parse_dates, shows_dates
from reportgen.data.values.numbers import parse_numbers
from reportgen.thresholds import data as limits

_GLANCE = 100
_EMAIL = r"^[^@\s]+@[^@\s]+\.\w+$"
_PHONE = r"^(\+\d[\d ().-]{7,}|\(\d{2,4}\)[\d .-]{6,}|\d{3}[ .-]\d{3}[.-]\d{4}|\d{3}-\d{4})$"
_MEASURES = vocabulary.MONEY_WORDS | (vocabulary.COUNT_WORDS - vocabulary.NUMBER_WORDS)


class Rank(IntEnum):
    """How surely a column is the id of a person."""

    NONE = 0
    COUNTER = 1
    STAND_IN = 2
    REPEATING = 3
    CODED = 4
    NAMED = 5
    PERSON = 6


@dataclass(frozen=True)
class Identifier:
    reason: str
    """id, name, contact or text."""
    rank: Rank = Rank.NONE


def is_counter(name: str) -> bool:
    return folded(name) in vocabulary.COUNTER_NAMES


def names_a_person(name: str) -> bool:
    """As customer_id, CUSTOMERID, Kundennummer and "Account no." do."""
    text, marks = folded(name), vocabulary.ID_WORDS | vocabulary.NUMBER_WORDS
    glued = any(text.removesuffix(mark) in vocabulary.PERSON_WORDS for mark in marks if text.endswith(mark))
    ends = {*words(name)[:1], *words(name)[-1:]}
    return glued or (mentions(name, vocabulary.PERSON_WORDS) and bool(ends & vocabulary.ID_WORDS))


def named_as_id(name: str) -> bool:
    return names_a_person(name) or bool({*words(name)[:1], *words(name)[-1:]} & vocabulary.ID_WORDS)


def identifier(name: str, cells: Cells, counts: np.ndarray, people: int) -> Identifier | None:
    """`people` is how many distinct values an id would have at least."""
    distinct = int(np.count_nonzero(counts[~cells.empty]))
    unique = distinct >= limits.UNIQUE_SHARE * people
    if names_a_person(name) or folded(name) == "id":
        if unique:
            return Identifier("id", Rank.PERSON if names_a_person(name) else Rank.NAMED)
        if distinct >= max(limits.MIN_ID_ROWS, limits.REPEATING_ID_SHARE * people):
            return Identifier("id", Rank.REPEATING)
    if distinct <= (1 if unique else limits.MAX_LEVELS):
        return None
    if unique and (named_as_id(name) or is_counter(name)) and not _has_fractions(cells, counts):
        return Identifier("id", Rank.COUNTER if is_counter(name) else Rank.NAMED)
    return _by_values(name, cells, counts, unique and distinct >= limits.MIN_ID_ROWS, distinct)


def _has_fractions(cells: Cells, counts: np.ndarray) -> bool:
    return bool(matching(cells.probe(counts, _GLANCE)[0], r"^-?\d+[.,](\d?[1-9]|\d{4,})$").mean() > 0.5)


def _by_values(name: str, cells: Cells, counts: np.ndarray, unique: bool, distinct: int) -> Identifier | None:
    text = cells.probe(counts, _GLANCE)[0]
    values = text.to_pylist()

    def mostly(pattern: str) -> bool:
        return sum(map(bool, map(re.compile(pattern).search, values))) >= limits.READABLE_SHARE * len(values)

    if shows_dates(text) and np.isfinite(parse_dates(text, "dmy")).mean() > 0.5:
        return None
    if mostly(_EMAIL):
        return Identifier("contact", Rank.STAND_IN if unique else Rank.NONE)
    if mostly(_PHONE) or (
        mentions(name, vocabulary.CONTACT_WORDS)
        and not mentions(name, _MEASURES)
        and mostly(r"^[\d ().+-]{7,}$")
        and mostly(r"\d{3}$")
    ):
        return Identifier("contact")
    if mostly(r"^\d+(\.0)?$"):
        return _whole_numbers(name, cells, counts, distinct) if unique else None
    if cells.typed or np.isfinite(parse_numbers(text, ".").values).mean() > 0.5:
        return None
    if mentions(name, vocabulary.NAME_WORDS | vocabulary.CONTACT_WORDS):
        return Identifier("name" if mentions(name, vocabulary.NAME_WORDS) else "contact")
    if unique and mostly(r"^\S*\d\S*$"):
        return Identifier("id", Rank.CODED)
    wordy = pc.mean(pc.count_substring(text, " ")).as_py() + 1 >= limits.FREE_TEXT_WORDS
    return Identifier("text") if unique or wordy else None


def _whole_numbers(name: str, cells: Cells, counts: np.ndarray, distinct: int) -> Identifier | None:
    """Unique whole numbers are ids when they count up, are padded with zeros, or are all long and of one length."""
    if mentions(name, _MEASURES) or earliest_serial(name) is not None:
        return None
    text = cells.probe(counts)[0]
    numbers, lengths = parse_numbers(text, ".").values, pc.utf8_length(text).to_numpy()
    if matching(text, r"^0\d").any() or lengths.min() == lengths.max() >= limits.LONG_NUMBER_DIGITS:
        return Identifier("id", Rank.CODED)
    counting = np.nanmax(numbers) - np.nanmin(numbers) < distinct / limits.UNIQUE_SHARE
    # Under "loan" alone stands its amount.
    named = folded(name) in vocabulary.PERSON_WORDS - {"loan"}
    return Identifier("id", Rank.STAND_IN) if counting or named else None
