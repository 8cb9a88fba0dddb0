"""From the raw gap to the adjusted one, control by control, in steps that add up as they are shown."""

from __future__ import annotations

import numpy as np

from reportgen.analysis.pay.groups import ADJUSTED_GAP, Pair
from reportgen.analysis.regression import Regression
from reportgen.analysis.study import Answer
from reportgen.findings import Fact, Unit, table
from reportgen.rounding import rounded
from reportgen.thresholds.pay import GAP_DIGITS, WATERFALL_STEPS

_TICK = 10.0 ** -(GAP_DIGITS + 2)
"""The smallest difference between two gaps as they are shown."""


def waterfall(pair: Pair, fit: Regression, raw: float, adjusted: float) -> Answer:
    by_column, spread = _shares_of_the_gap(pair, fit, raw, adjusted)
    ranked = sorted(by_column, key=lambda name: -abs(by_column[name]))
    named = [name for name in ranked[:WATERFALL_STEPS] if abs(by_column[name]) >= _TICK]
    others = sum(share for name, share in by_column.items() if name not in named)
    parts = np.array([*(by_column[name] for name in named), others, spread])
    first, last = (int(rounded(gap / _TICK, 0)) for gap in (raw, adjusted))
    ticks = apportioned(parts / _TICK, first - last)
    starts = first - np.cumsum(ticks) + ticks
    labels = [*(("column", name) for name in named), ("others", None), ("spread", None)]
    steps = [
        {"kind": kind, "column": name, "start": start * _TICK, "change": -tick * _TICK, "rows": pair.rows}
        for (kind, name), start, tick in zip(labels, starts, ticks, strict=True)
        if tick
    ]
    rows = table(steps, kind=Unit.KEY, column=Unit.COLUMN, start=ADJUSTED_GAP, change=ADJUSTED_GAP)
    return Answer({"pay.adjusting": Fact(_movement(first, last), Unit.KEY)}, {"pay.steps": rows})


def _shares_of_the_gap(pair: Pair, fit: Regression, raw: float, adjusted: float) -> tuple[dict[str, float], float]:
    """Gelbach's decomposition, which no order of the controls changes, and what it leaves of the gap in mean pay.

    It splits the gap in log pay. That differs from the gap in mean pay where one side's pay is more spread out.
    """
    own, other = pair.sides
    in_logs: dict[str, float] = {}
    for term in fit.design.terms:
        if term is not pair.group:
            added = fit.contribution(term)
            in_logs[term.column] = in_logs.get(term.column, 0) + added[other].mean() - added[own].mean()
    log_gap = fit.outcome[other].mean() - fit.outcome[own].mean()
    explained = sum(in_logs.values())
    # The slope of 1 − exp(−x) between the two ends turns log points into points of pay.
    slope = np.exp(-log_gap) * (np.expm1(explained) / explained if explained else 1)
    shares = {name: points * slope for name, points in in_logs.items()}
    return shares, raw - adjusted - sum(shares.values())


def apportioned(parts: np.ndarray, total: int) -> np.ndarray:
    """Whole numbers that sum to `total`, each as near to its part as that allows."""
    whole = np.round(parts)
    short = total - int(whole.sum())
    whole[np.argsort(np.sign(short) * (whole - parts), kind="stable")[: abs(short)]] += np.sign(short)
    return whole.astype(int)


def _movement(raw: int, adjusted: int) -> str:
    if raw * adjusted < 0:
        return "flips"
    return "holds" if raw == adjusted else "narrows" if abs(adjusted) < abs(raw) else "widens"
