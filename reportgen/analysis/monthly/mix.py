"""Which risk groups grew or shrank, and how far the change in who is there moves the event rate by itself.

No run keeps its rows, so each stores a profile: how many people fit each of some rules, and what each adds to the rate.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import NormalDist

import numpy as np
import pandas as pd

from reportgen.analysis.monthly.differences import direction
from reportgen.analysis.monthly.drift import drivers_in, same_kind, sampled
from reportgen.analysis.psi import freeze
from reportgen.analysis.ranges import Z
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Basis, Fact, Table, Unit, table
from reportgen.history import StoredRun
from reportgen.rules import Condition, Rule
from reportgen.thresholds import CONFIDENCE
from reportgen.thresholds.monthly import MIN_BIN_ROWS, MIX_DRIVERS, PSI_BINS

_RECORD = "change.profile"


@dataclass(frozen=True)
class _Profile:
    terms: pd.DataFrame
    """For each `rule`: whether it is a risk `group`, its `people`, a group's `events`, and its `effect` on the rate."""
    people: float
    events: float
    spread: float = np.nan
    """The variance of the rate that the terms give each person."""

    @property
    def shares(self) -> pd.Series:
        return self.terms["people"] / self.people

    def without_events(self) -> _Profile:
        terms = self.terms.assign(people=self.terms["people"] - self.terms["events"])
        return replace(self, terms=terms, people=self.people - self.events, events=0)


def record_profile(study: Study) -> dict[str, Table]:
    if (rules := _rules(study)).empty:
        return {}
    terms = _profile(rules, study).terms.to_dict("records")
    units = {"rule": Unit.RULE, "group": Unit.FLAG, "people": Unit.COUNT, "events": Unit.COUNT}
    return {_RECORD: table(terms, **units, effect=Fact(None, Unit.POINTS, Basis.ESTIMATED))}


def mix_since_last_run(study: Study, last: StoredRun, cumulative: bool) -> Answer:
    stored = [{name: cell.value for name, cell in row.items()} for row in last.findings.tables.get(_RECORD, ())]
    if not (usable := [term for term in stored if _still_applies(term["rule"], last, study)]):
        return Answer()
    totals = (last.findings.facts[name].number for name in ("data.rows", "data.events"))
    before = _Profile(pd.DataFrame(usable).astype({"events": float}), *totals)
    now = _profile(before.terms[["rule", "group"]], study)
    if cumulative:
        # The events of all time say nothing of one month, so only the groups' sizes today can be compared.
        return Answer(tables=_sizes(before.without_events(), now.without_events()))
    return Answer(_mix(before, now), _sizes(before, now))


def mix_between_months(study: Study, months: list[str]) -> Answer:
    periods = study.dataset.labelled.periods
    if periods is None or len(months) < 2 or (rules := _rules(study)).empty:
        return Answer()
    before, now = (_profile(rules, study, (periods == month).to_numpy()) for month in months)
    return Answer(_mix(before, now), _sizes(before, now))


def _rules(study: Study) -> pd.DataFrame:
    """The risk groups, which hold the interactions, and steps through each of the main drivers."""
    if study.dataset.task != "binary":
        return pd.DataFrame()
    features = study.dataset.labelled.features
    rules = [(row["rule"].value, True) for row in study.tables.get("groups.found", ())]
    for name in drivers_in(study.tables)[:MIX_DRIVERS]:
        rules += [(Rule((step,)), False) for step in _steps(name, features[name].iloc[sampled(len(features), study)])]
    return pd.DataFrame(rules, columns=["rule", "group"])


def _steps(name: str, values: pd.Series) -> Iterator[Condition]:
    bins = freeze(values)
    yield from (Condition(name, at_least=edge) for edge in bins.edges)
    commonest = sorted(zip(-bins.counts(values), bins.levels, strict=False))[:PSI_BINS]
    yield from (Condition(name, levels=(level,)) for _, level in commonest)
    if values.isna().sum() >= MIN_BIN_ROWS:
        yield Condition(name, blank=True)


def _still_applies(rule: object, last: StoredRun, study: Study) -> bool:
    assert isinstance(rule, Rule)
    before, now = last.findings.columns, study.dataset.columns
    return all(part.column in now.used and same_kind(part.column, before, now) for part in rule.conditions)


def _profile(rules: pd.DataFrame, study: Study, rows: np.ndarray | slice = slice(None)) -> _Profile:
    """Counts cover every row. The effects are those of a linear probability model, fitted on a sample."""
    columns = list({part.column: None for rule in rules["rule"] for part in rule.conditions})
    features, happened = study.dataset.labelled.features[columns].iloc[rows], study.dataset.outcome[rows] == 1
    sample, counts, design = sampled(len(happened), study), [], []
    for rule, group in zip(rules["rule"], rules["group"], strict=True):
        fits = rule.holds(features)
        counts.append((np.count_nonzero(fits), np.count_nonzero(fits & happened) if group else np.nan))
        design.append(fits[sample])
    centred = np.array(design, float)
    centred -= centred.mean(axis=1, keepdims=True)
    # A penalty of one row settles rules that overlap wholly, or that nobody fits any more.
    effects = np.linalg.solve(centred @ centred.T + np.eye(len(centred)), centred @ happened[sample])
    people, events = zip(*counts, strict=True)
    terms = rules.assign(people=people, events=events, effect=effects.round(8))
    return _Profile(terms, len(happened), happened.sum(), float((effects @ centred).var()))


def _sizes(before: _Profile, now: _Profile) -> dict[str, Table]:
    """The largest clear move first. The test allows for the number of groups."""
    if (groups := now.terms.loc[now.terms["group"], "rule"]).empty:
        return {}
    variance = sum(each.shares * (1 - each.shares) / each.people for each in (before, now))
    reach = NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / len(groups)) * np.sqrt(variance)
    moved = now.shares - before.shares
    rows = [
        {
            "rule": Fact(groups[at], Unit.RULE),
            "before": Fact(before.shares[at], Unit.SHARE, rows=int(before.people), digits=1),
            "now": Fact(now.shares[at], Unit.SHARE, rows=int(now.people), digits=1),
            "direction": direction(Fact(moved[at], Unit.POINTS, low=moved[at] - reach[at], high=moved[at] + reach[at])),
        }
        for at in sorted(groups.index, key=lambda at: (abs(moved[at]) <= reach[at], -abs(moved[at])))
    ]
    return {"change.groups": tuple(rows)}


def _mix(before: _Profile, now: _Profile) -> dict[str, Fact]:
    """Oaxaca and Blinder's split: the change in each rule's share, at the average of its two effects."""
    mix = (now.shares - before.shares) @ (before.terms["effect"] + now.terms["effect"]) / 2
    reach = Z * np.sqrt(now.spread * (1 / before.people + 1 / now.people))
    fact = Fact(mix, Unit.POINTS, Basis.ESTIMATED, mix - reach, mix + reach, int(now.people))
    return {"change.mix": fact, "change.mix_direction": direction(fact)}
