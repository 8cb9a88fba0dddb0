"""The policy applied to those who are waiting for a decision."""

from __future__ import annotations

import numpy as np

from reportgen.analysis.credit.book import Applications, corrected
from reportgen.analysis.credit.cutoff import Policy
from reportgen.analysis.credit.validation import score_stability
from reportgen.analysis.lift import expected_count
from reportgen.analysis.monthly.arms import assign_arms
from reportgen.analysis.ranking import population_risk, selection_of
from reportgen.analysis.study import Answer, Study
from reportgen.data.dataset import Dataset
from reportgen.findings import Basis, Fact, Unit
from reportgen.history import CONTACT
from reportgen.models.comparison import Comparison
from reportgen.thresholds.credit import REASONS


def waiting(dataset: Dataset) -> int:
    """How many applicants there are. Borrowers who repaid are not among them: their loans have ended."""
    return 0 if dataset.population.source == "stayed" else len(dataset.population.rows)


def flag_applicants(study: Study, model: Comparison, policy: Policy) -> Answer:
    dataset, terms = study.dataset, policy.terms
    rows = dataset.population.rows
    scores = population_risk(dataset.population, model)
    batch = Applications(corrected(study, scores), terms.exposures(rows), np.ones(len(rows)))
    chosen = policy.chosen(batch)
    arm = assign_arms(study, rows.ids.iloc[chosen])
    listed = chosen[arm == CONTACT]
    facts = {
        "applicants.source": Fact(dataset.population.source, Unit.KEY),
        "applicants.count": Fact(len(rows), Unit.COUNT),
        "applicants.listed": Fact(len(listed), Unit.COUNT, rows=len(rows)),
        "applicants.control": Fact(len(chosen) - len(listed), Unit.COUNT, rows=len(chosen)),
        "applicants.defaults": expected_count(batch.risk[listed].sum(), len(listed)),
        **score_stability("applicants", model.predicted, scores),
    }
    figures = {"risk": batch.risk[chosen]}
    if terms.priced:
        gain = terms.gain(batch.risk, batch.exposure)
        facts["applicants.net"] = Fact(gain[listed].sum(), Unit.MONEY, Basis.ESTIMATED, rows=len(listed))
        figures |= {"expected_value": gain[chosen].round(2)} if terms.exposure else {}
    selection = selection_of(dataset, model, chosen, REASONS, **figures, arm=arm) if len(chosen) else None
    return Answer(facts, selection=selection)
