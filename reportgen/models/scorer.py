"""The winner, ready to score any rows."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pandas as pd

from reportgen.models.encoding import Encoding
from reportgen.models.ensembles import Committee
from reportgen.models.threads import in_parallel
from reportgen.thresholds.models import CHUNK_ROWS


@dataclass(frozen=True)
class Scorer:
    encoding: Encoding
    committee: Committee
    fold_of: np.ndarray
    """For each labelled row, the fold whose model never saw it or its unit; -1 where no model saw it."""

    def predict(self, features: pd.DataFrame, rows: np.ndarray, folds: np.ndarray) -> np.ndarray:
        """For some rows of a table, a chunk at a time so that memory stays flat."""

        def scored(chunk: slice) -> np.ndarray:
            return self.committee.predict(self.encoding.matrix(features, rows[chunk]), folds[chunk])

        return np.concatenate([np.empty(0), *in_parallel(scored, self.chunks(len(rows)))])

    def folds(self, count: int, labelled_at: np.ndarray | None) -> np.ndarray:
        if labelled_at is None:
            return np.full(count, -1, dtype=np.int8)
        return np.where(labelled_at < 0, -1, self.fold_of[labelled_at])

    def chunks(self, count: int) -> list[slice]:
        """At least two where that is worth a thread, and shorter ones in a wide table."""
        size = min(CHUNK_ROWS, CHUNK_ROWS * 100 // max(1, len(self.encoding.columns)), max(200, -(-count // 2)))
        return [slice(start, start + size) for start in range(0, count, size)]
