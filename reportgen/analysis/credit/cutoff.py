"""The policy: which applications are flagged. It reads risks and prices, and never an outcome."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.analysis.credit.book import Applications
from reportgen.analysis.credit.terms import Terms
from reportgen.analysis.ranking import ranked


@dataclass(frozen=True)
class Policy:
    terms: Terms
    seed: int
    capacity: float = 1
    """The largest share of applications that may be flagged."""
    only_paying: bool = True
    """Whether an application is flagged only where that is expected to gain money."""

    def order(self, batch: Applications) -> np.ndarray:
        """Positions from first to flag to last: by what flagging should save for each unit that it costs."""
        terms, priority = self.terms, batch.risk
        if terms.priced and terms.by_size:
            saving, cost = terms.saving(batch.risk, batch.exposure), terms.cost(batch.risk, batch.exposure)
            priority = saving / np.maximum(cost, np.finfo(np.float32).tiny)
        return ranked(priority, self.seed)

    def chosen(self, batch: Applications) -> np.ndarray:
        """The positions of the flagged applications, in rank order."""
        order = self.order(batch)
        if self.only_paying:
            order = order[self.terms.gain(batch.risk, batch.exposure)[order] > 0]
        return leading(order, batch.weights, self.capacity)

    def flags(self, batch: Applications) -> np.ndarray:
        return marked(self.chosen(batch), len(batch.risk))


def choose_policy(terms: Terms, batches: Sequence[Applications], capacity: float, seed: int) -> Policy:
    """Flag what pays. Without prices, or where a batch has none that pay, fill the capacity."""
    if terms.priced and all((terms.gain(batch.risk, batch.exposure) > 0).any() for batch in batches):
        # Reviews take a team's time. Refusals take none, so capacity does not limit them.
        return Policy(terms, seed, capacity if terms.action == "review" else 1)
    return Policy(terms, seed, capacity, only_paying=False)


def leading(order: np.ndarray, weights: np.ndarray, share: float) -> np.ndarray:
    """The start of `order` that makes up at most this share of all the weight, and at least one."""
    room = share * weights.sum() * (1 + 1e-9)
    return order[: max(1, int(np.searchsorted(np.cumsum(weights[order]), room, "right")))]


def marked(positions: np.ndarray, rows: int) -> np.ndarray:
    flags = np.zeros(rows, bool)
    flags[positions] = True
    return flags
