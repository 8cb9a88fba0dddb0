"""What changed: the trend of the run's main figure, and for an event rate how much of the change is mix."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

import numpy as np

from reportgen.analysis.monthly.differences import as_shown, difference, direction
from reportgen.analysis.monthly.mix import mix_between_months, mix_since_last_run, record_groups
from reportgen.analysis.monthly.outcomes import share_of_events_kept
from reportgen.analysis.ranges import mean_range, share_range
from reportgen.analysis.study import Answer, Study
from reportgen.data.contacts import repeats_outcomes
from reportgen.findings import Fact, Unit
from reportgen.history import StoredRun, months_between
from reportgen.thresholds import MIN_ROWS
from reportgen.thresholds.monthly import KEPT_EVENTS, TREND_PERIODS

_MEASURES = {"gap": "pay.adjusted_gap", "rate": "data.rate", "mean": "data.mean"}
"""The first that a run has is its main figure."""
_DEFINITION = ("data.target", "pay.group", "pay.reference", "pay.group_column")
"""Runs that differ in any of these measure different things."""

_Facts = Mapping[str, Fact]
_Trend = dict[str, Fact]
"""The figure in each period, oldest first."""


def analyse(study: Study) -> Answer:
    measure = next((key for key, name in _MEASURES.items() if _has_range(study.facts, name)), None)
    if measure is None:
        return Answer()
    if study.dataset.labelled.periods is not None and measure != "gap":
        trend = _from_periods(study)
        return _answer(measure, trend, {}, mix_between_months(study, list(trend)[-2:]))
    name, record = _MEASURES[measure], record_groups(study)
    runs = [run for run in study.history.earlier if _comparable(run, study, name)]
    if not runs:
        return Answer(tables=record)
    if same := next((run for run in runs if _repeats(run, study)), None):
        return Answer({"change.repeats": Fact(same.period, Unit.PERIOD)}, record)
    cumulative = measure == "rate" and _is_cumulative(runs[-1], study)
    months = [*((run.period, run.findings.facts) for run in runs), (study.dataset.period, study.facts)]
    trend = _new_events(months) if cumulative else {period: facts[name] for period, facts in months}
    mix = mix_since_last_run(study, runs[-1], cumulative)
    habit = {"change.cumulative": Fact(cumulative, Unit.FLAG), "change.since": Fact(runs[-1].period, Unit.PERIOD)}
    return _answer(measure, trend, habit, replace(mix, tables={**mix.tables, **record}))


def _has_range(facts: _Facts, name: str) -> bool:
    return name in facts and None not in (facts[name].value, facts[name].low, facts[name].high)


def _comparable(run: StoredRun, study: Study, name: str) -> bool:
    facts = run.findings.facts
    alike = all(_spelled(facts.get(key)) == _spelled(study.facts.get(key)) for key in _DEFINITION)
    return alike and _has_range(facts, name) and "change.repeats" not in facts


def _spelled(fact: Fact | None) -> str:
    return "".join(filter(str.isalnum, str(fact and fact.value).casefold()))


def _repeats(run: StoredRun, study: Study) -> bool:
    if study.dataset.task == "binary" and study.dataset.has_id:
        return repeats_outcomes(study.dataset, run)
    return bool(study.dataset.sources) and sorted(run.findings.run.sources.values()) == sorted(
        study.dataset.sources.values()
    )


def _is_cumulative(last: StoredRun, study: Study) -> bool:
    """An export that keeps everyone who ever had the event has a rate that can only creep up."""
    gained = study.facts["data.events"].number - last.findings.facts["data.events"].number
    return gained > 0 and share_of_events_kept(study) >= KEPT_EVENTS


def _new_events(months: list[tuple[str, _Facts]]) -> _Trend:
    """Each export's new events among those who had none before, back as far as the runs are evenly spaced."""
    trend: _Trend = {}
    step = months_between(months[-2][0], months[-1][0])
    for (start, before), (end, after) in reversed(list(pairwise(months))):
        past = before["data.events"].number
        events, at_risk = after["data.events"].number - past, after["data.rows"].number - past
        was_cumulative = not trend or ("change.cumulative" in after and after["change.cumulative"].value)
        if months_between(start, end) != step or not was_cumulative:
            break
        trend = {end: share_range(np.arange(at_risk) < events).fact(Unit.SHARE)} | trend
    return trend


def _from_periods(study: Study) -> _Trend:
    dataset, periods = study.dataset, study.dataset.labelled.periods
    assert periods is not None
    estimate = share_range if dataset.task == "binary" else mean_range
    months = sorted(periods.groupby(periods, observed=True).indices.items())
    return {
        period: estimate(dataset.outcome[rows], dataset.units[rows]).fact(dataset.target_unit)
        for period, rows in months[-TREND_PERIODS:]
        if len(rows) >= MIN_ROWS
    }


def _answer(measure: str, trend: _Trend, habit: _Facts, mix: Answer) -> Answer:
    points = [
        {"period": Fact(period, Unit.PERIOD), "level": replace(fact, digits=1) if fact.unit is Unit.SHARE else fact}
        for period, fact in trend.items()
    ][-TREND_PERIODS:]
    if len(points) < 2 and not habit:
        return Answer()
    now = points[-1]["level"]
    facts = {"measure": Fact(measure, Unit.KEY), "period": points[-1]["period"], "now": now}
    if len(points) > 1:
        before, first = points[-2]["level"], points[0]["level"]
        step, overall = difference(now, before), difference(now, first)
        facts |= {
            "previous_period": points[-2]["period"],
            "before": before,
            "difference": as_shown(step, now, before),
            "direction": direction(step),
            "overall": as_shown(overall, now, first),
            "overall_direction": direction(overall),
        }
    named = {f"change.{name}": fact for name, fact in facts.items()}
    if "change.mix" in mix.facts and named["change.difference"].value:
        share = mix.facts["change.mix"].number / named["change.difference"].number
        named["change.mix_share"] = Fact(np.clip(share, 0, 1), Unit.SHARE, mix.facts["change.mix"].basis, rows=now.rows)
    return Answer({**named, **habit, **mix.facts}, {"change.trend": tuple(points), **mix.tables})
