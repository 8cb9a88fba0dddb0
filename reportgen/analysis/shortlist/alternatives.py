"""What else could be done: another way to choose, or a list of another length. All are valued with the same risks."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from reportgen.analysis.groups import membership
from reportgen.analysis.lift import expected_count
from reportgen.analysis.shortlist.plan import Plan
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Basis, Fact, Row, Unit, table
from reportgen.rules import Rule
from reportgen.thresholds.ranking import CURVE_POINTS, DWARFING, MATERIAL_GAIN

_MONEY = Fact(None, Unit.MONEY, Basis.ESTIMATED)


def alternatives(plan: Plan, value: Mapping[str, Fact], study: Study) -> Answer:
    net = value.get("value.net")
    choices = Answer() if len(plan.chosen) == len(plan.order) else _other_choices(plan, net, study)
    lengths = Answer() if net is None else _profit_curve(plan, net)
    return Answer({**choices.facts, **lengths.facts}, {**choices.tables, **lengths.tables})


def _other_choices(plan: Plan, net: Fact | None, study: Study) -> Answer:
    people, size = len(plan.order), len(plan.called)
    totals = np.array([people, plan.risk[plan.order].sum(), plan.at_stake[plan.order].sum()])
    options = {"ranked": _option("ranked", plan, np.array([size, plan.events.value, plan.at_stake[plan.called].sum()]))}
    if rule := _by_rule(plan, study):
        options["rule"] = rule
    for name, share in {"random": size / people, "everyone": 1, "nothing": 0}.items():
        options[name] = _option(name, plan, totals * share)
    if net is None:
        return Answer(tables={"list.options": tuple(options.values())})
    options["ranked"] = {**options["ranked"], "net": net}
    facts = {f"value.{name}_net": options[name]["net"] for name in ("rule", "everyone") if name in options}
    dwarfs = abs(options["everyone"]["net"].number) > DWARFING * abs(net.number)
    facts["value.everyone_dwarfs"] = Fact(dwarfs, Unit.FLAG)
    return Answer(facts, {"list.options": tuple(sorted(options.values(), key=lambda row: -row["net"].number))})


def _option(name: str, plan: Plan, totals: np.ndarray) -> Row:
    contacts, events, at_stake = round(totals[0]), totals[1], totals[2]
    row = {
        "option": Fact(name, Unit.KEY),
        "contacts": Fact(contacts, Unit.COUNT),
        "events": expected_count(events, contacts),
        "rate": Fact(events / (contacts or np.nan), Unit.SHARE, Basis.ESTIMATED, rows=contacts),
    }
    net = None if plan.terms.save_rate is None else plan.terms.net(at_stake, contacts)
    return row if net is None else {**row, "net": replace(_MONEY, value=float(net), rows=contacts)}


def _by_rule(plan: Plan, study: Study) -> Row | None:
    """What a team could do with no model: work through the risk groups in order, for as many contacts as the list."""
    rules = [rule for row in study.tables.get("groups.found", ()) if isinstance(rule := row["rule"].value, Rule)]
    place = membership(rules, study.dataset.population.rows.features)[plan.order]
    totals = np.zeros(3)
    for number in range(len(rules)):
        if len(members := plan.order[place == number]):
            taken = min(len(members), len(plan.called) - totals[0])
            totals += taken * np.array([1, plan.risk[members].mean(), plan.at_stake[members].mean()])
    return _option("rule", plan, totals) if totals[0] else None


def _profit_curve(plan: Plan, net: Fact) -> Answer:
    """Net value by the number contacted, drawn far enough to show the peak and the fall after it."""
    order = np.concatenate([plan.called, plan.order[len(plan.chosen) :]])
    running = plan.terms.net(np.cumsum(np.append(0, plan.at_stake[order])), np.arange(len(order) + 1))
    each = plan.terms.net(plan.at_stake[plan.order].mean())
    assert running is not None and each is not None
    best = int(running.argmax())
    end = min(len(order), max(3 * best, 2 * len(plan.called)))
    sizes = np.unique([*np.linspace(0, end, CURVE_POINTS + 1).round().astype(int), best, len(plan.called)])
    records = [{"contacts": size, "net": running[size], "random_net": size * each, "rows": size} for size in sizes]
    forgone = running[best] - running[len(plan.called)]
    facts = {
        "value.held_back": Fact(best > 0 and forgone > MATERIAL_GAIN * running[best], Unit.FLAG),
        "value.best_size": Fact(best, Unit.COUNT, Basis.ESTIMATED, rows=len(order)),
        # Counted from the net value as it is shown, so that a list at the peak has one figure and not two.
        "value.best_net": replace(_MONEY, value=net.number + forgone if best else 0, rows=best),
        "value.forgone": replace(_MONEY, value=forgone, rows=best),
        "value.best_contact": replace(
            _MONEY, value=plan.at_stake[plan.order[0]] * (plan.terms.save_rate or 0), rows=len(plan.order)
        ),
    }
    return Answer(facts, {"value.curve": table(records, contacts=Unit.COUNT, net=_MONEY, random_net=_MONEY)})
