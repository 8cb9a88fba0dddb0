"""How far each column of numbers, or of two values, is a straight-line mix of the others."""

from __future__ import annotations

import numpy as np
from statsmodels.stats.outliers_influence import variance_inflation_factor

from reportgen.analysis.evidence.thorough.bench import Bench
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Fact, Unit, table
from reportgen.thresholds.evidence import HIGH_VIF, LARGEST_VIF


def examine(study: Study, bench: Bench) -> Answer:
    """A blank takes its column's median."""
    columns = {}
    for at, (name, values) in enumerate(zip(bench.encoding.columns, bench.folds.rows.matrix.T, strict=True)):
        filled = values[~np.isnan(values)]
        if len(bench.encoding.levels.get(at, ())) <= 2 and len(filled) and np.ptp(filled):
            whole = np.where(np.isnan(values), np.median(filled), values)
            columns[name] = (whole - whole.mean()) / whole.std()
    if len(columns) < 2:
        return Answer()
    design = np.column_stack([*columns.values(), np.ones(len(bench.units))])
    factors = {name: min(variance_inflation_factor(design, at), LARGEST_VIF) for at, name in enumerate(columns)}
    records = [
        {"column": name, "vif": factors[name], "capped": factors[name] == LARGEST_VIF, "rows": len(design)}
        for name in sorted(factors, key=lambda name: -factors[name])
    ]
    facts = {
        "collinearity.limit": Fact(HIGH_VIF, Unit.NUMBER),
        "collinearity.count": Fact(sum(factor >= HIGH_VIF for factor in factors.values()), Unit.COUNT),
    }
    return Answer(facts, {"collinearity.columns": table(records, column=Unit.COLUMN, vif=Unit.RATIO, capped=Unit.FLAG)})
