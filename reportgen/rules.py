"""Conditions on columns: what a group, a band, a tree's leaf and a person's reason are made of."""

from __future__ import annotations

from dataclasses import dataclass
from operator import eq, ge, lt
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import numpy as np
    import pandas as pd


@dataclass(frozen=True)
class Condition:
    """One test of one column. Set `blank`, or `levels`, or `exactly`, or one or both bounds."""

    column: str
    at_least: float | None = None
    under: float | None = None
    exactly: float | None = None
    levels: tuple[str, ...] = ()
    negated: bool = False
    """With `levels`: any other filled-in level. With `blank`: filled in."""
    blank: bool = False

    def holds(self, frame: pd.DataFrame) -> np.ndarray:
        # On arrays, because a run tests hundreds of conditions, and building a Series costs more than the test.
        column = frame[self.column].array
        filled = ~column.isna()
        if self.blank:
            return filled == self.negated
        if self.levels:
            return filled & (column.isin(self.levels) != self.negated)
        for test, bound in ((eq, self.exactly), (ge, self.at_least), (lt, self.under)):
            if bound is not None:
                filled &= test(column.to_numpy(), bound)
        return filled


@dataclass(frozen=True)
class Rule:
    """One or more conditions that all hold."""

    conditions: tuple[Condition, ...]

    def holds(self, frame: pd.DataFrame) -> np.ndarray:
        met = self.conditions[0].holds(frame)
        for condition in self.conditions[1:]:
            met &= condition.holds(frame)
        return met
