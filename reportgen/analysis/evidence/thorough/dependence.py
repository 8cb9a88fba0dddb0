"""Partial dependence: the chosen model's average prediction when everyone is given one value of a main driver."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd

from reportgen.analysis.bands import roundest
from reportgen.analysis.evidence.gradients import main_drivers
from reportgen.analysis.evidence.scored import Scored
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

    usual, training = average({}), Scored.of(dataset, model, model.fitted)
    effects: dict[Condition, float] = {}
    for column in columns:
        settings = _settings(training, column)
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


def _settings(training: Scored, name: str) -> dict[Condition, float | str]:
    """The commonest levels, each of a few numbers, or round numbers across the column's range.

    The prediction at a value that only one person has, or comes near, could be that person's own amount.
    """
    values = training.column(name)
    counts, categorical = values.value_counts(), isinstance(values.dtype, pd.CategoricalDtype)
    if categorical or len(counts) <= len(DEPENDENCE_QUANTILES):
        common = counts.index[: len(DEPENDENCE_QUANTILES)]
        kept = common[training.showable([(values == each).to_numpy() for each in common])]
        if categorical:
            return {Condition(name, levels=(str(level),)): str(level) for level in kept}
        numbers = sorted(kept)
    else:
        numbers = _round_quantiles(values.dropna().to_numpy(float), training.people(values.notna().to_numpy()))
    return {Condition(name, exactly=float(str(number))): float(number) for number in numbers}


def _round_quantiles(values: np.ndarray, people: int) -> list[float]:
    """A quantile that many rows share stands as it is."""
    margin = min(0.5, SMALLEST_CELL / people)
    windows = np.add.outer(DEPENDENCE_QUANTILES, [-DEPENDENCE_WINDOW, 0, DEPENDENCE_WINDOW]).clip(margin, 1 - margin)
    ends = np.quantile(values, windows, method="nearest")
    return [middle if middle in (low, high) else roundest(low, high) for low, middle, high in ends]
