"""How good predictions are."""

from __future__ import annotations

import numpy as np

from reportgen.data.dataset import Task
from reportgen.thresholds.models import SMALLEST_CHANCE


def weighted_auc(weights: np.ndarray, outcome: np.ndarray, score: np.ndarray) -> np.ndarray:
    """For each row of weights, the chance that an event outscores a non-event, with ties as half."""
    order = np.argsort(score)
    events, others = order[outcome[order] == 1], order[outcome[order] != 1]
    passed = np.zeros((len(weights), len(others) + 1))
    np.cumsum(weights.take(others, axis=1), axis=1, out=passed[:, 1:])
    under = passed.take(np.searchsorted(score[others], score[events], "left"), axis=1)
    up_to = passed.take(np.searchsorted(score[others], score[events], "right"), axis=1)
    event_weights = weights.take(events, axis=1)
    return np.einsum("ij,ij->i", event_weights, under + up_to) / (2 * event_weights.sum(axis=1) * passed[:, -1])


def score(task: Task, outcome: np.ndarray, predicted: np.ndarray, weights: np.ndarray) -> float:
    """AUC for a binary target, MAE for a numeric one."""
    if task == "numeric":
        return float(np.average(np.abs(outcome - predicted), weights=weights))
    return float(weighted_auc(weights[None], outcome, predicted)[0]) if np.ptp(outcome) else 0.5


def gain(task: Task, better: float, worse: float) -> float:
    """How far one score is ahead of another: in AUC, or as a share of the larger MAE."""
    return better - worse if task == "binary" else (worse - better) / (max(better, worse) or 1)


def losses(task: Task, outcome: np.ndarray, predicted: np.ndarray) -> np.ndarray:
    """Each row's log loss, or its absolute error."""
    if task == "numeric":
        return np.abs(outcome - predicted)
    return -np.log(np.maximum(np.where(outcome == 1, predicted, 1 - predicted), SMALLEST_CHANCE))


def log_odds(chances: np.ndarray, margin: float = SMALLEST_CHANCE) -> np.ndarray:
    """Squeezed, not clipped, away from 0 and 1, so that no two chances become a tie."""
    squeezed = margin + (1 - 2 * margin) * chances.clip(0, 1)
    return np.log(squeezed / (1 - squeezed))


def mean_and_variance(
    values: np.ndarray, units: np.ndarray | None = None, weights: np.ndarray | None = None
) -> tuple[float, float, int]:
    """The mean, the variance of that mean with rows clustered by unit, and the number of units."""
    values = np.asarray(values, dtype=float)
    mean = float(np.average(values, weights=weights))
    influence = (values - mean) * (1 / len(values) if weights is None else weights / weights.sum())
    if units is None:
        return mean, float(np.square(influence).sum()), len(values)
    return mean, float(np.square(np.bincount(units, influence)).sum()), int(np.count_nonzero(np.bincount(units)))
