"""Loan books whose score is the true risk, so that the policy is tested apart from training."""

from dataclasses import replace

import numpy as np

from reportgen.analysis.credit import policy
from reportgen.findings import Fact, Unit
from tests.analysis.oracle import scored

DECLINE = {"loss_per_default": 5000, "profit_per_good_loan": 1000}
REVIEW = {"loss_per_default": 5000, "review_cost": 400, "review_catch_rate": "40%"}


def book(rows=4000, seed=0, rate=0.15, **assumptions):
    """Its column `x` sets the risk, and `spend` can serve as the loan's amount."""
    return scored(rows, seed, rate, assumptions=assumptions)


def with_columns(study, traits=None, **columns):
    """The study with columns that the model does not use."""
    labelled = study.dataset.labelled
    labelled = replace(labelled, context=labelled.context.assign(**columns))
    known = replace(study.dataset.columns, set_aside=dict.fromkeys(columns, "protected"))
    return replace(study, dataset=replace(study.dataset, labelled=labelled, columns=known, traits=traits or {}))


def answered(study):
    study.comparison.predict = lambda features, labelled_at: study.comparison.out_of_fold[features.index]
    performance = {"model.has_signal": Fact(True, Unit.FLAG), "model.auc": Fact(0.75, Unit.SCORE, low=0.7, high=0.8)}
    return policy.analyse(replace(study, facts=performance))


def values(answer):
    return {name: fact.value for name, fact in answer.facts.items()}


def held_out(study):
    """The outcome, risk and amount of each held-out loan."""
    rows = study.comparison.evaluated
    amounts = study.dataset.labelled.features["spend"].to_numpy()
    return study.dataset.outcome[rows], np.asarray(study.comparison.predicted), amounts[rows]
