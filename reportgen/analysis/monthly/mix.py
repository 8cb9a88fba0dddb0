"""Which risk groups grew or shrank, and how far that alone moves the event rate."""

from __future__ import annotations

from dataclasses import dataclass, fields
from statistics import NormalDist

import numpy as np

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

    people: np.ndarray
    events: np.ndarray
    """With `people`, counts each row in the first group that fits, as the split of the change needs."""
    fitting: np.ndarray
    fitting_events: np.ndarray
    """With `fitting`, counts it in every group that fits, as a sentence about one group needs."""

    @property
    def shares(self) -> np.ndarray:
        return self.people / self.people.sum()

    def without_events(self) -> _Counts:
        none = self.events * 0
        return _Counts(self.people - self.events, none, self.fitting - self.fitting_events, none)


def record_groups(study: Study) -> dict[str, Table]:
    """This run's groups counted over all its rows, for the next run to count again under the same rules."""
    if not (rules := _rules(study.tables.get("groups.found", ()))):
        return {}
    counts = vars(_count(rules, study))
    records = [
        {"rule": rule, **{name: each[at] for name, each in counts.items()}} for at, rule in enumerate([*rules, None])
    ]
    return {_RECORD: table(records, rule=Unit.RULE, **dict.fromkeys(counts, Unit.COUNT))}


def mix_since_last_run(study: Study, last: StoredRun, cumulative: bool) -> Answer:
    stored = last.findings.tables.get(_RECORD, ())
    rules = _rules(stored)
    columns = {condition.column for rule in rules for condition in rule.conditions}
    if not rules or not all(_same_kind(column, last, study) for column in columns):
        return Answer()
    before = _Counts(*(np.array([row[part.name].number for row in stored]) for part in fields(_Counts)))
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
    features, events = study.dataset.labelled.features, study.dataset.outcome[rows] == 1
    fits = np.array([rule.holds(features).to_numpy()[rows] for rule in rules])
    fits = np.vstack([fits, ~fits.any(axis=0)])
    first = fits & (fits.cumsum(axis=0, dtype=np.int8) == 1)
    return _Counts(*(each.sum(axis=1) for each in (first, first & events, fits, fits & events)))


def _sizes(rules: list[Rule], before: _Counts, now: _Counts) -> dict[str, Table]:
    """The largest move first. The test allows for the number of groups."""
    totals = np.array([[before.people.sum()], [now.people.sum()]])
    shares = np.array([before.fitting, now.fitting]) / totals
    variance = (shares * (1 - shares) / totals).sum(axis=0)
    reach = NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / len(rules)) * np.sqrt(variance)
    moved = shares[1] - shares[0]
    rows = [
        {
            "rule": Fact(rules[at], Unit.RULE),
            "before": Fact(shares[0, at], Unit.SHARE, rows=totals[0, 0], digits=1),
            "now": Fact(shares[1, at], Unit.SHARE, rows=totals[1, 0], digits=1),
            "direction": direction(Fact(moved[at], Unit.POINTS, low=moved[at] - reach[at], high=moved[at] + reach[at])),
        }
        for at in np.argsort(-np.abs(moved[:-1]), kind="stable")
    ]
    return {"change.groups": tuple(sorted(rows, key=lambda row: row["direction"].value == "flat"))}


def _mix(before: _Counts, now: _Counts) -> dict[str, Fact]:
    """Kitagawa's split: the change in each group's share, at the average of its two rates."""
    rates = np.ma.masked_array(
        [counts.events / np.maximum(counts.people, 1) for counts in (before, now)],
        [before.people == 0, now.people == 0],
    )
    rate = rates.mean(axis=0).filled(0)
    mix = (now.shares - before.shares) @ rate
    reach = Z * np.sqrt(sum(c.shares @ (rate - c.shares @ rate) ** 2 / c.people.sum() for c in (before, now)))
    fact = Fact(mix, Unit.POINTS, Basis.ESTIMATED, mix - reach, mix + reach, int(now.people.sum()))
    return {"change.mix": fact, "change.mix_direction": direction(fact)}
