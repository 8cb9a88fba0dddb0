"""The credit that a LightGBM model gives each column. A fold with nothing to learn from has no such model."""

from __future__ import annotations

import numpy as np

from reportgen.models.boosted import Grown
from reportgen.models.fold import Fold, Model
from reportgen.thresholds.evidence import SHAP_ROWS


def impurity(model: Model, fold: Fold) -> np.ndarray:
    """What each column's splits gained in training."""
    gains = np.zeros(len(fold.encoding.columns))
    if isinstance(model, Grown):
        gains[model.columns] = model.booster.feature_importance("gain")
    return gains


def shap(model: Model, fold: Fold) -> np.ndarray:
    """Each column's mean absolute contribution, in log odds or in the amount's own unit, on some validation rows."""
    sizes = np.zeros(len(fold.encoding.columns))
    if isinstance(model, Grown):
        rows = np.random.default_rng(fold.seed).permutation(fold.validation.matrix)[:SHAP_ROWS, model.columns]
        values = np.asarray(model.booster.predict(rows, pred_contrib=True, num_threads=1))
        sizes[model.columns] = model.spread * np.abs(values[:, :-1]).mean(axis=0)
    return sizes
