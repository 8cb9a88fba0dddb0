"""Raises that close the adjusted gap: who gets them, what they cost and what is left."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pandas as pd

from reportgen.analysis.pay.categories import Categories
from reportgen.analysis.pay.groups import Pair
from reportgen.analysis.pay.staff import Staff
from reportgen.analysis.pay.waterfall import apportioned
from reportgen.analysis.privacy import showable
from reportgen.analysis.ranges import Estimate
from reportgen.analysis.regression import Regression
from reportgen.analysis.study import Answer, Selection
from reportgen.findings import NO, YES, Basis, Fact, Table, Unit, table
from reportgen.thresholds import SMALLEST_CELL
from reportgen.thresholds.pay import COST_ROWS, GAP_DIGITS, LARGEST_SHORTFALL, SMALLEST_RAISE, WHOLE_RAISES_FROM


@dataclass(frozen=True)
class Remedy:
    staff: Staff
    behind: list[Pair]
    """Each level that is raised, with the level that it is raised towards."""
    comparable: np.ndarray
    """The typical pay of somebody like each person in that level, for the person's own working time."""
    raises: np.ndarray
    """In the money actually paid."""
    far_out: np.ndarray
    """Whose pay may be recorded wrongly."""

    @property
    def paid(self) -> np.ndarray:
        return self.staff.pay * self.staff.working_time

    @property
    def log_pay_after(self) -> np.ndarray:
        return self.staff.log_pay + np.log1p(self.raises / self.paid)


def remedy_for(staff: Staff, fit: Regression, pair: Pair, far_out: np.ndarray) -> Remedy:
    """Everyone behind who is paid under their comparable figure makes up the same part of the way to it."""
    behind = _levels_behind(fit, pair)
    group, benchmark = pair.group, behind[0].reference
    coefficients = fit.coefficients[fit.design.places[group]]
    shortfall = coefficients[benchmark] - coefficients[group.codes] - fit.residuals
    # Uncapped, a salary with a digit missing would soak up the gap and make closing it look cheap.
    capped = shortfall - (-fit.residuals - LARGEST_SHORTFALL * fit.scatter).clip(min=0)
    sides = [each.sides[0] for each in behind]
    offers = [_offer(capped, side, SMALLEST_RAISE) for side in sides]
    parts = _parts_that_close(fit, behind, offers)
    # Raises too small to make are dropped, and the others grow to do their work.
    offers = [
        _offer(capped, side, SMALLEST_RAISE / max(part, SMALLEST_RAISE))
        for side, part in zip(sides, parts, strict=True)
    ]
    uplift = sum(part * offer for part, offer in zip(_parts_that_close(fit, behind, offers), offers, strict=True))
    paid = staff.pay * staff.working_time
    digits = 0 if np.median(paid) >= WHOLE_RAISES_FROM else 2
    raises = np.where(uplift > 0, np.round(paid * np.expm1(uplift), digits).clip(min=10.0**-digits), 0)
    return Remedy(staff, behind, np.round(paid * np.exp(shortfall), digits), raises, far_out)


def _levels_behind(fit: Regression, pair: Pair) -> list[Pair]:
    """The lower-paid side of the headline, and every other level that is clearly below its better-paid side."""
    coefficients = fit.coefficients[fit.design.places[pair.group]]
    lower, upper = sorted((pair.level, pair.reference), key=lambda level: coefficients[level])
    others = [
        Pair(pair.group, level, upper, len(pair.group.shown) - 1)
        for level in pair.group.shown
        if level not in (lower, upper)
    ]
    clear = [other for other in others if (gap := other.adjusted_gap(fit)) and gap.low > 0]
    return [Pair(pair.group, lower, upper, pair.comparisons), *clear]


def _offer(shortfall: np.ndarray, side: np.ndarray, at_least: float) -> np.ndarray:
    """The shortfalls that count. A cost shared by too few would give their raises away, so the bar drops for them."""
    bar = min(at_least, np.partition(shortfall[side], -SMALLEST_CELL)[-SMALLEST_CELL])
    return np.where(side & (shortfall >= bar), np.maximum(shortfall, SMALLEST_RAISE), 0)


def _parts_that_close(fit: Regression, behind: list[Pair], offers: list[np.ndarray]) -> np.ndarray:
    """Coefficients are linear in log pay, so the part of each level's shortfalls that zeroes its gap can be solved."""
    weights = np.array([fit.design.weights(pair.group, pair.level, pair.reference) for pair in behind])
    moved = weights @ fit.design.solve(np.column_stack(offers))
    return np.clip(np.linalg.lstsq(moved, -weights @ fit.coefficients)[0], 0, 1)


