"""What comparing the candidates produced."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd


@dataclass(frozen=True)
class Candidate:
    name: str
    """baseline, linear, additive, tree, forest, boosting, blend, ..."""
    validation_score: float
    """Cross-validated AUC or MAE on the training rows."""
    training_score: float
    predicted: np.ndarray
    """For the evaluated rows."""


@dataclass(frozen=True)
class Comparison:
    """Positions refer to `Dataset.labelled`. A prediction is the calibrated chance of the event, or the amount."""

    design: Literal["holdout", "nested", "test_file", "period"]
    training: np.ndarray
    """Where choices may be made. Under the nested design this is every row."""
    evaluated: np.ndarray
    """Where the winner is judged, in input order. Under the nested design this is every row."""
    out_of_fold: np.ndarray
    """For every labelled row, the winner's prediction from a model that never saw the row's outcome."""
    candidates: tuple[Candidate, ...]
    winner: str

    @property
    def predicted(self) -> np.ndarray:
        return self.out_of_fold[self.evaluated]

    def predict(self, features: pd.DataFrame, labelled_at: np.ndarray | None = None) -> np.ndarray:
        """The winner's predictions. Rows that are, or are altered copies of, labelled rows give their positions."""
        raise NotImplementedError
