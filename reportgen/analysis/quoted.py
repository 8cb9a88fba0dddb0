"""The one or two effects that the story puts into words. They follow the drivers, so that the two tell one story."""

from __future__ import annotations

from reportgen.analysis.study import Answer, Study
from reportgen.findings import Fact, Row, Unit
from reportgen.thresholds.pay import QUOTED_IMPORTANCE, QUOTED_LABELS_LENGTH


def analyse(study: Study) -> Answer:
    if not (effects := study.tables.get("effects.main")):
        return Answer()
    importance = {row["column"].value: row["importance"].number for row in study.tables.get("drivers.ranked", ())}
    ranked = sorted(effects, key=lambda row: -importance.get(row["column"].value, 0))
    lead = _most_striking([row for row in ranked if row["column"].value == ranked[0]["column"].value])
    # A second pair of levels would make the sentence too long, and a slope reads best of all.
    others = [
        row
        for kind in ("step", "flag")
        for row in ranked
        if row["kind"].value == kind and row is not lead and importance.get(row["column"].value, 0) >= QUOTED_IMPORTANCE
    ]
    quoted = (lead, *others[:1])
    wordy = Fact(len(f"{lead['level'].value}{lead['against'].value}") > QUOTED_LABELS_LENGTH, Unit.FLAG)
    marked = tuple({**row, "quoted": Fact(row in quoted, Unit.FLAG)} for row in effects)
    return Answer({"effects.long_labels": wordy}, {"effects.main": marked, "effects.quoted": quoted})


def _most_striking(effects: list[Row]) -> Row:
    """The top step of a ladder, else the largest rise, else the largest fall."""
    if effects[0]["ladder"].value:
        return effects[-1]
    return max(effects, key=lambda row: (row["amount"].number > 0, abs(row["amount"].number)))
