"""Whether other ways of preparing the rows would change the score. Each is learned inside the folds."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from sklearn.experimental import enable_iterative_imputer  # noqa: F401
from sklearn.impute import IterativeImputer
from sklearn.neighbors import LocalOutlierFactor

from reportgen.analysis.evidence.thorough.bench import Bench, scored
from reportgen.analysis.ranges import Bootstrap
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Fact, Unit, table
from reportgen.models import scores
from reportgen.models.fold import Fold, Part
from reportgen.thresholds.evidence import IMPUTATION_ROUNDS, MATERIAL_CHANGE, OUTLIER_SHARE


def examine(study: Study, bench: Bench) -> Answer:
    study.progress("Checking imputation and outliers")
    rows, task = bench.folds.rows, study.dataset.task
    changes = {"outliers": without_outliers}
    if np.isnan(rows.matrix[:, _numbers(bench.folds.folds[0])]).any():
        changes["imputation"] = imputed
    bootstrap = Bootstrap(bench.units, study.config.seed, rows.outcome, rows.weights)
    usual = scored(task, bootstrap, rows.outcome, bench.whole.out_of_fold)
    records = []
    for name, change in changes.items():
        score = scored(task, bootstrap, rows.outcome, bench.changed(change).out_of_fold)
        gain = score - usual if task == "binary" else usual - score
        large = abs(scores.gain(task, score.value, usual.value)) >= MATERIAL_CHANGE[task]
        material = large and not gain.low <= 0 <= gain.high
        cells = score.cells("score") | gain.cells("gain")
        records.append({"change": name, "material": material, "rows": score.rows, **cells})
    unit = Unit.SCORE if task == "binary" else study.dataset.target_unit
    facts = {
        "robustness.score": usual.fact(unit),
        "robustness.outlier_share": Fact(OUTLIER_SHARE, Unit.SHARE, digits=0),
    }
    return Answer(
        facts, {"robustness.changes": table(records, change=Unit.KEY, material=Unit.FLAG, score=unit, gain=unit)}
    )


def without_outliers(fold: Fold) -> Fold:
    """Only training rows are dropped: the odd ones must still be predicted."""
    usual = LocalOutlierFactor(contamination=OUTLIER_SHARE).fit_predict(fold.expanded) == 1
    return replace(fold, training=fold.training.take(usual))


def imputed(fold: Fold) -> Fold:
    """Blank numbers are estimated from the other numbers."""
    columns = _numbers(fold)
    imputer = IterativeImputer(
        max_iter=IMPUTATION_ROUNDS, skip_complete=True, keep_empty_features=True, random_state=fold.seed
    ).fit(fold.training.matrix[:, columns])

    def filled(part: Part) -> Part:
        matrix = part.matrix.copy()
        matrix[:, columns] = imputer.transform(matrix[:, columns])
        return replace(part, matrix=matrix)

    return replace(fold, training=filled(fold.training), validation=filled(fold.validation))


def _numbers(fold: Fold) -> list[int]:
    return [at for at in range(len(fold.encoding.columns)) if at not in fold.encoding.levels]
