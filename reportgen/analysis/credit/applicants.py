"""The policy applied to those who are waiting for a decision."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from reportgen.analysis.credit.book import Applications, corrected
from reportgen.analysis.credit.cutoff import Policy
from reportgen.analysis.credit.terms import Terms
from reportgen.analysis.credit.validation import score_stability
from reportgen.analysis.lift import expected_count
from reportgen.analysis.monthly.arms import assign_arms
from reportgen.analysis.ranking import population_risk, selection_of
from reportgen.analysis.study import Answer, Study
from reportgen.config.contacts import Contacts
from reportgen.data.dataset import Dataset
from reportgen.errors import InputError
from reportgen.findings import Basis, Fact, Unit
from reportgen.history import CONTACT
from reportgen.models.comparison import Comparison
from reportgen.rules import Condition
from reportgen.thresholds.credit import REASONS

Reasons = tuple[Condition, ...]


def refuse_exclusions(contacts: Contacts) -> None:
    """On a call list they spare someone a call. Here they would wave a risky loan through."""
    for setting in ("do_not_contact", "cool_down"):
        if getattr(contacts, setting):
            raise InputError(
                f"contacts.{setting} does not apply to loan applications: an applicant kept off the list would be "
                "approved unchecked. Remove it, and leave anyone who needs no decision out of data.score."
            )


def waiting(dataset: Dataset) -> int:
    """How many applicants there are. Borrowers who repaid are not among them: their loans have ended."""
    return 0 if dataset.population.source == "stayed" else len(dataset.population.rows)


def flag_applicants(study: Study, model: Comparison, policy: Policy) -> Answer:
    dataset, terms = study.dataset, policy.terms
    rows = dataset.population.rows
    risk = corrected(study, population_risk(dataset.population, model))
    batch = Applications(risk, terms.exposures(rows), np.ones(len(rows)))
    chosen = policy.chosen(batch)
    arm = assign_arms(study, rows.ids.iloc[chosen])
    listed = chosen[arm == CONTACT]
    facts = {
        "applicants.count": Fact(len(rows), Unit.COUNT),
        "applicants.listed": Fact(len(listed), Unit.COUNT, rows=len(rows)),
        "applicants.control": Fact(len(chosen) - len(listed), Unit.COUNT, rows=len(chosen)),
        "applicants.defaults": expected_count(batch.risk[listed].sum(), len(listed)),
        **score_stability("applicants", model, rows.features, np.arange(len(rows)), policy.seed),
    }
    figures = {"risk": batch.risk[chosen]}
    if terms.priced:
        gain = terms.gain(batch.risk, batch.exposure)
        facts["applicants.net"] = Fact(gain[listed].sum(), Unit.MONEY, Basis.ESTIMATED, rows=len(listed))
        figures |= {"expected_value": gain[chosen].round(2)} if terms.exposure else {}
    if not len(chosen):
        return Answer(facts)
    selection = selection_of(dataset, model, chosen, REASONS, **figures, arm=arm)
    reasons = _completed(selection.reasons, batch.risk[chosen], batch.exposure[chosen], terms)
    return Answer(facts, selection=replace(selection, reasons=tuple(reasons)))


def _completed(scored: tuple[Reasons, ...], risk: np.ndarray, exposure: np.ndarray, terms: Terms) -> Iterator[Reasons]:
    """Adds the loan's size where that counts against it.

    A low cut-off also flags applicants with nothing against them. Blaming a column would be untrue, so their reason is
    the risk itself.
    """
    typical = np.full(len(risk), terms.typical_exposure)
    for_size = (terms.priced and terms.by_size) & (terms.gain(risk, exposure) > terms.gain(risk, typical))
    for own, chance, amount, sized in zip(scored, risk.tolist(), exposure.tolist(), for_size, strict=True):
        if sized and terms.exposure and all(reason.column != terms.exposure for reason in own):
            yield (*own[: REASONS - 1], Condition(terms.exposure, exactly=round(amount, 2)))
        else:
            yield own or (Condition("risk", exactly=float(f"{chance:.2g}")),)
