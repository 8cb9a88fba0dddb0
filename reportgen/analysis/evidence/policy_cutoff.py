"""The cut-off of a lending policy: the held-out loans that it flags."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from reportgen.analysis.credit.book import Applications, corrected, ended_loans
from reportgen.analysis.credit.cutoff import Policy
from reportgen.analysis.credit.terms import read_terms
from reportgen.analysis.evidence.cutoff import confusion, earnings
from reportgen.analysis.study import Answer, Study


def analyse(study: Study) -> Answer:
    model, dataset, count = study.useful_model, study.dataset, study.facts.get("policy.tested_flagged")
    if model is None or count is None or not count.value:
        return Answer()
    terms = read_terms(study.config.assumptions, dataset)
    policy, loans = Policy(terms, study.config.seed), ended_loans(study, terms, model.evaluated)
    flagged = policy.order(loans)[: int(count.number)]
    facts = confusion(loans.outcome, loans.units, flagged)
    if not terms.priced:
        return Answer(facts)
    at = np.searchsorted(model.evaluated, model.compared.rows)
    # The loans' weights and the sample's each hold the dataset's own, which must count once.
    own = 1 if dataset.weights is None else dataset.weights[model.compared.rows]
    batch = Applications(loans.risk[at], loans.exposure[at], loans.weights[at] * model.compared.weights / own)
    earned = earnings(
        study,
        model,
        lambda risk: policy.order(replace(batch, risk=corrected(study, risk))),
        terms.gain(loans.outcome[at], batch.exposure),
        batch.weights,
        loans.weights[flagged].sum() / loans.weights.sum(),
    )
    return Answer({**facts, **earned.facts}, earned.tables)
