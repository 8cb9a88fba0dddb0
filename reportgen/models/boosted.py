"""The forest and the boosted models, all grown by LightGBM on a fold's one binning."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import lightgbm
import numpy as np

from reportgen.models.fold import LIGHTGBM, Fold, Model, Settings
from reportgen.thresholds.models import MOST_LEAVES, PATIENCE


@dataclass(frozen=True)
class Grown:
    booster: lightgbm.Booster
    columns: np.ndarray
    centre: float
    spread: float

    def predict(self, matrix: np.ndarray) -> np.ndarray:
        rows = matrix if len(self.columns) == matrix.shape[1] else matrix[:, self.columns]
        return self.centre + self.spread * np.asarray(self.booster.predict(rows, num_threads=1))


def forest(fold: Fold, settings: Settings) -> Model:
    """Squared error on 0 and 1 makes each leaf a rate, as in the classic forest."""
    parameters = _parameters(fold, settings) | {"boosting": "rf", "bagging_fraction": 0.632, "bagging_freq": 1}
    booster = lightgbm.Booster(parameters, fold.binned[0])
    for _ in range(settings["n_estimators"]):
        booster.update()
    return Grown(booster.free_dataset(), fold.columns, *fold.scale)


def boosting(fold: Fold, settings: Settings) -> Model:
    return _boost(fold, settings)


def deep_boosting(fold: Fold, settings: Settings) -> Model:
    """Random thresholds, as in extra trees, keep deep trees from fitting noise and make them quick to grow."""
    return _boost(fold, settings, extra_trees=True, lambda_l2=0.1)


def median_boosting(fold: Fold, settings: Settings) -> Model:
    return _boost(fold, settings, objective="l1")


def _boost(fold: Fold, settings: Settings, **manner: Any) -> Model:
    """Adds trees until the validation loss has not fallen for a while."""
    training, validation = fold.binned
    objective, metric = ("binary", "binary_logloss") if fold.task == "binary" else ("l2", "l1")
    usual = {"objective": objective, "metric": metric, "learning_rate": settings["learning_rate"], "lambda_l2": 1}
    parameters = _parameters(fold, settings) | usual | manner
    booster = lightgbm.Booster(parameters, training).add_valid(validation, "validation")
    least, best = np.inf, 0
    for trees in range(1, settings["n_estimators"] + 1):
        booster.update()
        if (loss := booster.eval_valid()[0][2]) < least * (1 - 1e-4):
            least, best = loss, trees
        elif trees - best >= PATIENCE / settings["learning_rate"]:
            break
    booster.best_iteration = best
    return Grown(booster.free_dataset(), fold.columns, *fold.scale)


def _parameters(fold: Fold, settings: Settings) -> dict[str, Any]:
    return LIGHTGBM | {
        "seed": fold.seed,
        "max_depth": settings["max_depth"],
        "num_leaves": min(2 ** settings["max_depth"], MOST_LEAVES),
        # A small table could not be split at all with leaves of the usual size.
        "min_data_in_leaf": min(settings["min_samples_leaf"], max(2, len(fold.training.outcome) // 10)),
        "feature_fraction_bynode": settings["max_features"],
        "max_cat_to_onehot": 8,
        "min_data_per_group": 20,
    }
