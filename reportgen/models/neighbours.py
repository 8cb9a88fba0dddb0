"""Nearest neighbours by rank, so that no unit or outlier rules the distances."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from reportgen.models.basis import Basis
from reportgen.models.fold import Fold, Model, Settings
from reportgen.thresholds.models import MOST_NEIGHBOUR_ROWS, NEIGHBOUR_SHARPNESS

_RANKS = 127
"""With small whole ranks, 32 bits hold a distance exactly, so a row's neighbours never depend on its batch."""
_BATCH = 128
"""Rows whose distances to all others still fit the processor's cache."""

Scale = tuple[np.ndarray, np.ndarray]
"""A term's distinct values, and their ranks."""


@dataclass(frozen=True)
class Neighbours:
    """Written out, since scikit-learn's checks cost more than the search on the small batches that explaining makes."""

    basis: Basis
    scales: tuple[Scale, ...]
    known: np.ndarray
    outcome: np.ndarray
    count: int

    def predict(self, matrix: np.ndarray) -> np.ndarray:
        rows = _ranked(self.basis.expand(matrix), self.scales)
        lengths = np.square(self.known).sum(axis=1)
        batches = np.split(rows, range(_BATCH, len(rows), _BATCH))
        return np.concatenate([self._vote(batch, lengths) for batch in batches])

    def _vote(self, rows: np.ndarray, lengths: np.ndarray) -> np.ndarray:
        """The nearest few get nearly all the say."""
        apart = (-2 * rows) @ self.known.T
        apart += lengths
        nearest = np.argpartition(apart, self.count - 1)[:, : self.count]
        squares = np.take_along_axis(apart, nearest, axis=1) + np.square(rows).sum(axis=1, keepdims=True)
        say = np.maximum(squares.astype(float), 0.1) ** (-NEIGHBOUR_SHARPNESS / 2)
        return (say * self.outcome[nearest]).sum(axis=1) / say.sum(axis=1)


def neighbours(fold: Fold, settings: Settings) -> Model:
    rows = np.random.default_rng(fold.seed).permutation(len(fold.expanded))[:MOST_NEIGHBOUR_ROWS]
    known = fold.expanded[rows]
    tallies = [np.unique(term, return_counts=True) for term in known.T]
    scales = tuple((values, _RANKS * (counts.cumsum() - counts / 2) / len(rows)) for values, counts in tallies)
    count = min(settings["n_neighbors"], len(rows))
    return Neighbours(fold.basis, scales, _ranked(known, scales), fold.training.outcome[rows], count)


def _ranked(expanded: np.ndarray, scales: tuple[Scale, ...]) -> np.ndarray:
    terms = [np.interp(term, *scale) for term, scale in zip(expanded.T, scales, strict=True)]
    return np.array(terms, dtype=np.float32).round().T
