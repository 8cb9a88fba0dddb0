"""Kursa and Rudnicki's Boruta: a column is relevant if a forest keeps preferring it to the best of shuffled copies."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from scipy.special import bdtr

from reportgen.analysis.evidence.thorough.attribution import shap
from reportgen.analysis.evidence.thorough.bench import Bench
from reportgen.models import boosted
from reportgen.models.encoding import Encoding
from reportgen.models.fold import Fold
from reportgen.models.threads import in_parallel
from reportgen.thresholds.evidence import BORUTA_CHANCE, BORUTA_FOREST, BORUTA_ROUNDS


def boruta(bench: Bench, seed: int) -> list[str]:
    """For each column: confirmed, tentative or rejected."""
    count, levels = len(bench.encoding.columns), bench.encoding.levels
    doubled = Encoding(bench.encoding.columns * 2, levels | {at + count: own for at, own in levels.items()})

    def hits(number: int) -> np.ndarray:
        # The folds take turns, so that a fluke of a few rows cannot win every round.
        fold = bench.folds.folds[number % len(bench.folds.folds)]
        shadows = np.random.default_rng([seed, number]).permuted(fold.training.matrix, axis=0)
        rows = replace(fold.training, matrix=np.hstack([fold.training.matrix, shadows]))
        shadowed = Fold(fold.task, doubled, rows, rows, seed + number)
        # Impurity would favour the copies of columns with many values, and reject real drivers with few.
        credit = shap(boosted.forest(shadowed, BORUTA_FOREST), shadowed)
        return np.asarray(credit[:count] > credit[count:].max())

    wins = np.sum(in_parallel(hits, range(BORUTA_ROUNDS)), axis=0)
    rare = bdtr(np.minimum(wins, BORUTA_ROUNDS - wins), BORUTA_ROUNDS, 0.5) < BORUTA_CHANCE / 2 / count
    return list(np.where(rare, np.where(2 * wins > BORUTA_ROUNDS, "confirmed", "rejected"), "tentative").tolist())
