"""Predicted against actual in bands of held-out rows, and for an amount how the errors are spread."""

from __future__ import annotations

from itertools import pairwise

import numpy as np

from reportgen.analysis.bands import roundest
from reportgen.analysis.evidence.scored import Scored
from reportgen.analysis.ranges import mean_range
from reportgen.analysis.ranking import ranked
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Basis, Fact, Unit, table
from reportgen.thresholds import SMALLEST_CELL
from reportgen.thresholds.evidence import FIT_BANDS, RESIDUAL_BINS


def analyse(study: Study) -> Answer:
    model, unit = study.useful_model, study.dataset.target_unit
    if model is None:
        return Answer()
    test = Scored.held_out(study, model)
    if not (bands := _bands(test, study.config.seed)):
        return Answer()
    binary = study.dataset.task == "binary"
    records = [
        {"rows": members.sum(), "predicted": test.expected(members), **test.actual(members).cells("actual")}
        for members in bands
    ]
    matched = sum(record["actual_low"] <= record["predicted"] <= record["actual_high"] for record in records)
    gap, widest = Unit.POINTS if binary else unit, max(abs(each["actual"] - each["predicted"]) for each in records)
    facts = {
        "fit.band_count": Fact(len(bands), Unit.COUNT),
        "fit.matched": Fact(matched, Unit.COUNT),
        "fit.widest_gap": Fact(widest, gap, rows=len(test.rows)),
        "fit.bias": mean_range(test.outcome - test.predicted, test.units, test.weights).fact(gap),
    }
    tables = {"fit.bands": table(records, predicted=Fact(None, unit, Basis.ESTIMATED), actual=unit)}
    if binary:
        return Answer(facts, tables)
    misses = {"fit.lowest_miss": test.miss(bands[0]).fact(unit), "fit.highest_miss": test.miss(bands[-1]).fact(unit)}
    residuals = _residuals(test, unit)
    return Answer({**facts, **misses, **residuals.facts}, {**tables, **residuals.tables})


def _bands(test: Scored, seed: int) -> list[np.ndarray]:
    """Equal bands from the lowest prediction up. They are the tenths of the lift table where there are enough rows."""
    count = max(1, min(FIT_BANDS, (test.units.max() + 1) // SMALLEST_CELL))
    order = ranked(test.predicted, seed)
    passed = np.cumsum(test.weights[order])
    band = np.empty(len(order), int)
    band[order] = np.ceil(passed / passed[-1] * count - 1e-9)
    bands = [band == number for number in range(count, 0, -1)]
    return [members for members, shown in zip(bands, test.showable(bands), strict=True) if shown]


def _residuals(test: Scored, unit: Unit) -> Answer:
    """Bins of a round width with open ends, so that no edge is anyone's own error. A thin bin joins its neighbour."""
    errors = test.outcome - test.predicted
    width = 2 * np.quantile(np.abs(errors), 0.95) / (RESIDUAL_BINS - 2)
    step = roundest(0.7 * width, 1.4 * width) if width else 1
    edges = [-np.inf]
    for edge in step * np.arange(1 - RESIDUAL_BINS // 2, RESIDUAL_BINS // 2):
        sides = ((errors >= edges[-1]) & (errors < edge), errors >= edge)
        if min(map(test.people, sides)) >= SMALLEST_CELL:
            edges.append(float(edge))
    if len(edges) < 3:
        return Answer()
    bins = {ends: (errors >= ends[0]) & (errors < ends[1]) for ends in pairwise([*edges, np.inf])}
    records = [{"start": start, "end": end, "rows": members.sum()} for (start, end), members in bins.items()]
    facts = {
        "fit.errors": Fact(len(errors), Unit.COUNT),
        "fit.inner_errors": Fact(sum(record["rows"] for record in records[1:-1]), Unit.COUNT, rows=len(errors)),
    }
    return Answer(facts, {"fit.residuals": table(records, start=unit, end=unit, rows=Unit.COUNT)})
