"""Which columns the prediction rests on, which way each points, and which of them say the same thing."""

from __future__ import annotations

from statistics import NormalDist
from typing import Any

import numpy as np
import pandas as pd

from reportgen.analysis.bands import splits
from reportgen.analysis.overlap import overlapping
from reportgen.analysis.ranges import Estimate, Z, mean_range, share_range
from reportgen.analysis.study import Answer, Study
from reportgen.data.dataset import Dataset
from reportgen.findings import Basis, Fact, Table, Unit, table
from reportgen.models.comparison import Comparison
from reportgen.models.importance import Importance
from reportgen.models.splits import Sample, sample
from reportgen.rules import Condition, Rule
from reportgen.thresholds import models as limits


def analyse(study: Study) -> Answer:
    dataset, comparison = study.dataset, study.useful_model
    if comparison is None:
        return Answer()
    features, rng = dataset.labelled.features, np.random.default_rng(study.config.seed)
    # Either side of the bar is allowed for, since out-of-fold rows lean on one another.
    bar = NormalDist().inv_cdf(1 - limits.FALSE_DRIVER_CHANCE / 2 / features.shape[1])
    total = sum(max(each.rise, 0) for each in comparison.importance)
    floors = {each: max(bar * each.error, limits.SMALLEST_DRIVER * total) for each in comparison.importance}
    named = [each for each, floor in floors.items() if each.rise > floor]
    searched = sample(dataset, comparison.training, limits.DIRECTION_ROWS, rng)
    twins = overlapping(
        features.iloc[rng.permutation(searched.rows)[: limits.OVERLAP_ROWS]], [each.column for each in named]
    )
    quoted = sample(dataset, np.union1d(comparison.training, comparison.evaluated), len(features), rng)
    records = [
        _weight(each, total, floors[each])
        | _direction(dataset, each.column, searched, quoted)
        | {"twin": twins.get(each.column)}
        for each in named
    ]
    unit, loss = dataset.target_unit, Unit.SCORE if dataset.task == "binary" else dataset.target_unit
    ranked = table(
        records,
        column=Unit.COLUMN,
        importance=Fact(None, Unit.SHARE, Basis.ESTIMATED),
        rise=Fact(None, loss, Basis.ESTIMATED),
        floor=Fact(None, loss, Basis.ESTIMATED),
        rule=Unit.RULE,
        size=Unit.COUNT,
        higher=unit,
        lower=unit,
        clear=Unit.FLAG,
        twin=Unit.COLUMN,
    )
    return Answer(_facts(dataset, comparison, named), {"drivers.ranked": ranked, "drivers.pairs": _pairs(twins)})


def _facts(dataset: Dataset, comparison: Comparison, named: list[Importance]) -> dict[str, Fact]:
    tried = dataset.labelled.features.shape[1]
    return {
        "drivers.count": Fact(len(named), Unit.COUNT),
        "drivers.unnamed": Fact(tried - len(named), Unit.COUNT),
        "drivers.tested_rows": Fact(max((each.rows for each in comparison.importance), default=0), Unit.COUNT),
    }


def _pairs(twins: dict[str, str]) -> Table:
    pairs = {frozenset(pair): pair for pair in reversed(twins.items())}
    ordered = [{"column": column, "twin": twin} for column, twin in twins.items() if (column, twin) in pairs.values()]
    return table(ordered, column=Unit.COLUMN, twin=Unit.COLUMN)


def _weight(importance: Importance, total: float, floor: float) -> dict[str, Any]:
    rise, reach = importance.rise, Z * importance.error
    share = Estimate(rise / total, (rise - reach) / total, min(1, (rise + reach) / total), importance.rows)
    cells = Estimate(rise, rise - reach, rise + reach, importance.rows).cells("rise") | share.cells("importance")
    return {"column": importance.column, "floor": floor, **cells}


def _direction(dataset: Dataset, column: str, searched: Sample, quoted: Sample) -> dict[str, Any]:
    """The plain rate or mean on each side of the column's most telling split, found on training rows."""
    values = dataset.labelled.features[[column]]
    condition = _most_telling(values.iloc[searched.rows], dataset.outcome[searched.rows], searched.weights)
    if condition is None:
        return {"clear": False, "rows": len(quoted.rows)}
    met = condition.holds(values).to_numpy()[quoted.rows]
    average = share_range if dataset.task == "binary" else mean_range
    higher, lower = (
        average(dataset.outcome[quoted.rows[side]], dataset.units[quoted.rows[side]], quoted.weights[side])
        for side in (met, ~met)
    )
    clear = higher.value - lower.value > np.hypot(higher.value - higher.low, lower.high - lower.value)
    found = {"rule": Rule((condition,)), "size": higher.rows, "clear": bool(clear), "rows": len(met)}
    return found | higher.cells("higher") | lower.cells("lower")


def _most_telling(values: pd.DataFrame, outcome: np.ndarray, weights: np.ndarray) -> Condition | None:
    """The test that explains most of the outcome's variance, put so that those who meet it come out higher."""
    excess = weights * (outcome - np.average(outcome, weights=weights))
    fewest = max(limits.FEWEST_ON_A_SIDE, limits.SMALLEST_SIDE * len(outcome))

    def strength(condition: Condition) -> float:
        met = condition.holds(values).to_numpy()
        if not fewest <= met.sum() <= len(met) - fewest:
            return 0.0
        return excess[met].sum() / np.sqrt(weights[met].sum() * weights[~met].sum())

    strengths = {condition: strength(condition) for condition in splits(values.iloc[:, 0], limits.DIRECTION_CUTS)}
    return max((each for each in strengths if strengths[each] > 0), key=strengths.__getitem__, default=None)
