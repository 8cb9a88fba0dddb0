"""Drift: whether the people scored now look like those of the last run, and like those the model learned from."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import numpy as np
import pandas as pd

from reportgen.analysis.psi import Bins, compare_counts, freeze
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Basis, Columns, Fact, Kind, Table, Unit, table
from reportgen.history import StoredRun
from reportgen.rules import Condition, Rule
from reportgen.thresholds import MIN_ROWS
from reportgen.thresholds import monthly as limits

_RECORD = "drift.bins"
_Finding = dict[str, Any]


@dataclass(frozen=True)
class _Profile:
    bins: Bins
    counts: np.ndarray

    @classmethod
    def of(cls, values: pd.Series) -> _Profile:
        bins = freeze(values)
        return cls(bins, bins.counts(values))


def analyse(study: Study) -> Answer:
    dataset, last = study.dataset, next(reversed(study.history.earlier), None)
    watched = [*drivers_in(study.tables), *(drivers_in(last.findings.tables) if last else ()), *dataset.columns.used]
    columns = [name for name in dict.fromkeys(watched) if name in dataset.columns.used][: limits.PROFILED_COLUMNS]
    scored = _sample(dataset.population.rows.features[columns], study)
    if len(scored) < MIN_ROWS:
        return Answer()
    record = {_RECORD: _stored({name: _Profile.of(scored[name]) for name in columns})}
    references = {"last_run": _restored(last) if last else {}, "training": _training_profiles(study, columns)}
    tests = sum(map(len, references.values()))
    if not tests:
        return Answer(tables=record)
    found = [*(_schema_changes(last, study) if last else ())]
    for against, profiles in references.items():
        comparable = [name for name in columns if name in profiles and name not in _columns(found, "retyped")]
        found += [{"against": against, **_compare(name, profiles[name], scored[name], tests)} for name in comparable]
    answer = _answer([finding for finding in found if finding["sign"]], len(columns), last, study)
    return Answer(answer.facts, {**answer.tables, **record})


def drivers_in(tables: Mapping[str, Table]) -> list[str]:
    return [str(row["column"].value) for row in tables.get("drivers.ranked", ())]


def _columns(found: list[_Finding], sign: str) -> set[str]:
    return {finding["column"] for finding in found if finding["sign"] == sign}


def sampled(rows: int, study: Study) -> np.ndarray | slice:
    if rows <= limits.PROFILED_ROWS:
        return slice(None)
    return np.sort(np.random.default_rng(study.config.seed).choice(rows, limits.PROFILED_ROWS, replace=False))


def _sample(features: pd.DataFrame, study: Study) -> pd.DataFrame:
    return features.iloc[sampled(len(features), study)]


def same_kind(column: str, before: Columns, now: Columns) -> bool:
    kinds = {before.kinds[column], now.kinds[column]}
    return len(kinds) == 1 or kinds in ({Kind.NUMBER, Kind.INTEGER}, {Kind.FLAG, Kind.CATEGORY})


def _training_profiles(study: Study, columns: list[str]) -> dict[str, _Profile]:
    """Where those scored are other rows than the labelled ones: of these, the newest month's."""
    dataset, periods = study.dataset, study.dataset.labelled.periods
    if dataset.population.source == "stayed" or dataset.task != "binary":
        return {}
    features = dataset.labelled.features[columns]
    training = _sample(features if periods is None else features[periods == max(periods.dropna().unique())], study)
    return {name: _Profile.of(training[name]) for name in columns}


def _schema_changes(last: StoredRun, study: Study) -> Iterator[_Finding]:
    before, now = last.findings.columns, study.dataset.columns
    for name in dict.fromkeys((*before.used, *now.used)):
        if name not in now.used:
            # A column that the config now leaves out was not lost.
            sign = None if now.set_aside.get(name) == "excluded" else "lost"
        elif name not in before.used:
            sign = "new"
        else:
            sign = None if same_kind(name, before, now) else "retyped"
        yield {"column": name, "against": "last_run", "sign": sign, "severe": sign != "new"}


