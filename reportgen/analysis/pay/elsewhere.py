"""Whether gaps remain between departments, places and the other protected groups."""

from __future__ import annotations

from itertools import combinations
from typing import Any

import numpy as np

from reportgen.analysis.pay.groups import ADJUSTED_GAP, RAW_GAP, Pair, name_of
from reportgen.analysis.pay.staff import Staff
from reportgen.analysis.regression import Regression, regress
from reportgen.analysis.terms import Factor, factor
from reportgen.findings import Basis, Fact, Table, Unit, table
from reportgen.thresholds.pay import MOST_PAIRED_LEVELS

_CHECKED_TRAITS = ("sex", "race", "religion", "nationality")


def other_gaps(staff: Staff, fit: Regression, units: list[Factor], group: Factor | None) -> Table:
    """Each column's best-supported gap, protected traits first."""
    fitted = {term.column: term for term in fit.design.terms if isinstance(term, Factor)}
    names = [name for name, trait in staff.dataset.traits.items() if trait in _CHECKED_TRAITS]
    traits = [fitted.get(name) or factor(staff.column(name)) for name in names if not group or name != group.column]
    traits = [trait for trait in traits if len(trait.shown) > 1]
    added = [trait for trait in traits if trait.column not in fitted]
    with_traits = regress([*fit.design.terms, *added], fit.outcome) if added else fit
    records = [_widest(staff, with_traits, trait) for trait in traits]
    records += [_widest(staff, fit, unit) for unit in units if unit in fit.design.places and unit not in traits]
    return table(
        sorted(filter(None, records), key=lambda record: (not record["protected"], -record["gap_low"])),
        column=Unit.COLUMN,
        protected=Unit.FLAG,
        lower=Unit.LABEL,
        upper=Unit.LABEL,
        rule=Unit.RULE,
        sex=Unit.KEY,
        raw=RAW_GAP,
        gap=ADJUSTED_GAP,
        people=Unit.COUNT,
        cost=Fact(None, Unit.MONEY, Basis.ESTIMATED),
    )


def _widest(staff: Staff, fit: Regression, column: Factor) -> dict[str, Any] | None:
    coefficients = fit.coefficients[fit.design.places[column]]
    rising = sorted(column.shown[:MOST_PAIRED_LEVELS], key=lambda level: coefficients[level])
    ends = list(combinations(rising, 2))
    pairs = [Pair(column, lower, upper, len(ends)) for lower, upper in ends]
    if not (gaps := {pair: gap for pair in pairs if (gap := pair.adjusted_gap(fit))}):
        return None
    pair = max(gaps, key=lambda pair: gaps[pair].low)
    gap = gaps[pair]
    payroll = np.dot(staff.pay * staff.working_time, pair.sides[0])
    return {
        "column": column.column,
        "protected": column.column in staff.dataset.traits,
        "lower": column.levels[pair.level],
        "upper": column.levels[pair.reference],
        "people": column.counts[pair.level],
        "cost": float(f"{payroll * gap.value / (1 - gap.value):.2g}") if gap.low > 0 else None,
        "rows": pair.rows,
        **name_of(staff, column, pair.level),
        **pair.raw_gap(staff.pay).cells("raw"),
        **gap.cells("gap"),
    }
