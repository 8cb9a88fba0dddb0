"""Who is compared with whom, and the gap between them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from reportgen.analysis.pay import roles
from reportgen.analysis.pay.staff import Staff, named_column
from reportgen.analysis.ranges import Estimate, Z
from reportgen.analysis.regression import Contrast, Regression
from reportgen.analysis.terms import Factor
from reportgen.config.pay import Pay
from reportgen.data.names import matches
from reportgen.errors import InputError, nearest
from reportgen.findings import Basis, Fact, Unit
from reportgen.rules import Rule
from reportgen.thresholds import SMALLEST_CELL
from reportgen.thresholds.pay import GAP_DIGITS

RAW_GAP = Fact(None, Unit.SHARE, digits=GAP_DIGITS)
ADJUSTED_GAP = Fact(None, Unit.SHARE, Basis.ESTIMATED, digits=GAP_DIGITS)
NAME = {"rule": Unit.RULE, "sex": Unit.KEY, "label": Unit.LABEL}
"""The cells that `name_of` fills."""


@dataclass(frozen=True)
class Pair:
    """Two levels of one column. Every gap is positive where `level` earns less than `reference`."""

    group: Factor
    level: int
    reference: int
    comparisons: int = 1
    """How many pairs this one was picked from."""

    @property
    def sides(self) -> tuple[np.ndarray, np.ndarray]:
        return self.group.codes == self.level, self.group.codes == self.reference

    @property
    def rows(self) -> int:
        return int(self.group.counts[[self.level, self.reference]].sum())

    def contrast(self, fit: Regression) -> Contrast | None:
        """None where people are matched on nothing, since that is no comparison of like with like."""
        return fit.contrast(self.group, self.level, self.reference) if len(fit.design.terms) > 1 else None

    def adjusted_gap(self, fit: Regression) -> Estimate | None:
        """Kennedy's estimate, which removes the bias that taking the exponential adds."""
        if (contrast := self.contrast(fit)) is None:
            return None
        reach = contrast.reach(self.comparisons)
        # Rounded, so that where a pay scale fits exactly the arithmetic's own noise is not taken for a gap.
        value, low, high = -np.expm1(contrast.value + np.array([-(contrast.error**2) / 2, reach, -reach])).round(9) + 0
        return Estimate(value, min(low, value), max(high, value), fit.design.rows)

    def raw_gap(self, pay: np.ndarray) -> Estimate:
        """The gap in mean pay, with the delta method's range for a ratio."""
        own, other = (pay[side] for side in self.sides)
        error = np.sqrt(sum(side.var(ddof=1) / len(side) / side.mean() ** 2 for side in (own, other)))
        value, low, high = 1 - own.mean() / other.mean() * np.exp(np.array([0, Z, -Z]) * error)
        return Estimate(value, low, high, self.rows)


def group_of(staff: Staff, settings: Pay) -> Factor | None:
    if settings.group:
        return staff.labels(named_column(staff.dataset, settings.group, "pay.group"))
    column = next((name for name, trait in staff.dataset.traits.items() if trait == "sex"), None)
    if column is None and settings.reference:
        raise InputError("pay.reference: the data has no gender column, so set pay.group to the column to compare.")
    return staff.labels(column) if column else None


def sexes_of(staff: Staff, group: Factor) -> dict[int, str]:
    return roles.sexes(group.column, group.levels) if staff.dataset.traits.get(group.column) == "sex" else {}


def name_of(staff: Staff, group: Factor, level: int) -> dict[str, Any]:
    """The cells from which a template names a level: "women", "Finance staff" or "employees aged under 30"."""
    return {
        "rule": Rule((group.conditions[level],)),
        "sex": sexes_of(staff, group).get(level, "other"),
        "label": group.levels[level] if group.speaks_for_itself(level) else None,
    }


def reference_of(staff: Staff, group: Factor, typed: str | None) -> int:
    if typed is None:
        men = [level for level, sex in sexes_of(staff, group).items() if sex == "men" and level in group.shown]
        return (men or group.shown)[0]
    names = [level for level in group.levels if level is not None]
    # A column of 0 and 1, or true and false, is read as no and yes.
    spelt = (
        {"0": "no", "false": "no", "1": "yes", "true": "yes"}.get(typed.casefold(), typed) if group.is_flag else typed
    )
    if not (found := matches(spelt, names)):
        raise InputError(f"pay.reference: '{group.column}' has no value '{typed}'. {nearest(typed, names)}")
    if (level := group.levels.index(found[0])) not in group.shown:
        raise InputError(f"pay.reference: fewer than {SMALLEST_CELL} people are '{typed}'. Choose a larger group.")
    return level


def pairs_of(staff: Staff, group: Factor, reference: int) -> list[Pair]:
    """Each level against the reference. Women against men is asked in advance, so its range is not widened."""
    sexes, levels = sexes_of(staff, group), [level for level in group.shown if level != reference]
    return [Pair(group, at, reference, 1 if {at, reference} == set(sexes) else len(levels)) for at in levels]


def verdict_on(gap: Estimate | None, tolerance: float) -> str:
    if gap is None:
        return "unclear"
    if -tolerance <= gap.low and gap.high <= tolerance:
        return "no_gap"
    return "gap" if gap.low > 0 or gap.high < 0 else "unclear"


def headline(pairs: list[Pair], fit: Regression, tolerance: float) -> Pair:
    """A clear gap first; then the pair asked in advance; then what is least settled, and the lower paid."""

    def urgency(pair: Pair) -> tuple[bool, bool, bool, bool, bool, float]:
        gap = pair.adjusted_gap(fit)
        verdict = verdict_on(gap, tolerance)
        clear, planned = verdict == "gap", pair.comparisons == 1
        if gap is None:
            return clear, planned, False, True, False, pair.rows
        return clear, planned, True, verdict == "unclear", gap.low > 0, max(gap.low, -gap.high)

    return max(pairs, key=urgency)
