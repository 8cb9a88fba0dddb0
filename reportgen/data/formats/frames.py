"""Tables whose columns come typed: DataFrames and Parquet files."""

from pathlib import Path
from urllib.parse import unquote

import numpy as np
import pandas as pd
import pyarrow as pa

from reportgen.data.cells import Cells, Sheet, check_width


def read_frame(frame: pd.DataFrame, origin: str) -> Sheet:
    """A named index is a column like any other."""
    check_width(frame.shape[1], origin)
    levels = [at for at, name in enumerate(frame.index.names) if name is not None and name not in frame.columns]
    if not levels and frame.index.nlevels == 1 and pd.api.types.is_string_dtype(frame.index) and "id" not in frame:
        frame, levels = frame.rename_axis("id"), [0]
    frame = frame.reset_index(level=levels) if levels else frame
    names = [" ".join(map(str, name)) if isinstance(name, tuple) else str(name) for name in frame.columns]
    return Sheet.of(origin, names, [_cells(column) for _, column in frame.items()])


def _cells(column: pd.Series) -> Cells:
    if isinstance(column.dtype, pd.CategoricalDtype):
        labels = _cells(pd.Series([*column.cat.categories, None], dtype=object))
        return Cells(labels.values, labels.codes[column.cat.codes.to_numpy()])
    if not isinstance(column.dtype, pd.PeriodDtype | pd.IntervalDtype | pd.SparseDtype):
        try:
            return Cells.of(pa.array(column, from_pandas=True))
        except (pa.ArrowException, OverflowError):
            pass  # Values of several types, which are read as text below.
    return Cells.of(pa.array(column.astype(object).map(str, na_action="ignore"), pa.string(), from_pandas=True))


def read_parquet(path: Path) -> Sheet:
    from pyarrow import parquet

    with parquet.ParquetFile(path) as file:
        names = [name for name in file.schema_arrow.names if not name.startswith("__index_level_")]
        check_width(len(names), path.name)
        columns = {name: Cells.of(file.read([name]).column(0)) for name in names}
        columns = _partitions(path, file.metadata.num_rows) | columns
        return Sheet.of(path.name, list(columns), list(columns.values()))


def _partitions(path: Path, rows: int) -> dict[str, Cells]:
    """The columns that a partitioned table keeps in the names of its folders, as in region=North."""
    pairs = (unquote(folder).replace("__HIVE_DEFAULT_PARTITION__", "").partition("=") for folder in path.parent.parts)
    return {name: Cells(pa.array([value]), np.zeros(rows, np.uint8)) for name, mark, value in pairs if mark}
