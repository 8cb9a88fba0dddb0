"""Differences between two figures that each have a range."""

from __future__ import annotations

from dataclasses import replace
from math import hypot

from reportgen.findings import Fact, Unit
from reportgen.rounding import rounded


def difference(after: Fact, before: Fact) -> Fact:
    """Newcombe's range, from the two ranges. It errs on the wide side where the same people stand behind both."""
    assert after.low is not None and after.high is not None and before.low is not None and before.high is not None
    value = after.number - before.number
    low = value - hypot(after.number - after.low, before.high - before.number)
    high = value + hypot(after.high - after.number, before.number - before.low)
    return Fact(value, Unit.POINTS if after.unit is Unit.SHARE else after.unit, after.basis, low, high, after.rows)


def direction(change: Fact) -> Fact:
    """up, down, or flat where the range holds zero."""
    return Fact("up" if (change.low or 0) > 0 else "down" if (change.high or 0) < 0 else "flat", Unit.KEY)


def as_shown(change: Fact, after: Fact, before: Fact) -> Fact:
    """The difference that a reader gets from two shares written to one decimal."""
    if change.unit is not Unit.POINTS:
        return change
    value = float(rounded(after.number, 3) - rounded(before.number, 3))
    return replace(change, value=value, low=min(value, change.low or 0), high=max(value, change.high or 0))
