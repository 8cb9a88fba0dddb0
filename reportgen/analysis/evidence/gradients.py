"""The plain rate, or average, in each band of each main driver."""

from __future__ import annotations

from operator import itemgetter
from typing import Any

import numpy as np
import pandas as pd

from reportgen.analysis.bands import bands, bands_between
from reportgen.analysis.evidence.scored import Scored
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Unit, table
from reportgen.rules import Condition, Rule
from reportgen.thresholds.evidence import DRIVER_BANDS, MAIN_DRIVERS, THINNEST_BAND


def analyse(study: Study) -> Answer:
    if study.useful_model is None or not (columns := main_drivers(study)):
        return Answer()
    everyone = Scored.everyone(study, study.useful_model)
    rules = (row["rule"].value for row in study.tables["drivers.directions"])
    lines = {rule.conditions[0].column: rule.conditions[0] for rule in rules if isinstance(rule, Rule)}
    records = [record for column in columns for record in _records(everyone, column, lines.get(column))]
    found = table(records, column=Unit.COLUMN, rule=Unit.RULE, share=Unit.SHARE, actual=study.dataset.target_unit)
    return Answer(tables={"gradients.bands": found})


def main_drivers(study: Study) -> list[str]:
    return [str(row["column"].value) for row in study.tables.get("drivers.ranked", ())[:MAIN_DRIVERS]]


def _records(everyone: Scored, column: str, line: Condition | None) -> list[dict[str, Any]]:
    """Numbers keep their order, and levels go from the highest down."""
    values = everyone.column(column)
    records = [
        {"column": column, "rule": rule, "share": everyone.share(members), "rows": members.sum()}
        | everyone.actual(members).cells("actual")
        for rule, members in everyone.groups(_bands(values, line)).items()
        if members.mean() >= THINNEST_BAND
    ]
    return records if pd.api.types.is_numeric_dtype(values) else sorted(records, key=itemgetter("actual"), reverse=True)


def _bands(values: pd.Series, line: Condition | None) -> list[Rule]:
    """Even bands, also cut at the driver's clearest dividing line, which they could otherwise average away."""
    even = bands(values, DRIVER_BANDS)
    wanted = [cut for each in (line, *even) if each for cut in (each.at_least, each.under) if cut is not None]
    if wanted:
        even = (
            *bands_between(values, _apart(values, wanted)),
            *[Condition(str(values.name), blank=True)] * values.hasnans,
        )
    return [Rule((band,)) for band in even]


def _apart(values: pd.Series, wanted: list[float]) -> tuple[float, ...]:
    """The cuts, in order of preference, that leave no band so thin that its rate is mostly luck."""
    numbers, kept = np.sort(values.dropna().to_numpy()), list[float]()
    for cut in wanted:
        places = np.searchsorted(numbers, np.array(sorted([*kept, cut]), numbers.dtype))
        if np.diff([0, *places, len(numbers)]).min() >= THINNEST_BAND * len(values):
            kept.append(cut)
    return tuple(sorted(kept))
