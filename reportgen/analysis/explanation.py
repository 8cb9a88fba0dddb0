"""Whether the best model is worth more than the linear one, whose effects can be read. Gives the verdict explain."""

from __future__ import annotations

import numpy as np

from reportgen.analysis.ranges import mean_range
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Fact, Unit
from reportgen.thresholds.pay import WORTHWHILE_GAIN


def analyse(study: Study) -> Answer:
    comparison, dataset = study.useful_model, study.dataset
    if comparison is None:
        return Answer()
    actual, units = dataset.outcome[comparison.evaluated], dataset.units[comparison.evaluated]
    errors = {candidate.name: np.abs(actual - candidate.predicted) for candidate in comparison.candidates}
    best = errors[comparison.winner]
    facts = {}
    for name in errors.keys() & {"baseline", "linear"}:
        facts[f"explanation.{name}_error"] = mean_range(errors[name], units).fact(dataset.target_unit)
    if "linear" in errors:
        gain = mean_range((errors["linear"] - best) / (errors["linear"].mean() or 1), units)
        facts["explanation.gain"] = gain.fact(Unit.SHARE)
        facts["explanation.worthwhile"] = Fact(bool(gain.low > 0 and gain.value >= WORTHWHILE_GAIN), Unit.FLAG)
        facts["explanation.bar"] = Fact(WORTHWHILE_GAIN, Unit.SHARE)
    return Answer(dict(sorted(facts.items())), verdict="explain")
