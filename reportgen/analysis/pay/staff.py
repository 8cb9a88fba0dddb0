"""The people whose pay is compared, and the columns that make them comparable."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from reportgen.analysis.effects import current_rows
from reportgen.analysis.pay import roles
from reportgen.analysis.regression import regress
from reportgen.analysis.terms import Factor, Slope, Term, affordable, banded, factor, terms_of
from reportgen.config.pay import Pay
from reportgen.data.dataset import Dataset
from reportgen.errors import InputError
from reportgen.findings import Table, Unit, table
from reportgen.thresholds import MIN_ROWS
from reportgen.thresholds.pay import FTE_COVERAGE, MOST_GRADES, NUMBER_BANDS, PRO_RATA_SLOPE


@dataclass(frozen=True)
class Staff:
    """One row for each person who is paid."""

    dataset: Dataset
    rows: np.ndarray
    """A mask over the labelled rows."""
    pay: np.ndarray
    """For full time."""
    working_time: np.ndarray
    """As a share of full time."""
    fte: str | None
    """The column that gives the working time."""
    unpaid: int
    """People left out because their pay or working time is not above zero."""

    @cached_property
    def log_pay(self) -> np.ndarray:
        return np.log(self.pay)

    def column(self, name: str) -> pd.Series:
        return self.dataset.labelled.column(name)[self.rows]

    def labels(self, name: str) -> Factor:
        """A column as groups of people. A number with many values, such as age, is cut into bands."""
        values = self.column(name)
        return factor(values) if _is_labels(values) else banded(values, NUMBER_BANDS)


@dataclass(frozen=True)
class Controls:
    terms: list[Term]
    level: Factor | None
    """The job level, where it is among the terms."""
    left_out: dict[str, str]
    """Column to the reason that it is no control."""

    @property
    def factors(self) -> list[Factor]:
        return [term for term in self.terms if isinstance(term, Factor) and len(term.shown) > 1]

    @property
    def units(self) -> list[Factor]:
        """Departments and places."""
        return [term for term in self.factors if roles.is_department(term.column) or roles.is_place(term.column)]

    def finer_than(self, coarse: list[Factor]) -> list[Factor]:
        """The terms that split one of these further, as job titles split job levels, and so hide its effect."""
        return [fine for fine in self.factors if any(fine.width > c.width and fine.determines(c) for c in coarse)]

    def tables(self) -> dict[str, Table]:
        used = ({"column": name} for name in dict.fromkeys(term.column for term in self.terms))
        left_out = ({"column": name, "reason": reason} for name, reason in self.left_out.items())
        return {
            "pay.controls": table(used, column=Unit.COLUMN),
            "pay.left_out": table(left_out, column=Unit.COLUMN, reason=Unit.KEY),
        }


def named_column(dataset: Dataset, name: str, setting: str) -> str:
    found = dataset.find(name, setting)
    if found not in dataset.labelled.features and found not in dataset.labelled.context:
        raise InputError(f"{setting}: '{found}' is the pay or the id itself. Name another column.")
    return found


def staff_of(dataset: Dataset, settings: Pay) -> Staff:
    current, periods = current_rows(dataset), dataset.labelled.periods
    if periods is not None:
        current = current & (periods == periods.max()).to_numpy()
    fte = named_column(dataset, settings.fte, "pay.fte") if settings.fte else _pro_rata_column(dataset, current)
    time = _working_time(dataset, fte) if fte else np.ones(len(current))
    rows = current & (dataset.outcome > 0) & (time > 0)
    if rows.sum() < MIN_ROWS:
        needs = f"'{dataset.target}' and '{fte}'" if fte else f"'{dataset.target}'"
        raise InputError(
            f"Only {rows.sum():,} people have {needs} above zero in their latest row, and comparing pay needs "
            f"{MIN_ROWS}. Check the column, or use --case numeric if it is not pay."
        )
    return Staff(dataset, rows, dataset.outcome[rows] / time[rows], time[rows], fte, int((current & ~rows).sum()))


def _pro_rata_column(dataset: Dataset, current: np.ndarray) -> str | None:
    """A column of FTE or hours with which pay rises in proportion. Pay that is already for full time does not."""
    for name in filter(roles.is_working_time, dataset.columns.used):
        values = dataset.labelled.column(name)
        if isinstance(values.dtype, pd.CategoricalDtype):
            continue
        rows = current & (dataset.outcome > 0) & (values > 0).to_numpy()
        if rows.sum() < max(MIN_ROWS, FTE_COVERAGE * current.sum()):
            continue
        time = np.log(values.to_numpy(float)[rows])
        if time.min() < time.max():
            slope = Slope(name, time, time.mean(), time.std())
            found = regress([slope], np.log(dataset.outcome[rows])).contrast(slope)
            if found and found.value - found.reach() > PRO_RATA_SLOPE:
                return name
    return None


def _working_time(dataset: Dataset, name: str) -> np.ndarray:
    values = dataset.labelled.column(name)
    if isinstance(values.dtype, pd.CategoricalDtype) or not (values > 0).any():
        raise InputError(f"pay.fte: '{name}' must hold numbers above zero, such as 0.8 or 32 hours.")
    # Hours and percentages have no fixed full time, so the commonest value in the upper half stands for it.
    middle = values[values > 0].median()
    full_time = 1 if middle <= 1 else values[values >= middle].mode().iloc[0]
    return values.to_numpy(float) / full_time


def controls_of(staff: Staff, settings: Pay, group: Factor | None) -> Controls:
    dataset = staff.dataset
    names = [named_column(dataset, name, "pay.controls") for name in settings.controls] or list(dataset.columns.used)
    left_out = {} if settings.controls else _unfit_by_default(staff)
    level = named_column(dataset, settings.level, "pay.level") if settings.level else roles.job_level(names)
    if level and (level in names or not settings.controls):
        left_out.pop(level, None)
        names.insert(0, level)
    terms: list[Term] = []
    for name in dict.fromkeys(names):
        if name in left_out or (group and name == group.column):
            continue
        values = staff.column(name)
        own: list[Term] = [factor(values)] if name == level and _is_labels(values) else terms_of(values)
        if group and not settings.controls and any(_restates(term, group) for term in own):
            left_out[name] = "restates_group"
        else:
            terms += own
    left_out = {name: reason for name, reason in left_out.items() if not group or name != group.column}
    kept = affordable(terms, staff.log_pay)
    left_out |= {term.column: "too_many" for term in terms if all(term.column != other.column for other in kept)}
    ladder = next((term for term in kept if term.column == level and isinstance(term, Factor) and term.shown), None)
    return Controls(kept, ladder, left_out)


def _unfit_by_default(staff: Staff) -> dict[str, str]:
    dataset = staff.dataset
    reasons = {name: "part_of_pay" for name in dataset.columns.used if roles.is_part_of_pay(name)}
    reasons |= {name: "too_many" for name, reason in dataset.columns.set_aside.items() if reason == "many_levels"}
    reasons |= dict.fromkeys(dataset.traits, "protected")
    return reasons | ({staff.fte: "working_time"} if staff.fte else {})


def _restates(term: Term, group: Factor) -> bool:
    """Cities where regions are compared. Jobs that only one group holds stay in, and leave no adjusted gap."""
    return isinstance(term, Factor) and roles.same_kind(term.column, group.column) and term.determines(group)


def _is_labels(values: pd.Series) -> bool:
    return isinstance(values.dtype, pd.CategoricalDtype) or values.nunique() <= MOST_GRADES
