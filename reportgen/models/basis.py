"""Columns without blanks or levels, for the models that need them. A basis is learned from one fold's training rows."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from reportgen.models.encoding import Encoding
from reportgen.thresholds.models import MAX_LEVELS


class Term(Protocol):
    @property
    def column(self) -> int: ...

    def expand(self, values: np.ndarray) -> np.ndarray:
        """One or more rows of numbers, each as long as `values`."""


@dataclass(frozen=True)
class Levels:
    column: int
    codes: np.ndarray

    def expand(self, values: np.ndarray) -> np.ndarray:
        return values == self.codes[:, None]


@dataclass(frozen=True)
class Blank:
    column: int

    def expand(self, values: np.ndarray) -> np.ndarray:
        return np.isnan(values)[None]


@dataclass(frozen=True)
class Scaled:
    """Standardised, with the median for a blank. A value far outside those seen cannot run away with a prediction."""

    column: int
    median: float
    spread: float
    reach: float

    def expand(self, values: np.ndarray) -> np.ndarray:
        centred = np.where(np.isnan(values), 0, values - self.median)
        return (centred.clip(-self.reach, self.reach) / self.spread)[None]


@dataclass(frozen=True)
class Ramps:
    """A linear spline, as steps that each rise between two knots. A penalty on them smooths the curve."""

    column: int
    median: float
    knots: np.ndarray

    def expand(self, values: np.ndarray) -> np.ndarray:
        filled = np.where(np.isnan(values), self.median, values)
        place = np.interp(filled, self.knots, np.arange(len(self.knots))).astype(np.float32)
        return (place - np.arange(len(self.knots) - 1, dtype=np.float32)[:, None]).clip(0, 1)


@dataclass(frozen=True)
class Basis:
    terms: tuple[Term, ...]

    @classmethod
    def learn(cls, matrix: np.ndarray, encoding: Encoding, columns: Iterable[int], knots: int = 0) -> Basis:
        terms: list[Term] = []
        for column in columns:
            values = matrix[:, column]
            filled = values[~np.isnan(values)]
            if 0 < len(filled) < len(values):
                terms.append(Blank(column))
            if len(filled) and np.ptp(filled):
                terms += [_levels(column, filled)] if column in encoding.levels else _numbers(column, filled, knots)
        return cls(tuple(terms))

    def expand(self, matrix: np.ndarray) -> np.ndarray:
        parts = [term.expand(matrix[:, term.column]) for term in self.terms]
        return np.concatenate(parts or [np.zeros((1, len(matrix)))], dtype=np.float32).T


def _levels(column: int, filled: np.ndarray) -> Levels:
    codes, counts = np.unique(filled, return_counts=True)
    rarest_first = codes[np.argsort(counts, kind="stable")]
    return Levels(column, rarest_first[:1] if len(codes) == 2 else rarest_first[-MAX_LEVELS:])


def _numbers(column: int, filled: np.ndarray, knots: int) -> list[Term]:
    ordered = np.sort(filled)
    median = float(ordered[len(ordered) // 2])
    terms: list[Term] = [Scaled(column, median, float(ordered.std()), 2 * float(ordered[-1] - ordered[0]))]
    if knots:
        # Knots crowd towards the ends, where risk tends to turn.
        shares = 0.002 + 0.996 * (1 - np.cos(np.linspace(0, np.pi, knots))) / 2
        places = np.unique(ordered[(shares * len(ordered)).astype(int)])
        terms += [Ramps(column, median, places)] * (len(places) > 2)
    return terms
