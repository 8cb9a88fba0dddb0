"""Dates in their usual spellings, as days since 1970."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from reportgen.data.cells import Cells, matching
from reportgen.data.names import mentions, unaccented, words
from reportgen.data.values.numbers import Convention
from reportgen.data.vocabulary import ACTIVITY_WORDS, DATE_ENDINGS, DATE_WORDS, LAST_WORDS, MONEY_WORDS, MONTHS

_TIME = r"(?i)(?:[T ,:]+\d\d?:\d\d| \d\d\.\d\d\.\d\d[. ]).*?( \d{4})?$"
"""The time of day and all that follows it, but for a year."""
_COULD_BE_DATE = re.compile(r"\d.*[-/.年 ].*[-/.月 ]|\d[-/]\d|[^\W\d_]")
_MONTH_NUMBERS = {name: number for number, names in enumerate(MONTHS, start=1) for name in names.split()}
_THREE_NUMBERS = re.compile(r"(\d{1,4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d{1,4})[.日]?")
_YEAR_MONTH = re.compile(r"(?P<year>(?:19|20)\d\d)[-/m](?P<month>\d\d?)|(?P<month2>\d\d?)[-/](?P<year2>\d{4})")
_FILLER = re.compile(r"de|del|of|st|nd|rd|th|er|(mon|tue|wed|thu|fri|sat|sun)[a-z]*")
_MONTH_IN_NAME = (
    rf"\b(?P<month>{'|'.join(_MONTH_NUMBERS)}) (?P<year>20\d\d)\b",
    r"\b(?P<year>20\d\d) ?(?P<month>0[1-9]|1[0-2])(?:[0-3]\d)?\b",
    r"\b(?P<month>0[1-9]|1[0-2]) (?:1[3-9]|[23]\d) (?P<year>20\d\d)\b",
    r"(?:^|[^\d] |\b(?:1[3-9]|[23]\d) )(?P<month>0[1-9]|1[0-2]) (?P<year>20\d\d)\b",
)
"""01-02-2026 fits none of them, since it could be January or February."""
_EXCEL_EPOCH = 25_569
"""The serial number of 1 January 1970."""
_SERIALS = (3_000, 60_000)
_CENTURY_PIVOT = 45
_PLAUSIBLE_YEARS = (1901, 2098)
"""Years outside these, as in 1900-01-01 and 9999-12-31, stand for no date."""


def _calendar_days(text: pa.Array) -> Cells:
    return Cells.of(pc.replace_substring_regex(text, _TIME, r"\1"))


def shows_dates(text: pa.Array) -> bool:
    """A quick look at the first few values."""
    values = filter(_COULD_BE_DATE.search, text[:10].to_pylist())
    return any(_year_month_day(re.sub(_TIME, r"\1", value), "dmy") for value in values)


def order_convention(text: pa.Array) -> Convention:
    shown, doubtful = set(), None
    candidates = text.filter(matching(text, r"^\d\d? ?[-/.] ?\d\d? ?[-/.] ?\d\d"))
    for value in _calendar_days(candidates).values.to_pylist():
        if parts := _THREE_NUMBERS.fullmatch(value):
            first, second = int(parts[1]), int(parts[2])
            if (first > 12) != (second > 12):
                shown.add("dmy" if first > 12 else "mdy")
            elif first != second and "." not in value:
                doubtful = doubtful or value
    return Convention(frozenset(shown), doubtful)


def parse_dates(text: pa.Array, order: str) -> np.ndarray:
    """NaN for a value that is no date, and infinity for one that stands for none. `order` decides the doubtful."""
    days = _calendar_days(text)
    parts = [_year_month_day(value, order) or (0, 0, 0) for value in days.values.to_pylist()]
    return _days(*np.array(parts, np.int64).reshape(-1, 3).T)[days.codes]


def earliest_serial(name: str) -> float | None:
    """From which day a number under this name is a date. A name that only hints at dates needs recent ones."""
    if mentions(name, DATE_WORDS) or name.lower().endswith("datum"):
        return -np.inf
    hinted = DATE_ENDINGS.intersection(words(name)[-1:]) or names_last_activity(name)
    return 0 if hinted and not mentions(name, MONEY_WORDS) else None


def names_last_activity(name: str) -> bool:
    return mentions(name, LAST_WORDS) and mentions(name, ACTIVITY_WORDS)


def from_serials(numbers: np.ndarray) -> np.ndarray:
    """Dates from Excel's serial numbers, 20260930, 202609, or seconds or milliseconds since 1970."""
    whole = np.where(np.abs(numbers) < 1e13, numbers, 0).astype(np.int64)
    compact = np.where(whole < 1_000_000, whole * 100 + 1, whole)
    spelled = _days(compact // 10_000, compact // 100 % 100, compact % 100)
    return np.select(
        [
            (_SERIALS[0] <= whole) & (whole <= _SERIALS[1]),
            (whole > 190_000) & (whole < 100_000_000),
            (whole > 3e8) & (whole < 4e9),
            (whole > 3e11) & (whole < 4e12),
        ],
        [
            whole - _EXCEL_EPOCH,
            np.where(np.isinf(spelled), np.nan, spelled),
            whole // 86_400,
            whole // 86_400_000,
        ],
        np.nan,
    )


def _days(year: np.ndarray, month: np.ndarray, day: np.ndarray) -> np.ndarray:
    months = ((year - 1970) * 12 + month - 1).astype("datetime64[M]")
    dates = months.astype("datetime64[D]") + (day - 1)
    valid = (month >= 1) & (month <= 12) & (dates.astype("datetime64[M]") == months)
    plausible = (year >= _PLAUSIBLE_YEARS[0]) & (year <= _PLAUSIBLE_YEARS[1])
    return np.where(valid, np.where(plausible, dates.astype(np.int64), np.inf), np.nan)


def _year(digits: str) -> int:
    year = int(digits)
    return year if len(digits) > 2 else year + (2000 if year < _CENTURY_PIVOT else 1900)


def _year_month_day(value: str, order: str) -> tuple[int, int, int] | None:
    if parts := _THREE_NUMBERS.fullmatch(value):
        first, second, third = parts.groups()
        if len(first) == 4 or (order == "ymd" and len(third) < 4):
            return _year(first), int(second), int(third)
        if len(third) not in (2, 4):
            return None
        day_first = int(first) > 12 or (int(second) <= 12 and order != "mdy")
        return (_year(third), int(second), int(first)) if day_first else (_year(third), int(first), int(second))
    if parts := _YEAR_MONTH.fullmatch(value.lower()):
        return int(parts["year"] or parts["year2"]), int(parts["month"] or parts["month2"]), 1
    return _with_month_name(value)


def _with_month_name(value: str) -> tuple[int, int, int] | None:
    text = unaccented(value).lower()
    names = [word for word in re.findall(r"[^\W\d_]+", text) if not _FILLER.fullmatch(word)]
    numbers = re.findall(r"[0-9]+", text)
    if (
        len(names) != 1
        or names[0] not in _MONTH_NUMBERS
        or not 1 <= len(numbers) <= 2
        or len(max(numbers, key=len)) > 4
    ):
        return None
    *day, year = sorted(numbers, key=lambda digits: len(digits) == 4)
    return _year(year), _MONTH_NUMBERS[names[0]], int(day[0]) if day else 1


def month_named(name: str) -> int | None:
    """The month in the name of a file or a folder, such as 2026-09, 20260930, 30.09.2026 or Sep 2026."""
    text = " ".join(words(name))
    for pattern in _MONTH_IN_NAME:
        if found := re.search(pattern, text):
            return (int(found["year"]) - 1970) * 12 + (_MONTH_NUMBERS.get(found["month"]) or int(found["month"])) - 1
    return None


def month_of(days: np.ndarray) -> np.ndarray:
    """Months since January 1970. A blank stays one."""
    months = np.nan_to_num(days).astype(np.int64).astype("datetime64[D]").astype("datetime64[M]")
    return np.where(np.isnan(days), np.nan, months.astype(np.int64))


def last_day_of(months: np.ndarray) -> np.ndarray:
    return (months + 1).astype("datetime64[M]").astype("datetime64[D]").astype(np.int64) - 1
