"""Whole columns, each read under one convention and cleaned by what the training rows show."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace

import numpy as np
import pyarrow as pa

from reportgen.config.data import Data
from reportgen.data.cells import Cells, matching, spelled_as
from reportgen.data.names import find_column, mentions, words
from reportgen.data.values import dates
from reportgen.data.values.column import Column
from reportgen.data.values.impossible import impossible
from reportgen.data.values.levels import flags, merged_variants, misspellings
from reportgen.data.values.numbers import Convention, decimal_convention, parse_numbers, read_numbers
from reportgen.data.values.traits import trait_named
from reportgen.data.vocabulary import BIRTH_WORDS, CODE_WORDS, MISSING_NUMBER, MONEY_WORDS
from reportgen.errors import InputError
from reportgen.findings import NO, YES, Kind
from reportgen.thresholds import data as limits

_MAX_SPELLINGS = 300
_COMPACT_DATE = r"(19|20)\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])"


def _readable(text: pa.Array, counts: np.ndarray, read: np.ndarray) -> bool:
    """Whether the values that were not read are strays, and no categories such as "3+" or "Month-to-month"."""
    others = ~read & ~spelled_as(text, MISSING_NUMBER)
    share = counts[others].sum() / max(1, counts[read | others].sum())
    if read.sum() <= limits.FEW_VALUES:
        return bool(read.any() and share <= limits.STRAY_SHARE)
    return bool(share <= 1 - limits.READABLE_SHARE or (share < 0.5 and others.sum() <= 2))


def holds_numbers(text: pa.Array, counts: np.ndarray) -> bool:
    return _readable(text, counts, ~np.isnan(parse_numbers(text, ".").values))


def _are_codes(name: str, text: pa.Array) -> bool:
    """As postcodes, a store's id, a coded marital status and 4G are."""
    if CODE_WORDS.intersection(words(name)[-1:]) and "per" not in words(name):
        return True
    if len(text) <= limits.FEW_VALUES and (
        trait_named(name) not in (None, "age") or matching(text, r"^\d[A-Z]$").any()
    ):
        return True
    return bool(matching(text, r"^0\d{3,}$").any()) and not mentions(name, MONEY_WORDS)


