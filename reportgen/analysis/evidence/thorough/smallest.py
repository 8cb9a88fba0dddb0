"""The fewest columns that predict as well as all of them: chosen on training rows, and judged on held-out ones."""

from __future__ import annotations

import numpy as np

from reportgen.analysis.evidence.thorough.bench import Bench, scored
from reportgen.analysis.ranges import Bootstrap
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Fact, Unit, table
from reportgen.models.contest import Entry


def examine(study: Study, bench: Bench) -> Answer:
    study.progress("Looking for the smallest set of columns")
    names = bench.encoding.columns
    order = [names.index(str(row["column"].value)) for row in study.tables["importance.columns"]]
    dropped = _dispensable(bench, order)
    kept = [{"column": names[at]} for at in order if at not in dropped]
    facts = {"smallest.count": Fact(len(kept), Unit.COUNT), **_tested(study, bench, bench.without(dropped))}
    return Answer(facts, {"smallest.columns": table(kept, column=Unit.COLUMN)})


def _dispensable(bench: Bench, order: list[int]) -> list[int]:
    """One at a time from the weakest up, so that one of two twins always stays.

    Each set is held against the best so far. Otherwise what dropping noise gains would pay for dropping a real driver.
    """
    dropped: list[int] = []
    best = bench.whole
    for column in reversed(order[1:]):
        entry = bench.without([*dropped, column])
        rise = bench.rise_in_loss(entry, best)
        if rise.low <= 0:
            dropped.append(column)
            best = entry if rise.value < 0 else best
    return dropped


def _tested(study: Study, bench: Bench, small: Entry) -> dict[str, Fact]:
    dataset, compared = study.dataset, bench.model.compared
    # The bench never saw rows of no fold, nor, where the design is nested, those of the first outer fold.
    unseen = bench.model.scorer.fold_of[compared.rows] <= 0
    rows, binary = compared.rows[unseen], dataset.task == "binary"
    matrix, outcome = bench.encoding.matrix(dataset.labelled.features, rows), dataset.outcome[rows]
    bootstrap = Bootstrap(dataset.units[rows], study.config.seed, outcome, compared.weights[unseen])
    few, every = (
        scored(dataset.task, bootstrap, outcome, np.mean([model.predict(matrix) for model in entry.models], axis=0))
        for entry in (small, bench.whole)
    )
    scores = {"score": few, "whole_score": every, "loss": every - few if binary else few - every}
    return {
        f"smallest.{name}": each.fact(Unit.SCORE if binary else dataset.target_unit) for name, each in scores.items()
    }
