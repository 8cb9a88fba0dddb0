"""The seeded sample of training rows on which leaks are judged."""

from dataclasses import dataclass

import numpy as np

from reportgen.thresholds import MIN_ROWS
from reportgen.thresholds import data as limits


@dataclass(frozen=True)
class Sample:
    rows: np.ndarray
    outcome: np.ndarray
    rate: float
    """The mean outcome of all the training rows, since a rare outcome is sampled more densely."""
    binary: bool

    @property
    def can_judge(self) -> bool:
        if self.binary:
            return min(self.outcome.sum(), (1 - self.outcome).sum()) >= limits.MIN_LEAK_EVENTS
        return len(self.rows) >= MIN_ROWS and bool(self.outcome.std())


def draw_sample(rows: np.ndarray, outcome: np.ndarray, binary: bool, seed: int) -> Sample:
    random = np.random.default_rng(seed)
    strata = [rows[outcome[rows] == value] for value in (0, 1)] if binary else [rows]
    drawn = [random.choice(each, min(len(each), limits.LEAK_SAMPLE_ROWS // len(strata)), False) for each in strata]
    chosen = np.concatenate(drawn)
    return Sample(chosen, outcome[chosen], float(outcome[rows].mean()), binary)
