"""How much data there is, and whether it is enough."""

from __future__ import annotations

import math

import numpy as np

from reportgen.analysis.privacy import blurred, blurred_mean
from reportgen.analysis.ranges import share_range
from reportgen.analysis.study import Answer, Study
from reportgen.data.dataset import Dataset
from reportgen.findings import Basis, Fact, Unit
from reportgen.thresholds import CONFIDENCE, MIN_RARER_OUTCOME, MIN_ROWS, SMALLEST_CELL


def analyse(study: Study) -> Answer:
    dataset = study.dataset
    facts = {
        **dataset.facts,
        "data.rows": Fact(len(dataset.outcome), Unit.COUNT),
        "data.target": Fact(dataset.target, Unit.COLUMN),
        "data.column_count": Fact(len(dataset.columns.used), Unit.COUNT),
        "method.confidence": Fact(CONFIDENCE, Unit.SHARE, Basis.ASSUMED),
        "method.min_rows": Fact(MIN_ROWS, Unit.COUNT, Basis.ASSUMED),
        **(_events(dataset) if dataset.task == "binary" else _amounts(dataset)),
    }
    return Answer(facts, dataset.tables, verdict="too_few" if study.comparison is None else None)


def _events(dataset: Dataset) -> dict[str, Fact]:
    rows, events = len(dataset.outcome), int(dataset.outcome.sum())
    rarer = min(events, rows - events)
    needed = max(MIN_ROWS, math.ceil(MIN_RARER_OUTCOME * rows / max(rarer, 1)))
    return {
        "data.events": Fact(events, Unit.COUNT, rows=rows),
        "data.non_events": Fact(rows - events, Unit.COUNT, rows=rows),
        "data.rate": share_range(dataset.outcome, dataset.units).fact(Unit.SHARE),
        "data.rarer": Fact(rarer, Unit.COUNT, rows=rows),
        "data.rows_needed": Fact(needed, Unit.COUNT, Basis.ESTIMATED),
        "method.min_rarer": Fact(MIN_RARER_OUTCOME, Unit.COUNT, Basis.ASSUMED),
    }


def _amounts(dataset: Dataset) -> dict[str, Fact]:
    """The median is rounded further, since in full it is one person's own figure."""
    amounts, unit = dataset.outcome, dataset.target_unit
    needed = {"data.rows_needed": Fact(MIN_ROWS, Unit.COUNT, Basis.ASSUMED)}
    if len(amounts) < SMALLEST_CELL:
        return {"data.mean": Fact(None, unit), "data.median": Fact(None, unit), **needed}
    return {
        "data.mean": blurred_mean(amounts, dataset.units).fact(unit),
        "data.median": Fact(blurred(float(f"{np.median(amounts):.3g}"), amounts), unit, rows=len(amounts)),
        **needed,
    }
