"""How the people on a ranked list differ from everyone who could have been on it, and the reasons most often given."""

from __future__ import annotations

from collections import Counter

import numpy as np

from reportgen.analysis.study import Answer, Study
from reportgen.findings import Fact, Table, Unit, table
from reportgen.history import CONTACT
from reportgen.rules import Condition, Rule
from reportgen.thresholds import SMALLEST_CELL
from reportgen.thresholds.evidence import DESCRIBED_ROWS, PROFILE_ROWS


def analyse(study: Study) -> Answer:
    selection, population = study.selection, study.dataset.population.rows
    if selection is None or not selection.reasons:
        return Answer()
    people = selection.people
    listed = np.flatnonzero(people["arm"] == CONTACT) if "arm" in people else np.arange(len(people))
    if len(listed) < SMALLEST_CELL:
        return Answer()
    spaced = listed[:: -(-len(listed) // DESCRIBED_ROWS)]
    on_list = population.ids.isin(people.iloc[spaced, 0]).to_numpy()
    records = []
    for row in study.tables.get("drivers.directions", ())[:PROFILE_ROWS]:
        if isinstance(rule := row["rule"].value, Rule):
            met = rule.holds(population.features)
            records.append({"rule": rule, "listed": met[on_list].mean(), "everyone": met.mean()})
    profile = table(
        records,
        rule=Unit.RULE,
        listed=Fact(None, Unit.SHARE, rows=len(spaced)),
        everyone=Fact(None, Unit.SHARE, rows=len(population)),
    )
    reasons = [selection.reasons[at] for at in spaced]
    facts = {"profile.listed": Fact(len(listed), Unit.COUNT), "profile.everyone": Fact(len(population), Unit.COUNT)}
    return Answer(facts, {"profile.signs": profile, "profile.reasons": _commonest(reasons)})


def _commonest(reasons: list[tuple[Condition, ...]]) -> Table:
    given = Counter(reason.column for own in reasons for reason in own)
    records = [
        {"column": column, "share": count / len(reasons), "rows": len(reasons)}
        for column, count in given.most_common(PROFILE_ROWS)
    ]
    return table(records, column=Unit.COLUMN, share=Unit.SHARE)
