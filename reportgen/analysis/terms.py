"""A column as a regression reads it: one slope, or one coefficient for each level."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from reportgen.analysis.bands import bands
from reportgen.findings import NO, RARE, YES
from reportgen.rules import Condition
from reportgen.thresholds import SMALLEST_CELL
from reportgen.thresholds.pay import MOST_LEVELS, ROWS_PER_COEFFICIENT, STRAY_SHARE


@dataclass(frozen=True, eq=False)
class Slope:
    column: str
    values: np.ndarray
    """NaN for a blank."""
    mean: float
    spread: float
    strays: int = 0
    """How many far-out values are read as blanks."""
    filled: np.ndarray | None = None
    """In standard units, with an estimate for each blank. Until then a blank enters at the mean."""
    width = 1

    def entries(self, rows: slice) -> tuple[np.ndarray | int, np.ndarray | float]:
        """Which of the term's coefficients each row uses, and with what weight."""
        if self.filled is not None:
            return 0, self.filled[rows]
        return 0, np.nan_to_num((self.values[rows].astype(float) - self.mean) / self.spread, copy=False)


@dataclass(frozen=True, eq=False)
class Factor:
    column: str
    codes: np.ndarray
    levels: tuple[str | None, ...]
    """Commonest first. None stands for a blank."""
    conditions: tuple[Condition, ...] = ()
    """What puts a row in each level."""

    @property
    def width(self) -> int:
        return len(self.levels)

    @cached_property
    def counts(self) -> np.ndarray:
        return np.bincount(self.codes, minlength=self.width)

    @cached_property
    def shown(self) -> list[int]:
        """The levels that have a name and enough rows to be reported."""
        return [
            at for at, level in enumerate(self.levels) if level not in (None, RARE) and self.counts[at] >= SMALLEST_CELL
        ]

    @property
    def is_flag(self) -> bool:
        return set(self.levels) - {None} == {YES, NO}

    def entries(self, rows: slice) -> tuple[np.ndarray | int, np.ndarray | float]:
        return self.codes[rows], self.codes[rows] > 0

    def speaks_for_itself(self, level: int) -> bool:
        """Whether a level can be named without its column, as Finance can and B, 3 or yes cannot."""
        name = self.levels[level] or ""
        return not self.is_flag and len(name) > 1 and any(letter.isalpha() for letter in name)

    def means(self, values: np.ndarray) -> np.ndarray:
        return np.bincount(self.codes, values, self.width) / self.counts

    def determines(self, other: Factor) -> bool:
        """Whether each level lies within one level of `other`, as teams do in departments."""
        cells = np.bincount(self.codes.astype(np.intp) * other.width + other.codes, minlength=self.width * other.width)
        named = np.ix_([level is not None for level in self.levels], [level is not None for level in other.levels])
        return bool((np.count_nonzero(cells.reshape(self.width, other.width)[named], axis=1) <= 1).all())


Term = Slope | Factor


def factor(values: pd.Series) -> Factor:
    """A column read as labels, whatever its type."""
    codes, found = pd.factorize(values, sort=True, use_na_sentinel=False)
    order = np.argsort(-np.bincount(codes), kind="stable")
    levels = [_label(found[at]) for at in order]
    if len(levels) > (most := max(2, min(MOST_LEVELS, len(values) // ROWS_PER_COEFFICIENT))):
        levels = [*levels[: most - 1], RARE]
    places = np.minimum(np.argsort(order), len(levels) - 1).astype(np.int16)
    return Factor(str(values.name), places[codes], tuple(levels), tuple(_condition(values, level) for level in levels))


def banded(values: pd.Series, most: int) -> Factor:
    """A number read as round bands, each named by where it starts or, for the lowest, ends."""
    frame, labels = values.to_frame(), np.full(len(values), None)
    named = {}
    for band in bands(values, most):
        name = None if band.blank else f"<{band.under:g}" if band.at_least is None else f"{band.at_least:g}+"
        labels[band.holds(frame)], named[name] = name, band
    found = factor(pd.Series(labels, name=values.name, dtype="category"))
    return replace(found, conditions=tuple(named[level] for level in found.levels))


def _condition(values: pd.Series, level: str | None) -> Condition:
    if level is None:
        return Condition(str(values.name), blank=True)
    if isinstance(values.dtype, pd.CategoricalDtype) or level == RARE:
        return Condition(str(values.name), levels=(level,))
    return Condition(str(values.name), exactly=float(level))


def _label(level: object) -> str | None:
    return None if pd.isna(level) else level if isinstance(level, str) else f"{level:.12g}"


def terms_of(values: pd.Series) -> list[Term]:
    """None for a constant; for a number with blanks, its slope and a factor that marks the blanks."""
    if isinstance(values.dtype, pd.CategoricalDtype):
        labels = factor(values)
        return [labels] if labels.width > 1 else []
    stray = _strays(values.to_numpy())
    numbers = np.where(stray, np.nan, values.to_numpy()) if stray.any() else values.to_numpy()
    blank = np.isnan(numbers)
    filled = numbers[~blank]
    terms: list[Term] = []
    if len(filled) and filled.min() < filled.max():
        mean, spread = float(filled.mean(dtype=float)), float(filled.std(dtype=float))
        terms.append(Slope(str(values.name), numbers, mean, spread, int(stray.sum())))
    if 0 < len(filled) < len(numbers):
        terms.append(Factor(str(values.name), blank.view(np.int8), (RARE, None)))
    return terms


def _strays(numbers: np.ndarray) -> np.ndarray:
    """A few values further from the rest than the rest are wide. They would set the slope all by themselves."""
    filled = numbers[~np.isnan(numbers)]
    if not (few := int(len(filled) * STRAY_SHARE)):
        return np.zeros(len(numbers), bool)
    parted = np.partition(filled, [few, -few - 1])
    low, high = np.sort(parted[: few + 1])[::-1], np.sort(parted[-few - 1 :])
    width = high[0] - low[0] or np.inf
    last = [
        tail[np.argmax(np.append(np.abs(np.diff(tail)) > width + np.abs(tail[:-1] - tail[0]), True))]
        for tail in (low, high)
    ]
    return (numbers < last[0]) | (numbers > last[1])


def affordable(terms: list[Term], outcome: np.ndarray) -> list[Term]:
    """The terms that the rows can support, in their own order. The most telling are kept first."""
    budget = len(outcome) // ROWS_PER_COEFFICIENT
    if sum(max(1, term.width - 1) for term in terms) <= budget:
        return terms
    kept = set()
    for term in sorted(terms, key=lambda term: _error_left(term, outcome)):
        if (cost := max(1, term.width - 1)) <= budget:
            kept.add(term)
            budget -= cost
    return [term for term in terms if term in kept]


def _error_left(term: Term, outcome: np.ndarray) -> float:
    """The residual variance with this term alone."""
    if isinstance(term, Factor):
        return float(np.square(outcome - term.means(outcome)[term.codes]).sum() / (len(outcome) - term.width))
    _, standard = term.entries(slice(None))
    explained = np.dot(standard, outcome) ** 2 / np.dot(standard, standard)
    return float((outcome.var() * len(outcome) - explained) / (len(outcome) - 2))
