"""Which rows train, which judge, and how they fall into folds."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd

from reportgen.data.dataset import Dataset
from reportgen.errors import InputError
from reportgen.thresholds import MIN_RARER_OUTCOME, MIN_ROWS
from reportgen.thresholds.models import (
    HELD_OUT_ONE_IN,
    MIN_HELD_OUT_EVENTS,
    MIN_HOLDOUT_ROWS,
    MIN_TRAINING_RARER,
    MIN_UNITS,
    STRATA,
)

Design = Literal["holdout", "nested", "test_file", "period"]


@dataclass(frozen=True)
class Split:
    """Rising positions among the labelled rows."""

    design: Design
    training: np.ndarray
    evaluated: np.ndarray


@dataclass(frozen=True)
class Sample:
    """Rising positions among the labelled rows."""

    rows: np.ndarray
    weights: np.ndarray
    """What each row counts for in a figure about all the rows sampled from, with `Dataset.weights` included."""


def has_enough(dataset: Dataset, rows: np.ndarray | slice = slice(None)) -> bool:
    outcome = dataset.outcome[rows]
    return len(outcome) >= MIN_ROWS and rarer_count(dataset, rows) >= MIN_RARER_OUTCOME


def rarer_count(dataset: Dataset, rows: np.ndarray | slice) -> int:
    """How many of the rows have the rarer outcome. For a numeric target, all of them."""
    outcome = dataset.outcome[rows]
    return len(outcome) if dataset.task == "numeric" else int(min(outcome.sum(), len(outcome) - outcome.sum()))


def usable_rows(dataset: Dataset) -> np.ndarray:
    return np.arange(len(dataset.outcome)) if dataset.weights is None else np.flatnonzero(dataset.weights > 0)


def split(dataset: Dataset, rng: np.random.Generator) -> Split:
    usable = usable_rows(dataset)
    if dataset.test_rows:
        chosen = _by_file(dataset, usable)
    else:
        chosen = _by_period(dataset, usable) or _at_random(dataset, usable, rng)
    _check_trainable(dataset, chosen.training)
    return chosen


def _by_file(dataset: Dataset, usable: np.ndarray) -> Split:
    tested = usable >= len(dataset.outcome) - dataset.test_rows
    if len(np.unique(dataset.outcome[usable[tested]])) < 2:
        raise InputError(
            f"data.test: '{dataset.target}' has one value throughout, so no model can be judged on it. "
            "Give a test file with differing outcomes, or leave data.test out."
        )
    return Split("test_file", usable[~tested], usable[tested])


def _by_period(dataset: Dataset, usable: np.ndarray) -> Split | None:
    """The latest month, or as few of the latest as hold enough. None where too little lies before them."""
    if dataset.labelled.periods is None:
        return None
    codes, names = pd.factorize(dataset.labelled.periods)
    months = pd.PeriodIndex(list(names), freq="M").asi8[codes[usable]]
    for first in np.unique(months)[::-1]:
        if has_enough(dataset, evaluated := usable[months >= first]):
            training = usable[months + dataset.window <= first]
            return Split("period", training, evaluated) if has_enough(dataset, training) else None
    return None


def _at_random(dataset: Dataset, usable: np.ndarray, rng: np.random.Generator) -> Split:
    if len(usable):
        held_out = deal(dataset, usable, HELD_OUT_ONE_IN, rng)[dataset.units[usable]] == 0
        if dataset.task == "binary":
            large = rarer_count(dataset, usable[held_out]) >= MIN_HELD_OUT_EVENTS
        else:
            large = len(usable) >= MIN_HOLDOUT_ROWS
        if large and _unit_count(dataset, usable[held_out]) >= MIN_UNITS:
            return Split("holdout", usable[~held_out], usable[held_out])
    return Split("nested", usable, usable)


def _check_trainable(dataset: Dataset, training: np.ndarray) -> None:
    if rarer_count(dataset, training) < MIN_TRAINING_RARER:
        raise InputError(
            f"Too few rows are left to train on once test rows and contacted people are set aside: {len(training):,}, "
            f"with too little variety in '{dataset.target}'. Give more rows under data.path."
        )
    if (units := _unit_count(dataset, training)) < MIN_UNITS:
        raise InputError(
            f"The rows belong to only {units} different people, too few to test a model on. "
            "Check that data.id names the column that identifies a person."
        )


def _unit_count(dataset: Dataset, rows: np.ndarray) -> int:
    return int(np.count_nonzero(np.bincount(dataset.units[rows])))


def deal(dataset: Dataset, rows: np.ndarray, folds: int, rng: np.random.Generator) -> np.ndarray:
    """Each unit's fold, dealt in turn within strata of the outcome. A unit with none of the rows has -1."""
    sizes = np.bincount(dataset.units[rows], minlength=dataset.units.max() + 1)
    present = rng.permutation(np.flatnonzero(sizes))
    totals = np.bincount(dataset.units[rows], dataset.outcome[rows])[present]
    if dataset.task == "binary":
        strata = np.minimum(totals, STRATA) * (STRATA + 1) + np.minimum(sizes[present], STRATA)
    else:
        means = totals / sizes[present]
        strata = np.searchsorted(np.quantile(means, np.arange(1, STRATA) / STRATA), means)
    fold_of = np.full(len(sizes), -1, dtype=np.int8)
    fold_of[present[np.argsort(strata.astype(np.int16), kind="stable")]] = np.arange(len(present)) % folds
    return fold_of


def sample(dataset: Dataset, rows: np.ndarray, most: int, rng: np.random.Generator) -> Sample:
    """At most `most` of the rows. The rarer outcome is kept whole, up to half of them."""
    weights = np.ones(len(rows)) if dataset.weights is None else dataset.weights[rows].astype(float)
    if len(rows) <= most:
        return Sample(rows, weights)
    strata = [np.arange(len(rows))]
    if dataset.task == "binary":
        strata = sorted((np.flatnonzero(dataset.outcome[rows] == value) for value in (0, 1)), key=len)
    drawn: list[np.ndarray] = []
    for stratum in strata:
        room = (most - sum(map(len, drawn))) // (len(strata) - len(drawn))
        drawn.append(rng.choice(stratum, min(room, len(stratum)), replace=False))
        weights[drawn[-1]] *= len(stratum) / max(len(drawn[-1]), 1)
    kept = np.sort(np.concatenate(drawn))
    return Sample(rows[kept], weights[kept])
