"""Labelled rows with their predictions, and averages over groups of them that give nobody away."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from reportgen.analysis.privacy import blurred, blurred_mean, showable
from reportgen.analysis.ranges import Estimate, share_range
from reportgen.analysis.study import Study
from reportgen.data.dataset import Dataset
from reportgen.models.comparison import Comparison
from reportgen.models.splits import Sample, sample
from reportgen.rules import Rule
from reportgen.thresholds import SMALLEST_CELL
from reportgen.thresholds.evidence import DESCRIBED_ROWS, DOMINANT_SHARE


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
        conditions = {condition for rule in rules for condition in rule.conditions}
        features = self.dataset.labelled.features[list({each.column for each in conditions})].iloc[self.rows]
        met = {each: each.holds(features) for each in conditions}
        members = [np.all([met[each] for each in rule.conditions], axis=0) for rule in rules]
        shown = self.showable(members)
        return {rule: own for rule, own, allowed in zip(rules, members, shown, strict=True) if allowed}

    def showable(self, members: Sequence[np.ndarray]) -> np.ndarray:
        """For an amount, those in none of the groups count as one more, since their average follows from the others."""
        if self.dataset.task == "binary":
            return np.array([self.people(own) >= SMALLEST_CELL for own in members], bool)
        rest = ~np.any([np.zeros(len(self.rows), bool), *members], axis=0)
        people = np.array([1 if self._dominated(own) else self.people(own) for own in (*members, rest)])
        return showable(people[:, None], np.arange(len(people)) < len(members))[:-1]

    def people(self, members: np.ndarray) -> int:
        return int(np.count_nonzero(np.bincount(self.units[members])))

    def _dominated(self, members: np.ndarray) -> bool:
        totals = np.bincount(self.units[members], np.abs(self.outcome[members]))
        return bool(totals.max(initial=0) > DOMINANT_SHARE * totals.sum())

    def share(self, members: np.ndarray) -> float:
        return float(np.average(members, weights=self.weights))

    def actual(self, members: np.ndarray) -> Estimate:
        """The event rate, or the average amount."""
        if self.dataset.task == "binary":
            return share_range(self.outcome[members], self.units[members], self.weights[members])
        return self._amount(self.outcome, members)

    def expected(self, members: np.ndarray) -> float:
        """What the model predicts for `actual`."""
        average = float(np.average(self.predicted[members], weights=self.weights[members]))
        return average if self.dataset.task == "binary" else blurred(average, self.outcome[members])

    def miss(self, members: np.ndarray) -> Estimate:
        """The mean absolute error."""
        return self._amount(np.abs(self.outcome - self.predicted), members)

    def _amount(self, amounts: np.ndarray, members: np.ndarray) -> Estimate:
        return blurred_mean(amounts[members], self.units[members], self.weights[members])