def costs(remedy: Remedy, fit: Regression, pair: Pair, gap: Estimate, categories: Categories) -> Answer:
    raised, total, people = remedy.raises > 0, remedy.raises.sum(), len(remedy.raises)
    count = int(raised.sum())
    low, high = sorted(total * end / gap.value for end in (gap.low, gap.high))
    typical = round(float(np.median(remedy.raises[raised] / remedy.paid[raised])), GAP_DIGITS + 2)
    left = pair.adjusted_gap(Regression(fit.design, remedy.log_pay_after))
    assert left is not None, "the design that gave the gap is the same"
    members = sum(int(pair.group.counts[each.level]) for each in remedy.behind)
    facts = {
        "pay.remedy.cost": Fact(total, Unit.MONEY, Basis.ESTIMATED, low, high, count),
        "pay.remedy.payroll_share": Fact(round(total / remedy.paid.sum(), 5), Unit.SHARE, Basis.ESTIMATED, rows=people),
        "pay.remedy.people": Fact(count, Unit.COUNT),
        "pay.remedy.members": Fact(members, Unit.COUNT),
        "pay.remedy.groups": Fact(len(remedy.behind), Unit.COUNT),
        "pay.remedy.typical_raise": Fact(typical, Unit.SHARE, Basis.ESTIMATED, rows=count, digits=GAP_DIGITS),
        "pay.remedy.gap_left": left.fact(Unit.SHARE, Basis.ESTIMATED, GAP_DIGITS),
        "pay.remedy.raw_gap_left": pair.raw_gap(np.exp(remedy.log_pay_after)).fact(
            Unit.SHARE, Basis.ESTIMATED, GAP_DIGITS
        ),
    }
    return Answer(facts, {"pay.remedy.by_category": _by_category(remedy, categories)})


def _by_category(remedy: Remedy, categories: Categories) -> Table:
    """The dearest categories, by their first column alone if they are many, and one row with no name for the rest."""
    if len(categories.names) > COST_ROWS + 1:
        categories = Categories.of(categories.staff, categories.columns[:1])
    raised = remedy.raises > 0
    counts, cost = categories.totals(raised), categories.totals(raised, of=remedy.raises)[:, 0]
    names = categories.names
    listed = np.array([bool(name) for name in names])
    listed[[at for at in np.argsort(-cost, kind="stable") if listed[at]][COST_ROWS:]] = False
    shown = showable(counts, listed)
    records = [names[at] | {"people": counts[at, 0], "cost": cost[at]} for at in np.flatnonzero(shown)]
    records.sort(key=lambda record: -record["cost"])
    if counts[~shown].sum():
        records.append({"people": counts[~shown].sum(), "cost": cost[~shown].sum()})
    digits = 0 if cost.sum() >= 100 else 2
    rounded = apportioned(np.array([record["cost"] for record in records]) * 10**digits, round(cost.sum() * 10**digits))
    for record, amount in zip(records, rounded, strict=True):
        record |= {"cost": amount / 10**digits, "rows": record["people"]}
    money = Fact(None, Unit.MONEY, Basis.ESTIMATED, digits=digits)
    return table(records, rule=Unit.RULE, label=Unit.LABEL, band=Unit.KEY, people=Unit.COUNT, cost=money)


def proposed_raises(remedy: Remedy, categories: Categories) -> Selection:
    """The confidential list, furthest behind first. Pay that may be a slip comes last."""
    staff, shares = remedy.staff, remedy.raises / remedy.paid
    order = np.lexsort((-shares, remedy.far_out, shares == 0))[: np.count_nonzero(shares)]
    rows = staff.dataset.labelled.take(np.flatnonzero(staff.rows)[order])
    figures = {
        "rank": np.arange(1, len(order) + 1),
        "current_pay": remedy.paid[order].round(2),
        "comparable_pay": remedy.comparable[order],
        "raise": remedy.raises[order],
        "raise_share": shares[order].round(4),
        "new_pay": (remedy.paid + remedy.raises)[order].round(2),
    }
    if (doubtful := remedy.far_out[order]).any():
        figures["check_record"] = np.where(doubtful, YES, NO)
    described = [rows.column(term.column) for term in (remedy.behind[0].group, *categories.columns)]
    people = pd.concat([rows.ids, pd.DataFrame(figures), rows.carried, *described], axis=1)
    return Selection(people.loc[:, ~people.columns.duplicated()])
