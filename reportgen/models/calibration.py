"""Platt's scaling, which turns scores into chances that add up and never changes their order."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from reportgen.models.fold import Model, Part
from reportgen.models.scores import log_odds, losses
from reportgen.thresholds.models import MOST_SHARPENING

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
    """From out-of-fold predictions. It is the identity unless it helps by more than its two parameters cost (AIC)."""
    weights = rows.weights / rows.weights.mean()
    rate = float(np.average(rows.outcome, weights=weights))
    if not 0 < rate < 1:
        return Calibration()
    fitted = Calibration(_slope(rows, log_odds(predicted))).levelled(predicted, weights, rate)
    saved = losses("binary", rows.outcome, predicted) - losses("binary", rows.outcome, fitted(predicted))
    sampled = not np.allclose(weights, rows.fitting_weights / rows.fitting_weights.mean())
    return fitted if sampled or (saved * weights).sum() > 2 else Calibration()


def sharpen(votes: np.ndarray, weights: np.ndarray) -> Calibration:
    """Recalibrates the average of calibrated models (the rows of `votes`), which would otherwise be too timid.

    Averaging keeps the scores' covariance with the outcome and removes some of their variance, so the slope rises by
    the ratio of the variances. No outcome is needed.
    """
    scores, average = log_odds(votes), votes.mean(axis=0)
    if len(votes) == 1 or scores.mean(axis=0).std() < _SLOPES[0]:
        return Calibration()
    slope = min(scores.var(axis=1).mean() / scores.mean(axis=0).var(), MOST_SHARPENING)
    return Calibration(float(slope)).levelled(average, weights, float(np.average(average, weights=weights)))


def _slope(rows: Part, scores: np.ndarray) -> float:
    if scores.std() < _SLOPES[0]:
        return 1.0
    fitted = LogisticRegression(C=100, solver="newton-cholesky").fit(scores[:, None], rows.outcome, rows.weights)
    return float(np.clip(fitted.coef_[0, 0], *_SLOPES))
