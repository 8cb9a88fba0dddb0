"""Which risk groups grew or shrank, and how far that alone moves the event rate."""

from __future__ import annotations

from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from reportgen.analysis.groups import membership
from reportgen.analysis.monthly.differences import direction
from reportgen.analysis.ranges import Z
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Basis, Fact, Kind, Table, Unit, table
from reportgen.history import StoredRun
from reportgen.rules import Rule
from reportgen.thresholds import CONFIDENCE

_RECORD = "change.group_counts"


@dataclass(frozen=True)
class _Counts:
    """For each group, and last for everyone else."""

    rows: np.ndarray
    events: np.ndarray

    @property
    def shares(self) -> np.ndarray:
        return self.rows / self.rows.sum()

    def without_events(self) -> _Counts:
        return _Counts(self.rows - self.events, self.events * 0)


def record_groups(study: Study) -> dict[str, Table]:
    """This run's groups counted over all its rows, for the next run to count again under the same rules."""
    if not (rules := _rules(study.tables.get("groups.found", ()))):
        return {}
    counts = _count(rules, study)
    records = [
        {"rule": rule, "people": rows, "events": events}
        for rule, rows, events in zip([*rules, None], counts.rows, counts.events, strict=True)
    ]
    return {_RECORD: table(records, rule=Unit.RULE, people=Unit.COUNT, events=Unit.COUNT)}


def mix_since_last_run(study: Study, last: StoredRun, cumulative: bool) -> Answer:
    stored = last.findings.tables.get(_RECORD, ())
    rules = _rules(stored)
    columns = {condition.column for rule in rules for condition in rule.conditions}
    if not rules or not all(_same_kind(column, last, study) for column in columns):
        return Answer()
    before = _Counts(*(np.array([row[name].number for row in stored]) for name in ("people", "events")))
    now = _count(rules, study)
    if cumulative:
        # The events of all time say nothing of one month, so only the groups' sizes today can be compared.
        return Answer(tables=_sizes(rules, before.without_events(), now.without_events()))
    return Answer(_mix(before, now), _sizes(rules, before, now))


def mix_between_months(study: Study, months: list[str]) -> Answer:
    periods, rules = study.dataset.labelled.periods, _rules(study.tables.get("groups.found", ()))
    if periods is None or not rules or len(months) < 2:
        return Answer()
    before, now = (_count(rules, study, (periods == month).to_numpy()) for month in months)
    return Answer(_mix(before, now), _sizes(rules, before, now))


def _rules(groups: Table) -> list[Rule]:
    return [rule for row in groups if isinstance(rule := row["rule"].value, Rule)]


def _same_kind(column: str, last: StoredRun, study: Study) -> bool:
    kinds = {last.findings.columns.kinds.get(column), study.dataset.columns.kinds.get(column)}
    return column in study.dataset.columns.used and (len(kinds) == 1 or kinds == {Kind.NUMBER, Kind.INTEGER})


def _count(rules: list[Rule], study: Study, rows: np.ndarray | slice = slice(None)) -> _Counts:
    place, size = membership(rules, study.dataset.labelled.features)[rows], len(rules) + 1
    return _Counts(
        np.bincount(place, minlength=size), np.bincount(place, study.dataset.outcome[rows], size).astype(int)
    )


def _sizes(rules: list[Rule], before: _Counts, now: _Counts) -> dict[str, Table]:
    """The largest move first. The test allows for the number of groups."""
    variance = sum(counts.shares * (1 - counts.shares) / counts.rows.sum() for counts in (before, now))
    reach = NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / len(rules)) * np.sqrt(variance)
    moved = now.shares - before.shares
    rows = [
        {
            "rule": Fact(rules[at], Unit.RULE),
            "before": Fact(before.shares[at], Unit.SHARE, rows=int(before.rows.sum()), digits=1),
            "now": Fact(now.shares[at], Unit.SHARE, rows=int(now.rows.sum()), digits=1),
            "direction": direction(Fact(moved[at], Unit.POINTS, low=moved[at] - reach[at], high=moved[at] + reach[at])),
        }
        for at in np.argsort(-np.abs(moved[:-1]), kind="stable")
    ]
    return {"change.groups": tuple(sorted(rows, key=lambda row: row["direction"].value == "flat"))}


def _mix(before: _Counts, now: _Counts) -> dict[str, Fact]:
    """Kitagawa's split: the change in each group's share, at the average of its two rates."""
    rates = np.ma.masked_array(
        [counts.events / np.maximum(counts.rows, 1) for counts in (before, now)], [before.rows == 0, now.rows == 0]
    )
    rate = rates.mean(axis=0).filled(0)
    mix = (now.shares - before.shares) @ rate
    reach = Z * np.sqrt(sum(c.shares @ (rate - c.shares @ rate) ** 2 / c.rows.sum() for c in (before, now)))
    fact = Fact(mix, Unit.POINTS, Basis.ESTIMATED, mix - reach, mix + reach, int(now.rows.sum()))
    return {"change.mix": fact, "change.mix_direction": direction(fact)}
