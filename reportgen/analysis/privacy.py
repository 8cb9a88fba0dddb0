"""What can be shown, and how exactly, without giving anybody away."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from reportgen.analysis.ranges import Estimate, mean_range
from reportgen.thresholds import SMALLEST_CELL


def showable(counts: np.ndarray, named: np.ndarray | bool = True) -> np.ndarray:
    """For cells × groups, a mask of the named cells with enough people in every group.

    Totals are published, so the hidden cells can be recovered as one pooled cell. The smallest others are hidden too,
    until that pool is itself large enough and is more than one small cell.
    """
    large = counts.min(axis=1) >= SMALLEST_CELL
    shown, occupied = large & named, counts.any(axis=1)
    for cell in np.argsort(counts.sum(axis=1), kind="stable"):
        hidden = occupied & ~shown
        pooled = counts[hidden].sum(axis=0)
        alone = np.count_nonzero(hidden) == 1 and not large[hidden].all()
        if not alone and not ((pooled > 0) & (pooled < SMALLEST_CELL)).any():
            break
        shown[cell] = False
    return shown


def blurred(figure: float, amounts: np.ndarray) -> float:
    """An average of `amounts`, rounded until the total that it implies is uncertain by about their spread.

    Otherwise two averages that differ by one person, such as this month's and last month's, give that person's amount.
    The rounding is small beside the average's own standard error.
    """
    spread = float(amounts.std())
    return round(float(figure), -round(math.log10(spread / len(amounts)))) if spread else float(figure)


def blurred_mean(amounts: np.ndarray, units: np.ndarray | None = None, weights: np.ndarray | None = None) -> Estimate:
    exact = mean_range(amounts, units, weights)
    value, low, high = (blurred(figure, amounts) for figure in (exact.value, exact.low, exact.high))
    return replace(exact, value=value, low=low, high=high)
