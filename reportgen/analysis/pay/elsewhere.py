"""Whether gaps remain between departments, places and the other protected groups."""

from __future__ import annotations

from itertools import combinations
from typing import Any

import numpy as np

from reportgen.analysis.pay.groups import ADJUSTED_GAP, RAW_GAP, Pair
from reportgen.analysis.pay.staff import Controls, Staff
from reportgen.analysis.regression import Regression, regress
from reportgen.analysis.study import Answer
from reportgen.analysis.terms import Factor, factor
from reportgen.findings import Basis, Fact, Unit, table
from reportgen.thresholds.pay import GAP_DIGITS, MOST_PAIRED_LEVELS

_CHECKED_TRAITS = ("sex", "race", "religion", "nationality")


def other_gaps(staff: Staff, fit: Regression, controls: Controls, group: Factor | None) -> Answer:
    """Each column's best-supported gap. Clear gaps come first, and among them those by a protected trait."""
    records = _widest_of_each(staff, fit, controls.units, group) if controls.terms else []
    records.sort(key=lambda record: (record["gap_low"] <= 0, not record["protected"], -record["gap_low"]))
    clear = [record for record in records if record["gap_low"] > 0]
    kind = "none" if not clear else "protected" if clear[0]["protected"] else "unit"
    rows = table(
        records,
        column=Unit.COLUMN,
        protected=Unit.FLAG,
        lower=Unit.LABEL,
        upper=Unit.LABEL,
        plain=Unit.FLAG,
        raw=RAW_GAP,
        gap=ADJUSTED_GAP,
        people=Unit.COUNT,
        cost=Fact(None, Unit.MONEY, Basis.ESTIMATED),
    )
    return Answer({"pay.other_gap": Fact(kind, Unit.KEY)}, {"pay.elsewhere": rows})


def _widest_of_each(staff: Staff, fit: Regression, units: list[Factor], group: Factor | None) -> list[dict[str, Any]]:
    fitted = {term.column: term for term in fit.design.terms if isinstance(term, Factor)}
    names = [name for name, trait in staff.dataset.traits.items() if trait in _CHECKED_TRAITS]
    traits = [fitted.get(name) or factor(staff.column(name)) for name in names if not group or name != group.column]
    traits = [trait for trait in traits if len(trait.shown) > 1]
    added = [trait for trait in traits if trait.column not in fitted]
    with_traits = regress([*fit.design.terms, *added], fit.outcome) if added else fit
    records = [_widest(staff, with_traits, trait) for trait in traits]
    records += [_widest(staff, fit, unit) for unit in units if unit in fit.design.places and unit not in traits]
    return [record for record in records if record]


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
        "plain": column.speaks_for_itself(pair.level) and column.speaks_for_itself(pair.reference),
        # Exact, it would turn one level's known average into the other's, and so give away anybody in neither.
        "raw": round(pair.raw_gap(staff.pay).value, GAP_DIGITS + 2),
        **gap.cells("gap"),
    }
