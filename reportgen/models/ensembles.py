"""Models made of other models."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from reportgen.data.dataset import Task
from reportgen.models.fold import Model, Part
from reportgen.models.scores import losses
from reportgen.thresholds.models import BLEND_STEPS


@dataclass(frozen=True)
class Blend:
    models: tuple[Model, ...]
    weights: np.ndarray

    def predict(self, matrix: np.ndarray) -> np.ndarray:
        return np.average([model.predict(matrix) for model in self.models], axis=0, weights=self.weights)


def blend_weights(task: Task, rows: Part, predictions: np.ndarray) -> np.ndarray:
    """Caruana's greedy selection: add in turn whichever candidate (a row of `predictions`) lowers the loss most."""
    counts, total = np.zeros(len(predictions)), np.zeros(len(rows.outcome))
    for step in range(1, BLEND_STEPS + 1):
        best = np.argmin((losses(task, rows.outcome, (total + predictions) / step) * rows.fitting_weights).sum(axis=1))
        counts[best] += 1
        total += predictions[best]
    return counts / BLEND_STEPS


@dataclass(frozen=True)
class Committee:
    """One model for each fold."""

    models: tuple[Model, ...]
    averaged: bool
    """Whether a row of no fold takes the average of all the models, or the first model's prediction."""

    def predict(self, matrix: np.ndarray, folds: np.ndarray | None = None) -> np.ndarray:
        """A row with a fold is scored by the model that left the fold out. -1 is no fold."""
        if folds is None:
            return np.mean([model.predict(matrix) for model in self.models[: None if self.averaged else 1]], axis=0)
        predicted = np.empty(len(matrix))
        for fold in np.unique(folds):
            rows = folds == fold
            predicted[rows] = (self if fold < 0 else self.models[fold]).predict(matrix[rows])
        return predicted
