"""Typed columns as the frames that models and analyses take."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from reportgen.data.cells import Cells
from reportgen.data.dataset import Rows
from reportgen.data.guards.survey import Survey
from reportgen.data.source import Source
from reportgen.data.timeline import Timeline
from reportgen.data.values.column import Column
from reportgen.data.values.ids import as_series
from reportgen.thresholds.data import COMPACT_ROWS


@dataclass(frozen=True)
class Assembly:
    source: Source
    survey: Survey
    timeline: Timeline
    ids: Cells
    carried: Sequence[str]

    def rows(self, positions: np.ndarray) -> Rows:
        def frame(columns: dict[str, object]) -> pd.DataFrame:
            return pd.DataFrame(columns, index=pd.RangeIndex(len(positions)), copy=False)

        survey, cells = self.survey, self.source.columns
        context = [each for name, each in survey.columns.items() if name in survey.context and name in survey.set_aside]
        return Rows(
            frame({column.name: self._values(column, positions) for column in survey.used}),
            frame({column.name: self._values(column, positions) for column in context}),
            frame(
                {name: as_series(cells[name].written.take(cells[name].codes[positions]), name) for name in self.carried}
            ),
            self._ids(positions),
            self._periods(positions),
        )

    def _values(self, column: Column, positions: np.ndarray) -> np.ndarray | pd.Categorical:
        if column.levels:
            codes = np.nan_to_num(column.values, nan=-1).astype(np.min_scalar_type(-len(column.levels) - 1))
            return pd.Categorical.from_codes(codes[column.codes[positions]], list(column.levels), validate=False)
        compact = len(column.codes) >= COMPACT_ROWS and column.name not in self.survey.context
        return self.timeline.values(column, positions).astype(np.float32 if compact else float, copy=False)

    def _ids(self, positions: np.ndarray) -> pd.Series:
        codes = self.ids.codes[positions]
        text = self.ids.text.take(codes)
        if (missing := self.ids.empty[codes]).any():
            numbers = pa.array(self.source.numbers[positions]).cast(pa.string())
            text = pc.if_else(missing, pc.binary_join_element_wise("#", numbers, ""), text)
        return as_series(text, self.survey.id or "row")

    def _periods(self, positions: np.ndarray) -> pd.Series | None:
        if self.timeline.months is None:
            return None
        codes, months = pd.factorize(self.timeline.months[positions].astype(np.int64))
        return as_series(pa.array(months.astype("datetime64[M]").astype(str), pa.string()).take(codes), "period")
