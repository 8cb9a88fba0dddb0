"""Columns that bear a mark of the outcome in some rows, as a cancellation reason or money recovered does."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from reportgen.data.guards.sample import Sample
from reportgen.data.names import mentions
from reportgen.data.values.column import Column
from reportgen.data.vocabulary import AFTERMATH_WORDS, EVENT_WORDS
from reportgen.thresholds import data as limits

_ENDED = EVENT_WORDS | AFTERMATH_WORDS


@dataclass(frozen=True)
class _Mark:
    """How the rows that bear a mark divide between events and others."""

    hits: int
    of_events: float
    of_others: float
    precision: float

    @staticmethod
    def of(marked: np.ndarray, sample: Sample) -> "_Mark":
        event = sample.outcome == 1
        hits, rows, events = (int(np.count_nonzero(each)) for each in (marked & event, marked, event))
        of_events, of_others = hits / events, (rows - hits) / (len(event) - events)
        precision = of_events * sample.rate / (of_events * sample.rate + of_others * (1 - sample.rate)) if hits else 0
        return _Mark(hits, of_events, of_others, precision)

    def tells(
        self,
        events: float = limits.TELLTALE_EVENT_SHARE,
        others: float = limits.TELLTALE_OTHER_SHARE,
        precision: float = limits.TELLTALE_PRECISION,
    ) -> bool:
        many = self.hits >= limits.MIN_LEAK_EVENTS and self.of_events >= events
        return many and self.of_others <= others and self.precision >= precision


def is_telltale(column: Column, values: np.ndarray, sample: Sample) -> bool:
    """Whether some mark shows in many events and practically nobody else, or the event erases the column."""
    is_filled = ~np.isnan(values)
    filled, non_zero = _Mark.of(is_filled, sample), _Mark.of(is_filled & (values != 0), sample)
    enough = limits.SPARSE_TELLTALE_ROWS / min(sample.outcome.sum(), (1 - sample.outcome).sum())
    sparse = max(limits.SPARSE_TELLTALE_SHARE, enough)
    return (
        any(mark.tells() or mark.tells(sparse, others=0) for mark in (filled, non_zero))
        or any(_Mark.of(marked, sample).tells() for marked in _other_marks(column, values, sample))
        or (
            mentions(column.name, AFTERMATH_WORDS)
            and filled.tells(limits.SPARSE_TELLTALE_SHARE, limits.AFTERMATH_OTHER_SHARE, limits.AFTERMATH_PRECISION)
        )
        or (filled.of_others >= max(limits.ERASED_SHARE, enough) and filled.of_events <= limits.TELLTALE_OTHER_SHARE)
    )


def shows_activity(values: np.ndarray, sample: Sample) -> bool:
    """Whether a column is non-zero for many of the active and none of the inactive, as this month's orders are."""
    mark = _Mark.of(np.nan_to_num(values) != 0, sample)
    return mark.of_events == 0 and mark.of_others >= limits.TELLTALE_EVENT_SHARE


def _other_marks(column: Column, values: np.ndarray, sample: Sample) -> Iterator[np.ndarray]:
    """Being blank, zero, negative, anything but the usual value, or a status such as "closed"."""
    blank = np.isnan(values)
    yield from (blank, values == 0, values < 0)
    if len(others := values[(sample.outcome == 0) & ~blank]):
        yield ~blank & (values != np.median(others))
    if ended := [at for at, level in enumerate(column.levels) if mentions(level, _ENDED)]:
        yield np.isin(values, ended)
