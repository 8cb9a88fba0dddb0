"""What the assumptions make of a flagged application: what happens to it, and what each outcome is worth."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd

from reportgen.analysis.credit.named import named_column
from reportgen.config.assumptions import Assumption, Assumptions, Portion
from reportgen.data.dataset import Dataset, Rows
from reportgen.errors import InputError


@dataclass(frozen=True)
class Price:
    """An amount for every loan, or a share of each loan's exposure."""

    value: float
    of_exposure: bool

    def each(self, exposure: np.ndarray) -> np.ndarray:
        return self.value * (exposure if self.of_exposure else np.ones(len(exposure)))


FREE = Price(0, of_exposure=False)


@dataclass(frozen=True)
class Terms:
    loss: Price | None = None
    profit: Price | None = None
    review_cost: float | None = None
    catch_rate: float | None = None
    exposure: str | None = None
    typical_exposure: float = 1
    """Stands in for a blank or negative amount."""

    @property
    def reviews_priced(self) -> bool:
        return None not in (self.loss, self.review_cost, self.catch_rate)

    @property
    def declines_priced(self) -> bool:
        return None not in (self.loss, self.profit)

    @property
    def priced(self) -> bool:
        return self.reviews_priced or self.declines_priced

    @property
    def action(self) -> Literal["review", "decline"]:
        """Nobody is refused unless refusals are priced and reviews are not."""
        return "decline" if self.declines_priced and not self.reviews_priced else "review"

    @property
    def stop_rate(self) -> float:
        """The share of flagged defaults that do not happen."""
        return 1 if self.action == "decline" or self.catch_rate is None else self.catch_rate

    @property
    def by_size(self) -> bool:
        """Whether the risk at which flagging pays depends on the loan's size."""
        cost_follows = self.action == "decline" and (self.profit or FREE).of_exposure
        return (self.loss or FREE).of_exposure != cost_follows

    @property
    def cut_off(self) -> float:
        """The risk at which flagging starts to pay, where that is the same for every loan and some risk pays."""
        loss, profit = (self.loss or FREE).value, (self.profit or FREE).value
        if self.action == "review":
            return (self.review_cost or 0) / (loss * self.stop_rate)
        return profit / (profit + loss)

    def saving(self, defaults: np.ndarray, exposure: np.ndarray) -> np.ndarray:
        """The loss that flagging each application avoids. `defaults` is its outcome, or its risk."""
        return defaults * self.stop_rate * (self.loss or FREE).each(exposure)

    def cost(self, defaults: np.ndarray, exposure: np.ndarray) -> np.ndarray:
        """What flagging each application costs: its review, or the profit that it would have brought."""
        if self.action == "review":
            return np.full(len(defaults), self.review_cost or 0.0)
        return (1 - defaults) * (self.profit or FREE).each(exposure)

    def gain(self, defaults: np.ndarray, exposure: np.ndarray) -> np.ndarray:
        return self.saving(defaults, exposure) - self.cost(defaults, exposure)

    def exposures(self, rows: Rows) -> np.ndarray:
        if self.exposure is None:
            return np.ones(len(rows))
        amounts = rows.column(self.exposure).to_numpy(dtype=float)
        return np.where(amounts >= 0, amounts, self.typical_exposure)


def read_terms(assumptions: Assumptions, dataset: Dataset) -> Terms:
    exposure = named_column(dataset, assumptions.exposure, "assumptions.exposure") if assumptions.exposure else None
    return Terms(
        loss=_price(assumptions.loss_per_default, "loss_per_default", exposure),
        profit=_price(assumptions.profit_per_good_loan, "profit_per_good_loan", exposure),
        review_cost=assumptions.review_cost.value if assumptions.review_cost else None,
        catch_rate=assumptions.review_catch_rate.value if assumptions.review_catch_rate else None,
        exposure=exposure,
        typical_exposure=_typical(dataset.labelled.column(exposure)) if exposure else 1,
    )


def _price(assumed: Assumption[float | Portion] | None, key: str, exposure: str | None) -> Price | None:
    if assumed is None:
        return None
    if not isinstance(assumed.value, Portion):
        # Beside an exposure column, 0.45 is a share of the loan: nobody means 45 cents.
        return Price(assumed.value, of_exposure=exposure is not None and assumed.value <= 1)
    if exposure is None:
        raise InputError(
            f"assumptions.{key} is a share, so it needs the loan's amount. "
            "Name that column in assumptions.exposure, or give an amount of money instead."
        )
    return Price(assumed.value.share, of_exposure=True)


def _typical(amounts: pd.Series) -> float:
    if not pd.api.types.is_numeric_dtype(amounts) or not (amounts > 0).any():
        raise InputError(
            f"assumptions.exposure: the column '{amounts.name}' holds no amounts. Name the one with each loan's size."
        )
    return float(amounts[amounts >= 0].median())
