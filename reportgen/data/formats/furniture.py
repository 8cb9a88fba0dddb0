"""Rows that a report prints among its data: blank rows, repeated headers, totals and closing notes."""

import re

import numpy as np
import pyarrow.compute as pc

from reportgen.data.cells import Cells, NoRowsError, Sheet, mask, matching
from reportgen.data.values.numbers import read_numbers
from reportgen.data.vocabulary import TOTAL_WORDS
from reportgen.thresholds.data import REPORT_ROWS

_ANY_TOTAL = "|".join(sorted(TOTAL_WORDS))
TOTAL_LABEL = rf"(?i)^(?:(?:{_ANY_TOTAL})(?:[\s:(].*)?|.*[\s-](?:{_ANY_TOTAL}):?)$"
_LABEL_COLUMNS = 3
_MIN_TERMS = 3


def without_furniture(sheet: Sheet) -> Sheet:
    columns = list(sheet.columns.values())
    filled = np.zeros(len(sheet), np.int16)
    for cells in columns:
        filled += ~cells.empty[cells.codes] if cells.empty.any() else 1
    if filled.any():
        issues = {"blank_row": filled == 0, "repeated_header": _headers(sheet), "note": _closing_notes(columns, filled)}
        totals = _totals(columns, filled, issues["note"]) | _proven_totals(columns)
        sheet = sheet.without({"total_row": totals} | issues)
    if not filled.any() or not len(sheet):
        raise NoRowsError(sheet.origin)
    return sheet


def _headers(sheet: Sheet) -> np.ndarray:
    first = list(sheet.columns.items())[: _LABEL_COLUMNS + 1]
    echoes = np.zeros(len(sheet), np.int8)
    for name, cells in first:
        if not cells.typed and (same := mask(pc.equal(cells.text, name))).any():
            echoes += same[cells.codes]
    return echoes > len(first) / 2


def _closing_notes(columns: list[Cells], filled: np.ndarray) -> np.ndarray:
    """The last rows that are blank, or hold one sentence or a "label: value" pair."""
    notes = np.zeros(len(filled), bool)
    row = len(filled) - 1
    while row >= 0 and filled[row] < min(3, len(columns) - 1):
        first = next((text for cells in columns if (text := cells.at(row))), None)
        if first is not None and not is_note(first, filled[row]):
            break
        notes[row] = True
        row -= 1
    return notes


def is_note(first: str, cells: int) -> bool:
    return bool(re.search(r"[^\W\d]:" if cells > 1 else r"[^\W\d].*[\s:]|\s[^\W\d]|^\D+$", first))


def _totals(columns: list[Cells], filled: np.ndarray, notes: np.ndarray) -> np.ndarray:
    """Rows that open with a word for total. A product called Total has as full a row as any other, and stays."""
    totals, opened = np.zeros(len(filled), bool), np.zeros(len(filled), bool)
    last = len(filled) - 1 - int(notes.sum())
    suspects = np.flatnonzero((filled < np.median(filled)) | (np.arange(len(filled)) == last))
    for cells in columns[:_LABEL_COLUMNS]:
        if not cells.typed:
            rows = suspects[~opened[suspects]]
            rows = rows[matching(cells.text.take(cells.codes[rows]), TOTAL_LABEL)]
            outside = np.bincount(cells.codes[rows], minlength=len(cells.values)) < cells.counts()
            totals[rows[~outside[cells.codes[rows]]]] = True
        opened |= ~cells.empty[cells.codes]
    if last > 2 and filled[last] < np.median(filled) and not totals[last]:
        totals[last] = any(_sums_up(cells, last) for cells in columns)
    return totals


def _proven_totals(columns: list[Cells]) -> np.ndarray:
    """Rows with a word for total that hold the sum of the rows just above them, just below them, or of all."""
    rows = len(columns[0].codes)
    labelled, proven = np.zeros(rows, bool), np.zeros(rows, bool)
    if rows <= REPORT_ROWS:
        for cells in columns[:_LABEL_COLUMNS]:
            labelled |= False if cells.typed else matching(cells.text, TOTAL_LABEL)[cells.codes]
    at = np.flatnonzero(labelled)
    for cells in columns if len(at) else ():
        numbers = np.nan_to_num(_numbers(cells, at[0]))
        block, body = np.cumsum(labelled), np.where(labelled, 0, numbers)
        # A sum of a few terms, or a small one, can be met by chance.
        sums = np.bincount(block, body) * (np.bincount(block, body != 0) >= _MIN_TERMS)
        for total in (sums[:-1], sums[1:], sums.sum()):
            proven[at] |= (np.abs(numbers[at]) > np.abs(body).max()) & np.isclose(numbers[at], total, rtol=1e-4)
    return proven


def _numbers(cells: Cells, row: int) -> np.ndarray:
    """Each row's number, under the decimal mark that one row shows."""
    return read_numbers(cells, "," if "," in cells.at(row)[-3:] else ".").values[cells.codes]


def _sums_up(cells: Cells, last: int) -> bool:
    """Whether a row holds the sum of those above, as an unlabelled total does."""
    if not cells.at(last)[-1:].isdigit():
        return False
    numbers = _numbers(cells, last)[: last + 1]
    above = np.nan_to_num(numbers[:-1])
    return bool(
        np.count_nonzero(above) >= _MIN_TERMS and above.min() >= 0 and np.isclose(above.sum(), numbers[-1], rtol=1e-6)
    )
