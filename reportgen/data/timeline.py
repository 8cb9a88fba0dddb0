"""When the data was true: its as-of date, and each row's month in a table of several."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

import numpy as np

from reportgen.config.schema import Config
from reportgen.data.names import mentions
from reportgen.data.source import Source
from reportgen.data.values.column import Column
from reportgen.data.values.dates import last_day_of, month_of
from reportgen.data.vocabulary import FUTURE_WORDS, SNAPSHOT_WORDS
from reportgen.errors import InputError
from reportgen.findings import Kind
from reportgen.thresholds.data import LATEST_DATE_REACH, STRAY_SHARE


@dataclass(frozen=True)
class Timeline:
    month: int
    """The month that the run is for, counted from January 1970."""
    window: int
    """In months."""
    months: np.ndarray | None
    """Each row's month, in a table of several. NaN where the row has none."""
    as_of: np.ndarray | None
    """The day that each row describes, where the data has dates."""

    @property
    def period(self) -> str:
        return str(np.datetime64(self.month, "M"))

    def values(self, column: Column, rows: np.ndarray) -> np.ndarray:
        """A column's values, with each date as the days before its row's as-of date, and each birth as an age."""
        if column.holds_births:
            months = (self.month if self.months is None else self.months[rows]) - month_of(column.at(rows))
            # A birth still to come has a two-digit year that was read into the wrong century.
            return np.where(months < 0, months + 1200, months) // 12
        if column.kind == Kind.DAYS and self.as_of is not None:
            return self.as_of[rows] - column.at(rows)
        return column.at(rows)


def looks_back(name: str) -> bool:
    """Whether a date column records things that have happened, as a renewal date does not."""
    return not mentions(name, FUTURE_WORDS)


def row_months(source: Source, period: Column | None, people: np.ndarray | None) -> np.ndarray | None:
    """From `data.period`, or from monthly files in which the same people come back."""
    if period is not None:
        if not len(period.seen):
            raise InputError(f"data.period: '{period.name}' does not hold months or dates such as 2026-09.")
        return month_of(period.values)[period.codes]
    months = source.file_months
    if months is None or months.min() == months.max():
        return None
    if people is not None:
        newest = months == months.max()
        if np.isin(people[source.training][newest], people[source.training][~newest]).mean() < 0.5:
            return None
    return np.concatenate([months, np.full(source.score.stop - len(months), np.nan)])


def timeline_of(source: Source, config: Config, columns: Iterable[Column], months: np.ndarray | None) -> Timeline:
    data = config.data
    dates = [column for column in columns if column.kind == Kind.DAYS and len(column.seen)]
    dating = [column for column in dates if mentions(column.name, SNAPSHOT_WORDS)]
    dating = dating or [column for column in dates if looks_back(column.name)]
    stated = int(np.datetime64(config.period, "M").astype(int)) if config.period else None
    if months is not None:
        return _of_periods(source, config, months, stated, bool(dates))
    latest = _latest(dating or dates, source.training)
    if data.as_of:
        latest = float(np.datetime64(data.as_of, "D").astype(int))
    elif not dating and stated is not None:
        latest = float(last_day_of(np.array(stated)))
    as_of = np.full(source.score.stop, latest, np.float32)
    for later in (source.test, source.score):
        # A later export has aged too, and its newest customers must not have joined in the future.
        as_of[later] = np.fmax(latest, _latest(dating, later))
    if stated is None and source.file_months is not None and not data.as_of:
        stated = int(source.file_months.max())
    if stated is None:
        stated = int(month_of(as_of.max()) if dating or data.as_of else np.datetime64(date.today(), "M").astype(int))
    return Timeline(stated, data.window_months, None, as_of if dates or data.as_of else None)


def _of_periods(source: Source, config: Config, months: np.ndarray, stated: int | None, dated: bool) -> Timeline:
    present = np.unique(months[source.training])
    present = present[~np.isnan(present)]
    month = int(present[-1]) if stated is None else stated
    if month < present[0]:
        raise InputError(f"The data starts in {np.datetime64(int(present[0]), 'M')}, after the period {config.period}.")
    one_period = int(np.diff(present).min()) if len(present) > 1 else 1
    months[source.training.stop :] = np.nan_to_num(months[source.training.stop :], nan=month)
    as_of = last_day_of(np.nan_to_num(months).astype(np.int64)).astype(np.float32) if dated else None
    return Timeline(month, config.data.window_months if config.data.window else one_period, months, as_of)


def _latest(columns: Iterable[Column], rows: slice) -> float:
    """The latest date, but for a few that lie far beyond all the others."""
    latest = math.nan
    for column in columns:
        counts = np.bincount(column.codes[rows], minlength=len(column.values)) * ~np.isnan(column.values)
        if counts.any():
            days = column.values[counts > 0]
            nearly = np.quantile(days, 1 - STRAY_SHARE, weights=counts[counts > 0], method="inverted_cdf")
            latest = float(np.fmax(latest, days[days <= nearly + LATEST_DATE_REACH].max()))
    return latest
