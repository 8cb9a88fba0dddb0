"""A table as the one matrix that every model reads. Nothing here is learned from the rows."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pandas as pd

from reportgen.findings import RARE


@dataclass(frozen=True)
class Encoding:
    """Numbers stay as they are, a level becomes its place among the levels, and a blank is NaN."""

    columns: tuple[str, ...]
    levels: dict[int, pd.Index]
    """By the position of each categorical column."""

    @classmethod
    def of(cls, features: pd.DataFrame) -> Encoding:
        dtypes = enumerate(features.dtypes)
        levels = {at: dtype.categories for at, dtype in dtypes if isinstance(dtype, pd.CategoricalDtype)}
        return cls(tuple(features.columns), levels)

    def matrix(self, features: pd.DataFrame, rows: np.ndarray | slice = slice(None)) -> np.ndarray:
        part = features.iloc[rows]
        matrix = np.empty((len(part), len(self.columns)), order="F")
        for at, name in enumerate(self.columns):
            matrix[:, at] = self._codes(part[name], self.levels[at]) if at in self.levels else part[name]
        matrix[np.isinf(matrix)] = np.nan
        return matrix

    def frame(self, matrix: np.ndarray) -> pd.DataFrame:
        """The table again."""
        columns = dict(enumerate(matrix.T))
        for at, levels in self.levels.items():
            columns[at] = pd.Categorical.from_codes(np.nan_to_num(columns[at], nan=-1).astype(int), levels)
        return pd.DataFrame({self.columns[at]: values for at, values in columns.items()})

    @staticmethod
    def _codes(values: pd.Series, levels: pd.Index) -> np.ndarray:
        """A level that training never saw joins the pooled rare ones, or else counts as a blank."""
        given = values.astype("category").array
        known = levels.get_indexer(given.categories)
        unseen = levels.get_loc(RARE) if RARE in levels else np.nan
        return np.append(np.where(known < 0, unseen, known), np.nan)[given.codes]


def differs(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """Where encoded values differ. Two blanks are alike."""
    return (one != other) & ~(np.isnan(one) & np.isnan(other))
