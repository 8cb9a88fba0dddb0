"""The ROC and precision-recall curves, and the bounds of the gains chart, on held-out rows."""

from __future__ import annotations

import numpy as np
from sklearn.metrics import precision_recall_curve, roc_curve

from reportgen.analysis.evidence.scored import Scored
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Fact, Table, Unit, table
from reportgen.thresholds.evidence import CURVE_STEPS


def analyse(study: Study) -> Answer:
    model = study.comparison
    if model is None or study.dataset.task != "binary":
        return Answer()
    test = Scored.held_out(study, model)
    rate = test.share(test.outcome)
    corners = [{"share": share, "perfect": min(1, share / rate)} for share in (0, rate, 1)]
    recalls = _precision_recall(test)
    facts = {
        "curves.middle_recall": recalls[CURVE_STEPS // 2 - 1]["recall"],
        "curves.middle_precision": recalls[CURVE_STEPS // 2 - 1]["precision"],
        "curves.random_precision": Fact(rate, Unit.SHARE, rows=len(test.rows)),
    }
    tables = {
        "curves.roc": _roc(test, {"chosen": test.predicted, "simplest": model.candidates[1].predicted}),
        "curves.precision_recall": recalls,
        "curves.corners": table(corners, share=Unit.SHARE, perfect=Unit.SHARE),
    }
    return Answer(facts, tables)


def _roc(test: Scored, predictions: dict[str, np.ndarray]) -> Table:
    # The steps are finer on the left, where the curve bends and where a list is cut.
    alarms = np.linspace(0, 1, CURVE_STEPS + 1) ** 2
    records = [{"false_alarms": alarm, "rows": len(test.rows)} for alarm in alarms]
    for name, predicted in predictions.items():
        false, true, _ = roc_curve(test.outcome, predicted, sample_weight=test.weights)
        for record, found in zip(records, np.interp(alarms, false, true), strict=True):
            record[name] = found
    return table(records, **dict.fromkeys(("false_alarms", *predictions), Unit.SHARE))


def _precision_recall(test: Scored) -> Table:
    """The precision of the shortest list that reaches each recall."""
    precision, recall, _ = precision_recall_curve(test.outcome, test.predicted, sample_weight=test.weights)
    wanted = np.arange(1, CURVE_STEPS + 1) / CURVE_STEPS
    reached = precision[::-1][np.searchsorted(recall[::-1], wanted - 1e-9)]
    records = [
        {"recall": at, "precision": own, "rows": len(test.rows)} for at, own in zip(wanted, reached, strict=True)
    ]
    return table(records, recall=Unit.SHARE, precision=Unit.SHARE)
