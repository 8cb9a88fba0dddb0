"""The record of reading and cleaning, as facts and tables. No value in it is one person's."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from reportgen.config.data import Data, parse_window
from reportgen.data.log import Step
from reportgen.findings import RARE, Basis, Columns, Fact, Kind, Table, Unit, table
from reportgen.thresholds.data import MIN_LEVEL_ROWS

SHOWN_ROWS = 15
SHOWN_COLUMNS = 40
"""The appendix shows this many lines of a log, and of the dictionary, and counts the rest."""


def record_facts(steps: Sequence[Step], columns: Columns, rows: int, test_rows: int, data: Data) -> dict[str, Fact]:
    removed = sum(step.rows for step in steps if step.removes_rows)
    changes = [step for step in steps if not step.removes_rows]
    counts = {
        "file_rows": rows - test_rows + removed,
        "removed_rows": removed,
        "test_rows": test_rows,
        "change_count": len(changes),
        "more_changes": max(0, len(changes) - SHOWN_ROWS),
        "set_aside_count": len(columns.set_aside),
        "more_set_aside": max(0, len(columns.set_aside) - SHOWN_ROWS),
        "leak_count": sum(map(_is_leak, columns.set_aside.values())),
        "more_columns": max(0, len(columns.used) - SHOWN_COLUMNS),
    }
    facts = {f"data.{name}": Fact(count, Unit.COUNT) for name, count in counts.items()}
    if data.window:
        length, unit = parse_window(data.window)
        facts |= {"data.window": Fact(length, Unit.COUNT, Basis.ASSUMED), "data.window_unit": Fact(unit, Unit.KEY)}
    if data.inactive:
        facts["data.inactive_days"] = Fact(data.inactive.days, Unit.COUNT, Basis.ASSUMED)
    return facts


def record_tables(steps: Sequence[Step], columns: Columns, features: pd.DataFrame) -> dict[str, Table]:
    # Changes to values come first, largest first, so that a capped table shows those that matter.
    ordered = sorted(steps, key=lambda step: 0 if step.removes_rows else step.rows, reverse=True)
    cleaning = [vars(step) | {"removes_rows": step.removes_rows} for step in ordered]
    aside = sorted(columns.set_aside.items(), key=lambda item: not _is_leak(item[1]))
    key, label = Unit.KEY, Unit.LABEL
    return {
        "data.cleaning": table(
            cleaning, issue=key, column=label, decision=key, rows=Unit.COUNT, removes_rows=Unit.FLAG
        ),
        "data.set_aside": table(
            ({"column": name, "reason": reason} for name, reason in aside), column=label, reason=key
        ),
        "data.dictionary": table(
            (_entry(str(name), values, columns.kinds) for name, values in features.items()),
            column=label,
            kind=key,
            blank=Unit.SHARE,
            mean=Unit.NUMBER,
            levels=Unit.COUNT,
            commonest=label,
            share=Unit.SHARE,
        ),
    }


def _is_leak(reason: str) -> bool:
    return reason.startswith("leak")


def _entry(name: str, values: pd.Series, kinds: Mapping[str, Kind]) -> dict[str, object]:
    blank = values.array.isna()
    filled = len(values) - int(np.count_nonzero(blank))
    entry: dict[str, object] = {"column": name, "kind": kinds[name].value, "blank": 1 - filled / len(values)}
    if filled < MIN_LEVEL_ROWS:
        return entry
    if not isinstance(values.dtype, pd.CategoricalDtype):
        return entry | {"mean": values.to_numpy().mean(dtype=float, where=~blank)}
    levels = list(values.dtype.categories)
    counts = np.bincount(values.array.codes[~blank], minlength=len(levels))
    shown = -1 if kinds[name] == Kind.FLAG else int(np.where(np.equal(levels, RARE), -1, counts).argmax())
    return entry | {"levels": int((counts > 0).sum()), "commonest": levels[shown], "share": counts[shown] / filled}
