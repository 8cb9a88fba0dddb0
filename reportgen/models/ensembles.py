"""Models made of other models."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from reportgen.data.dataset import Task
from reportgen.models.calibration import Calibration
from reportgen.models.fold import Model, Part
from reportgen.models.scores import log_odds, losses
from reportgen.thresholds.models import BLEND_STEPS, SMALLEST_BLENDED_CHANCE


@dataclass(frozen=True)
class Blend:
    task: Task
    models: tuple[Model, ...]
    weights: np.ndarray

    def predict(self, matrix: np.ndarray) -> np.ndarray:
        return blended(self.task, [model.predict(matrix) for model in self.models], self.weights)


def blended(task: Task, predictions: list[np.ndarray], weights: np.ndarray) -> np.ndarray:
    """The weighted average: of log odds for a binary target, which keeps the order among the very unlikely."""
    return _from_scale(task, np.average(_to_scale(task, np.array(predictions)), axis=0, weights=weights))


def blend_weights(task: Task, rows: Part, predictions: np.ndarray) -> np.ndarray:
    """Caruana's greedy selection: add in turn whichever candidate (a row of `predictions`) lowers the loss most."""
    scaled, counts, total = _to_scale(task, predictions), np.zeros(len(predictions)), np.zeros(len(rows.outcome))
    for step in range(1, BLEND_STEPS + 1):
        tried = losses(task, rows.outcome, _from_scale(task, (total + scaled) / step))
        best = np.argmin((tried * rows.fitting_weights).sum(axis=1))
        counts[best] += 1
        total += scaled[best]
    return counts / BLEND_STEPS


def _to_scale(task: Task, predicted: np.ndarray) -> np.ndarray:
    return log_odds(predicted, SMALLEST_BLENDED_CHANCE) if task == "binary" else predicted


def _from_scale(task: Task, scaled: np.ndarray) -> np.ndarray:
    if task == "numeric":
        return scaled
    return ((expit(scaled) - SMALLEST_BLENDED_CHANCE) / (1 - 2 * SMALLEST_BLENDED_CHANCE)).clip(0, 1)


@dataclass(frozen=True)
class Committee:
    """One model for each fold."""

    models: tuple[Model, ...]
    averaged: bool
    """Whether a row of no fold takes the average of all the models, or the first model's prediction."""
    finish: Calibration
    """For that average."""

    def predict(self, matrix: np.ndarray, folds: np.ndarray | None = None) -> np.ndarray:
        """A row with a fold is scored by the model that left the fold out. -1 is no fold."""
        folds = np.full(len(matrix), -1) if folds is None else folds
        new, voters = folds < 0, len(self.models) if self.averaged else 1
        predicted = np.zeros(len(matrix))
        for fold, model in enumerate(self.models):
            rows = (folds == fold) | (new & (fold < voters))
            if rows.any():
                predicted[rows] += model.predict(matrix if rows.all() else matrix[rows])
        predicted[new] = self.finish(predicted[new] / voters)
        return predicted
