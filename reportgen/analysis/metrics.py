"""Measures of a prediction's quality, each as a Statistic for the bootstrap."""

from __future__ import annotations

import numpy as np

from reportgen.analysis.ranges import Statistic, weighted_auc, weighted_mean


def mae(weights: np.ndarray, outcome: np.ndarray, predicted: np.ndarray) -> np.ndarray:
    return weighted_mean(weights, np.abs(outcome - predicted))


def mse(weights: np.ndarray, outcome: np.ndarray, predicted: np.ndarray) -> np.ndarray:
    return weighted_mean(weights, np.square(outcome - predicted))


def rmse(weights: np.ndarray, outcome: np.ndarray, predicted: np.ndarray) -> np.ndarray:
    return np.sqrt(mse(weights, outcome, predicted))


def r2(weights: np.ndarray, outcome: np.ndarray, predicted: np.ndarray) -> np.ndarray:
    centred = outcome - outcome.mean()
    variance = weighted_mean(weights, np.square(centred)) - np.square(weighted_mean(weights, centred))
    return 1 - mse(weights, outcome, predicted) / variance


def mae_gain(weights: np.ndarray, outcome: np.ndarray, predicted: np.ndarray, baseline: np.ndarray) -> np.ndarray:
    return 1 - mae(weights, outcome, predicted) / mae(weights, outcome, baseline)


def average_precision(weights: np.ndarray, outcome: np.ndarray, predicted: np.ndarray) -> np.ndarray:
    order = np.argsort(-predicted)
    events = order[outcome[order] == 1]

    def down_to_each_event(rows: np.ndarray) -> np.ndarray:
        ends = np.searchsorted(-predicted[rows], -predicted[events], "right") - 1
        return weights.take(rows, axis=1).cumsum(axis=1).take(ends, axis=1)

    precision = np.nan_to_num(down_to_each_event(events) / down_to_each_event(order))
    return (precision * weights[:, events]).sum(axis=1) / weights[:, events].sum(axis=1)


BOUNDS: dict[Statistic, tuple[float | None, float | None]] = {
    weighted_auc: (0, 1),
    average_precision: (0, 1),
    r2: (None, 1),
    mae_gain: (None, 1),
}
"""The least and the most that each can be. The others have only zero as their least."""
