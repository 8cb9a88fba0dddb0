"""Whether the model works within each main segment, and not only across them."""

from __future__ import annotations

from typing import Any

import numpy as np
from scipy.special import expit, logit

from reportgen.analysis.bands import bands
from reportgen.analysis.evidence.scored import Scored
from reportgen.analysis.ranges import Estimate, Z
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Basis, Fact, Unit, table
from reportgen.models.comparison import Comparison
from reportgen.models.scores import mean_and_variance
from reportgen.rules import Rule
from reportgen.thresholds.evidence import FEWEST_OF_EACH, SEGMENT_COLUMNS, SEGMENTS


def analyse(study: Study) -> Answer:
    model, unit = study.useful_model, study.dataset.target_unit
    if model is None:
        return Answer()
    test = Scored.held_out(study, model)
    reach = Z * model.widening
    records = [
        {"rule": rule, **_record(test, members, reach)}
        for column in _main_columns(model)
        for rule, members in test.groups([Rule((band,)) for band in bands(test.column(column), SEGMENTS)]).items()
    ]
    score = Unit.SCORE if study.dataset.task == "binary" else unit
    predicted = Fact(None, unit, Basis.ESTIMATED)
    found = table(records, rule=Unit.RULE, rows=Unit.COUNT, actual=unit, predicted=predicted, score=score)
    return Answer(tables={"segments.tested": found})


def _main_columns(model: Comparison) -> list[str]:
    """The categories that the model relies on most, and failing those its main numbers."""
    encoding = model.scorer.encoding
    categories = {encoding.columns[at] for at in encoding.levels}
    return sorted((each.column for each in model.importance), key=lambda name: name not in categories)[:SEGMENT_COLUMNS]


def _record(test: Scored, members: np.ndarray, reach: float) -> dict[str, Any]:
    score = _auc(test, members, reach) if test.dataset.task == "binary" else test.miss(members)
    return {
        "rows": members.sum(),
        "predicted": test.expected(members),
        **test.actual(members).cells("actual"),
        **score.cells("score"),
    }


def _auc(test: Scored, members: np.ndarray, reach: float) -> Estimate:
    """With DeLong's range, on the log odds so that it stays within bounds. It needs no resampling."""
    events, others = members & (test.outcome == 1), members & (test.outcome == 0)
    if min(events.sum(), others.sum()) < FEWEST_OF_EACH:
        return Estimate(np.nan, np.nan, np.nan, 0)
    auc, of_events = _outranking(test, events, others)
    variance = of_events + _outranking(test, others, events)[1]
    if not variance:
        return Estimate(auc, auc, auc, members.sum())
    low, high = expit(logit(auc) + np.array([-reach, reach]) * np.sqrt(variance) / (auc * (1 - auc)))
    return Estimate(auc, low, high, members.sum())


def _outranking(test: Scored, own: np.ndarray, rivals: np.ndarray) -> tuple[float, float]:
    """The mean share of the rivals that each of these rows outscores, with ties as half, and that mean's variance."""
    order = np.argsort(test.predicted[rivals])
    passed = np.append(0, np.cumsum(test.weights[rivals][order]))
    scores, wanted = test.predicted[rivals][order], test.predicted[own]
    under = passed[np.searchsorted(scores, wanted, "left")] + passed[np.searchsorted(scores, wanted, "right")]
    return mean_and_variance(under / (2 * passed[-1]), test.units[own], test.weights[own])[:2]
