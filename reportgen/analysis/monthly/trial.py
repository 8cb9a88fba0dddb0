"""One list as a randomised trial: its two arms as assigned, in a form that can be stored and pooled."""

from __future__ import annotations

from collections.abc import Mapping
from math import sqrt

import numpy as np
import pandas as pd

from reportgen.analysis.monthly.outcomes import FollowUp
from reportgen.analysis.ranges import Z
from reportgen.findings import Basis, Fact, Row, Table, Unit
from reportgen.history import CONTACT, CONTROL

ARMS = (CONTACT, CONTROL)


def influence(people: pd.DataFrame, rates: Mapping[str, float] | None = None) -> pd.DataFrame:
    """Each person's `weight` in their arm's rate, and their pull on the two weighted rates, by id.

    Arms are compared among people who had the same chance of being a control, and each such set counts in proportion
    to its precision. `rates` stands in for the arms' own where `people` holds guessed outcomes.
    """
    size = people.groupby("control_share")["arm"].transform("size")
    alike = people.groupby(["control_share", "arm"])["arm"].transform("size")
    weight = (size - alike) / size
    rate = people["arm"].map(rates) if rates else people.groupby(["control_share", "arm"])["actual"].transform("mean")
    pull = weight * (people["actual"] - rate)
    pulls = {arm: pull.where(people["arm"] == arm, 0.0) for arm in ARMS}
    return people.assign(weight=weight, **pulls).set_index("id")


def trial_row(follow_up: FollowUp, earlier: pd.DataFrame) -> Row | None:
    """`earlier` has the same people's pulls on earlier lists, which is what clusters the pooled variance by person."""
    people = influence(follow_up.known).query("weight > 0")
    weight = people.loc[people["arm"] == CONTROL, "weight"].sum()
    if not weight:
        return None
    assigned_arms = follow_up.people.loc[follow_up.people["control_share"].isin(people["control_share"]), "arm"]
    earlier = earlier.reindex(people.index, fill_value=0.0)
    row = {
        "period": Fact(follow_up.period, Unit.PERIOD),
        "listed": Fact(len(follow_up.people), Unit.COUNT),
        "known": Fact(len(follow_up.known), Unit.COUNT),
        "weight": Fact(weight, Unit.NUMBER),
        "covariance": Fact(people[CONTACT] @ earlier[CONTROL] + people[CONTROL] @ earlier[CONTACT], Unit.NUMBER),
    }
    for arm in ARMS:
        members, assigned = people[people["arm"] == arm], (assigned_arms == arm).sum()
        # Half an event each way keeps the variance of a small arm with one outcome from being zero.
        own = (members[arm] ** 2).sum() + (members["weight"] ** 2).mean() / 4
        row |= {
            f"{arm}_people": Fact(assigned, Unit.COUNT),
            f"{arm}_missing": Fact(assigned - len(members), Unit.COUNT, rows=assigned),
            f"{arm}_rate": Fact(members["weight"] @ members["actual"] / weight, Unit.SHARE, rows=len(members)),
            f"{arm}_variance": Fact(own + 2 * people[arm] @ earlier[arm], Unit.NUMBER),
        }
    alone = {**row, "covariance": Fact(0, Unit.NUMBER)} | {
        f"{arm}_variance": Fact(row[f"{arm}_variance"].number - 2 * people[arm] @ earlier[arm], Unit.NUMBER)
        for arm in ARMS
    }
    return row | {"effect": pooled((alone,))["effect"]}


def pooled(lists: Table) -> dict[str, Fact]:
    """Both arms' rates, the effect and the save rate, over all the lists."""

    def total(column: str) -> float:
        return sum(row[column].number for row in lists)

    weight, rows = total("weight"), {arm: int(total(f"{arm}_people") - total(f"{arm}_missing")) for arm in ARMS}
    known = sum(rows.values())
    rate = {arm: sum(row["weight"].number * row[f"{arm}_rate"].number for row in lists) / weight for arm in ARMS}
    variance = {arm: max(total(f"{arm}_variance"), 0) / weight**2 for arm in ARMS}
    covariance = total("covariance") / weight**2
    effect = rate[CONTROL] - rate[CONTACT]
    reach = Z * sqrt(max(sum(variance.values()) - 2 * covariance, 0))
    facts = {"effect": Fact(effect, Unit.POINTS, Basis.MEASURED, effect - reach, effect + reach, known)}
    for arm in ARMS:
        low, high = np.clip(rate[arm] + Z * sqrt(variance[arm]) * np.array([-1, 1]), 0, 1)
        facts[f"{arm}_rate"] = Fact(rate[arm], Unit.SHARE, Basis.MEASURED, low, high, rows[arm], digits=1)
    if bounds := _ratio_range(rate[CONTACT], rate[CONTROL], variance[CONTACT], variance[CONTROL], covariance):
        saved = effect / rate[CONTROL]
        facts["save_rate"] = Fact(saved, Unit.SHARE, Basis.MEASURED, 1 - bounds[1], min(1, 1 - bounds[0]), known)
    return facts


def _ratio_range(
    top: float, bottom: float, top_variance: float, bottom_variance: float, covariance: float
) -> tuple[float, float] | None:
    """Fieller's range, which holds 1 exactly when the effect's range holds 0. None where it has no bounds."""
    a, b, c = bottom**2 - Z**2 * bottom_variance, top * bottom - Z**2 * covariance, top**2 - Z**2 * top_variance
    if a <= 0 or b**2 < a * c:
        return None
    return (b - sqrt(b**2 - a * c)) / a, (b + sqrt(b**2 - a * c)) / a
