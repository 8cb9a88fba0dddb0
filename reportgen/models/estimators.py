"""Candidates with scikit-learn's interface: XGBoost, and a user's own."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.special import expit
from sklearn.base import clone, is_classifier
from sklearn.utils.validation import has_fit_parameter

from reportgen.errors import InputError
from reportgen.models.fold import Fold, Model, Settings
from reportgen.thresholds.models import PATIENCE


@dataclass(frozen=True)
class Wrapped:
    estimator: Any
    prepare: Callable[[np.ndarray], Any]
    binary: bool

    def predict(self, matrix: np.ndarray) -> np.ndarray:
        rows = self.prepare(matrix)
        if not self.binary:
            return np.asarray(self.estimator.predict(rows), dtype=float).ravel()
        if hasattr(self.estimator, "predict_proba"):
            return self.estimator.predict_proba(rows)[:, 1].astype(float)
        return expit(self.estimator.decision_function(rows).astype(float))


def xgboost(fold: Fold, settings: Settings) -> Model:
    from xgboost import XGBClassifier, XGBRegressor

    estimator = (XGBClassifier if fold.task == "binary" else XGBRegressor)(
        n_estimators=settings["n_estimators"],
        learning_rate=settings["learning_rate"],
        max_depth=settings["max_depth"],
        min_child_weight=settings["min_samples_leaf"] * (np.var(fold.training.outcome) if fold.task == "binary" else 1),
        colsample_bynode=settings["max_features"],
        early_stopping_rounds=round(PATIENCE / settings["learning_rate"]),
        n_jobs=1,
        random_state=fold.seed,
    )
    validation = [(fold.basis.expand(fold.validation.matrix), fold.validation.outcome)]
    rows = fold.training
    estimator.fit(fold.expanded, rows.outcome, sample_weight=rows.fitting_weights, eval_set=validation, verbose=False)
    return Wrapped(estimator, fold.basis.expand, fold.task == "binary")


def own(name: str, given: Any, fold: Fold, settings: Settings) -> Model:
    """A seeded copy. A pipeline that picks columns by name gets the table; any other gets plain scaled numbers."""
    from sklearn.compose import ColumnTransformer

    binary = fold.task == "binary"
    if is_classifier(given) != binary:
        raise InputError(
            f"models.{name}: the target is {fold.task}, so give a {'classifier' if binary else 'regressor'}."
        )
    estimator = clone(given)
    parameters = estimator.get_params()
    unseeded = [key for key, value in parameters.items() if key.endswith("random_state") and value is None]
    estimator.set_params(**dict.fromkeys(unseeded, fold.seed))
    by_name = any(isinstance(step, ColumnTransformer) for step in parameters.values())
    model, rows = Wrapped(estimator, fold.encoding.frame if by_name else fold.basis.expand, binary), fold.training
    weighted = np.ptp(rows.fitting_weights) and has_fit_parameter(estimator, "sample_weight")
    try:
        estimator.fit(
            model.prepare(rows.matrix), rows.outcome, **{"sample_weight": rows.fitting_weights} if weighted else {}
        )
        model.predict(rows.matrix[:1])
    except (ValueError, TypeError, AttributeError) as error:
        raise InputError(f"models.{name} could not be fitted: {str(error).strip().splitlines()[0]}") from error
    return model
