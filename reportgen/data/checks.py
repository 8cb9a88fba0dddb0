"""Whether there are columns to learn from, and whether the test and score files hold them in the same form."""

from collections.abc import Sequence

import numpy as np

from reportgen.data.cells import spelled_as
from reportgen.data.guards.survey import Survey
from reportgen.data.source import Source
from reportgen.data.values.column import Column
from reportgen.data.vocabulary import MISSING_NUMBER
from reportgen.errors import InputError
from reportgen.findings import RARE, Kind
from reportgen.thresholds.data import MIN_ID_ROWS, OTHER_SCALE, READABLE_SHARE


def check_columns(source: Source, survey: Survey, carried: Sequence[str], binary: bool) -> None:
    # An amount can be compared between women and men with nothing to predict it from.
    if not survey.used and (binary or "protected" not in survey.set_aside.values()):
        reasons = ", ".join(f"{name} ({reason})" for name, reason in list(survey.set_aside.items())[:8]) or "none"
        raise InputError(f"No column is left to learn from. Set aside: {reasons}. Add columns, or use data.include.")
    absent = {**source.absent_from_test, **source.absent_from_score}
    for column in survey.used:
        if column.name in absent:
            raise InputError(f"{absent[column.name]} has no column '{column.name}'. Add it, or put it in data.exclude.")
        for setting, rows in (("data.test", source.test), ("data.score", source.score)):
            if rows.stop > rows.start:
                _check_readable(source, column, rows, setting)
                _check_scale(column, rows, setting)
        _check_usable(source, column)
    for name in filter(None, (survey.id, *carried)):
        if name in source.absent_from_score:
            raise InputError(f"{source.absent_from_score[name]} has no column '{name}', which the list needs. Add it.")


def _check_readable(source: Source, column: Column, rows: slice, setting: str) -> None:
    """A column written another way than in training would otherwise turn into blanks unnoticed."""
    cells = source.columns[column.name]
    if cells.typed:
        return
    counts = cells.counts(rows) * ~spelled_as(cells.text, MISSING_NUMBER)
    lost = counts * (np.isnan(column.values) & (column.counts == 0))
    if lost.sum() > max(1, counts.sum() / 2):
        raise InputError(
            f"{setting}: '{column.name}' holds values such as '{cells.text[int(lost.argmax())].as_py()}' that do not "
            "fit the training table's. Export it the same way, or map them with data.recode."
        )


def _check_scale(column: Column, rows: slice, setting: str) -> None:
    """Cents beside euros, or 1.289 for 1,289, read as numbers and give wrong scores."""
    if column.kind not in (Kind.NUMBER, Kind.INTEGER) or column.holds_births:
        return
    theirs = _spread(column.values, np.bincount(column.codes[rows], minlength=len(column.values)))
    ours = _spread(column.values, column.counts)
    if (
        theirs
        and ours
        and not ours[0] <= theirs[1] <= ours[2]
        and not 1 / OTHER_SCALE < theirs[1] / ours[1] < OTHER_SCALE
    ):
        raise InputError(
            f"{setting}: '{column.name}' is typically {theirs[1]:,.6g}, against {ours[1]:,.6g} in the training table. "
            "Export it in the same unit and number format, or put it in data.exclude."
        )


def _spread(values: np.ndarray, counts: np.ndarray) -> list[float]:
    """The lowest, the median and the highest of the values above zero, where there are enough to tell."""
    held = (values > 0) & (counts > 0)
    if counts[held].sum() < MIN_ID_ROWS:
        return []
    return list(np.quantile(values[held], [0, 0.5, 1], weights=counts[held], method="inverted_cdf"))


def _check_usable(source: Source, column: Column) -> None:
    """A column that the people to score have all blank, or in other codes, is as good as missing."""
    cells = source.columns[column.name]
    counts, blank = cells.counts(source.score), np.isnan(column.values)
    if counts.sum() < MIN_ID_ROWS or column.counts[~blank].sum() < READABLE_SHARE * column.counts.sum():
        return
    held = np.flatnonzero(counts * ~blank)
    if not len(held):
        raise InputError(f"data.score: '{column.name}' is blank in every row. Fill it, or put it in data.exclude.")
    known = [at for at, level in enumerate(column.levels) if level != RARE]
    if known and len(held) > 1 and not (column.counts[held].any() or np.isin(column.values[held], known).any()):
        raise InputError(
            f"data.score: '{column.name}' holds values such as '{cells.text[int(held[0])].as_py()}', none of which the "
            "training table has. Map them with data.recode, or put the column in data.exclude."
        )
