"""One typed, cleaned column."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from reportgen.data.log import Decision, Step
from reportgen.findings import RARE, Kind
from reportgen.thresholds import data as limits


@dataclass(frozen=True)
class Column:
    name: str
    kind: Kind
    codes: np.ndarray
    values: np.ndarray
    """For each code: a number, a date in days since 1970, or a position among the levels. NaN for a blank."""
    counts: np.ndarray
    """For each code, how many training rows hold it."""
    levels: tuple[str, ...] = ()
    money: bool = False
    holds_births: bool = False
    """Whether the values are dates of birth, which everything downstream gets as ages."""
    steps: tuple[Step, ...] = ()

    def at(self, rows: np.ndarray | slice) -> np.ndarray:
        return self.values.take(self.codes[rows])

    @property
    def seen(self) -> np.ndarray:
        """The values that training rows hold."""
        return self.values[(self.counts > 0) & ~np.isnan(self.values)]

    def noting(self, issue: str, decision: Decision, affected: np.ndarray) -> Column:
        rows = int(self.counts[affected].sum()) + sum(step.rows for step in self.steps if step.issue == issue)
        others = (step for step in self.steps if step.issue != issue)
        return replace(self, steps=(*others, Step(issue, decision, rows, self.name)))

    def blanking(self, issue: str, wrong: np.ndarray) -> Column:
        return replace(self, values=np.where(wrong, np.nan, self.values)).noting(issue, "blanked", wrong)

    def pooled(self, most: int | None) -> Column:
        """With its rare levels as one, and no more than `most` of them. A level unseen in training is rare."""
        if not self.levels:
            return self
        filled = ~np.isnan(self.values)
        position = np.where(filled, self.values, 0).astype(int)
        rows = np.bincount(position, self.counts * filled, len(self.levels))
        common = rows >= max(limits.MIN_LEVEL_ROWS, limits.MIN_LEVEL_SHARE * rows.sum() if most else 0)
        if most and common.sum() >= most:
            common[np.argsort(-rows, kind="stable")[most - 1 :]] = False
        common &= np.array([level != RARE for level in self.levels], bool)
        if common.all():
            return self
        values = np.where(filled, np.where(common, np.cumsum(common) - 1, common.sum())[position], np.nan)
        levels = (*(level for level, kept in zip(self.levels, common, strict=True) if kept), RARE)
        return replace(self, values=values, levels=levels).noting("rare_level", "pooled", filled & ~common[position])
