"""The fewest columns that predict as well as all of them: chosen on training rows, then judged once on held-out rows."""

from __future__ import annotations

import numpy as np

from reportgen.analysis.evidence.thorough.bench import Bench, scored
from reportgen.analysis.ranges import Bootstrap, Z
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Fact, Unit, table
from reportgen.models.contest import Entry
from reportgen.thresholds.evidence import MEASURABLE_ERRORS


def examine(study: Study, bench: Bench) -> Answer:
    """Columns are tried for removal from the smallest SHAP share up, so one of two twins always stays."""
    study.progress("Looking for the smallest set of columns")
    names = bench.encoding.columns
    order = [names.index(str(row["column"].value)) for row in study.tables["importance.columns"]]
    dropped: list[int] = []
    for column in reversed(order):
        if len(dropped) < len(names) - 1:
            rise = bench.rise_in_loss(bench.without([*dropped, column]))
            dropped += [column] * bool(rise.value <= MEASURABLE_ERRORS * (rise.high - rise.value) / Z)
    kept = [{"column": names[at]} for at in order if at not in dropped]
    facts = {"smallest.count": Fact(len(kept), Unit.COUNT), **_tested(study, bench, bench.without(dropped))}
    return Answer(facts, {"smallest.columns": table(kept, column=Unit.COLUMN)})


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
