"""Ranges around estimates: one bootstrap for any statistic, and closed forms for a share and a mean."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import NormalDist

import numpy as np
from scipy.special import stdtrit

from reportgen.findings import Basis, Fact, Unit
from reportgen.models.scores import mean_and_variance
from reportgen.models.scores import weighted_auc as weighted_auc
from reportgen.thresholds import CONFIDENCE
from reportgen.thresholds.models import RESAMPLED_ROWS, RESAMPLES

Statistic = Callable[..., np.ndarray]
"""Takes row weights (resamples × rows) and then columns (one value a row), and gives one figure per resample."""

_TAIL = (1 - CONFIDENCE) / 2
Z = NormalDist().inv_cdf(1 - _TAIL)


@dataclass(frozen=True)
class Estimate:
    """A value and a range that contains it. All three are NaN where there is nothing to estimate from."""

    value: float
    low: float
    high: float
    rows: int
    draws: np.ndarray = field(default_factory=lambda: np.empty(0), compare=False, repr=False)
    """The value in each resample. Draws from one Bootstrap are paired."""

    @classmethod
    def from_draws(cls, value: float, draws: np.ndarray, rows: int) -> Estimate:
        finite = draws[np.isfinite(draws)]
        # Weibull's positions keep the coverage whatever the number of draws.
        low, high = np.quantile(finite, [_TAIL, 1 - _TAIL], method="weibull") if len(finite) else (np.nan, np.nan)
        return cls(float(value), float(min(low, value)), float(max(high, value)), rows, draws)

    def __sub__(self, other: Estimate) -> Estimate:
        """The paired difference of two estimates from one Bootstrap."""
        return Estimate.from_draws(self.value - other.value, self.draws - other.draws, self.rows)

    def widened(self, factor: float, least: float | None = None, most: float | None = None) -> Estimate:
        """With its range and any draws spread further, within the statistic's own bounds."""
        spread = (self.value + factor * (np.r_[self.low, self.high, self.draws] - self.value)).clip(least, most)
        return Estimate(self.value, float(spread[0]), float(spread[1]), self.rows, spread[2:])

    def fact(self, unit: Unit, basis: Basis = Basis.MEASURED, digits: int | None = None) -> Fact:
        return Fact(self.value, unit, basis, self.low, self.high, self.rows, digits)

    def cells(self, name: str) -> dict[str, float]:
        """The part of a record for `findings.table`."""
        return {name: self.value, f"{name}_low": self.low, f"{name}_high": self.high}


class Bootstrap:
    """Seeded resamples of whole units, shared by every statistic so that their draws are paired.

    `Bootstrap(units, seed, outcome).estimate(weighted_auc, outcome, predicted)`

    In a large table the value comes from every row and its spread from a sample of units, weighted to stand for the
    rest. So a statistic must take all its row data as columns, never from a closure, and weights need not be whole.
    A binary `outcome` keeps the rarer class in that sample. `weights` are the rows' own, such as `Dataset.weights`.
    """

    def __init__(
        self, units: np.ndarray, seed: int, outcome: np.ndarray | None = None, weights: np.ndarray | None = None
    ) -> None:
        rng = np.random.default_rng(seed)
        self._whole = (np.ones(len(units)) if weights is None else weights.astype(float))[None]
        chance = _chance_of_being_kept(units, outcome)
        self._kept = np.flatnonzero((rng.random(len(chance)) < chance)[units])
        present, unit_of = np.unique(units[self._kept], return_inverse=True)
        chance = chance[present]
        # Damping each count by the root of its chance gives the sample the variance of the whole table.
        per_unit = (1 + np.sqrt(chance) * (_counts(len(present), rng) - 1)) / chance
        self._centre = self._whole[:, self._kept] / chance[unit_of]
        self._resamples = per_unit.take(unit_of, axis=1) * self._whole[:, self._kept]

    def estimate(self, statistic: Statistic, *columns: np.ndarray) -> Estimate:
        rows = self._whole.shape[1]
        whole = [np.asarray(column) for column in columns]
        kept = [column[self._kept] for column in whole]
        # A resample may hold none of what a ratio divides by; such draws are left out of the range.
        with np.errstate(divide="ignore", invalid="ignore"):
            value = statistic(self._whole, *whole)[0]
            draws = statistic(self._resamples, *kept)
            if len(self._kept) < rows:
                draws = draws + value - statistic(self._centre, *kept)[0]
        return Estimate.from_draws(value, draws, rows)


def _chance_of_being_kept(units: np.ndarray, outcome: np.ndarray | None) -> np.ndarray:
    sizes = np.bincount(units)
    if len(units) <= RESAMPLED_ROWS:
        return np.ones(len(sizes))
    if outcome is None or not np.isin(outcome, (0, 1)).all():
        return np.full(len(sizes), RESAMPLED_ROWS / len(units))
    rare = np.bincount(units, outcome == (outcome.mean() < 0.5)) > 0
    rows_alike = np.where(rare, sizes[rare].sum(), sizes[~rare].sum())
    return np.minimum(1, RESAMPLED_ROWS / 2 / np.maximum(rows_alike, 1))


def _counts(units: int, rng: np.random.Generator) -> np.ndarray:
    """How often each resample draws each unit."""
    drawn = rng.integers(max(units, 1), size=(RESAMPLES, units)) + units * np.arange(RESAMPLES)[:, None]
    return np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape)


def weighted_mean(weights: np.ndarray, values: np.ndarray) -> np.ndarray:
    return np.einsum("ij,j->i", weights, values.astype(float)) / weights.sum(axis=1)


def share_range(hits: np.ndarray, units: np.ndarray | None = None, weights: np.ndarray | None = None) -> Estimate:
    """The share of true or 1 values, with Wilson's range on the rows' effective number."""
    if not len(hits):
        return Estimate(np.nan, np.nan, np.nan, 0)
    share, variance, independent = mean_and_variance(hits, units, weights)
    rows = min(len(hits), share * (1 - share) / variance) if 0 < share < 1 and variance > 0 else independent
    centre = (share + Z**2 / (2 * rows)) / (1 + Z**2 / rows)
    reach = Z * np.sqrt(share * (1 - share) / rows + Z**2 / (4 * rows**2)) / (1 + Z**2 / rows)
    return Estimate(share, min(share, max(0, centre - reach)), max(share, min(1, centre + reach)), len(hits))


def auc_range(auc: float, events: int, others: int) -> tuple[float, float]:
    """Newcombe's score range, which like Wilson's holds for a handful of rows and at an AUC of one."""
    tried = np.linspace(0, 1, 2001)
    shape = 1 + ((events + others) / 2 - 1) * ((1 - tried) / (2 - tried) + tried / (1 + tried))
    fitting = np.append(tried[np.square(tried - auc) <= Z**2 * tried * (1 - tried) * shape / (events * others)], auc)
    return float(fitting.min()), float(fitting.max())


def student_widening(independent: int) -> float:
    """Student's range over the normal one that takes a sample's spread as known."""
    return float(stdtrit(independent - 1, 1 - _TAIL) / Z * np.sqrt(independent / (independent - 1)))


def mean_range(values: np.ndarray, units: np.ndarray | None = None, weights: np.ndarray | None = None) -> Estimate:
    """The mean, with Student's range on a variance clustered by unit."""
    if not len(values):
        return Estimate(np.nan, np.nan, np.nan, 0)
    mean, variance, independent = mean_and_variance(values, units, weights)
    if independent < 2:
        return Estimate(mean, np.nan, np.nan, len(values))
    reach = Z * student_widening(independent) * variance**0.5
    return Estimate(mean, mean - reach, mean + reach, len(values))
