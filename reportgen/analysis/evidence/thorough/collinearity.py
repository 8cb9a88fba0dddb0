"""How far each column is a straight-line mix of the others."""

from __future__ import annotations

import numpy as np
from statsmodels.stats.outliers_influence import variance_inflation_factor

from reportgen.analysis.evidence.thorough.bench import Bench
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Fact, Unit, table
from reportgen.thresholds.evidence import HIGH_VIF, LARGEST_VIF, VIF_LEVELS


def examine(study: Study, bench: Bench) -> Answer:
    """A column of levels takes the largest factor of any of its indicators."""
    terms = [
        (name, (term - term.mean()) / term.std())
        for at, name in enumerate(bench.encoding.columns)
        for term in _terms(bench.folds.rows.matrix[:, at], at in bench.encoding.levels)
    ]
    factors = {name: 1.0 for name, _ in terms}
    if len(factors) < 2:
        return Answer()
    design = np.column_stack([*(term for _, term in terms), np.ones(len(bench.units))])
    for at, (name, _) in enumerate(terms):
        factors[name] = min(max(factors[name], variance_inflation_factor(design, at)), LARGEST_VIF)
    records = [
        {"column": name, "vif": factors[name], "capped": factors[name] == LARGEST_VIF, "rows": len(design)}
        for name in sorted(factors, key=lambda name: -factors[name])
    ]
    facts = {
        "collinearity.limit": Fact(HIGH_VIF, Unit.NUMBER),
        "collinearity.count": Fact(sum(factor >= HIGH_VIF for factor in factors.values()), Unit.COUNT),
    }
    return Answer(facts, {"collinearity.columns": table(records, column=Unit.COLUMN, vif=Unit.RATIO, capped=Unit.FLAG)})


def _terms(values: np.ndarray, categorical: bool) -> list[np.ndarray]:
    """A number, with its median for a blank, or indicators of the levels that come after the commonest."""
    filled = values[~np.isnan(values)]
    if not len(filled) or not np.ptp(filled):
        return []
    if not categorical:
        return [np.where(np.isnan(values), np.median(filled), values)]
    levels, counts = np.unique(filled, return_counts=True)
    return [values == level for level in levels[np.argsort(-counts, kind="stable")[1:VIF_LEVELS]]]
