"""What changed: the trend of the run's main figure, and for an event rate how much of the change is mix."""

from __future__ import annotations

from dataclasses import replace

from reportgen.analysis.monthly import trends
from reportgen.analysis.monthly.differences import as_shown, difference, direction
from reportgen.analysis.monthly.mix import mix_between_months, mix_since_last_run, record_profile
from reportgen.analysis.monthly.outcomes import share_now_events
from reportgen.analysis.monthly.trends import Facts, Trend
from reportgen.analysis.study import Answer, Study
from reportgen.data.contacts import repeats_outcomes
from reportgen.data.names import matches
from reportgen.findings import Fact, Unit
from reportgen.history import StoredRun
from reportgen.thresholds.monthly import KEPT_EVENTS, TREND_PERIODS

_MEASURES = {"gap": "pay.adjusted_gap", "rate": "data.rate", "mean": "data.mean"}
"""The first that a run has is its main figure."""


def analyse(study: Study) -> Answer:
    measure = next((key for key, name in _MEASURES.items() if _ranged(study.facts.get(name))), None)
    if measure is None:
        return Answer()
    if study.dataset.labelled.periods is not None:
        trend = trends.of_gap(study) if measure == "gap" else trends.of_outcome(study)
        return _answer(measure, trend, {}, mix_between_months(study, list(trend)[-2:]))
    answer = _from_runs(measure, study)
    return replace(answer, tables={**answer.tables, **record_profile(study)})


def _from_runs(measure: str, study: Study) -> Answer:
    stored = {run.period: figure for run in study.history.earlier if (figure := _figure(measure, run, study))}
    if not (runs := [run for run in study.history.earlier if run.period in stored]):
        return Answer()
    if same := next((run for run in runs if _repeats(run, study)), None):
        return Answer({"change.repeats": Fact(same.period, Unit.PERIOD)})
    cumulative = measure == "rate" and _is_cumulative(runs[-1], study)
    closed = cumulative and share_now_events(study, had_event=False) == 0
    if cumulative:
        months = [*((run.period, run.findings.facts) for run in runs), (study.dataset.period, study.facts)]
        trend = trends.of_new_events(months, closed)
    else:
        trend = stored | {study.dataset.period: study.facts[_MEASURES[measure]]}
    habit = {"change.cumulative": Fact(cumulative, Unit.FLAG), "change.since": Fact(runs[-1].period, Unit.PERIOD)}
    habit |= {"change.open_ended": Fact(not closed, Unit.FLAG)} if cumulative else {}
    return _answer(measure, trend, habit, mix_since_last_run(study, runs[-1], cumulative))


def _ranged(fact: Fact | None) -> Fact | None:
    return fact if fact and None not in (fact.value, fact.low, fact.high) else None


def _figure(measure: str, run: StoredRun, study: Study) -> Fact | None:
    """An earlier run's figure, unless it measured something else or only repeated a run before it."""
    facts = run.findings.facts
    if "change.repeats" in facts or not matches(study.dataset.target, [str(facts["data.target"].value)]):
        return None
    if measure == "gap":
        return trends.same_gap(facts, run.findings.tables, study.facts)
    return _ranged(facts.get(_MEASURES[measure]))


def _repeats(run: StoredRun, study: Study) -> bool:
    if study.dataset.task == "binary" and study.dataset.has_id:
        return repeats_outcomes(study.dataset, run)
    sources = sorted(study.dataset.sources.values())
    return bool(sources) and sorted(run.findings.run.sources.values()) == sources


def _is_cumulative(last: StoredRun, study: Study) -> bool:
    """An export that keeps everyone who ever had the event has a rate of all time, and not of one month."""
    gained = study.facts["data.events"].number - last.findings.facts["data.events"].number
    return gained > 0 and share_now_events(study, had_event=True) >= KEPT_EVENTS


def _answer(measure: str, trend: Trend, habit: Facts, mix: Answer) -> Answer:
    points = [
        {"period": Fact(period, Unit.PERIOD), "level": replace(fact, digits=1) if fact.unit is Unit.SHARE else fact}
        for period, fact in trend.items()
    ][-TREND_PERIODS:]
    if len(points) < (1 if habit else 2):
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
    if (way := mix.facts.get("change.mix_direction")) and way.value == facts["direction"].value != "flat":
        share = mix.facts["change.mix"].number / (now.number - points[-2]["level"].number)
        named["change.mix_share"] = Fact(min(share, 1.0), Unit.SHARE, mix.facts["change.mix"].basis, rows=now.rows)
    return Answer({**named, **habit, **mix.facts}, {"change.trend": tuple(points), **mix.tables})
