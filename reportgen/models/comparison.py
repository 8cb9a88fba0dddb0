"""What comparing the candidates produced."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from reportgen.thresholds.models import NESTED_WIDENING

if TYPE_CHECKING:
    from reportgen.models.contest import Contest
    from reportgen.models.importance import Importance
    from reportgen.models.scorer import Scorer
    from reportgen.models.splits import Design, Sample


@dataclass(frozen=True)
class Candidate:
    name: str
    """baseline, linear, additive, tree, forest, boosting, blend, ..., or the name of a user's own estimator."""
    validation_score: float
    """Cross-validated AUC or MAE on the training rows."""
    training_score: float
    predicted: np.ndarray
    """For `Comparison.compared`, which is the evaluated rows unless there are very many."""
    own: bool = False
    settings: Mapping[str, Any] = field(default_factory=dict)
    trials: int = 1
    search_gain: float = 0.0
    """How much the best of the trials improved the validation score over the usual settings."""


@dataclass(frozen=True)
class Comparison:
    """Positions refer to `Dataset.labelled`. A prediction is the calibrated chance of the event, or the amount."""

    design: Design
    training: np.ndarray
    """Where choices may be made. Under the nested design this is every row."""
    evaluated: np.ndarray
    """Where the winner is judged, in input order. Under the nested design this is every row."""
    out_of_fold: np.ndarray
    """For every labelled row, the winner's prediction from a model that never saw the row's outcome."""
    candidates: tuple[Candidate, ...]
    """Simplest first."""
    winner: str
    """Under the nested design each outer fold chooses and uses its own, and this is the commonest choice."""
    fitted: Sample
    """The training rows that the models learned from: all of them, or a sample of a large table."""
    compared: Sample
    uncalibrated: np.ndarray
    """The winner's predictions for `compared` before calibration."""
    importance: tuple[Importance, ...]
    """Largest first. In a wide table, only the columns that stood a chance."""
    contests: tuple[Contest, ...]
    """The folds and every candidate's fitted models: one contest, or one for each outer fold."""
    scorer: Scorer

    @property
    def predicted(self) -> np.ndarray:
        return self.out_of_fold[self.evaluated]

    @property
    def widening(self) -> float:
        """How much wider a range for the winner's performance must be than resampling its predictions suggests."""
        return NESTED_WIDENING if self.design == "nested" else 1

    def predict(self, features: pd.DataFrame, labelled_at: np.ndarray | None = None) -> np.ndarray:
        """The winner's predictions.

        Rows that are, or are altered copies of, labelled rows give their positions. Among them, -1 is a new row.
        """
        return self.scorer.predict(features, np.arange(len(features)), self.scorer.folds(len(features), labelled_at))
