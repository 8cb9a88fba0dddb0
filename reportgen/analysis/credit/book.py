"""Applications as arrays, put back to the loan book's own default rate where the file oversamples defaults."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from reportgen.analysis.credit.terms import Terms
from reportgen.analysis.study import Study
from reportgen.data.dataset import Dataset
from reportgen.errors import InputError


@dataclass(frozen=True)
class Applications:
    risk: np.ndarray
    exposure: np.ndarray
    weights: np.ndarray


@dataclass(frozen=True)
class Loans(Applications):
    """Applications that were granted and have ended."""

    outcome: np.ndarray
    units: np.ndarray


def counted(dataset: Dataset) -> np.ndarray:
    """The labelled rows whose outcome no earlier review or refusal can have changed."""
    return np.arange(len(dataset.outcome)) if dataset.weights is None else np.flatnonzero(dataset.weights)


def ended_loans(study: Study, terms: Terms, rows: np.ndarray) -> Loans:
    """The labelled rows at these positions. With no model, each has the average risk."""
    dataset, model = study.dataset, study.comparison
    outcome = dataset.outcome[rows]
    weights = np.ones(len(rows)) if dataset.weights is None else dataset.weights[rows].astype(float)
    rate = np.average(outcome, weights=weights)
    if (true_rate := _true_rate(study)) is not None and 0 < rate < 1:
        weights *= np.where(outcome == 1, true_rate / rate, (1 - true_rate) / (1 - rate))
    risk = corrected(study, model.out_of_fold[rows]) if model else np.full(len(rows), rate)
    units = np.unique(dataset.units[rows], return_inverse=True)[1]
    return Loans(risk, terms.exposures(dataset.labelled)[rows], weights, outcome, units)


def corrected(study: Study, risk: np.ndarray) -> np.ndarray:
    """The risks with their odds moved from the training rows' default rate to the true one."""
    if (true_rate := _true_rate(study)) is None or study.comparison is None:
        return risk
    rows, weights = study.comparison.training, study.dataset.weights
    rate = np.average(study.dataset.outcome[rows], weights=None if weights is None else weights[rows])
    defaulting = risk * true_rate / rate
    return np.asarray(defaulting / (defaulting + (1 - risk) * (1 - true_rate) / (1 - rate)))


def _true_rate(study: Study) -> float | None:
    assumed = study.config.assumptions.true_rate
    if assumed and assumed.value in (0, 1):
        raise InputError("assumptions.true_rate: give the loan book's default rate, above 0% and under 100%.")
    return assumed.value if assumed else None
