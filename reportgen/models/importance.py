"""How much worse the winner predicts when one column is shuffled, on rows whose outcomes it never saw."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from reportgen.data.dataset import Dataset
from reportgen.models.encoding import differs
from reportgen.models.scorer import Scorer
from reportgen.models.scores import losses, mean_and_variance
from reportgen.models.splits import Sample
from reportgen.models.threads import in_parallel


@dataclass(frozen=True)
class Importance:
    column: str
    rise: float
    """In mean log loss, or in mean absolute error."""
    error: float
    """The standard error of the rise."""
    rows: int


def permutation_importance(
    dataset: Dataset, scorer: Scorer, tested: Sample, columns: Iterable[int], seed: int
) -> tuple[Importance, ...]:
    """Largest first."""
    matrix = scorer.encoding.matrix(dataset.labelled.features, tested.rows)
    outcome, folds = dataset.outcome[tested.rows], scorer.fold_of[tested.rows]
    units = np.unique(dataset.units[tested.rows], return_inverse=True)[1]
    # No model saw a row of no fold, so one of them can score it at a fraction of the cost of all.
    folds = np.where(folds < 0, np.arange(len(folds)) % len(scorer.committee.models), folds)
    before = losses(dataset.task, outcome, in_parallel(lambda rows: scorer.committee.predict(rows, folds), [matrix])[0])

    def shuffled(column: int) -> Importance:
        donors = _donors(tested.weights, np.random.default_rng([seed, column]))
        own, drawn = matrix[:, column], matrix[donors, column]
        changed = np.flatnonzero(differs(own, drawn))
        altered, rises = matrix[changed], np.zeros(len(matrix))
        altered[:, column] = drawn[changed]
        after = losses(dataset.task, outcome[changed], scorer.committee.predict(altered, folds[changed]))
        rises[changed] = after - before[changed]
        rise, variance, _ = mean_and_variance(rises, units, tested.weights)
        return Importance(scorer.encoding.columns[column], rise, variance**0.5, len(matrix))

    return tuple(sorted(in_parallel(shuffled, columns), key=lambda each: -each.rise))


def _donors(weights: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A shuffle; where rows count unequally, a draw that follows their weights."""
    return (
        rng.choice(len(weights), len(weights), p=weights / weights.sum())
        if np.ptp(weights)
        else rng.permutation(len(weights))
    )
