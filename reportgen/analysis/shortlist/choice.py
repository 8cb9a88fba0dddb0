"""Whom to contact: the most valuable list within capacity, what it is worth, and so the verdict."""

from __future__ import annotations

import numpy as np

from reportgen.analysis.lift import expected_count
from reportgen.analysis.monthly.arms import assign_arms, eligibility
from reportgen.analysis.ranking import capacity_count, capacity_of, population_risk, ranked, selection_of
from reportgen.analysis.shortlist.alternatives import alternatives
from reportgen.analysis.shortlist.expected import expected_events
from reportgen.analysis.shortlist.plan import Plan
from reportgen.analysis.shortlist.terms import read_terms
from reportgen.analysis.shortlist.value import appraisal
from reportgen.analysis.study import Answer, Study
from reportgen.config.assumptions import Portion
from reportgen.errors import InputError
from reportgen.findings import Basis, Fact, Unit
from reportgen.history import CONTACT
from reportgen.models.comparison import Comparison
from reportgen.thresholds.ranking import REASONS


def analyse(study: Study) -> Answer:
    """Where no contact pays there is no list, and the facts describe the one that capacity would have allowed."""
    if (model := study.useful_model) is None:
        return Answer()
    order, exclusions = _eligible(study)
    plan = _planned(study, model, order)
    value = appraisal(plan)
    others = alternatives(plan, value.facts, study)
    facts = {**exclusions, **plan.terms.facts, **_size(study, plan), **_reach(plan), **value.facts, **others.facts}
    tables = {**value.tables, **others.tables}
    if not plan.paying:
        return Answer(facts, tables, "stop")
    gain = plan.terms.net(plan.at_stake[plan.chosen]) if "value.net" in facts else None
    worth = {"expected_value": gain} if gain is not None and plan.terms.by_value else {}
    selection = selection_of(
        study.dataset, model, plan.chosen, REASONS, risk=plan.risk[plan.chosen], **worth, arm=plan.arms
    )
    doubtful = gain is not None and (facts["value.net"].low or 0) <= 0
    return Answer(facts, tables, "pilot" if doubtful else "act", selection)


def _eligible(study: Study) -> tuple[np.ndarray, dict[str, Fact]]:
    allowed, facts = eligibility(study)
    if not allowed.any():
        raise InputError(
            f"There is nobody to list: none of the {len(allowed):,} current people may be contacted. "
            "Check data.score and contacts.do_not_contact, or shorten contacts.cool_down."
        )
    return np.flatnonzero(allowed), dict(facts)


def _planned(study: Study, model: Comparison, eligible: np.ndarray) -> Plan:
    dataset, assumptions = study.dataset, study.config.assumptions
    terms = read_terms(assumptions, dataset)
    risk = population_risk(dataset.population, model)
    at_stake = terms.at_stake(risk)
    order = eligible[ranked((at_stake if terms.by_value else risk)[eligible], study.config.seed)]
    gain = terms.net(at_stake[order])
    paying = len(order) if gain is None else int(np.count_nonzero(gain > 0))
    chosen = order[: min(capacity_count(assumptions, len(risk)), paying or len(order))]
    arms = _arms(study, chosen) if paying else np.full(len(chosen), CONTACT)
    events = expected_events(risk[chosen[arms == CONTACT]], dataset, model)
    return Plan(terms if paying else terms.at_best(), risk, at_stake, order, paying, chosen, arms, events)


def _arms(study: Study, chosen: np.ndarray) -> np.ndarray:
    arms = assign_arms(study, study.dataset.population.rows.ids.iloc[chosen])
    if CONTACT not in arms:
        raise InputError(
            f"The control group took all {len(chosen):,} on the list, which leaves nobody to contact. "
            "Lower control, or set it to 0 for a list this short."
        )
    return arms


def _size(study: Study, plan: Plan) -> dict[str, Fact]:
    """How long the list is, and why."""
    people, eligible, chosen = len(plan.risk), len(plan.order), len(plan.chosen)
    capacity = capacity_of(study.config.assumptions)
    limit = "population" if chosen == eligible else "value" if chosen == plan.paying else "capacity"
    share = chosen / eligible
    facts = {}
    if isinstance(capacity, Portion):
        facts["assumed.capacity_share"] = Fact(capacity.share, Unit.SHARE, Basis.ASSUMED)
        # 416 of 4,167 is the tenth that was asked for, and is tested and worded as one.
        share = capacity.share if limit == "capacity" and eligible == people else share
    return facts | {
        "list.population": Fact(people, Unit.COUNT),
        "list.eligible": Fact(eligible, Unit.COUNT),
        "list.capacity": Fact(capacity_count(study.config.assumptions, people), Unit.COUNT, Basis.ASSUMED),
        "list.capacity_given": Fact(study.config.assumptions.capacity is not None, Unit.FLAG),
        "list.limit": Fact(limit, Unit.KEY),
        "list.by_value": Fact(plan.terms.by_value, Unit.FLAG),
        "list.share": Fact(share, Unit.SHARE, rows=eligible),
        "list.selected": Fact(chosen, Unit.COUNT, rows=eligible),
        "list.size": Fact(len(plan.called), Unit.COUNT, rows=eligible),
        "list.control": Fact(chosen - len(plan.called), Unit.COUNT, rows=chosen),
    }


def _reach(plan: Plan) -> dict[str, Fact]:
    """The events to expect among those contacted, and among as many picked at random."""
    events, size, eligible = plan.events, len(plan.called), len(plan.order)
    everyone = plan.risk[plan.order].sum()
    return {
        "list.events": expected_count(events.value, size, events.low, events.high),
        "list.risk": plan.scaled(events.value / size, Unit.SHARE),
        "list.capture": Fact(events.value / everyone, Unit.SHARE, Basis.ESTIMATED, rows=eligible),
        "list.all_events": expected_count(everyone, eligible),
        "list.random_events": expected_count(everyone * size / eligible, eligible),
        "list.per_event": plan.per_event(size, Unit.RATIO),
        "list.random_per_event": Fact(eligible / everyone, Unit.RATIO, Basis.ESTIMATED, rows=eligible),
    }
