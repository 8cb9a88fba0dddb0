"""Whether rows with a blank in a column have a different outcome from the rest."""

from __future__ import annotations

from statistics import NormalDist

import numpy as np

from reportgen.analysis.evidence.scored import Scored
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Fact, Unit, table
from reportgen.models.scores import mean_and_variance
from reportgen.thresholds.evidence import BLANK_COLUMNS, FALSE_BLANK_CHANCE, FEWEST_BLANKS


def analyse(study: Study) -> Answer:
    if study.useful_model is None:
        return Answer()
    everyone = Scored.everyone(study, study.useful_model)
    gaps = study.dataset.labelled.features.iloc[everyone.rows].isna()
    blanks = {
        str(column): blank
        for column in gaps.columns[gaps.any()]
        if _comparable(everyone, blank := gaps[column].to_numpy())
    }
    strength = {column: _standard_errors_apart(everyone, blank) for column, blank in blanks.items()}
    bar = NormalDist().inv_cdf(1 - FALSE_BLANK_CHANCE / 2 / max(1, len(blanks)))
    records = [
        {
            "column": column,
            "share": everyone.share(blanks[column]),
            "telling": strength[column] > bar,
            **everyone.actual(blanks[column]).cells("blank"),
            **everyone.actual(~blanks[column]).cells("filled"),
            "rows": len(everyone.rows),
        }
        for column in sorted(strength, key=lambda name: -strength[name])[:BLANK_COLUMNS]
    ]
    facts = {
        "blanks.tested": Fact(len(blanks), Unit.COUNT),
        "blanks.telling": Fact(sum(each > bar for each in strength.values()), Unit.COUNT),
    }
    unit = study.dataset.target_unit
    found = table(records, column=Unit.COLUMN, share=Unit.SHARE, blank=unit, filled=unit, telling=Unit.FLAG)
    return Answer(facts, {"blanks.columns": found})


def _comparable(everyone: Scored, blank: np.ndarray) -> bool:
    sides = (blank, ~blank)
    return min(map(everyone.people, sides)) >= FEWEST_BLANKS and bool(everyone.showable(sides).all())


def _standard_errors_apart(everyone: Scored, blank: np.ndarray) -> float:
    """Each side takes the larger of its own variance and the pooled one: a few rows can look alike by chance."""
    outcome, units, weights = everyone.outcome, everyone.units, everyone.weights
    pooled = np.average(np.square(outcome - np.average(outcome, weights=weights)), weights=weights)
    sides = [mean_and_variance(outcome[side], units[side], weights[side]) for side in (blank, ~blank)]
    variance = sum(max(own, pooled / people) for _, own, people in sides)
    return abs(sides[0][0] - sides[1][0]) / float(np.sqrt(variance))
