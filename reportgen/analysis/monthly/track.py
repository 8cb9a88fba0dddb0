"""The track record: the risk that earlier lists predicted, against what happened."""

from __future__ import annotations

from dataclasses import replace

import pandas as pd

from reportgen.analysis.lift import expected_count
from reportgen.analysis.monthly.outcomes import FollowUp, follow_ups, in_order
from reportgen.analysis.ranges import share_range
from reportgen.analysis.study import Answer, Study
from reportgen.data.contacts import outcome_month
from reportgen.data.dataset import Dataset
from reportgen.findings import Basis, Fact, Row, Unit
from reportgen.history import CONTROL
from reportgen.thresholds.monthly import MIN_ARM_ROWS


def analyse(study: Study) -> Answer:
    followed, record = follow_ups(study, "track.lists")
    lists = in_order((*record, *(_row(each) for each in followed if each.status == "arrived")))
    latest = str(lists[-1]["period"].value) if lists else ""
    owed = [each for each in followed if each.status != "arrived" and each.period > latest]
    facts = {f"track.{name}": fact for name, fact in lists[-1].items()} if lists else {}
    if any(each.period == latest and not each.late for each in followed):
        facts |= _everyone(latest, study)
    if owed:
        # A list that is overdue says more about this table than one whose window is still open.
        pending = next((each for each in reversed(owed) if each.status != "waiting"), owed[0])
        facts |= _pending(pending, study.dataset)
    return Answer(facts, {"track.lists": lists} if lists else {})


def _row(follow_up: FollowUp) -> Row:
    """Contacts are meant to spoil the prediction, so it is judged on the control group where there is one."""
    known = follow_up.known
    controls = known[known["arm"] == CONTROL]
    on_controls = len(controls) >= MIN_ARM_ROWS
    judged = controls if on_controls else known
    actual, predicted = share_range(judged["actual"].to_numpy()), judged["risk"].mean()
    reading = "higher" if actual.low > predicted else "lower" if actual.high < predicted else "as_predicted"
    return {
        "period": Fact(follow_up.period, Unit.PERIOD),
        "listed": Fact(len(follow_up.people), Unit.COUNT),
        "known": Fact(len(known), Unit.COUNT, rows=len(follow_up.people)),
        "missing": Fact(len(follow_up.people) - len(known), Unit.COUNT, rows=len(follow_up.people)),
        "controls": Fact(len(controls), Unit.COUNT),
        "on_controls": Fact(on_controls, Unit.FLAG),
        "late": Fact(follow_up.late, Unit.FLAG),
        "judged": Fact(len(judged), Unit.COUNT),
        "expected": replace(expected_count(judged["risk"].sum(), len(judged)), digits=0),
        "events": Fact(int(judged["actual"].sum()), Unit.COUNT, rows=len(judged)),
        "predicted": Fact(predicted, Unit.SHARE, Basis.ESTIMATED, rows=len(judged)),
        "actual": actual.fact(Unit.SHARE),
        "reading": Fact(reading, Unit.KEY),
    }


def _everyone(period: str, study: Study) -> dict[str, Fact]:
    """The rate of all, where the trend's last point covers the same time as the outcomes of that list."""
    dataset, facts = study.dataset, study.facts
    if "change.now" not in facts:
        return {}
    run = next(run for run in study.history.earlier if run.period == period)
    if dataset.labelled.periods is not None:
        same = str(outcome_month(dataset, run)) == facts["change.period"].value
    else:
        same = not facts["change.cumulative"].value or facts["change.since"].value == period
    return {"track.everyone": replace(facts["change.now"], digits=None)} if same else {}


def _pending(follow_up: FollowUp, dataset: Dataset) -> dict[str, Fact]:
    listed = len(follow_up.people)
    due = max(pd.Period(follow_up.period, "M") + dataset.window, pd.Period(dataset.period, "M") + 1)
    return {
        "pending.period": Fact(follow_up.period, Unit.PERIOD),
        "pending.status": Fact(follow_up.status, Unit.KEY),
        "pending.due": Fact(str(due), Unit.PERIOD),
        "pending.listed": Fact(listed, Unit.COUNT),
        "pending.missing": Fact(listed - len(follow_up.known), Unit.COUNT, rows=listed),
    }
