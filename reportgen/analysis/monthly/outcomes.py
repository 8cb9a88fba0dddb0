"""What became of the people on earlier lists, as far as this table can say.

An export can answer for a list only once, since the next one drops its leavers or adds later ones. So each run hands
on its tables of results, and adds the lists whose window has just closed.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd

from reportgen.analysis.study import Study
from reportgen.data.contacts import followed_runs, listed_rows, outcome_month, repeats_outcomes
from reportgen.findings import Row, Table
from reportgen.history import StoredRun, months_between
from reportgen.thresholds.monthly import DROPPED_EVENTS, KEPT_EVENTS, MISSING_TOLERATED, SURELY_SOME_EVENTS

Status = Literal["arrived", "waiting", "repeated", "absent", "incomplete"]


@dataclass(frozen=True)
class FollowUp:
    period: str
    people: pd.DataFrame
    """The assignments with `actual`, which is NaN where the outcome is unknown."""
    status: Status
    late: bool = False
    """Whether the outcomes cover more months than the window, because no run was made when it closed."""

    @property
    def known(self) -> pd.DataFrame:
        return self.people.dropna(subset="actual")


def follow_ups(study: Study, table: str) -> tuple[list[FollowUp], Table]:
    """The lists on which this table has news or owes some, and the rows of `table` on record for all the others."""
    earlier = study.history.earlier
    # Not the last run's table alone: a skipped month may have been run since.
    record = {row["period"].value: row for run in earlier for row in run.findings.tables.get(table, ())}
    repeated = any(repeats_outcomes(study.dataset, run) for run in earlier)
    followed = []
    for run in followed_runs(study.dataset, study.history):
        row = record.get(run.period)
        # A later export covers more than the window, so it is used only for a list left with large gaps.
        # A table of months is always read again, since it may have been corrected.
        settled = row and row["known"].number >= row["listed"].number * (1 - MISSING_TOLERATED)
        if settled and study.dataset.labelled.periods is None:
            continue
        follow_up = _follow(study, run, repeated)
        if row is None or _improves(follow_up, row, study):
            followed.append(follow_up)
            record.pop(run.period, None)
    return followed, tuple(record.values())


def in_order(rows: Table) -> Table:
    return tuple(sorted(rows, key=lambda row: str(row["period"].value)))


def share_now_events(study: Study, had_event: bool) -> float:
    """Of the last run's held-out rows with, or without, the event: the share that have it here. NaN if unknown."""
    before, dataset = study.history.last_held_out, study.dataset
    if before is None or not dataset.has_id:
        return np.nan
    ids = before.loc[(before["actual"] == 1) == had_event, "id"]
    return float(ids.isin(dataset.labelled.ids[dataset.outcome == 1]).mean())


def _improves(follow_up: FollowUp, row: Row, study: Study) -> bool:
    gained = len(follow_up.known) - row["known"].number
    return follow_up.status == "arrived" and (gained > 0 if study.dataset.labelled.periods is None else gained >= 0)


def _follow(study: Study, run: StoredRun, repeated: bool) -> FollowUp:
    assert run.assignments is not None
    dataset, unknown = study.dataset, run.assignments.assign(actual=np.nan)
    months = months_between(run.period, dataset.period)
    if months < dataset.window:
        return FollowUp(run.period, unknown, "waiting")
    if repeated:
        return FollowUp(run.period, unknown, "repeated")
    periods = dataset.labelled.periods
    if periods is not None and str(outcome_month(dataset, run)) > max(periods.unique()):
        return FollowUp(run.period, unknown, "waiting")
    listed, rows = listed_rows(dataset, run)
    people = unknown.assign(actual=pd.Series(dataset.outcome[rows], listed.index).groupby(level=0).max())
    late = periods is None and months > dataset.window
    lossy = periods is None and months > 1 and not _keeps_events(study, late)
    return FollowUp(run.period, people, _status(people, lossy, late), late)


def _keeps_events(study: Study, for_ever: bool) -> bool:
    """Whether exports are known to go on showing those who had the event. One that is read late must show them all."""
    return share_now_events(study, had_event=True) >= (KEPT_EVENTS if for_ever else DROPPED_EVENTS)


def _status(people: pd.DataFrame, lossy: bool, late: bool) -> Status:
    known = people.dropna(subset="actual")
    events = known["actual"].sum()
    if known.empty:
        return "absent"
    # Those whom a late export has lost are the very ones who had the event within the window, however few.
    tolerated = 0 if lossy and late else MISSING_TOLERATED
    if len(known) < len(people) * (1 - tolerated) and (lossy or events in (0, len(known))):
        return "incomplete"
    return "absent" if not events and known["risk"].sum() >= SURELY_SOME_EVENTS else "arrived"
