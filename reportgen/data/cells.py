"""A table as its source has it. Each column holds its distinct values once, so that work on values is done once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from reportgen.errors import InputError
from reportgen.thresholds.data import MAX_COLUMNS, PROBE_VALUES

_SPACES = " \t\r\n\0\u00a0\u2007\u2009\u202f\u200b\u3000\ufeff"


class NoRowsError(InputError):
    def __init__(self, origin: str) -> None:
        super().__init__(f"{origin} has no rows of data. Export the table again.")


def mask(tested: pa.Array) -> np.ndarray:
    return pc.fill_null(tested, False).to_numpy(zero_copy_only=False)


def matching(text: pa.Array, pattern: str) -> np.ndarray:
    return mask(pc.match_substring_regex(text, pattern))


def spelled_as(text: pa.Array, spellings: Collection[str]) -> np.ndarray:
    """Which values are, in lower case, one of the spellings."""
    return mask(pc.is_in(pc.utf8_lower(text), pa.array(list(spellings), pa.string())))


@dataclass(frozen=True)
class Cells:
    values: pa.Array
    """The distinct values: text, or numbers where the source has typed them."""
    codes: np.ndarray
    """Each row's position among the values."""

    @staticmethod
    def of(column: pa.Array | pa.ChunkedArray) -> Cells:
        if pa.types.is_dictionary(column.type):
            column = column.cast(column.type.value_type)
        if pa.types.is_nested(column.type) or isinstance(column.type, pa.BaseExtensionType):
            column = pa.array([None if value is None else str(value) for value in column.to_pylist()], pa.string())
        if pa.types.is_null(column.type) or pa.types.is_string_view(column.type):
            column = column.cast(pa.string())
        encoded = pc.dictionary_encode(column, null_encoding="encode")
        encoded = encoded.combine_chunks() if isinstance(encoded, pa.ChunkedArray) else encoded
        codes = encoded.indices.to_numpy().astype(np.min_scalar_type(len(encoded.dictionary)))
        return Cells(_text_or_numbers(encoded.dictionary), codes)

    @staticmethod
    def blank(rows: int) -> Cells:
        return Cells(pa.array([""]), np.zeros(rows, np.uint8))

    @staticmethod
    def stacked(parts: Sequence[Cells]) -> Cells:
        alike = len({part.values.type for part in parts}) == 1
        merged = Cells.of(pa.concat_arrays([part.values if alike else part.written for part in parts]))
        starts = np.cumsum([0, *(len(part.values) for part in parts)])
        codes = [merged.codes[start:][part.codes] for start, part in zip(starts, parts, strict=False)]
        return Cells(merged.values, np.concatenate(codes))

    @property
    def typed(self) -> bool:
        return not pa.types.is_string(self.values.type)

    @property
    def written(self) -> pa.Array:
        """The values as text, exactly as the file has them."""
        return _number_text(self.values) if self.typed else self.values

    @cached_property
    def text(self) -> pa.Array:
        return self.written if self.typed else pc.utf8_trim(self.values, _SPACES)

    @cached_property
    def empty(self) -> np.ndarray:
        return mask(pc.is_null(self.values, nan_is_null=True) if self.typed else pc.equal(self.text, ""))

    def at(self, row: int) -> str:
        return Cells(self.values.slice(int(self.codes[row]), 1), self.codes[:0]).text[0].as_py()

    def counts(self, rows: np.ndarray | slice = slice(None)) -> np.ndarray:
        """How many of the rows hold each value."""
        return np.bincount(self.codes[rows], minlength=len(self.values))

    def probe(self, counts: np.ndarray, most: int = PROBE_VALUES) -> tuple[pa.Array, np.ndarray]:
        """An even spread of the filled values in use, as text, with their counts."""
        used = np.flatnonzero((counts > 0) & ~self.empty)
        chosen = used[:: len(used) // most + 1]
        return Cells(self.values.take(chosen), self.codes[:0]).text, counts[chosen]

    def take(self, rows: np.ndarray) -> Cells:
        codes = self.codes[rows]
        used = np.bincount(codes, minlength=len(self.values)) > 0
        return Cells(self.values.filter(used), (np.cumsum(used) - 1).astype(codes.dtype)[codes])

    def reworded(self, text: pa.Array) -> Cells:
        """The same rows with a new text for each value."""
        merged = Cells.of(text)
        return Cells(merged.values, merged.codes[self.codes])


def _text_or_numbers(values: pa.Array) -> pa.Array:
    kind = values.type
    if pa.types.is_integer(kind) or pa.types.is_float64(kind):
        return values
    if pa.types.is_floating(kind) or pa.types.is_decimal(kind):
        # By way of text, 0.1 stays 0.1.
        return values.cast(pa.string()).cast(pa.float64())
    if pa.types.is_duration(kind):
        return pa.array(values.to_numpy(zero_copy_only=False) / np.timedelta64(1, "D"))
    if pa.types.is_binary(kind) or pa.types.is_large_binary(kind) or pa.types.is_fixed_size_binary(kind):
        return pa.array([(value or b"").hex() for value in values.to_pylist()], pa.string())
    return pc.fill_null(values.cast(pa.string()), "")


def _number_text(values: pa.Array) -> pa.Array:
    text = values.cast(pa.string())
    if pa.types.is_floating(values.type):
        numbers = values.to_numpy(zero_copy_only=False)
        whole = (numbers == np.floor(numbers)) & (np.abs(numbers) < 2**63)
        text = pc.if_else(whole, pa.array(np.where(whole, numbers, 0).astype(np.int64)).cast(pa.string()), text)
        text = pc.if_else(np.isnan(numbers), "", unmistakable(text))
    return pc.fill_null(text, "")


def unmistakable(text: pa.Array) -> pa.Array:
    """Typed numbers as text that nobody takes for thousands: 1.2340 for 1.234."""
    return pc.replace_substring_regex(text, r"^(-?[1-9]\d{0,2}\.\d{3})$", r"\10")


@dataclass(frozen=True)
class Sheet:
    """One file's, query's or frame's rows."""

    origin: str
    """What a message calls it."""
    columns: Mapping[str, Cells]
    numbers: np.ndarray
    """Each row's number, from 1 for the first row under the header."""
    dropped: Counter[str] = field(default_factory=Counter)
    """How many rows under the header were not data, by issue."""
    decimal: str | None = None
    """The decimal mark that the kind of file implies."""

    @staticmethod
    def of(origin: str, names: Sequence[str], columns: Sequence[Cells], decimal: str | None = None) -> Sheet:
        """Columns with neither a name nor a value are left out. Every other one gets a name of its own."""
        named: dict[str, Cells] = {}
        for position, (given, cells) in enumerate(zip(names, columns, strict=True), start=1):
            base = name = given.strip(_SPACES) or f"column {position}"
            copies = 1
            while name in named:
                copies += 1
                name = f"{base} ({copies})"
            if given.strip(_SPACES) or not cells.empty.all():
                named[name] = cells
        rows = len(columns[0].codes) if named else 0
        return Sheet(origin, named, np.arange(1, rows + 1, dtype=np.int32), decimal=decimal)

    def __len__(self) -> int:
        return len(self.numbers)

    def without(self, issues: Mapping[str, np.ndarray]) -> Sheet:
        """The sheet less the rows of each mask, each row counted under its first issue."""
        kept, dropped = np.ones(len(self), bool), self.dropped.copy()
        for issue, rows in issues.items():
            dropped[issue] += int((rows & kept).sum())
            kept &= ~rows
        if kept.all():
            return self
        columns = {name: cells.take(kept) for name, cells in self.columns.items()}
        return Sheet(self.origin, columns, self.numbers[kept], +dropped, self.decimal)


def check_width(columns: int, origin: str) -> None:
    if columns > MAX_COLUMNS:
        raise InputError(f"{origin} has {columns:,} columns, and the limit is {MAX_COLUMNS:,}. Export fewer.")
