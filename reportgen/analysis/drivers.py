"""Which columns the prediction rests on, which way each points, and which of them say the same thing."""

from __future__ import annotations

from statistics import NormalDist
from typing import Any

import numpy as np

from reportgen.analysis.bands import splits
from reportgen.analysis.overlap import overlapping
from reportgen.analysis.privacy import blurred_mean
from reportgen.analysis.ranges import Estimate, Z, share_range
from reportgen.analysis.study import Answer, Study
from reportgen.data.dataset import Dataset
from reportgen.findings import Basis, Fact, Table, Unit, table
from reportgen.models.importance import Importance
from reportgen.models.splits import Sample, sample, usable_rows
from reportgen.rules import Condition, Rule
from reportgen.thresholds import models as limits


def analyse(study: Study) -> Answer:
    dataset, comparison = study.dataset, study.useful_model
    if comparison is None:
        return Answer()
    tried, rng = dataset.labelled.features.shape[1], np.random.default_rng(study.config.seed)
    ranked = _ranked(dataset, comparison.importance)
    columns = [str(row["column"].value) for row in ranked]
    searched = sample(dataset, usable_rows(dataset), limits.DIRECTION_ROWS, rng)
    rest = max(0, 1 - sum(row["importance"].number for row in ranked))
    facts = {
        "drivers.count": Fact(len(ranked), Unit.COUNT),
        "drivers.unnamed": Fact(tried - len(ranked), Unit.COUNT),
        "drivers.rest": Fact(rest, Unit.SHARE, Basis.ESTIMATED, rows=comparison.importance[0].rows),
        "drivers.tested_rows": Fact(comparison.importance[0].rows, Unit.COUNT),
    }
    tables = {
        "drivers.ranked": ranked,
        "drivers.directions": _directions(dataset, columns[: limits.MOST_DIRECTIONS], searched, _group_lines(study)),
        "drivers.pairs": _pairs(dataset, columns, rng.permutation(searched.rows)[: limits.OVERLAP_ROWS]),
    }
    return Answer(facts, tables)


def _ranked(dataset: Dataset, importance: tuple[Importance, ...]) -> Table:
    """The columns above the noise floor."""
    # Both tails are allowed for: where rows are out of fold, a chance pattern of either sign looks like a gain.
    bar = NormalDist().inv_cdf(1 - limits.FALSE_DRIVER_CHANCE / 2 / dataset.labelled.features.shape[1])
    total = sum(max(each.rise, 0) for each in importance)

    def record(each: Importance) -> dict[str, Any]:
        low, high = each.rise - Z * each.error, each.rise + Z * each.error
        share = Estimate(each.rise / total, low / total, min(1, high / total), each.rows)
        cells = Estimate(each.rise, low, high, each.rows).cells("rise") | share.cells("importance")
        return cells | {"column": each.column, "floor": floor(each), "rows": each.rows}

    def floor(each: Importance) -> float:
        return max(bar * each.error, limits.SMALLEST_DRIVER * total)

    loss = Fact(None, Unit.SCORE if dataset.task == "binary" else dataset.target_unit, Basis.ESTIMATED)
    records = [record(each) for each in importance if each.rise > floor(each)]
    return table(records, column=Unit.COLUMN, importance=Fact(None, Unit.SHARE, Basis.ESTIMATED), rise=loss, floor=loss)


def _pairs(dataset: Dataset, columns: list[str], rows: np.ndarray) -> Table:
    pairs: dict[frozenset[str], dict[str, str]] = {}
    for column, twin in overlapping(dataset.labelled.features.iloc[rows], columns).items():
        pairs.setdefault(frozenset((column, twin)), {"column": column, "twin": twin})
    return table(pairs.values(), column=Unit.COLUMN, twin=Unit.COLUMN)


def _group_lines(study: Study) -> list[Condition]:
    """Both sides of each threshold that a risk group uses."""
    rules = (row["rule"].value for row in study.tables.get("groups.found", ()))
    conditions = (each for rule in rules if isinstance(rule, Rule) for each in rule.conditions)
    cuts = [(each.column, cut) for each in conditions for cut in (each.at_least, each.under) if cut is not None]
    return [side for column, cut in cuts for side in (Condition(column, at_least=cut), Condition(column, under=cut))]


def _directions(dataset: Dataset, columns: list[str], searched: Sample, quoted: list[Condition]) -> Table:
    """Plain rates or means on each side of a column's most telling split, widest gap first. They describe all rows.

    A column that matters only together with others may divide nobody on its own, and then has no row.
    """
    unit, records = dataset.target_unit, []
    for column in columns:
        if condition := _most_telling(dataset, column, searched, quoted):
            met = condition.holds(dataset.labelled.features)
            higher, lower = _average(dataset, met), _average(dataset, ~met)
            if higher.value - lower.value > np.hypot(higher.value - higher.low, lower.high - lower.value):
                group = {"column": Fact(column, Unit.COLUMN), "rule": Fact(Rule((condition,)), Unit.RULE)}
                sides = {"size": Fact(higher.rows, Unit.COUNT), "higher": higher.fact(unit), "lower": lower.fact(unit)}
                records.append(group | sides)
    return tuple(sorted(records, key=lambda row: row["lower"].number - row["higher"].number))


def _average(dataset: Dataset, rows: np.ndarray) -> Estimate:
    weights = None if dataset.weights is None else dataset.weights[rows]
    average = share_range if dataset.task == "binary" else blurred_mean
    return average(dataset.outcome[rows], dataset.units[rows], weights)


def _most_telling(dataset: Dataset, column: str, searched: Sample, quoted: list[Condition]) -> Condition | None:
    """The test that explains most of the outcome's variance, put so that those who meet it come out higher.

    A threshold that the story already quotes is preferred, so that a reader meets one line and not two close ones.
    """
    values = dataset.labelled.features[[column]].iloc[searched.rows]
    outcome, weights = dataset.outcome[searched.rows], searched.weights
    excess = weights * (outcome - np.average(outcome, weights=weights))
    fewest = max(limits.FEWEST_ON_A_SIDE, limits.SMALLEST_SIDE * len(outcome))

    def strength(condition: Condition) -> float:
        met = condition.holds(values)
        if not fewest <= met.sum() <= len(met) - fewest:
            return 0.0
        return excess[met].sum() / np.sqrt(weights[met].sum() * weights[~met].sum())

    strengths = {condition: strength(condition) for condition in splits(values[column], limits.DIRECTION_CUTS)}
    strengths |= {each: limits.QUOTED_PREFERENCE * strength(each) for each in quoted if each.column == column}
    return max((each for each in strengths if strengths[each] > 0), key=strengths.__getitem__, default=None)