def _compare(name: str, before: _Profile, values: pd.Series, tests: int) -> _Finding:
    counts = before.bins.counts(values)
    whole = compare_counts(before.counts, counts, tests)

    def moved(place: int, by: float) -> bool:
        """Whether one bin's share moved this much, and beyond chance."""
        then, now = (np.array([each[place], each.sum() - each[place]]) for each in (before.counts, counts))
        test = compare_counts(then, now, tests)
        return bool(abs(now[0] / now.sum() - then[0] / then.sum()) >= by and test.psi > test.limit)

    others = -2
    gained = counts[others] / counts.sum() > before.counts[others] / before.counts.sum()
    signs = {
        "blanks": (-1, moved(-1, limits.BLANK_SHIFT)),
        "unseen": (others, bool(before.bins.levels) and gained and moved(others, limits.UNSEEN_SHARE)),
        "shifted": (_most_moved(before, counts), whole.drifted),
    }
    sign = next((sign for sign, (_, holds) in signs.items() if holds), None)
    place = signs[sign or "shifted"][0]
    then, now = (each[place].sum() / each.sum() for each in (before.counts, counts))
    return {
        "column": name,
        "sign": sign,
        "severe": whole.drifted and whole.psi >= limits.PSI_SEVERE,
        "psi": whole.psi,
        "limit": max(whole.limit, limits.PSI_LIMIT),
        "rows": len(values),
        "rule": _rule(name, before.bins, place) if sign == "shifted" else None,
        "before": then,
        "now": now,
    }


def _most_moved(before: _Profile, counts: np.ndarray) -> int | slice:
    """The level, or the range from some edge up, that shows the shift best."""
    moved = (counts / counts.sum() - before.counts / before.counts.sum())[:-1]
    if before.bins.edges:
        return slice(1 + int(np.abs(np.cumsum(moved[::-1])[::-1][1:]).argmax()), -1)
    return int(np.abs(moved[:-1]).argmax()) if before.bins.levels else 0


def _rule(name: str, bins: Bins, place: int | slice) -> Rule:
    if isinstance(place, slice):
        return Rule((Condition(name, at_least=bins.edges[place.start - 1]),))
    return Rule((Condition(name, levels=(bins.levels[place],)),))


def _answer(found: list[_Finding], checked: int, last: StoredRun | None, study: Study) -> Answer:
    main = {*drivers_in(study.tables)[: limits.MAIN_DRIVERS]}
    main |= {*drivers_in(last.findings.tables)[: limits.MAIN_DRIVERS]} if last else set()
    for finding in found:
        finding["serious"] = finding["severe"] and finding["column"] in main
    worst_first = sorted(found, key=lambda finding: (not finding["serious"], -finding.get("psi", 0)))
    by_column: dict[str, _Finding] = {}
    for finding in worst_first:
        by_column.setdefault(finding["column"], finding)
    ranks_people = study.dataset.task == "binary" and study.useful_model is not None
    facts = {
        "drift.checked": Fact(checked, Unit.COUNT),
        "drift.count": Fact(len(by_column), Unit.COUNT),
        "drift.undermines": Fact(ranks_people and any(finding["serious"] for finding in found), Unit.FLAG),
        **({"drift.since": Fact(last.period, Unit.PERIOD)} if last else {}),
    }
    score = Fact(None, Unit.SCORE, Basis.MEASURED, digits=2)
    units = {"column": Unit.COLUMN, "sign": Unit.KEY, "against": Unit.KEY, "serious": Unit.FLAG, "rule": Unit.RULE}
    rows = table(by_column.values(), **units, before=Unit.SHARE, now=Unit.SHARE, psi=score, limit=score)
    return Answer(facts, {"drift.columns": rows})


def _stored(profiles: Mapping[str, _Profile]) -> Table:
    """A row for each bin, in order: its upper edge or its level, where it has one, and its count."""
    rows = []
    for name, profile in profiles.items():
        bounds = [Fact(edge, Unit.NUMBER) for edge in profile.bins.edges]
        bounds += [Fact(level, Unit.LABEL) for level in profile.bins.levels]
        for bound, count in zip([*bounds, *[Fact(None, Unit.LABEL)] * 2], profile.counts, strict=True):
            rows.append({"column": Fact(name, Unit.COLUMN), "bound": bound, "people": Fact(count, Unit.COUNT)})
    return tuple(rows)


def _restored(run: StoredRun) -> dict[str, _Profile]:
    profiles = {}
    for name, group in groupby(run.findings.tables.get(_RECORD, ()), lambda row: str(row["column"].value)):
        rows = list(group)
        bounds = [row["bound"] for row in rows[:-2]]
        edges = tuple(bound.number for bound in bounds if bound.unit is Unit.NUMBER)
        levels = tuple(str(bound.value) for bound in bounds if bound.unit is Unit.LABEL)
        profiles[name] = _Profile(Bins(edges, levels), np.array([row["people"].number for row in rows]))
    return profiles
