"""One fold's rows, and what its candidates share: the columns worth using, their binning and their basis."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

import lightgbm
import numpy as np

from reportgen.data.dataset import Task
from reportgen.models.basis import Basis
from reportgen.models.encoding import Encoding
from reportgen.thresholds.models import BINS, SCREENING, WIDE_COLUMNS

Shared = TypeVar("Shared")
Settings = Mapping[str, Any]

LIGHTGBM = {"num_threads": 1, "verbosity": -1, "deterministic": True, "force_col_wise": True}


class Model(Protocol):
    def predict(self, matrix: np.ndarray) -> np.ndarray:
        """The chance of the event, or the amount, for each encoded row."""


@dataclass(frozen=True)
class Part:
    """Encoded rows with their outcomes."""

    matrix: np.ndarray
    outcome: np.ndarray
    fitting_weights: np.ndarray
    """`Dataset.weights`, averaging one."""
    weights: np.ndarray
    """For scores and calibration: these also undo any sampling."""

    def take(self, rows: np.ndarray) -> Part:
        return Part(self.matrix[rows], self.outcome[rows], self.fitting_weights[rows], self.weights[rows])


@dataclass(frozen=True)
class Fold:
    """Only one thread at a time works on a fold."""

    task: Task
    encoding: Encoding
    training: Part
    validation: Part
    seed: int
    _shared: dict[Hashable, Any] = field(default_factory=dict, init=False)

    def shared(self, key: Hashable, make: Callable[[], Shared]) -> Shared:
        if key not in self._shared:
            self._shared[key] = make()
        return self._shared[key]

    @property
    def columns(self) -> np.ndarray:
        """All of them, or in a wide table those that a quick boosted model makes most use of."""
        count = len(self.encoding.columns)
        return (
            np.arange(count)
            if count <= WIDE_COLUMNS
            else np.sort(np.argsort(-self.usage, kind="stable")[:WIDE_COLUMNS])
        )

    @property
    def usage(self) -> np.ndarray:
        """Each column's gain in a quick boosted model."""

        def screen() -> np.ndarray:
            rows = self._binned(self.training, np.arange(len(self.encoding.columns)), SCREENING["max_bin"])
            return lightgbm.train(LIGHTGBM | SCREENING | {"seed": self.seed}, rows).feature_importance("gain")

        return self.shared("usage", screen)

    @property
    def basis(self) -> Basis:
        return self.shared("basis", lambda: Basis.learn(self.training.matrix, self.encoding, self.columns))

    @property
    def expanded(self) -> np.ndarray:
        """The training rows in `basis`."""
        return self.shared("expanded", lambda: self.basis.expand(self.training.matrix))

    @property
    def scale(self) -> tuple[float, float]:
        """The centre and spread that bring an amount near 0 ± 1, so that settings suit any unit."""
        outcome = self.training.outcome
        if self.task == "binary":
            return 0.0, 1.0
        return self.shared("scale", lambda: (float(np.median(outcome)), float(outcome.std()) or 1.0))

    @property
    def binned(self) -> tuple[lightgbm.Dataset, lightgbm.Dataset]:
        """The training and validation rows as LightGBM holds them, with the outcome in `scale`."""

        def both() -> tuple[lightgbm.Dataset, lightgbm.Dataset]:
            training = self._binned(self.training, self.columns, BINS)
            return training, self._binned(self.validation, self.columns, BINS).set_reference(training)

        return self.shared("binned", both)

    def _binned(self, part: Part, columns: np.ndarray, bins: float) -> lightgbm.Dataset:
        centre, spread = self.scale
        return lightgbm.Dataset(
            part.matrix[:, columns],
            (part.outcome - centre) / spread,
            weight=part.fitting_weights if np.ptp(part.fitting_weights) else None,
            categorical_feature=[
                at for at, column in enumerate(columns) if len(self.encoding.levels.get(column, ())) > 2
            ],
            params=LIGHTGBM | {"max_bin": bins, "feature_pre_filter": False, "data_random_seed": self.seed},
            free_raw_data=False,
        )
