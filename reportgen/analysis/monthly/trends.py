"""A figure month by month: from the months of one table, or from exports that keep every earlier event."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

import numpy as np

from reportgen.analysis.privacy import blurred_mean
from reportgen.analysis.ranges import share_range
from reportgen.analysis.study import Study
from reportgen.errors import InputError
from reportgen.findings import Fact, Table, Unit
from reportgen.history import months_between
from reportgen.thresholds import MIN_ROWS
from reportgen.thresholds.monthly import TREND_PERIODS

Facts = Mapping[str, Fact]
Trend = dict[str, Fact]
"""The figure in each period, oldest first."""


def of_outcome(study: Study) -> Trend:
    dataset = study.dataset
    estimate = share_range if dataset.task == "binary" else blurred_mean
    return {
        period: estimate(dataset.outcome[rows], dataset.units[rows]).fact(dataset.target_unit)
        for period, rows in _months(study)
    }


def of_gap(study: Study) -> Trend:
    """Each month is audited as if it were the only one."""
    from reportgen.analysis.pay import audit

    dataset, trend = study.dataset, {}
    for period, rows in _months(study):
        units = np.unique(dataset.units[rows], return_inverse=True)[1]
        month = replace(dataset, labelled=dataset.labelled.take(rows), outcome=dataset.outcome[rows], units=units)
        with suppress(InputError):  # An early month may lack the reference group, or enough people.
            found = audit.analyse(replace(study, dataset=month, verdict=None))
            if gap := same_gap(found.facts, found.tables, study.facts):
                trend[period] = gap
    return trend


def same_gap(facts: Facts, tables: Mapping[str, Table], now: Facts) -> Fact | None:
    """Another month's adjusted gap between today's two groups, whichever group it put in its own headline."""
    if facts.get("pay.reference.rule") != now["pay.reference.rule"]:
        return None
    rows = (row for row in tables.get("pay.groups", ()) if row["rule"].value == now["pay.group.rule"].value)
    return next((row["gap"] for row in rows if row["gap"].value is not None), None)


def of_new_events(months: list[tuple[str, Facts]], closed: bool) -> Trend:
    """Each export's new events, back as far as the runs are evenly spaced.

    They are a share of the rows that had no event before or, where a row's outcome is `closed`, of the new rows.
    """
    trend: Trend = {}
    step = months_between(months[-2][0], months[-1][0])
    for (start, before), (end, after) in reversed(list(pairwise(months))):
        events = after["data.events"].number - before["data.events"].number
        rows = before["data.rows"].number
        at_risk = after["data.rows"].number - rows if closed else rows - before["data.events"].number
        was_cumulative = not trend or ("change.cumulative" in after and after["change.cumulative"].value)
        if months_between(start, end) != step or not was_cumulative or at_risk < max(events, 1):
            break
        trend = {end: share_range(np.arange(at_risk) < events).fact(Unit.SHARE)} | trend
    return trend


def _months(study: Study) -> list[tuple[str, np.ndarray]]:
    periods = study.dataset.labelled.periods
    assert periods is not None
    months = sorted(periods.groupby(periods, observed=True).indices.items())
    return [(period, rows) for period, rows in months if len(rows) >= MIN_ROWS][-TREND_PERIODS:]
