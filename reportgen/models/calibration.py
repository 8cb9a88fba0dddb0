"""Platt's scaling, which turns scores into chances that add up and never changes their order."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from reportgen.models.fold import Model, Part
from reportgen.models.scores import log_odds, losses
from reportgen.thresholds.models import LUCK_CHI_SQUARE

_SLOPES = (0.05, 4.0)


@dataclass(frozen=True)
class Calibration:
    slope: float = 1.0
    intercept: float = 0.0

    def __call__(self, predicted: np.ndarray) -> np.ndarray:
        return predicted if self == Calibration() else expit(self.slope * log_odds(predicted) + self.intercept)

    def levelled(self, predicted: np.ndarray, weights: np.ndarray, rate: float) -> Calibration:
        """The same slope, with the intercept at which the chances average `rate`."""
        tilted = self.slope * log_odds(predicted)
        intercept = brentq(lambda shift: np.average(expit(tilted + shift), weights=weights) - rate, -80, 80, xtol=1e-9)
        return replace(self, intercept=float(intercept))


@dataclass(frozen=True)
class Calibrated:
    model: Model
    calibration: Calibration

    def predict(self, matrix: np.ndarray) -> np.ndarray:
        return self.calibration(self.model.predict(matrix))


def calibrate(rows: Part, predicted: np.ndarray) -> Calibration:
    """From out-of-fold predictions. The slope is refitted where that helps by more than two parameters cost (AIC)."""
    weights = rows.weights / rows.weights.mean()
    rate, scores = float(np.average(rows.outcome, weights=weights)), log_odds(predicted)
    if not 0 < rate < 1:
        return Calibration()
    slope = 1.0
    if scores.std() >= _SLOPES[0]:
        fitted = Calibration(_slope(rows, scores)).levelled(predicted, weights, rate)
        saved = losses("binary", rows.outcome, predicted) - losses("binary", rows.outcome, fitted(predicted))
        sampled = not np.allclose(weights, rows.fitting_weights / rows.fitting_weights.mean())
        slope = fitted.slope if sampled or (saved * weights).sum() > 2 else 1.0
        slope = max(_SLOPES[0], slope * _trust(rows.outcome, scores))
    return Calibration(slope).levelled(predicted, weights, rate)


def _slope(rows: Part, scores: np.ndarray) -> float:
    fitted = LogisticRegression(C=100, solver="newton-cholesky").fit(scores[:, None], rows.outcome, rows.weights)
    return float(np.clip(fitted.coef_[0, 0], *_SLOPES))


def _trust(outcome: np.ndarray, scores: np.ndarray) -> float:
    """Near one where the evidence is ample. On thin evidence a winner was partly lucky, and its top risks too high."""
    chi_square = len(outcome) * max(0.0, float(np.corrcoef(outcome, scores)[0, 1])) ** 2
    return chi_square / (chi_square + LUCK_CHI_SQUARE)
