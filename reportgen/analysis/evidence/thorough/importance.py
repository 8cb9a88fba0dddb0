"""Five views of each column's importance, and why they differ where they do."""

from __future__ import annotations

import numpy as np

from reportgen.analysis.evidence.thorough.bench import Bench
from reportgen.analysis.evidence.thorough.boruta import boruta, impurity
from reportgen.analysis.overlap import overlapping
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Basis, Fact, Unit, table
from reportgen.models.boosted import Grown
from reportgen.thresholds.evidence import INFLATED_IMPURITY, MANY_VALUES, SHAP_ROWS_PER_FOLD

_DECISIONS = ("confirmed", "tentative", "rejected")
_AGREEMENTS = ("matters", "idle")


def examine(study: Study, bench: Bench) -> Answer:
    names, matrix = bench.encoding.columns, bench.folds.rows.matrix
    study.progress(f"Leaving out each of {len(names)} columns in turn")
    left_out = [bench.rise_in_loss(bench.without([at])) for at in range(len(names))]
    study.progress("Testing the columns against shuffled copies (Boruta)")
    decisions = boruta(bench, study.config.seed)
    shuffled = {each.column: max(each.rise, 0) for each in bench.model.importance}
    shares = {
        "impurity": _shares(np.sum([impurity(model, len(names)) for model in bench.whole.models], axis=0)),
        "permutation": np.array([shuffled.get(name, np.nan) for name in names]) / (sum(shuffled.values()) or 1),
        "shap": _shares(contributions(bench)),
        "left_out": _shares(np.array([max(rise.value, 0) for rise in left_out])),
    }
    drivers = {row["column"].value for row in study.tables.get("drivers.ranked", ())}
    twins = overlapping(bench.encoding.frame(matrix), names)
    records = []
    for at in np.argsort(-shares["shap"], kind="stable"):
        name = names[at]
        inflated = shares["impurity"][at] >= INFLATED_IMPURITY and len(np.unique(matrix[:, at])) >= MANY_VALUES
        reading = _reading(name in drivers, left_out[at].low > 0, decisions[at], name in twins, inflated)
        words = {"column": name, "boruta": decisions[at], "reading": reading}
        records.append(words | {method: own[at] for method, own in shares.items()})
    facts = {f"importance.{decision}": Fact(decisions.count(decision), Unit.COUNT) for decision in _DECISIONS}
    facts["importance.agreed"] = Fact(sum(each["reading"] == "matters" for each in records), Unit.COUNT)
    facts["importance.disputed"] = Fact(sum(each["reading"] not in _AGREEMENTS for each in records), Unit.COUNT)
    estimated = dict.fromkeys(shares, Fact(None, Unit.SHARE, Basis.ESTIMATED, digits=0))
    found = table(records, column=Unit.COLUMN, boruta=Unit.KEY, reading=Unit.KEY, **estimated)
    return Answer(facts, {"importance.columns": found})


def contributions(bench: Bench) -> np.ndarray:
    """Each column's mean absolute SHAP value, from each fold's model on rows that it was not trained on."""
    total = np.zeros(len(bench.encoding.columns))
    for model, fold in zip(bench.whole.models, bench.folds.folds, strict=True):
        if isinstance(model, Grown):
            rows = np.random.default_rng(fold.seed).permutation(fold.validation.matrix)[:SHAP_ROWS_PER_FOLD]
            values = np.asarray(model.booster.predict(rows[:, model.columns], pred_contrib=True, num_threads=1))
            total[model.columns] += model.spread * np.abs(values[:, :-1]).mean(axis=0)
    return total / len(bench.folds.folds)


def _shares(values: np.ndarray) -> np.ndarray:
    return np.asarray(values / (values.sum() or 1))


def _reading(relied_on: bool, missed: bool, decision: str, has_twin: bool, inflated: bool) -> str:
    """From the three methods that test: shuffling, leaving out and Boruta. Impurity and SHAP credit noise too."""
    confirmed = decision == "confirmed"
    if relied_on and missed and confirmed:
        return "matters"
    if not (relied_on or missed or confirmed):
        return "inflated" if inflated else "idle"
    if has_twin and not missed:
        return "twin"
    if confirmed and not missed:
        return "covered"
    return "faint"
