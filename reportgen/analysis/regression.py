"""Least squares with HC3 errors, in blocks of rows so that no table needs its whole design matrix in memory."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

import numpy as np
from scipy import sparse
from scipy.special import ndtri, stdtr, stdtrit

from reportgen.analysis.terms import Factor, Slope, Term
from reportgen.thresholds import CONFIDENCE
from reportgen.thresholds.pay import FEWEST_EFFECTIVE_ROWS, SMALL_SAMPLE

_BLOCK_CELLS = 500_000
_DENSE_UP_TO = 8
"""Coefficients per term, beyond which sparse products are the faster."""
_NEGLIGIBLE = 1e-8


@dataclass(frozen=True)
class Contrast:
    """A slope, or the difference between two levels, with everything else held equal."""

    value: float
    error: float
    freedom: int

    def reach(self, comparisons: int = 1) -> float:
        """Half the range, widened by Bonferroni's rule where this is picked from several comparisons."""
        return float(stdtrit(self.freedom, 1 - (1 - CONFIDENCE) / 2 / comparisons)) * self.error

    def margin(self, comparisons: int = 1) -> float:
        """How far the range stays from zero; negative where it spans zero."""
        return abs(self.value) - self.reach(comparisons) - _NEGLIGIBLE

    @property
    def p_value(self) -> float:
        return float(2 * stdtr(self.freedom, -abs(self.value) / max(self.error, _NEGLIGIBLE**2)))


