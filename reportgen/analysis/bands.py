"""Round thresholds on a column, and the conditions and bands that they make. A Series' name is its column."""

from __future__ import annotations

import math
from itertools import pairwise

import numpy as np
import pandas as pd

from reportgen.rules import Condition
from reportgen.thresholds.models import ALWAYS_ROUND_UP_TO, CUT_POINTS, QUANTILE_ROWS


def cut_points(values: pd.Series, most: int = CUT_POINTS) -> tuple[float, ...]:
    """About `most` rising thresholds that a person would choose, each with rows under it and rows at or above it."""
    numbers = _sorted_numbers(values)
    distinct = np.unique(numbers)
    if len(distinct) <= most + 1:
        return _parting(numbers, distinct)
    edges = np.quantile(numbers, np.linspace(0.01, 0.99, 3 * most // 2 + 1), method="nearest")
    # Windows that overlap let a round threshold stand in for its less round neighbours.
    cuts = {*_parting(numbers, edges[::2]), *_parting(numbers, edges[1::2])}
    if _is_whole(distinct):
        cuts.update(distinct[1:][np.abs(distinct[1:]) <= ALWAYS_ROUND_UP_TO].tolist())
    return tuple(sorted(cuts))


def splits(values: pd.Series, most: int = CUT_POINTS) -> tuple[Condition, ...]:
    """Every simple test of a column: each side of each threshold, each level and its opposite, blank and filled in."""
    name = str(values.name)
    if isinstance(values.dtype, pd.CategoricalDtype):
        levels = _levels(values)
        tests = [Condition(name, levels=(level,)) for level in levels[:most]]
        if len(levels) > 2:
            tests += [Condition(name, levels=(level,), negated=True) for level in levels[:most]]
    else:
        cuts = cut_points(values, most)
        tests = [Condition(name, at_least=cut) for cut in cuts] + [Condition(name, under=cut) for cut in cuts]
    if values.hasnans:
        tests += [Condition(name, blank=True), Condition(name, blank=True, negated=True)]
    return tuple(tests)


def bands(values: pd.Series, most: int = 5) -> tuple[Condition, ...]:
    """Up to `most` disjoint bands that cover the filled-in rows, and one more for any blanks.

    Numbers rise in bands of roughly equal size. Levels come commonest first, and the last band takes the rest.
    """
    name = str(values.name)
    if isinstance(values.dtype, pd.CategoricalDtype):
        levels = _levels(values)
        named = levels if len(levels) <= most else levels[: most - 1]
        filled = [Condition(name, levels=(level,)) for level in named]
        filled += [Condition(name, levels=tuple(named), negated=True)] * (len(named) < len(levels))
    else:
        filled = list(bands_between(values, _even_cuts(_sorted_numbers(values), most))) if values.count() else []
    return (*filled, *[Condition(name, blank=True)] * values.hasnans)


def bands_between(values: pd.Series, cuts: tuple[float, ...]) -> tuple[Condition, ...]:
    """The bands that rising thresholds make of a numeric column's filled-in rows."""
    name = str(values.name)
    if not cuts:
        return (Condition(name, blank=True, negated=True),)
    return tuple(Condition(name, at_least=low, under=high) for low, high in pairwise([None, *cuts, None]))


def roundest(above: float, up_to: float) -> float:
    """The number with the fewest digits that is greater than `above` and at most `up_to`."""
    if above < 0 <= up_to:
        return 0.0
    largest = math.floor(math.log10(max(abs(above), abs(up_to))))
    for power in range(largest, largest - 12, -1):
        for step in (5 * 10.0**power, 10.0**power):
            if above < (number := round(math.floor(up_to / step + 1e-9) * step, -power)):
                return float(number)
    return float(up_to)


def _even_cuts(numbers: np.ndarray, most: int) -> tuple[float, ...]:
    distinct = np.unique(numbers)
    if len(distinct) <= most:
        return _parting(numbers, distinct)
    cuts: list[float] = []
    # Each cut shares out what the last one left, so that a pile of zeros does not swallow the other bands.
    for left in range(most, 1, -1):
        low, high = np.quantile(numbers, [0.75 / left, 1.25 / left], method="nearest")
        if high == low and low < numbers[-1]:
            high = numbers[numbers > low][0]
        if high > low:
            cuts += _parting(numbers, np.array([low, high]))
            numbers = numbers[numbers >= cuts[-1]]
    return tuple(cuts)


def _parting(numbers: np.ndarray, edges: np.ndarray) -> tuple[float, ...]:
    """The roundest threshold between each two neighbouring edges."""
    # The shortest decimal that reads back as the value: 0.1 held in 32 bits is 0.1, not 0.10000000149.
    exact = [float(str(edge)) for edge in np.unique(edges).astype(numbers.dtype)]
    return tuple(roundest(low, high) for low, high in pairwise(exact))


def _sorted_numbers(values: pd.Series) -> np.ndarray:
    numbers = values.to_numpy()
    numbers = numbers[np.isfinite(numbers)]
    if len(numbers) > QUANTILE_ROWS:
        numbers = np.random.default_rng(0).choice(numbers, QUANTILE_ROWS)
    return np.sort(numbers)


def _levels(values: pd.Series) -> list[str]:
    counts = values.value_counts(sort=False).sort_values(ascending=False, kind="stable")
    return [str(level) for level in counts.index[counts > 0]]


def _is_whole(numbers: np.ndarray) -> bool:
    return bool((numbers == np.round(numbers)).all())
