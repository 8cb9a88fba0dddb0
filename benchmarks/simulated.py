"""Synthetic tables whose truth is known. Each seed gives a table of another size, width, make-up and shape."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.optimize import brentq
from scipy.special import expit, ndtr

ROWS = (200, 10_000)
RATES = (0.02, 0.6)
FEWEST_EXPECTED_EVENTS = 45
"""With fewer, most tables would get the verdict too_few and so put nothing to the test."""
FEWEST_FRESH_ROWS = 4_000
KINDS = ("normal", "skewed", "count", "whole", "flag", "few_levels", "many_levels")


@dataclass(frozen=True)
class Simulated:
    """A table with the columns `id` and `outcome`, and what its maker knows."""

    table: pd.DataFrame
    noise: frozenset[str]
    """Columns that are independent of the outcome and of every column that bears on it."""
    truth: np.ndarray
    """By id: the chance of the event."""
    fresh: pd.DataFrame
    """More people from the same source, without their outcomes. Their ids follow on."""


def binary(rng: np.random.Generator, signal: bool) -> Simulated:
    rows = round(_log_uniform(rng, *ROWS))
    rate = _log_uniform(rng, max(RATES[0], FEWEST_EXPECTED_EVENTS / rows), RATES[1])
    people, noise, effect = _people(rng, rows + max(rows, FEWEST_FRESH_ROWS))
    odds = effect * rng.uniform(0.5, 2) * signal
    chance = expit(odds + brentq(lambda level: expit(odds + level).mean() - rate, -30, 30))
    outcome = (rng.random(rows) < chance[:rows]).astype(int)
    return Simulated(people[:rows].assign(outcome=outcome), noise, chance, people[rows:])


def amounts_without_signal(rng: np.random.Generator) -> pd.DataFrame:
    rows = round(_log_uniform(rng, *ROWS))
    return _people(rng, rows)[0].assign(outcome=100 + 10 * _errors(rng, rows))


def payroll(rng: np.random.Generator) -> tuple[pd.DataFrame, float]:
    """Staff, and the share by which a woman earns less than a man who is like her in every other column."""
    rows = round(_log_uniform(rng, *ROWS))
    woman = rng.random(rows) < rng.uniform(0.12, 0.7)
    gap = rng.choice([0, rng.uniform(-0.03, 0.15)], p=[0.3, 0.7])
    years = (rng.gamma(2.5, 4, rows) * (1 - rng.uniform(0, 0.3) * woman)).clip(0, 42).round()
    standing = years / 8 - rng.uniform(0, 0.6) * woman + rng.normal(size=rows)
    level = np.searchsorted(np.quantile(standing, [0.35, 0.65, 0.85, 0.95][: rng.integers(2, 5)]), standing)
    teams = int(rng.integers(2, 12))
    team = (teams * ndtr(rng.normal(size=rows) + rng.uniform(0, 0.8) * woman)).astype(int).clip(0, teams - 1)
    rating = rng.integers(1, 6, rows)
    # Pay levels off with experience in half of the firms, which a straight line does not quite follow.
    curve = rng.uniform(0.004, 0.02) * (years - rng.integers(2) * years**2 / 80)
    fair = 10.5 + curve + rng.uniform(0.08, 0.25) * level + rng.normal(0, 0.1, teams)[team] + 0.015 * rating
    spread = rng.uniform(0.05, 0.25) * (1 + rng.uniform(0, 0.25) * level) * np.where(woman, rng.uniform(0.7, 1.4), 1)
    staff = pd.DataFrame(
        {
            "id": np.arange(rows),
            "gender": np.where(woman, "Female", "Male"),
            "years_experience": years,
            "job_level": _labels("Level", level),
            "department": _labels("Team", team),
            "rating": np.where(rng.random(rows) < rng.choice([0, 0.15]), np.nan, rating),
            "commute": rng.gamma(2, 8, rows).round(1),
            "salary": np.exp(fair + np.log1p(-gap) * woman + spread * _errors(rng, rows)).round(),
        }
    )
    return staff, float(gap)


def _people(rng: np.random.Generator, rows: int) -> tuple[pd.DataFrame, frozenset[str], np.ndarray]:
    """Their columns, the names of those that are noise, and the joint effect of the rest with a spread of one."""
    width = round(_log_uniform(rng, 3, 30))
    related = int(rng.integers(1, min(width - 1, 8) + 1))
    hidden = np.vstack([_correlated(rng, related, rows), _correlated(rng, width - related, rows)])
    columns, seen = zip(*(_column(rng, each) for each in hidden), strict=True)
    # The related columns beyond these have no effect of their own, and only echo the causes.
    causes = seen[: rng.integers((related + 1) // 2, related + 1)]
    effect = sum(rng.uniform(0.3, 1) * _standard(_shaped(rng, each)) for each in causes)
    if len(causes) > 1 and rng.random() < 0.5:
        effect = effect + rng.uniform(1, 3) * (causes[0] > 0) * (causes[1] > 0)
    blanks = rng.random((width, rows)) < rng.choice([0, 0, 0.03, 0.3], (width, 1)) * rng.integers(2)
    effect = effect + rng.choice([0, 1]) * blanks[0]
    names = _labels("trait", rng.permutation(width)).tolist()
    table = {name: pd.Series(values).mask(blank) for name, values, blank in zip(names, columns, blanks, strict=True)}
    people = pd.DataFrame({"id": np.arange(rows)} | dict(sorted(table.items())))
    return people, frozenset(names[related:]), _standard(effect)


def _correlated(rng: np.random.Generator, count: int, rows: int) -> np.ndarray:
    loadings = rng.choice([0, 0.5, 0.95]) * rng.uniform(0.5, 1, (count, 1))
    return loadings * rng.normal(size=rows) + np.sqrt(1 - loadings**2) * rng.normal(size=(count, rows))


def _column(rng: np.random.Generator, hidden: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A normal variable as a file would hold it, and what those values tell of it."""
    kind = rng.choice(KINDS)
    if kind == "normal":
        return (50 + 12 * hidden).round(2), hidden
    if kind == "skewed":
        return np.exp(5 + 1.2 * hidden).round(2), hidden
    if kind == "whole":
        return (72 * ndtr(hidden)).round(), hidden
    if kind == "count":
        counts = np.floor(np.exp(0.2 + 0.7 * hidden))
        return counts, _standard(np.log1p(counts))
    levels = {"flag": 2, "few_levels": rng.integers(3, 7), "many_levels": rng.integers(8, 25)}[kind]
    shares = rng.dirichlet(np.full(levels, 3))
    codes = np.searchsorted(shares.cumsum()[:-1], ndtr(hidden))
    return _labels("kind", rng.permutation(levels)[codes]), _standard(codes)


def _shaped(rng: np.random.Generator, values: np.ndarray) -> np.ndarray:
    """A line, a step, a bend, a valley or a wave, either way up."""
    knot = np.quantile(values, rng.uniform(0.1, 0.9))
    shapes = values, values > knot, np.maximum(values, knot), np.abs(values - knot), np.sin(2 * values)
    shaped = shapes[rng.integers(len(shapes))].astype(float)
    return rng.choice([-1, 1]) * (shaped if np.ptp(shaped) else values)


def _errors(rng: np.random.Generator, rows: int) -> np.ndarray:
    """Normal, heavy-tailed or skewed, with a mean of zero and a spread of one."""
    normal, heavy, skewed = rng.normal(size=rows), rng.standard_t(4, rows) / 2**0.5, rng.exponential(size=rows) - 1
    return (normal, heavy, skewed)[rng.integers(3)]


def _labels(noun: str, codes: np.ndarray) -> np.ndarray:
    return np.array([f"{noun} {chr(97 + code // 26)}{chr(97 + code % 26)}" for code in range(codes.max() + 1)])[codes]


def _standard(values: np.ndarray) -> np.ndarray:
    return (values - values.mean()) / (values.std() or 1)


def _log_uniform(rng: np.random.Generator, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))
