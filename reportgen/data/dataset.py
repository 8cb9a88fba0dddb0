"""The clean, typed table that models and analyses work on."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
import pandas as pd

from reportgen.data.names import find_column
from reportgen.findings import Columns, Fact, Table, Unit

Task = Literal["binary", "numeric"]


@dataclass(frozen=True)
class Rows:
    """People in input order. Every frame and series has a plain 0..n-1 index."""

    features: pd.DataFrame
    """The models' inputs under the file's own names: floats with NaN for blanks, or categoricals of strings."""
    context: pd.DataFrame
    """Typed like `features`: protected traits and columns that the config names, where the models do not use them."""
    carried: pd.DataFrame
    """The columns of `contacts.carry`, as text exactly as the file has them."""
    ids: pd.Series
    """Text, named after the id column. With no id column it is named "row" and holds the file's row numbers."""
    periods: pd.Series | None = None
    """Each row's month, such as "2026-09", in a table of several months."""

    def __len__(self) -> int:
        return len(self.ids)

    def column(self, name: str) -> pd.Series:
        return self.features[name] if name in self.features else self.context[name]

    def take(self, positions: np.ndarray) -> Rows:
        def part(whole: pd.DataFrame | pd.Series) -> pd.DataFrame | pd.Series:
            return whole.iloc[positions].reset_index(drop=True)

        periods = None if self.periods is None else part(self.periods)
        return Rows(part(self.features), part(self.context), part(self.carried), part(self.ids), periods)


@dataclass(frozen=True)
class Population:
    """Who can be acted on now."""

    rows: Rows
    source: Literal["score", "blank", "latest", "stayed"]
    """`data.score`, rows with a blank outcome, the newest period, or the labelled rows without the event."""
    labelled_at: np.ndarray | None = None
    """Each person's position among the labelled rows, or -1, so that no model scores someone whose outcome it saw.
    Under "stayed" these are the very same rows; a score file can hold newer values."""


@dataclass(frozen=True)
class Dataset:
    task: Task
    target: str
    target_unit: Unit
    """SHARE for a binary target; MONEY or NUMBER for a numeric one."""
    labelled: Rows
    """Every row whose outcome is known. The rows of `data.test` come last, whole and in order."""
    outcome: np.ndarray
    """Floats. For a binary target, 1 is the event."""
    units: np.ndarray
    """Integer codes from 0. Rows of one person, and twins, share one and stay together in every split and resample."""
    population: Population
    columns: Columns
    period: str
    """The month that the run is for."""
    has_id: bool
    test_rows: int = 0
    """How many of the labelled rows come from `data.test`."""
    weights: np.ndarray | None = None
    """Training weights that correct for earlier contacts. A row of weight 0 is neither trained on nor evaluated."""
    traits: Mapping[str, str] = field(default_factory=dict)
    """Column to the protected trait that it holds: sex, age, marital_status, race, religion or nationality."""
    sources: Mapping[str, str] = field(default_factory=dict)
    """The SHA-256 of each source, by its path or its kind."""
    facts: Mapping[str, Fact] = field(default_factory=dict)
    tables: Mapping[str, Table] = field(default_factory=dict)
    """With `facts`, the record of reading and cleaning."""
    window: int = 1
    """How many months an outcome takes to be known. With periods, training ends this long before the test."""
    summary: str = ""
    """One line for the console: the rows, and which value was taken as the event with its rate."""

    def find(self, name: str, setting: str) -> str:
        """The file's spelling of a column that the user named under `setting`."""
        return find_column(name, [*self.columns.used, *self.columns.set_aside, self.target], setting)
