"""The baseline, and the models that add up one effect per column."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression, Ridge

from reportgen.models.basis import Basis
from reportgen.models.fold import Fold, Model, Settings
from reportgen.thresholds.models import NEWTON_TERMS, ROBUST_PASSES, SPLINE_TERMS


@dataclass(frozen=True)
class Constant:
    value: float

    def predict(self, matrix: np.ndarray) -> np.ndarray:
        return np.full(len(matrix), self.value)


@dataclass(frozen=True)
class Weighted:
    basis: Basis
    coefficients: np.ndarray
    intercept: float
    logistic: bool

    def predict(self, matrix: np.ndarray) -> np.ndarray:
        total = np.einsum("ij,j->i", self.basis.expand(matrix), self.coefficients) + self.intercept
        return expit(total) if self.logistic else total


def baseline(fold: Fold, settings: Settings) -> Model:
    """The event rate, or the median, which no other constant beats on absolute error."""
    rows = fold.training
    if fold.task == "binary":
        return Constant(float(np.average(rows.outcome, weights=rows.fitting_weights)))
    return Constant(float(np.median(rows.outcome)))


def linear(fold: Fold, settings: Settings) -> Model:
    """It takes every column even of a wide table, where many small effects can add up."""
    columns = range(len(fold.encoding.columns))
    whole = len(fold.columns) == len(columns)
    basis = fold.basis if whole else Basis.learn(fold.training.matrix, fold.encoding, columns)
    expanded = fold.expanded if whole else basis.expand(fold.training.matrix)
    fit = _logistic if fold.task == "binary" else _least_squares
    return fit(fold, basis, expanded, settings["alpha"], fold.training.fitting_weights)


def additive(fold: Fold, settings: Settings) -> Model:
    rows = fold.training
    knots = min(settings["n_knots"], max(4, SPLINE_TERMS // len(fold.columns)))
    basis = Basis.learn(rows.matrix, fold.encoding, fold.columns, knots)
    expanded = basis.expand(rows.matrix)
    if fold.task == "binary":
        return _logistic(fold, basis, expanded, settings["alpha"], rows.fitting_weights)
    model = _least_squares(fold, basis, expanded, settings["alpha"], rows.fitting_weights)
    # Huber's weights pull the fit towards the median, which is what absolute error rewards.
    for _ in range(ROBUST_PASSES):
        errors = np.abs(rows.outcome - expanded @ model.coefficients - model.intercept)
        weights = rows.fitting_weights / np.maximum(errors, np.median(errors) / 2 or fold.scale[1])
        model = _least_squares(fold, basis, expanded, settings["alpha"], weights / weights.mean())
    return model


def _logistic(fold: Fold, basis: Basis, expanded: np.ndarray, alpha: float, weights: np.ndarray) -> Weighted:
    solver = "newton-cholesky" if expanded.shape[1] <= NEWTON_TERMS else "lbfgs"
    fitted = LogisticRegression(C=1 / alpha, solver=solver, tol=1e-3).fit(expanded, fold.training.outcome, weights)
    return Weighted(basis, fitted.coef_[0].astype(float), float(fitted.intercept_[0]), logistic=True)


def _least_squares(fold: Fold, basis: Basis, expanded: np.ndarray, alpha: float, weights: np.ndarray) -> Weighted:
    fitted = Ridge(alpha, solver="cholesky").fit(expanded.astype(float), fold.training.outcome, weights)
    return Weighted(basis, fitted.coef_, float(fitted.intercept_), logistic=False)