class ColumnReader:
    def __init__(self, columns: Mapping[str, Cells], training: np.ndarray, data: Data, decimal: str | None) -> None:
        self._columns, self._training, self._data, self._implied_decimal = columns, training, data, decimal
        self._ranges = {find_column(name, columns, "data.ranges"): bounds for name, bounds in data.ranges.items()}
        self._counts: dict[str, np.ndarray] = {}

    def counts(self, name: str) -> np.ndarray:
        if name not in self._counts:
            self._counts[name] = self._columns[name].counts(self._training).astype(np.int32)
        return self._counts[name]

    def measurement(self, name: str) -> Column | None:
        """The column as flags, numbers or dates. None where it holds other text, or numbers that are only codes."""
        cells = self._columns[name]
        text, counts = cells.probe(self.counts(name))
        if name in self._ranges:
            if not holds_numbers(text, counts):
                raise InputError(f"data.ranges: '{name}' does not hold numbers. Take it off the list.")
            return self.numbers(name)
        if len(text) <= 2 * limits.FEW_VALUES and (flag := self._flag(name)):
            return flag
        if self._holds_dates(name, text, counts):
            column = self.dates(name)
            return replace(column, kind=Kind.INTEGER, holds_births=True) if mentions(name, BIRTH_WORDS) else column
        numeric = (cells.typed or holds_numbers(text, counts)) and not _are_codes(name, text)
        return self.numbers(name) if numeric else None

    def numbers(self, name: str, clean: bool = True) -> Column:
        cells = self._columns[name]
        read = read_numbers(cells, "." if cells.typed else self._decimal(name))
        column = self._measured(name, Kind.NUMBER, read.values)
        if clean and name in self._ranges:
            low, high = self._ranges[name]
            column = column.blanking("out_of_range", np.abs(read.values - np.clip(read.values, low, high)) > 0)
        elif clean:
            column = column.blanking("impossible", impossible(name, column.values, column.counts))
        whole = (column.seen == np.floor(column.seen)).all()
        return replace(column, kind=Kind.INTEGER if whole else Kind.NUMBER, money=read.money)

    def dates(self, name: str) -> Column:
        cells = self._columns[name]
        days = dates.from_serials(read_numbers(cells, ".").values)
        if not cells.typed:
            written = dates.parse_dates(cells.text, self._date_order(name))
            days = np.where(np.isnan(written), days, written)
        return self._measured(name, Kind.DAYS, days).blanking("impossible", np.isinf(days))

    def categories(self, name: str) -> Column:
        cells, counts = self._columns[name], self.counts(name)
        written = cells.written.to_pylist()
        merged = merged_variants(name, cells.text.to_pylist(), counts)
        rows: Counter[str] = Counter()
        for label, count in zip(merged, counts.tolist(), strict=True):
            rows[label or ""] += count
        del rows[""]
        meant = misspellings(rows) if len(rows) <= _MAX_SPELLINGS else {}
        levels = tuple(sorted(set(rows) - set(meant)))
        position = {label: at for at, label in enumerate(levels)}
        values = np.array([position[meant.get(label, label)] if label else np.nan for label in merged])
        # Padding that every row has is the file's format, not a variant.
        spellings = Counter(merged)
        variant = [
            label not in (None, text) and spellings[label] > 1 for label, text in zip(merged, written, strict=True)
        ]
        column = Column(name, Kind.CATEGORY, cells.codes, values, counts, levels)
        column = column.noting("variant", "merged", np.array(variant))
        return column.noting("misspelling", "merged", np.array([label in meant for label in merged]))

    def _flag(self, name: str) -> Column | None:
        cells = self._columns[name]
        if len(cells.values) > _MAX_SPELLINGS or words(name) in (("sex",), ("gender",)):
            return None
        answers = flags(name, cells.text.to_pylist(), self.counts(name))
        if answers is None:
            return None
        values = np.array([np.nan if answer is None else answer == YES for answer in answers], float)
        return replace(self._measured(name, Kind.FLAG, values), levels=(NO, YES))

    def _measured(self, name: str, kind: Kind, values: np.ndarray) -> Column:
        cells, unread = self._columns[name], np.isnan(values)
        unread[unread] = ~spelled_as(Cells(cells.values.filter(unread), cells.codes).text, MISSING_NUMBER)
        return Column(name, kind, cells.codes, values, self.counts(name)).noting("unreadable", "blanked", unread)

    def _holds_dates(self, name: str, text: pa.Array, counts: np.ndarray) -> bool:
        read = np.zeros(len(text), bool)
        if not self._columns[name].typed and dates.shows_dates(text):
            read = ~np.isnan(dates.parse_dates(text, "dmy"))
        if (earliest := dates.earliest_serial(name)) is not None:
            read |= dates.from_serials(parse_numbers(text, ".").values) >= earliest
        elif len(text) > limits.FEW_VALUES and re.fullmatch(_COMPACT_DATE, text[0].as_py()):
            read |= matching(text, f"^{_COMPACT_DATE}$")
        return bool(read.any()) and _readable(text, counts, read)

    def _decimal(self, name: str) -> str:
        remedy = 'could be a fraction or thousands. Set data.decimal to "." or ",".'
        return self._data.decimal or self._settled(name, decimal_convention, self._implied_decimal, remedy) or "."

    def _date_order(self, name: str) -> str:
        remedy = "could have the day or the month first. Set data.date_order to dmy or mdy."
        return self._data.date_order or self._settled(name, dates.order_convention, None, remedy) or "dmy"

    def _settled(
        self, name: str, judge: Callable[[pa.Array], Convention], implied: str | None, remedy: str
    ) -> str | None:
        """The convention that the column's values show, else the one that the other columns agree on."""
        cells = self._columns[name]
        own = judge(cells.probe(np.ones(len(cells.values)))[0])
        if own.doubtful and not own.shown:
            own = judge(cells.text)
        shown = own.shown
        if own.doubtful and not shown:
            others = [each for each in self._columns.values() if not each.typed]
            shown = shown.union(*(judge(each.probe(np.ones(len(each.values)))[0]).shown for each in others))
        if len(shown) == 1:
            return min(shown)
        if own.doubtful and (own.shown or not implied):
            raise InputError(f"In the column '{name}', {own.doubtful} {remedy}")
        return implied
