"""Whether there are columns to learn from, and whether the test and score files hold them."""

from collections.abc import Sequence

import numpy as np

from reportgen.data.cells import spelled_as
from reportgen.data.guards.survey import Survey
from reportgen.data.source import Source
from reportgen.data.values.column import Column
from reportgen.data.vocabulary import MISSING_NUMBER
from reportgen.errors import InputError


def check_columns(source: Source, survey: Survey, carried: Sequence[str], binary: bool) -> None:
    # An amount can be compared between women and men with nothing to predict it from.
    if not survey.used and (binary or "protected" not in survey.set_aside.values()):
        reasons = ", ".join(f"{name} ({reason})" for name, reason in list(survey.set_aside.items())[:8]) or "none"
        raise InputError(f"No column is left to learn from. Set aside: {reasons}. Add columns, or use data.include.")
    absent = {**source.absent_from_test, **source.absent_from_score}
    for column in survey.used:
        if column.name in absent:
            raise InputError(f"{absent[column.name]} has no column '{column.name}'. Add it, or put it in data.exclude.")
        _check_readable(source, column, source.test, "data.test")
        _check_readable(source, column, source.score, "data.score")
    for name in filter(None, (survey.id, *carried)):
        if name in source.absent_from_score:
            raise InputError(f"{source.absent_from_score[name]} has no column '{name}', which the list needs. Add it.")


def _check_readable(source: Source, column: Column, rows: slice, setting: str) -> None:
    """A column written another way than in training would otherwise turn into blanks unnoticed."""
    cells = source.columns[column.name]
    if cells.typed or rows.start == rows.stop:
        return
    counts = cells.counts(rows) * ~spelled_as(cells.text, MISSING_NUMBER)
    lost = counts * (np.isnan(column.values) & (column.counts == 0))
    if lost.sum() > max(1, counts.sum() / 2):
        raise InputError(
            f"{setting}: '{column.name}' holds values such as '{cells.text[int(lost.argmax())].as_py()}' that do not "
            "fit the training table's. Export it the same way, or map them with data.recode."
        )
