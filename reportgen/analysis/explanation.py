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
    linear = next((candidate for candidate in comparison.candidates if candidate.name == "linear"), None)
    if linear is None:
        return Answer(verdict="explain")
    winner = next(candidate for candidate in comparison.candidates if candidate.name == comparison.winner)
    actual, units = dataset.outcome[comparison.compared.rows], dataset.units[comparison.compared.rows]
    simple, best = (np.abs(actual - candidate.predicted) for candidate in (linear, winner))
    gain = mean_range((simple - best) / (simple.mean() or 1), units)
    facts = {
        "explanation.linear_error": mean_range(simple, units).fact(dataset.target_unit),
        "explanation.gain": gain.fact(Unit.SHARE),
        "explanation.worthwhile": Fact(bool(gain.low > 0 and gain.value >= WORTHWHILE_GAIN), Unit.FLAG),
        "explanation.bar": Fact(WORTHWHILE_GAIN, Unit.SHARE),
    }
    return Answer(facts, verdict="explain")
