"""What every ranked list is made with: an order, a length, and the people in it."""

from __future__ import annotations

import math

import numpy as np
import pandas as pd

from reportgen.analysis.study import Selection
from reportgen.config.assumptions import Assumptions, Portion
from reportgen.data.dataset import Dataset, Population
from reportgen.models.comparison import Comparison
from reportgen.models.reasons import reasons
from reportgen.thresholds.ranking import DEFAULT_CAPACITY


def ranked(score: np.ndarray, seed: int) -> np.ndarray:
    """Positions from the highest score down. Ties break by seed, since a file is often sorted by something."""
    shuffled = np.random.default_rng(seed).permutation(len(score))
    return shuffled[np.argsort(-score[shuffled], kind="stable")]


def capacity_of(assumptions: Assumptions) -> int | Portion:
    return assumptions.capacity.value if assumptions.capacity else Portion(share=DEFAULT_CAPACITY)


def capacity_count(assumptions: Assumptions, rows: int) -> int:
    capacity = capacity_of(assumptions)
    return max(1, math.floor(round(capacity.share * rows, 6))) if isinstance(capacity, Portion) else capacity


def population_risk(population: Population, model: Comparison) -> np.ndarray:
    """Each person's chance of the event, from a model that never saw their outcome."""
    if population.source == "stayed":
        return model.out_of_fold[population.labelled_at]
    return model.predict(population.rows.features, population.labelled_at)


def selection_of(
    dataset: Dataset, model: Comparison, chosen: np.ndarray, most_reasons: int, **figures: np.ndarray
) -> Selection:
    """The people at these positions of the population, in this order, with their reasons and a column per figure."""
    population = dataset.population
    rows = population.rows.take(chosen)
    own = pd.DataFrame({"rank": np.arange(1, len(chosen) + 1), **figures})
    labelled_at = None if population.labelled_at is None else population.labelled_at[chosen]
    return Selection(
        pd.concat([rows.ids, own, rows.carried], axis=1), reasons(model, rows.features, labelled_at, most_reasons)
    )
