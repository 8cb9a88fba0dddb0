"""Five views of each column's importance, and why they differ where they do."""

from __future__ import annotations

import numpy as np

from reportgen.analysis.evidence.thorough.attribution import impurity, shap
from reportgen.analysis.evidence.thorough.bench import Bench
from reportgen.analysis.evidence.thorough.boruta import boruta
from reportgen.analysis.overlap import overlapping
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Basis, Fact, Unit, table
from reportgen.thresholds.evidence import INFLATED_IMPURITY, MANY_VALUES

_DECISIONS = ("confirmed", "tentative", "rejected")
_AGREEMENTS = ("matters", "idle")


def examine(study: Study, bench: Bench) -> Answer:
    names, matrix = bench.encoding.columns, bench.folds.rows.matrix
    study.progress(f"Leaving out each of {len(names)} columns in turn")
    left_out = [bench.rise_in_loss(bench.without([at]), bench.whole) for at in range(len(names))]
    study.progress("Testing the columns against shuffled copies (Boruta)")
    decisions = boruta(bench, study.config.seed)
    shares = _by_method(bench, np.array([rise.value for rise in left_out]))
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


def _by_method(bench: Bench, left_out: np.ndarray) -> dict[str, np.ndarray]:
    """Each column's share of the total. In a wide table, a column that was never shuffled has none."""
    shuffled = {each.column: each.rise for each in bench.model.importance}
    credit = {
        "impurity": np.sum(list(map(impurity, bench.whole.models, bench.folds.folds)), axis=0),
        "permutation": np.array([shuffled.get(name, np.nan) for name in bench.encoding.columns]).clip(0),
        "shap": np.sum(list(map(shap, bench.whole.models, bench.folds.folds)), axis=0),
        "left_out": left_out.clip(0),
    }
    return {method: values / (np.nansum(values) or 1) for method, values in credit.items()}


def _reading(relied_on: bool, missed: bool, decision: str, has_twin: bool, inflated: bool) -> str:
    """From the three methods that test: shuffling, leaving out and Boruta. Impurity and SHAP credit noise too."""
    confirmed = decision == "confirmed"
    if relied_on and missed:
        return "matters" if confirmed else "unconfirmed"
    if not (relied_on or missed or confirmed):
        return "inflated" if inflated else "idle"
    if has_twin and not missed:
        return "twin"
    if confirmed and not missed:
        return "covered"
    return "faint"
