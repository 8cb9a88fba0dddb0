"""Predicted against actual in bands of held-out rows, and for an amount how the errors are spread."""

from __future__ import annotations

from itertools import pairwise
from typing import Any

import numpy as np

from reportgen.analysis.bands import roundest
from reportgen.analysis.evidence.scored import Scored
from reportgen.analysis.ranking import ranked
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Basis, Fact, Table, Unit, table
from reportgen.thresholds import SMALLEST_CELL
from reportgen.thresholds.evidence import FIT_BANDS, RESIDUAL_BINS


def analyse(study: Study) -> Answer:
    model, unit = study.useful_model, study.dataset.target_unit
    if model is None:
        return Answer()
    test = Scored.held_out(study, model)
    if not (bands := _bands(test, study.config.seed)):
        return Answer()
    estimated = Fact(None, unit, Basis.ESTIMATED)
    records = [_record(test, members, model.uncalibrated) for members in bands]
    matched = sum(record["actual_low"] <= record["predicted"] <= record["actual_high"] for record in records)
    everyone = np.ones(len(test.rows), bool)
    facts = {
        "fit.band_count": Fact(len(bands), Unit.COUNT),
        "fit.matched": Fact(matched, Unit.COUNT),
        "fit.bias": test.mean(test.outcome - test.predicted, everyone).fact(
            Unit.POINTS if unit is Unit.SHARE else unit
        ),
    }
    if study.dataset.task == "binary":
        return Answer(facts, {"fit.bands": table(records, predicted=estimated, uncalibrated=estimated, actual=unit)})
    tables = {"fit.bands": table(records, predicted=estimated, actual=unit, miss=unit)}
    return Answer(facts, tables | {"fit.residuals": _residuals(test, unit)})


def _bands(test: Scored, seed: int) -> list[np.ndarray]:
    """Equal bands from the lowest prediction up. They are the tenths of the lift table where there are enough rows."""
    count = max(1, min(FIT_BANDS, (test.units.max() + 1) // SMALLEST_CELL))
    order = ranked(test.predicted, seed)
    passed = np.cumsum(test.weights[order])
    band = np.empty(len(order), int)
    band[order] = np.ceil(passed / passed[-1] * count - 1e-9)
    bands = [band == number for number in range(count, 0, -1)]
    return [members for members, shown in zip(bands, test.showable(bands), strict=True) if shown]


def _record(test: Scored, members: np.ndarray, uncalibrated: np.ndarray) -> dict[str, Any]:
    return {
        "rows": members.sum(),
        "predicted": np.average(test.predicted[members], weights=test.weights[members]),
        "uncalibrated": np.average(uncalibrated[members], weights=test.weights[members]),
        **test.actual(members).cells("actual"),
        **test.mean(np.abs(test.outcome - test.predicted), members).cells("miss"),
    }


def _residuals(test: Scored, unit: Unit) -> Table:
    """Bins of a round width with open ends, so that no edge is anyone's own error. A thin bin joins its neighbour."""
    errors = test.outcome - test.predicted
    width = 2 * np.quantile(np.abs(errors), 0.95) / (RESIDUAL_BINS - 2)
    step = roundest(0.7 * width, 1.4 * width) if width else 1
    edges = [-np.inf]
    for edge in step * np.arange(1 - RESIDUAL_BINS // 2, RESIDUAL_BINS // 2):
        sides = ((errors >= edges[-1]) & (errors < edge), errors >= edge)
        if min(len(np.unique(test.units[side])) for side in sides) >= SMALLEST_CELL:
            edges.append(float(edge))
    bins = {ends: (errors >= ends[0]) & (errors < ends[1]) for ends in pairwise([*edges, np.inf])}
    records = [
        {"start": start, "end": end, "share": test.share(members), "rows": members.sum()}
        for (start, end), members in bins.items()
    ]
    return table(records if len(records) > 1 else [], start=unit, end=unit, share=Unit.SHARE)
