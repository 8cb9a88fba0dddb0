"""What the list is worth, and where it breaks even. Each figure is given only if all that it needs is assumed."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from reportgen.analysis.lift import expected_count
from reportgen.analysis.shortlist.plan import Plan
from reportgen.analysis.study import Answer
from reportgen.findings import Basis, Fact, Table, Unit
from reportgen.rounding import digits_for_sum, rounded
from reportgen.thresholds import ranking as limits

_Facts = dict[str, Fact]


def appraisal(plan: Plan) -> Answer:
    save_rate = plan.terms.save_rate
    facts = _spending(plan) | _break_even(plan)
    if save_rate is not None:
        facts |= {f"value.{name}": fact for name, fact in _at_save_rate(plan, save_rate).items() if name != "save_rate"}
    tables = (
        {"value.by_save_rate": _by_save_rate(plan, facts["value.break_even"])} if "value.break_even" in facts else {}
    )
    if save_rate is not None and "value.net" in facts:
        return Answer(
            facts | _shown_sum(plan, save_rate, facts["value.net"].number) | _low_case(plan, save_rate), tables
        )
    rates = sorted({*limits.TRIAL_SAVE_RATES, save_rate or limits.TRIAL_SAVE_RATES[0]})
    return Answer(facts, {**tables, "value.trials": tuple(_at_save_rate(plan, rate) for rate in rates)})


def _stake(plan: Plan) -> float:
    return float(plan.at_stake[plan.called].sum())


def _cost(plan: Plan) -> float:
    return len(plan.called) * (plan.terms.cost or 0)


def _people(plan: Plan, number: float) -> Fact:
    ranged = plan.scaled(number, Unit.COUNT)
    return expected_count(number, len(plan.called), ranged.low, ranged.high)


def _spending(plan: Plan) -> _Facts:
    terms, size = plan.terms, len(plan.called)
    if terms.cost is None:
        return {}
    return {
        "value.unit_cost": Fact(terms.cost, Unit.MONEY, Basis.ASSUMED),
        "value.cost": Fact(_cost(plan), Unit.MONEY, Basis.ESTIMATED, rows=size),
    }


def _break_even(plan: Plan) -> _Facts:
    """The save rate at which the contacts pay for themselves."""
    if plan.terms.worth is None:
        return {}
    facts = {"value.at_stake": plan.scaled(_stake(plan), Unit.MONEY)}
    if plan.terms.cost is not None:
        facts["value.break_even"] = plan.per_event(
            _cost(plan) * plan.events.value / (_stake(plan) or np.nan), Unit.SHARE
        )
        facts["value.nothing"] = Fact(0, Unit.MONEY, digits=0)
    return facts


def _at_save_rate(plan: Plan, rate: float) -> _Facts:
    """What follows if contacts keep this share of those who would have left."""
    terms, size, events = plan.terms, len(plan.called), plan.events.value
    as_shown = float(rounded(events, digits_for_sum(lambda digits: float(rounded(events, digits)), events)))
    facts = {
        "save_rate": Fact(rate, Unit.SHARE, Basis.ASSUMED),
        "kept": _people(plan, as_shown * rate),
        "random_kept": expected_count(plan.risk[plan.order].mean() * size * rate, len(plan.order)),
        "contacts_per_kept": replace(plan.per_event(size / (rate or np.nan), Unit.RATIO), digits=0),
    }
    if terms.cost is not None:
        facts["cost_per_kept"] = plan.per_event(_cost(plan) / (rate or np.nan), Unit.MONEY)
    if terms.worth is not None:
        facts["gross"] = plan.scaled(_stake(plan) * rate, Unit.MONEY)
        facts["break_even_cost"] = plan.scaled(_stake(plan) * rate / size, Unit.MONEY)
    if terms.worth is not None and terms.cost is not None:
        random = plan.at_stake[plan.order].mean() * size * rate - _cost(plan)
        facts["net"] = plan.scaled(_stake(plan) * rate, Unit.MONEY, less=_cost(plan))
        facts["random_net"] = Fact(random, Unit.MONEY, Basis.ESTIMATED, rows=len(plan.order))
    return facts


def _low_case(plan: Plan, save_rate: float) -> _Facts:
    rate = round(save_rate * limits.LOW_CASE_SAVE_RATE, 9)
    net = _at_save_rate(plan, rate)["net"]
    return {
        "value.low_save_rate": Fact(rate, Unit.SHARE, Basis.ASSUMED),
        "value.low_case": replace(net, value=net.low, low=None, high=None),
    }


def _by_save_rate(plan: Plan, break_even: Fact) -> Table:
    """Net value from a save rate of nothing to one past both the assumed rate and break-even."""
    marks = [plan.terms.save_rate or 0, 1.5 * (1 if break_even.value is None else break_even.number)]
    tenths = int(np.clip(max(marks) * 10 + 1.5, 3, 10))
    rows = (_at_save_rate(plan, tenth / 10) for tenth in range(tenths + 1))
    return tuple({name: row[name] for name in ("save_rate", "net", "random_net")} for row in rows)


def _shown_sum(plan: Plan, save_rate: float, net: float) -> _Facts:
    """The net value as a reader will redo it, with the fewest decimals that leave rounding immaterial."""
    digits = digits_for_sum(lambda digits: _sum_with(plan, save_rate, digits)["value.net"].number, net)
    return _sum_with(plan, save_rate, digits)


def _sum_with(plan: Plan, save_rate: float, digits: int) -> _Facts:
    """Each line is worked out from the rounded lines above it."""
    terms, size = plan.terms, len(plan.called)
    costs = {"contact_cost": terms.contact_cost, "offer_cost": terms.offer_cost}
    exact = {name: size * cost for name, cost in costs.items() if cost is not None}
    cents = (
        2
        if _stake(plan) * save_rate < 100 or any(line < 100 and rounded(line, 2) % 1 for line in exact.values())
        else 0
    )
    spent = {name: rounded(line, cents) for name, line in exact.items()}
    # The save rate shrinks the first line's rounding, so a line of two figures can do with a decimal fewer.
    event_digits = digits - 1 if digits and plan.events.value >= 10 else digits
    events = rounded(plan.events.value, event_digits)
    kept = rounded(float(events) * save_rate, digits)
    if terms.by_value:
        average = _stake(plan) / (plan.events.value or 1)
        places = 0 if average >= 1000 else 2
        worth = Fact(float(rounded(average, places)), Unit.MONEY, Basis.ESTIMATED, rows=size, digits=places)
    else:
        worth = terms.facts["assumed.customer_value"]
    gross, cost = float(rounded(float(kept) * worth.number, cents)), float(sum(spent.values()))
    money = Fact(None, Unit.MONEY, Basis.ESTIMATED, rows=size, digits=cents)
    return {
        "sum.events": plan.scaled(float(events), Unit.COUNT, digits=event_digits),
        "sum.kept": plan.scaled(float(kept), Unit.COUNT, digits=digits),
        "value.kept": _people(plan, float(kept)),
        "sum.worth": worth,
        **{f"sum.{name}": replace(money, value=float(line)) for name, line in spent.items()},
        "value.gross": plan.scaled(gross, Unit.MONEY, digits=cents),
        "value.cost": replace(money, value=cost),
        "value.net": plan.scaled(gross, Unit.MONEY, less=cost, digits=cents),
    }
