"""The facts that a case declares in YAML: a rate, a mean, a total or a count, for a filtered group or by a column."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from itertools import compress

import numpy as np
import pandas as pd

from reportgen.analysis.bands import bands
from reportgen.analysis.privacy import blurred, blurred_mean, showable
from reportgen.analysis.ranges import share_range
from reportgen.analysis.study import Answer, Study
from reportgen.data.dataset import Dataset
from reportgen.data.names import matches
from reportgen.errors import InputError, nearest
from reportgen.findings import YES, Fact, Kind, Row, Table, Unit
from reportgen.rules import Condition, Rule
from reportgen.story.spec import Bounds, Measure
from reportgen.thresholds import SMALLEST_CELL
from reportgen.yamlfile import place_of


def measure(measures: Mapping[str, Measure], study: Study) -> Answer:
    facts, tables = {}, {}
    for name, declared in measures.items():
        chosen = np.ones(len(study.dataset.outcome), bool)
        for column, wanted in declared.where.items():
            condition = _condition(study.dataset, column, wanted)
            chosen &= _holds(study.dataset, condition)
        if declared.by:
            tables[f"own.{name}"] = _by_band(study.dataset, declared, chosen)
        else:
            facts[f"own.{name}"] = _figure(study.dataset, declared, chosen)
    return Answer(facts, tables)


def _condition(dataset: Dataset, column: str, wanted: Bounds | tuple[str, ...]) -> Condition:
    values = dataset.labelled.column(dataset.find(column, "measures"))
    name, categorical = str(values.name), isinstance(values.dtype, pd.CategoricalDtype)
    if isinstance(wanted, Bounds) == categorical:
        remedy = "Name one or more of its values" if categorical else "Give at_least, under or exactly"
        raise InputError(f"{place_of(column)}'{name}' holds {'categories' if categorical else 'numbers'}. {remedy}.")
    if isinstance(wanted, Bounds):
        return Condition(name, wanted.at_least, wanted.under, wanted.exactly)
    known = list(values.cat.categories)
    if unknown := next((level for level in wanted if not matches(level, known)), None):
        raise InputError(f"{place_of(unknown)}'{name}' has no value '{unknown}'. {nearest(unknown, known)}")
    return Condition(name, levels=tuple(found for level in wanted for found in matches(level, known)))


def _holds(dataset: Dataset, condition: Condition) -> np.ndarray:
    return condition.holds(dataset.labelled.column(condition.column).to_frame())


def _by_band(dataset: Dataset, declared: Measure, chosen: np.ndarray) -> Table:
    """Categories come highest first, and bands of a number in their own order."""
    values = dataset.labelled.column(dataset.find(declared.by, "measures"))
    members = {band: chosen & _holds(dataset, band) for band in bands(values[chosen], declared.bands)}
    shown = showable(np.array([each.sum() for each in members.values()]).reshape(-1, 1))
    rows = [_row(dataset, declared, band, members[band], chosen) for band in compress(members, shown)]
    if isinstance(values.dtype, pd.CategoricalDtype):
        rows.sort(key=lambda row: -np.inf if row["value"].value is None else row["value"].number, reverse=True)
    return tuple(rows)


def _row(dataset: Dataset, declared: Measure, band: Condition, members: np.ndarray, chosen: np.ndarray) -> Row:
    plain = len(band.levels) == 1 and not band.negated and dataset.columns.kinds.get(band.column) is Kind.CATEGORY
    return {
        "label": Fact(band.levels[0], Unit.LABEL) if plain else Fact(Rule((band,)), Unit.RULE),
        "rule": Fact(Rule((band,)), Unit.RULE),
        "rows": Fact(members.sum(), Unit.COUNT),
        "share": share_range(members[chosen], dataset.units[chosen]).fact(Unit.SHARE),
        "value": _figure(dataset, declared, members),
    }


def _figure(dataset: Dataset, declared: Measure, members: np.ndarray) -> Fact:
    if declared.statistic == "count":
        return Fact(members.sum(), Unit.COUNT, rows=len(members))
    if declared.statistic == "share":
        return share_range(members, dataset.units).fact(Unit.SHARE)
    values, unit = _amounts(dataset, declared)
    filled = ~np.isnan(values)
    counted, others = members & filled, (~members & filled).sum()
    if unit is Unit.SHARE and declared.statistic == "total":
        unit = Unit.COUNT
    if counted.sum() < SMALLEST_CELL or 0 < others < SMALLEST_CELL:
        return Fact(None, unit)
    if declared.statistic == "total":
        own = values[counted]
        total = own.sum() if unit is Unit.COUNT else blurred(own.mean(), own) * len(own)
        return Fact(total, unit, rows=len(own))
    estimate = (share_range if unit is Unit.SHARE else blurred_mean)(values[counted], dataset.units[counted])
    return replace(estimate.fact(unit), digits=declared.digits)


def _amounts(dataset: Dataset, declared: Measure) -> tuple[np.ndarray, Unit]:
    if not declared.of or matches(declared.of, [dataset.target]):
        return dataset.outcome, dataset.target_unit
    values = dataset.labelled.column(dataset.find(declared.of, "measures"))
    if dataset.columns.kinds.get(str(values.name)) is Kind.FLAG:
        return np.where(values.isna(), np.nan, values == YES), Unit.SHARE
    if isinstance(values.dtype, pd.CategoricalDtype):
        raise InputError(f"{place_of(declared.of)}'{values.name}' holds categories. Use it under by or where.")
    return values.to_numpy(float), Unit.MONEY if declared.money else Unit.NUMBER
