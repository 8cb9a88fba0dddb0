"""The table as its source has it."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

import pandas as pd

from reportgen.config.schema import Config
from reportgen.data.dataset import Task
from reportgen.data.names import find_column


@dataclass(frozen=True)
class Source:
    frame: pd.DataFrame
    target: str
    task: Task
    summary: str


def load_source(config: Config, frame: pd.DataFrame | None) -> Source:
    if frame is None and config.data.path:
        frame = pd.read_csv(config.data.path, na_values=[" "])
    elif frame is None:
        frame = import_module(f"reportgen.examples.{config.data.example}").generate()
    target = find_column(config.data.target or "", list(frame), "data.target")
    return Source(frame, target, "binary" if frame[target].nunique() == 2 else "numeric", f"{len(frame):,} rows")


def read_ids(path: Path, id_column: str) -> pd.Series:
    """The ids in a file, as text: its column of that name, else its only column."""
    frame = pd.read_csv(path, dtype=str)
    return frame[id_column if id_column in frame else frame.columns[0]].dropna()
