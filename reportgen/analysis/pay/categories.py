"""Where the two sides sit: in equal pay bands, and in categories of worker."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from reportgen.analysis.pay import roles
from reportgen.analysis.pay.groups import RAW_GAP, Pair
from reportgen.analysis.pay.staff import Controls, Staff, named_column
from reportgen.analysis.privacy import showable
from reportgen.analysis.study import Answer
from reportgen.analysis.terms import Factor
from reportgen.config.pay import Pay
from reportgen.findings import RARE, Fact, Unit, table
from reportgen.rules import Rule
from reportgen.thresholds.pay import CATEGORY_COVERAGE, CATEGORY_TRIGGER, GAP_DIGITS, PAY_BANDS


@dataclass(frozen=True)
class Categories:
    """A division of the staff: by each combination of some columns' levels that somebody has, or into pay bands."""

    staff: Staff
    columns: list[Factor]
    codes: np.ndarray
    names: list[dict[str, Any]]
    """The cells from which a template names each category. Empty for one that has no name, such as the blanks."""

    @classmethod
    def of(cls, staff: Staff, columns: list[Factor]) -> Categories:
        codes = np.zeros(len(staff.pay), np.intp)
        for column in columns:
            codes = pd.factorize(codes * column.width + column.codes, sort=True)[0]
        member = np.empty(codes.max() + 1, np.intp)
        member[codes] = np.arange(len(codes))
        return cls(staff, columns, codes, [_name(columns, row) for row in member.tolist()])

    @classmethod
    def bands(cls, staff: Staff, seed: int) -> Categories:
        """Lowest paid first. Equal pay is ordered by lot, so that a file sorted by gender does not tilt a band."""
        shuffled = np.random.default_rng(seed).permutation(len(staff.pay))
        codes = np.empty(len(shuffled), np.intp)
        codes[shuffled[np.argsort(staff.pay[shuffled])]] = np.arange(len(codes)) * PAY_BANDS // len(codes)
        return cls(staff, [], codes, [{"band": f"band_{at + 1}"} for at in range(PAY_BANDS)])

    def totals(self, *sides: np.ndarray, of: np.ndarray | None = None) -> np.ndarray:
        """Categories × sides: the number of people, or their sum of `of`."""
        sums = [np.bincount(self.codes[side], None if of is None else of[side], len(self.names)) for side in sides]
        return np.column_stack(sums)


def _name(columns: list[Factor], row: int) -> dict[str, Any]:
    """The rule that one member meets and, where its labels speak for themselves, those labels."""
    labels = [column.levels[column.codes[row]] or RARE for column in columns]
    if not labels or RARE in labels:
        return {}
    rule = Rule(tuple(column.conditions[column.codes[row]] for column in columns))
    plain = all(column.speaks_for_itself(column.codes[row]) for column in columns)
    return {"rule": rule, "label": ", ".join(labels) if plain else None}


def categories_of(staff: Staff, settings: Pay, controls: Controls, pair: Pair) -> Categories:
    if settings.category:
        names = [named_column(staff.dataset, name, "pay.category") for name in settings.category]
        return Categories.of(staff, [staff.labels(name) for name in dict.fromkeys(names)])
    department = next((term for term in controls.units if roles.is_department(term.column)), None)
    columns = [term for term in (controls.level, department) if term]
    finest = Categories.of(staff, columns)
    counts = finest.totals(*pair.sides)
    enough = counts[showable(counts)].sum() >= CATEGORY_COVERAGE * pair.rows
    return finest if enough else Categories.of(staff, columns[:1])


def category_gaps(categories: Categories, pair: Pair) -> Answer:
    counts, pay = categories.totals(*pair.sides), categories.totals(*pair.sides, of=categories.staff.pay)
    names = categories.names
    named = np.array([bool(name) for name in names])
    records = [
        names[at]
        | _gap(*(pay[at] / counts[at]))
        | {"own": counts[at, 0], "other": counts[at, 1], "rows": counts[at].sum()}
        for at in np.flatnonzero(showable(counts, named))
    ]
    records.sort(key=lambda record: -abs(record["gap"]))
    flagged = [record for record in records if record["flagged"]]
    facts = {
        "pay.category.trigger": Fact(CATEGORY_TRIGGER, Unit.SHARE),
        "pay.category.shown": Fact(len(records), Unit.COUNT),
        "pay.category.hidden": Fact(int(np.count_nonzero(counts.any(axis=1) & named)) - len(records), Unit.COUNT),
        "pay.category.flagged": Fact(len(flagged), Unit.COUNT),
        "pay.category.against": Fact(sum(record["gap"] > 0 for record in flagged), Unit.COUNT),
        "pay.category.people": Fact(sum(record["rows"] for record in flagged), Unit.COUNT),
    }
    sizes = dict.fromkeys(("own", "other", "rows"), Unit.COUNT)
    tables = {
        "pay.categories": table(records, rule=Unit.RULE, label=Unit.LABEL, gap=RAW_GAP, flagged=Unit.FLAG, **sizes),
        "pay.category.columns": table(({"column": term.column} for term in categories.columns), column=Unit.COLUMN),
    }
    return Answer(facts, tables)


def _gap(own: float, other: float) -> dict[str, Any]:
    """Kept only as exact as it is shown, since exact gaps and totals would solve for somebody's pay."""
    exact, digits = round(1 - own / other, 12), GAP_DIGITS + 2
    flagged = abs(exact) >= CATEGORY_TRIGGER
    limit = np.inf if flagged else CATEGORY_TRIGGER - 10.0**-digits
    return {"gap": round(float(np.clip(exact, -limit, limit)), digits), "flagged": flagged}


def pay_bands(bands: Categories, pair: Pair) -> Answer:
    """The group's share of each band. The bands' limits are somebody's pay, and are not given."""
    counts = bands.totals(*pair.sides)
    records = [
        name | {"rows": size} | ({"share": own / size, "own": own} if shown else {})
        for name, size, own, shown in zip(
            bands.names, np.bincount(bands.codes), counts[:, 0], showable(counts), strict=True
        )
    ]
    columns = {"band": Unit.KEY, "share": Unit.SHARE, "own": Unit.COUNT, "rows": Unit.COUNT}
    return Answer(tables={"pay.bands": table(records, **columns)})
