"""Which applications to review or decline, what that is worth, and so the verdict."""

from __future__ import annotations

import numpy as np

from reportgen.analysis.assumed import assumed_facts
from reportgen.analysis.credit.alternatives import alternatives
from reportgen.analysis.credit.applicants import flag_applicants, refuse_exclusions, waiting
from reportgen.analysis.credit.backtest import Backtest, people
from reportgen.analysis.credit.book import Loans, counted, ended_loans
from reportgen.analysis.credit.cutoff import Policy, choose_policy
from reportgen.analysis.credit.fairness import check_fairness
from reportgen.analysis.credit.grades import band_edges, risk_bands
from reportgen.analysis.credit.money import Ledger, benefit, break_even, stakes
from reportgen.analysis.credit.terms import FREE, Terms, read_terms
from reportgen.analysis.credit.validation import challenge, discrimination, score_stability
from reportgen.analysis.ranking import capacity_of
from reportgen.analysis.study import Answer, Study
from reportgen.config.assumptions import Portion
from reportgen.findings import Basis, Fact, Unit
from reportgen.models.comparison import Comparison
from reportgen.thresholds.credit import PER


def analyse(study: Study) -> Answer:
    """With no useful model there is no policy, and the answer holds only what defaults cost."""
    refuse_exclusions(study.config.contacts)
    terms = read_terms(study.config.assumptions, study.dataset)
    given = Answer(_assumed(study, terms))
    if (model := study.useful_model) is not None:
        return Answer.joined(given, *_findings(study, model, terms))
    loans = ended_loans(study, terms, counted(study.dataset))
    unflagged = Backtest.of(loans, np.zeros(len(loans.risk), bool), study.config.seed)
    return Answer.joined(given, Answer(stakes(Ledger.of(unflagged, terms))))


def _findings(study: Study, model: Comparison, terms: Terms) -> list[Answer]:
    seed = study.config.seed
    training, tested = (ended_loans(study, terms, rows) for rows in (model.training, model.evaluated))
    policy = choose_policy(terms, (training, tested), _capacity_share(study), seed)
    test = Backtest.of(tested, policy.flags(tested), seed)
    ledger = Ledger.of(test, terms)
    facts = stakes(ledger) | people(test) | break_even(ledger) | _rule(policy, training)
    facts["list.lift"] = test.lift()
    facts |= benefit(ledger, facts) if terms.priced else {}
    facts |= discrimination(test, study.facts["model.auc"]) | challenge(study, model, test)
    if model.design != "nested":
        facts |= score_stability("held_out", model, study.dataset.labelled.features, model.evaluated, seed)
    verdict = _verdict(policy, facts.get("value.net"))
    answers = [
        Answer(facts, verdict=verdict),
        alternatives(ledger, policy),
        risk_bands(tested, band_edges(training)),
        check_fairness(study, policy),
    ]
    if waiting(study.dataset) and verdict != "stop":
        answers.append(flag_applicants(study, model, policy))
    return answers


def _verdict(policy: Policy, net: Fact | None) -> str:
    if net is None:
        return "act"
    # Where the risks promise no gain but the test shows one, the test's range decides.
    if (net.high or 0) <= 0 or (net.number <= 0 and not policy.only_paying):
        return "stop"
    return "act" if (net.low or 0) > 0 else "pilot"


def _capacity_share(study: Study) -> float:
    """A count is out of the applicants, or out of the file's loans where nobody is waiting."""
    capacity = capacity_of(study.config.assumptions)
    if isinstance(capacity, Portion):
        return capacity.share
    return min(1, capacity / (waiting(study.dataset) or len(study.dataset.labelled)))


def _rule(policy: Policy, training: Loans) -> dict[str, Fact]:
    """What sets its size, and the risk or expected loss from which it flags."""
    terms, chosen = policy.terms, policy.chosen(training)
    capped = not policy.only_paying or len(chosen) < int((terms.gain(training.risk, training.exposure) > 0).sum())
    by_size = terms.priced and terms.by_size
    if by_size:
        priority, unit = training.risk * (terms.loss or FREE).each(training.exposure), Unit.MONEY
    else:
        priority, unit = training.risk, Unit.SHARE
    cut_off = priority[chosen].min() if capped or by_size else terms.cut_off
    return {
        "policy.capped": Fact(capped, Unit.FLAG),
        "policy.by_size": Fact(by_size, Unit.FLAG),
        "policy.capacity": Fact(policy.capacity, Unit.SHARE, Basis.ASSUMED),
        "policy.cut_off": Fact(cut_off, unit, Basis.ESTIMATED, rows=len(training.risk)),
    }


def _assumed(study: Study, terms: Terms) -> dict[str, Fact]:
    assumptions = study.config.assumptions
    money = dict.fromkeys(("loss_per_default", "profit_per_good_loan", "review_cost"), Unit.MONEY)
    facts = assumed_facts(assumptions, **money, review_catch_rate=Unit.SHARE, true_rate=Unit.SHARE, capacity=Unit.COUNT)
    for key, price in {"loss_per_default": terms.loss, "profit_per_good_loan": terms.profit}.items():
        if price and price.of_exposure:
            facts.pop(f"assumed.{key}", None)
            facts[f"assumed.{key}_share"] = Fact(price.value, Unit.SHARE, Basis.ASSUMED)
    if terms.exposure:
        unknown = ~(study.dataset.labelled.column(terms.exposure) >= 0)
        facts["stakes.exposure"] = Fact(terms.exposure, Unit.COLUMN)
        facts["stakes.unsized"] = Fact(unknown.sum(), Unit.COUNT, rows=len(unknown))
    return facts | {
        "policy.per": Fact(PER, Unit.COUNT),
        "policy.action": Fact(terms.action, Unit.KEY),
        "policy.priced": Fact(terms.priced, Unit.FLAG),
        "policy.capacity_given": Fact(assumptions.capacity is not None, Unit.FLAG),
        "policy.list_settings": Fact(bool(study.config.control or study.config.contacts.carry), Unit.FLAG),
    }