class Design:
    """An intercept and the terms. Of coefficients that say the same, the earlier is kept."""

    def __init__(self, terms: Sequence[Term], rows: int) -> None:
        self.terms, self.rows = tuple(terms), rows
        *starts, self.width = accumulate((term.width for term in terms), initial=1)
        self.places = {term: slice(start, start + term.width) for term, start in zip(terms, starts, strict=True)}
        self.gram = sum((_dense(block.T @ block) for _, block in self.blocks()), np.zeros((self.width, self.width)))
        self.kept = _independent(self.gram)
        self.inverse = np.zeros_like(self.gram)
        self.inverse[np.ix_(self.kept, self.kept)] = np.linalg.inv(self.gram[np.ix_(self.kept, self.kept)])

    def blocks(self) -> Iterator[tuple[slice, np.ndarray]]:
        step, entries = max(1, _BLOCK_CELLS // self.width), len(self.terms) + 1
        for start in range(0, self.rows, step):
            rows = slice(start, min(start + step, self.rows))
            shape = (rows.stop - start, entries)
            at, weights = np.zeros(shape, np.int32), np.ones(shape)
            for index, (term, place) in enumerate(self.places.items(), start=1):
                own, weights[:, index] = term.entries(rows)
                at[:, index] = place.start + own
            bounds = np.arange(0, at.size + 1, entries, dtype=np.int32)
            block = sparse.csr_array((weights.ravel(), at.ravel(), bounds), shape=(shape[0], self.width))
            yield rows, block.toarray() if self.width <= _DENSE_UP_TO * entries else block

    def solve(self, outcome: np.ndarray) -> np.ndarray:
        return self.inverse @ sum(block.T @ outcome[rows] for rows, block in self.blocks())

    def weights(self, term: Term, level: int = 0, against: int = 0) -> np.ndarray:
        """Multiplies the coefficients to give a slope per unit, or one level less another."""
        weights, start = np.zeros(self.width), self.places[term].start
        if isinstance(term, Slope):
            weights[start] = 1 / term.spread
        else:
            weights[start + level], weights[start + against] = 1, -1
            weights[start] = 0
        return weights

    def is_redundant(self, term: Term) -> bool:
        return not self.kept[self.places[term]].any()

    def identifies(self, weights: np.ndarray) -> bool:
        """Whether a contrast would be the same whichever of the overlapping coefficients had been dropped."""
        matters = self._in_use | (weights != 0)
        return bool(np.allclose((weights @ self._aliases)[matters], weights[matters], atol=1e-6 * abs(weights).max()))

    @cached_property
    def _aliases(self) -> np.ndarray:
        return self.inverse @ self.gram

    @cached_property
    def _in_use(self) -> np.ndarray:
        """A term that only repeats earlier ones is treated as absent."""
        return np.concatenate([[True], *(np.full(term.width, not self.is_redundant(term)) for term in self.terms)])


class Regression:
    def __init__(self, design: Design, outcome: np.ndarray) -> None:
        self.design, self.outcome = design, outcome
        self.coefficients = design.solve(outcome)
        self.residuals = np.empty(design.rows)
        self._leveraged: list[np.ndarray] = []
        meat = np.zeros_like(design.gram)
        for rows, block in design.blocks():
            self.residuals[rows] = outcome[rows] - block @ self.coefficients
            slack = 1 - (block * (block @ design.inverse)).sum(axis=1)
            if len(leveraged := np.flatnonzero(slack < 1 - 1 / SMALL_SAMPLE)):
                self._leveraged.append(block[leveraged])
            # A row with a coefficient of its own is fitted exactly, and says nothing about the error.
            scaled = block * (self.residuals[rows] / np.where(slack > _NEGLIGIBLE, slack, np.inf))[:, None]
            meat += _dense(scaled.T @ scaled)
        self.covariance = design.inverse @ meat @ design.inverse

    @property
    def r_squared(self) -> float:
        variance = self.outcome.var()
        return float(1 - self.residuals.var() / variance) if variance else 0.0

    @cached_property
    def scatter(self) -> float:
        """The residuals' standard deviation, from their median size so that slips do not move it."""
        return float(np.median(np.abs(self.residuals)) / ndtri(0.75))

    def contrast(self, term: Term, level: int = 0, against: int = 0) -> Contrast | None:
        """None where other columns make it impossible to tell apart, or leave only a few rows to do so."""
        weights = self.design.weights(term, level, against)
        freedom = self.design.rows - int(self.design.kept.sum())
        if freedom < 1 or not self.design.identifies(weights):
            return None
        used = np.flatnonzero(weights)
        if isinstance(term, Factor) and (rows := self._effective_rows(weights, used)) < SMALL_SAMPLE:
            if rows < FEWEST_EFFECTIVE_ROWS:
                return None
            freedom = min(freedom, round(rows) - 1)
        variance = weights[used] @ self.covariance[np.ix_(used, used)] @ weights[used]
        return Contrast(float(weights @ self.coefficients), float(np.sqrt(max(variance, 0))), freedom)

    def _effective_rows(self, weights: np.ndarray, used: np.ndarray) -> float:
        """Satterthwaite's count of the rows that a contrast rests on.

        It is 1 where a single woman holds one of the men's jobs, however many women there are. No row's part in the
        variance exceeds its leverage, so only rows of high leverage need be read.
        """
        direction = self.design.inverse[:, used] @ weights[used]
        concentration = sum(np.sum((block @ direction) ** 4) for block in self._leveraged)
        return float((weights @ direction) ** 2 / concentration) if concentration else np.inf

    def contribution(self, term: Term) -> np.ndarray:
        """What the term adds to each row's fitted value."""
        own, weights = term.entries(slice(None))
        return self.coefficients[self.design.places[term]][own] * weights


def regress(terms: Sequence[Term], outcome: np.ndarray) -> Regression:
    """A slope with blanks is replaced, so take it from the result's `design.terms`."""
    design = Design(terms, len(outcome))
    gappy = [term for term in terms if isinstance(term, Slope) and term.filled is None and np.isnan(term.values).any()]
    return Regression(_with_blanks_estimated(design, gappy) if gappy else design, outcome)


def _with_blanks_estimated(design: Design, slopes: list[Slope]) -> Design:
    """Each blank takes the value that the other columns suggest. At the mean, it would shift its effect onto them."""
    own = [slope for slope in slopes if not design.is_redundant(slope)]
    at = [design.places[slope].start for slope in own]
    # A column of the inverse, over its diagonal entry, gives the residuals of that column on all the others.
    to_residuals = design.inverse[:, at] / design.inverse[at, at]
    filled = {slope: np.asarray(slope.entries(slice(None))[1], np.float32) for slope in own}
    for rows, block in design.blocks():
        for slope, residuals in zip(own, (block @ to_residuals).T, strict=True):
            filled[slope][rows] -= np.where(np.isnan(slope.values[rows]), residuals, 0)
    estimated: dict[Term, Term] = {slope: replace(slope, filled=filled[slope]) for slope in own}
    terms = [estimated.get(term, term) for term in design.terms if term in estimated or term not in slopes]
    return Design(terms, design.rows)


def _dense(product: np.ndarray) -> np.ndarray:
    return product.toarray() if isinstance(product, sparse.sparray) else product


def _independent(gram: np.ndarray) -> np.ndarray:
    """Which columns are no combination of those before them, by a Cholesky factorisation that skips the others."""
    lower, kept = np.zeros_like(gram), np.zeros(len(gram), bool)
    for at in range(len(gram)):
        left = gram[at:, at] - lower[at:, :at] @ lower[at, :at]
        if left[0] > _NEGLIGIBLE * gram[at, at]:
            kept[at], lower[at:, at] = True, left / np.sqrt(left[0])
    return kept
