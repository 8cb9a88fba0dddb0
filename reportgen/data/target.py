"""Each row's outcome: an event, an amount, or inactivity derived from a date."""

from dataclasses import dataclass

import numpy as np

from reportgen.config.data import Data, Inactive
from reportgen.data.dataset import Task
from reportgen.data.log import Step
from reportgen.data.names import mentions
from reportgen.data.source import Source
from reportgen.data.timeline import Timeline
from reportgen.data.values.event import read_event
from reportgen.data.values.reader import ColumnReader
from reportgen.data.vocabulary import MONEY_WORDS, NOT_MONEY_WORDS
from reportgen.errors import InputError
from reportgen.findings import YES, Fact, Unit


@dataclass(frozen=True)
class Target:
    name: str
    values: np.ndarray
    """For every row of the source. NaN where the outcome is unknown."""
    unit: Unit
    event: str | None = None
    """The event as the file spells it."""
    steps: tuple[Step, ...] = ()

    @property
    def facts(self) -> dict[str, Fact]:
        return {"data.event": Fact(self.event, Unit.LABEL)} if self.event else {}

    def summary(self, outcome: np.ndarray) -> str:
        if not self.event:
            return f"{len(outcome):,} rows; {self.name} averages {outcome.mean():,.2f}"
        share = f"{outcome.sum():,.0f} rows ({outcome.mean():.1%})"
        return f"{len(outcome):,} rows; the event is {self.name} = {self.event}, in {share}"

    def check_varies(self, rows: np.ndarray) -> None:
        if not len(rows) or np.ptp(self.values[rows]) == 0:
            raise InputError(f"'{self.name}' is the same in all rows with a known outcome, so nothing can be learned.")


def read_target(
    source: Source, data: Data, task: Task, reader: ColumnReader, timeline: Timeline, training: np.ndarray
) -> Target:
    name = source.target
    if task == "binary" and source.task == "numeric":
        raise InputError(
            f"'{name}' holds numbers, and this case needs an event. Name the event's values with --positive, "
            "or use --case numeric."
        )
    if task == "numeric" and source.task == "binary":
        raise InputError(
            f"This case needs an amount, and '{name}' is not one. Name another target, or use --case binary."
        )
    if data.inactive:
        target = _inactivity(source, data.inactive, reader, timeline)
    elif task == "binary":
        values, event = read_event(name, source.columns[name], training, data.positive)
        target = Target(name, values, Unit.SHARE, event)
    else:
        target = _amounts(source, reader)
    if (unknown := np.isnan(target.values[source.test])).any():
        raise InputError(
            f"data.test: row {source.numbers[source.test][unknown.argmax()]} has no outcome that the training table "
            f"knows in '{name}'. Every row of a test file needs one."
        )
    return target


def _amounts(source: Source, reader: ColumnReader) -> Target:
    name = source.target
    column = reader.numbers(name)
    values = column.at(slice(None))
    if source.test.stop > source.test.start:
        values[source.test] = reader.numbers(name, clean=False).at(source.test)
    money = column.money or (mentions(name, MONEY_WORDS) and not mentions(name, NOT_MONEY_WORDS))
    return Target(name, values, Unit.MONEY if money else Unit.NUMBER, steps=column.steps)


def _inactivity(source: Source, inactive: Inactive, reader: ColumnReader, timeline: Timeline) -> Target:
    """A blank date may be a gap in the record, so it leaves the outcome unknown."""
    column = reader.dates(source.find(inactive.column, "data.inactive.column"))
    if not len(column.seen) or timeline.as_of is None:
        raise InputError(f"data.inactive.column: '{column.name}' does not hold dates. Name the last activity's date.")
    idle = timeline.as_of - column.at(slice(None))
    return Target(source.target, np.where(np.isnan(idle), np.nan, idle >= inactive.days), Unit.SHARE, YES, column.steps)
