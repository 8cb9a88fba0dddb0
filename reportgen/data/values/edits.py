"""The config's own changes to a table: `data.recode` and `data.keep`."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import pyarrow as pa

from reportgen.data.cells import Cells, spelled_as
from reportgen.data.log import Step
from reportgen.data.names import find_column
from reportgen.data.values.levels import meaning
from reportgen.data.vocabulary import MISSING_NUMBER
from reportgen.errors import InputError, nearest


def holding(values: Sequence[str], wanted: Iterable[str], column: str, setting: str) -> np.ndarray:
    """Which of a column's values the user named. A name that fits none is refused, since it is likely a typo."""
    meanings = np.array(list(map(meaning, values)), object)
    found = np.zeros(len(values), bool)
    for value in wanted:
        if not (same := meanings == meaning(value)).any():
            raise InputError(f"{setting}: '{column}' has no value '{value}'. {nearest(value, filter(None, values))}")
        found |= same
    return found


def recoded(
    columns: Mapping[str, Cells], recode: Mapping[str, Mapping[str, str | None]]
) -> tuple[dict[str, Cells], list[Step]]:
    """A value that this month's file happens not to hold is no error."""
    changed, steps = dict(columns), []
    for typed, replacements in recode.items():
        name = find_column(typed, columns, "data.recode")
        cells = changed[name]
        new = {meaning(old): value or "" for old, value in replacements.items()}
        before = cells.text.to_pylist()
        after = [new.get(meaning(value), value) for value in before]
        steps.append(Step("recode", "recoded", int(cells.counts()[np.not_equal(before, after)].sum()), name))
        changed[name] = cells.reworded(pa.array(after, pa.string()))
    return changed, steps


def filtered_out(
    columns: Mapping[str, Cells], keep: Mapping[str, Sequence[str]], target: str, training: slice
) -> np.ndarray:
    """The rows without the values to keep. A blank outcome passes, and so does a row of a file without the column."""
    out = np.zeros(len(next(iter(columns.values())).codes), bool)
    for typed, wanted in keep.items():
        name = find_column(typed, columns, "data.keep")
        cells = columns[name]
        kept = holding(cells.text.to_pylist(), wanted, name, "data.keep")
        failing = ~(kept | spelled_as(cells.text, MISSING_NUMBER if name == target else ()))[cells.codes]
        failing[training.stop :] &= ~cells.empty[cells.codes[training.stop :]]
        out |= failing
    if out[training].all():
        raise InputError("data.keep leaves no rows. Loosen it.")
    return out
