"""Partial dependence: the chosen model's average prediction when everyone is given one value of a main driver."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd

from reportgen.analysis.bands import roundest
from reportgen.analysis.evidence.gradients import main_drivers
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Basis, Fact, Unit, table
from reportgen.models.splits import sample
from reportgen.rules import Condition, Rule
from reportgen.thresholds import SMALLEST_CELL
from reportgen.thresholds.evidence import DEPENDENCE_QUANTILES, DEPENDENCE_ROWS, DEPENDENCE_WINDOW


def analyse(study: Study) -> Answer:
    dataset, model = study.dataset, study.useful_model
    if model is None or not (columns := main_drivers(study)):
        return Answer()
    study.progress("Working out partial dependence")
    drawn = sample(dataset, model.training, DEPENDENCE_ROWS, np.random.default_rng(study.config.seed))
    features = dataset.labelled.features.iloc[drawn.rows]

    def average(changed: dict[str, Any]) -> float:
        return float(np.average(model.predict(features.assign(**changed), drawn.rows), weights=drawn.weights))

    usual = average({})
    effects: dict[Condition, float] = {}
    for column in columns:
        settings = _settings(dataset.labelled.features[column].iloc[model.fitted.rows].dropna())
        own = [(condition, average({column: value}) - usual) for condition, value in settings.items()]
        # Numbers keep their order, and levels go from the highest down.
        effects.update(sorted(own, key=lambda each: -each[1] if each[0].levels else 0))
    largest = max(map(abs, effects.values()), default=0)
    records = [
        {"column": condition.column, "rule": Rule((condition,)), "effect": effect, "largest": abs(effect) == largest}
        for condition, effect in effects.items()
    ]
    amount = Fact(None, Unit.POINTS if dataset.task == "binary" else dataset.target_unit, Basis.ESTIMATED)
    found = table(records, column=Unit.COLUMN, rule=Unit.RULE, effect=amount, largest=Unit.FLAG)
    return Answer({"dependence.rows": Fact(len(drawn.rows), Unit.COUNT)}, {"dependence.effects": found})


def _settings(values: pd.Series) -> dict[Condition, float | str]:
    """The commonest levels, each of a few numbers, or round numbers across the column's range."""
    name, counts = str(values.name), values.value_counts()
    common = counts.index[counts >= SMALLEST_CELL][: len(DEPENDENCE_QUANTILES)]
    if isinstance(values.dtype, pd.CategoricalDtype):
        return {Condition(name, levels=(str(level),)): str(level) for level in common}
    numbers = sorted(common) if len(counts) <= len(DEPENDENCE_QUANTILES) else _round_quantiles(values.to_numpy(float))
    return {Condition(name, exactly=float(str(number))): float(number) for number in numbers}


def _round_quantiles(values: np.ndarray) -> list[float]:
    """A quantile that many rows share stands as it is."""
    windows = np.add.outer(DEPENDENCE_QUANTILES, [-DEPENDENCE_WINDOW, 0, DEPENDENCE_WINDOW])
    ends = np.quantile(values, windows, method="nearest")
    return [middle if middle in (low, high) else roundest(low, high) for low, middle, high in ends]
