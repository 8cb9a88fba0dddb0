"""A ranked population, and the part of it that will be contacted."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.analysis.ranges import Estimate
from reportgen.analysis.shortlist.terms import Terms
from reportgen.findings import Basis, Fact, Unit
from reportgen.history import CONTACT


@dataclass(frozen=True)
class Plan:
    """`risk` and `at_stake` cover the population. `order`, `chosen` and `called` are positions in it, best first."""

    terms: Terms
    risk: np.ndarray
    at_stake: np.ndarray
    order: np.ndarray
    """Everyone who may be contacted."""
    paying: int
    """How many of them could bring in more than they cost."""
    chosen: np.ndarray
    arms: np.ndarray
    events: Estimate
    """Expected among the called. Its range is the one uncertainty that the data can put on the list's value."""

    @cached_property
    def called(self) -> np.ndarray:
        """The chosen, less the control group."""
        return np.asarray(self.chosen[self.arms == CONTACT])

    def scaled(self, value: float, unit: Unit, less: float = 0, digits: int | None = None) -> Fact:
        """A figure in proportion to the expected events, less a fixed amount."""
        low, high = (value * bound / (self.events.value or 1) - less for bound in (self.events.low, self.events.high))
        centre = value - less
        return Fact(centre, unit, Basis.ESTIMATED, min(low, centre), max(high, centre), len(self.called), digits)

    def per_event(self, amount: float, unit: Unit) -> Fact:
        """An amount shared among the expected events."""
        events = self.events
        value, low, high = (amount / (count or np.nan) for count in (events.value, events.high, events.low))
        return Fact(value, unit, Basis.ESTIMATED, low, high, len(self.called))
