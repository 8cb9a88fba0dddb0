"""The plain rate, or average, in each band of each main driver."""

from __future__ import annotations

from typing import Any

from reportgen.analysis.bands import bands
from reportgen.analysis.evidence.scored import Scored
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Unit, table
from reportgen.rules import Rule
from reportgen.thresholds.evidence import DRIVER_BANDS, MAIN_DRIVERS


def analyse(study: Study) -> Answer:
    if study.useful_model is None or not (columns := main_drivers(study)):
        return Answer()
    everyone = Scored.everyone(study, study.useful_model)
    records = [record for column in columns for record in _records(everyone, column)]
    unit = study.dataset.target_unit
    found = table(records, column=Unit.COLUMN, rule=Unit.RULE, share=Unit.SHARE, actual=unit, highest=Unit.FLAG)
    return Answer(tables={"gradients.bands": found})


def main_drivers(study: Study) -> list[str]:
    return [str(row["column"].value) for row in study.tables.get("drivers.ranked", ())[:MAIN_DRIVERS]]


def _records(everyone: Scored, column: str) -> list[dict[str, Any]]:
    groups = everyone.groups([Rule((band,)) for band in bands(everyone.column(column), DRIVER_BANDS)])
    averages = {rule: everyone.described(members) for rule, members in groups.items()}
    return [
        {
            "column": column,
            "rule": rule,
            "share": everyone.share(groups[rule]),
            "rows": average.rows,
            "highest": average.value == max(each.value for each in averages.values()),
            **average.cells("actual"),
        }
        for rule, average in averages.items()
    ]
