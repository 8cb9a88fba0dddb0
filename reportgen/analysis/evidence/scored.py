"""Labelled rows with their predictions, and averages over groups of them that give nobody away."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from reportgen.analysis.pay.suppression import showable
from reportgen.analysis.ranges import Estimate, mean_range, share_range
from reportgen.analysis.study import Study
from reportgen.data.dataset import Dataset
from reportgen.models.comparison import Comparison
from reportgen.models.splits import Sample, sample
from reportgen.rules import Rule
from reportgen.thresholds.evidence import COARSENESS, DESCRIBED_ROWS


@dataclass(frozen=True)
class Scored:
    dataset: Dataset
    rows: np.ndarray
    outcome: np.ndarray
    predicted: np.ndarray
    units: np.ndarray
    weights: np.ndarray

    @classmethod
    def of(cls, dataset: Dataset, model: Comparison, chosen: Sample) -> Scored:
        rows = chosen.rows
        units = np.unique(dataset.units[rows], return_inverse=True)[1]
        return cls(dataset, rows, dataset.outcome[rows], model.out_of_fold[rows], units, chosen.weights)

    @classmethod
    def held_out(cls, study: Study, model: Comparison) -> Scored:
        return cls.of(study.dataset, model, model.compared)

    @classmethod
    def everyone(cls, study: Study, model: Comparison) -> Scored:
        """All the rows that count, or a sample of a large table."""
        dataset, rng = study.dataset, np.random.default_rng(study.config.seed)
        rows = np.arange(len(dataset.outcome)) if dataset.weights is None else np.flatnonzero(dataset.weights)
        return cls.of(dataset, model, sample(dataset, rows, DESCRIBED_ROWS, rng))

    def column(self, name: str) -> pd.Series:
        return self.dataset.labelled.features[name].iloc[self.rows]

    def groups(self, rules: Sequence[Rule]) -> dict[Rule, np.ndarray]:
        """The members of each of these disjoint groups that has any, and whose average can be shown."""
        names = list(dict.fromkeys(condition.column for rule in rules for condition in rule.conditions))
        features = self.dataset.labelled.features[names].iloc[self.rows]
        members = [rule.holds(features).to_numpy() for rule in rules]
        shown = self.showable(members)
        return {rule: own for rule, own, allowed in zip(rules, members, shown, strict=True) if allowed}

    def showable(self, members: Sequence[np.ndarray]) -> np.ndarray:
        """Those in none of the groups count as one more, since their average follows from the others."""
        rest = ~np.any([np.zeros(len(self.rows), bool), *members], axis=0)
        people = np.array([np.count_nonzero(np.bincount(self.units[own])) for own in (*members, rest)])
        if self.dataset.task == "binary":
            return people[:-1] > 0
        return showable(people[:, None], np.arange(len(people)) < len(members))[:-1]

    def share(self, members: np.ndarray) -> float:
        return float(np.average(members, weights=self.weights))

    def mean(self, values: np.ndarray, members: np.ndarray) -> Estimate:
        return mean_range(values[members], self.units[members], self.weights[members])

    def actual(self, members: np.ndarray) -> Estimate:
        """The event rate, or the average amount."""
        if self.dataset.task == "binary":
            return share_range(self.outcome[members], self.units[members], self.weights[members])
        return self.mean(self.outcome, members)

    def described(self, members: np.ndarray) -> Estimate:
        """`actual` for a group that a reader can name."""
        exact = self.actual(members)
        return replace(exact, value=self.coarse(exact.value), low=self.coarse(exact.low), high=self.coarse(exact.high))

    def coarse(self, average: float) -> float:
        """Amounts are rounded: the exact averages of two groups that differ by one person would give that person's."""
        if self.dataset.task == "binary":
            return average
        step = 10.0 ** math.floor(math.log10(self.outcome.std() / COARSENESS or 1))
        return float(np.round(average / step) * step)
