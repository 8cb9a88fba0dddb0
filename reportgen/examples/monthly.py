"""The synthetic meal-box subscription, month after month, with a planted save rate and a planted shift.

A contact keeps `save_rate` of those who would have left. From the month numbered `shift`, deliveries are late far
more often, so the group with late deliveries grows and the churn rate follows a month later.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable

import numpy as np
import pandas as pd

from reportgen.examples import churn

MONTHS = 6
_FIRST = pd.Period("2026-04", "M")
_BASELINE = 0.04
_SETTLING_MONTHS = 24
"""Played unseen, so that the mix of old and new customers has stopped moving."""
_BEHAVIOUR = ["app_visits", "skipped_boxes", "late_deliveries"]
_EXTRA_LATE_DELIVERIES = 0.5


class Subscription:
    def __init__(self, rows: int = 8000, seed: int = 7, save_rate: float = 0.35, shift: int | None = 5) -> None:
        self._rng, self._save_rate, self._shift = np.random.default_rng(seed), save_rate, shift
        self._month, self._joined = 1 - _SETTLING_MONTHS, 0
        self.customers = self._named(self._draw(rows))
        """As they stand at the start of this month."""
        self.last_month = self.customers
        """As they stood a month ago, with whether they then left."""
        while self._month < 1:
            self.advance()

    @property
    def period(self) -> str:
        return str(_FIRST + self._month - 1)

    def export(self) -> pd.DataFrame:
        """Last month's customers with their outcome, and today's with a blank one."""
        return pd.concat([self.last_month, self.customers], ignore_index=True).astype({"churned": "Int64"})

    def advance(self, contacted: Iterable[str] = ()) -> None:
        """A month passes: some leave, as many join, and everyone's behaviour is drawn afresh."""
        customers, fresh = self.customers, self._draw(len(self.customers))
        saved = self._save_rate * customers["customer_id"].isin(contacted).to_numpy()
        left = self._rng.random(len(customers)) < churn.true_risk(customers, baseline=_BASELINE) * (1 - saved)
        self.last_month = customers.assign(churned=left.astype(int))
        self._month += 1
        stayers = customers[~left].assign(tenure_months=customers["tenure_months"] + 1)
        self.customers = pd.concat([stayers, self._named(fresh[left]).assign(tenure_months=1)], ignore_index=True)
        self.customers[_BEHAVIOUR] = fresh[_BEHAVIOUR]
        if self._shift is not None and self._month >= self._shift:
            self.customers["late_deliveries"] += self._rng.poisson(_EXTRA_LATE_DELIVERIES, len(fresh))

    def _draw(self, rows: int) -> pd.DataFrame:
        return churn.generate(rows, int(self._rng.integers(2**31))).drop(columns="churned")

    def _named(self, joiners: pd.DataFrame) -> pd.DataFrame:
        first, self._joined = self._joined, self._joined + len(joiners)
        return joiners.assign(customer_id=[f"C{number:06}" for number in range(first, self._joined)])


def generate(rows: int = 8000, seed: int = 7) -> pd.DataFrame:
    """The first month's export."""
    return Subscription(rows, seed).export()


def play(run_month: Callable[[pd.DataFrame, str], Iterable[str]], business: Subscription | None = None) -> None:
    """Each month `run_month` takes the export and the period, and gives the ids to contact."""
    business = business or Subscription()
    for _ in range(MONTHS):
        business.advance(run_month(business.export(), business.period))
