"""Conditions on columns: what a group, a band, a tree's leaf and a person's reason are made of."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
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

    def holds(self, frame: pd.DataFrame) -> pd.Series:
        values = frame[self.column]
        if self.blank:
            return values.isna() != self.negated
        met = values.notna()
        if self.levels:
            met &= values.isin(self.levels) != self.negated
        if self.exactly is not None:
            met &= values == self.exactly
        if self.at_least is not None:
            met &= values >= self.at_least
        if self.under is not None:
            met &= values < self.under
        return met


@dataclass(frozen=True)
class Rule:
    """One or more conditions that all hold."""

    conditions: tuple[Condition, ...]

    def holds(self, frame: pd.DataFrame) -> pd.Series:
        met = self.conditions[0].holds(frame)
        for condition in self.conditions[1:]:
            met &= condition.holds(frame)
        return met
