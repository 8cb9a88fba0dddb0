"""The cut-off of a list of contacts: the share of the ranking that the list takes."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from reportgen.analysis.evidence.cutoff import confusion, earnings
from reportgen.analysis.ranking import ranked
from reportgen.analysis.shortlist.terms import read_terms
from reportgen.analysis.study import Answer, Study
from reportgen.data.dataset import Population
from reportgen.models.comparison import Comparison


def analyse(study: Study) -> Answer:
    model, dataset, top = study.useful_model, study.dataset, study.facts.get("lift.top_rows")
    if model is None or top is None:
        return Answer()
    # Its value is the people that the top rows stand for, who are more where controls are weighted.
    flagged = ranked(model.predicted, study.config.seed)[: top.rows]
    weights = None if dataset.weights is None else dataset.weights[model.evaluated]
    facts = confusion(dataset.outcome[model.evaluated], dataset.units[model.evaluated], flagged, weights)
    earned = _earnings(study, model)
    return Answer({**facts, **earned.facts}, earned.tables)


def _earnings(study: Study, model: Comparison) -> Answer:
    dataset, rows = study.dataset, model.compared.rows
    if "value.net" not in study.facts or not _can_be_valued(study, rows):
        return Answer()
    tested = replace(dataset, population=Population(dataset.labelled.take(rows), "score"))
    terms = read_terms(study.config.assumptions, tested)
    gain = terms.net(terms.at_stake(dataset.outcome[rows]))
    assert gain is not None

    def order_by(risk: np.ndarray) -> np.ndarray:
        return ranked(terms.at_stake(risk) if terms.by_value else risk, study.config.seed)

    share = study.facts["lift.share"].number
    return earnings(study, model, order_by, gain, model.compared.weights, share)


def _can_be_valued(study: Study, rows: np.ndarray) -> bool:
    """A column of values may be filled in only for the people to be listed now."""
    column = study.facts.get("assumed.customer_value_column")
    return column is None or bool((study.dataset.labelled.column(str(column.value)).iloc[rows] > 0).any())
