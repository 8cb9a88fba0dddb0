"""What a contact costs and can bring in, as far as the config says."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from reportgen.analysis.assumed import assumed_facts
from reportgen.config.assumptions import Assumptions
from reportgen.data.dataset import Dataset
from reportgen.errors import InputError
from reportgen.findings import Basis, Fact, Unit

_SETTING = "assumptions.customer_value"


@dataclass(frozen=True)
class Terms:
    """Each is None where it is not assumed."""

    save_rate: float | None
    worth: np.ndarray | None
    """The value of keeping each person in the population."""
    contact_cost: float | None
    offer_cost: float | None
    facts: dict[str, Fact]

    @property
    def cost(self) -> float | None:
        """Per person contacted. The offer also goes to those who would have stayed."""
        given = [cost for cost in (self.contact_cost, self.offer_cost) if cost is not None]
        return round(sum(given), 9) if given else None

    @property
    def by_value(self) -> bool:
        return "assumed.customer_value_column" in self.facts

    def at_stake(self, risk: np.ndarray) -> np.ndarray:
        """What each person's risk is expected to cost. With no value assumed, the risk itself."""
        return risk if self.worth is None else risk * self.worth

    def net(self, at_stake: np.ndarray, contacts: np.ndarray | int = 1) -> np.ndarray | None:
        """What contacts bring in after costs. With no save rate it is a ceiling: every contact is taken to work."""
        if self.worth is None or self.cost is None:
            return None
        return at_stake * (1 if self.save_rate is None else self.save_rate) - contacts * self.cost

    def at_best(self) -> Terms:
        """With that ceiling stated as the save rate, for contacts that would lose money at any rate."""
        if self.save_rate is not None:
            return self
        facts = {"assumed.save_rate": Fact(1, Unit.SHARE, Basis.ASSUMED), "value.best_case": Fact(True, Unit.FLAG)}
        return replace(self, save_rate=1, facts=self.facts | facts)


def read_terms(assumptions: Assumptions, dataset: Dataset) -> Terms:
    amounts = dict.fromkeys(("customer_value", "contact_cost", "offer_cost"), Unit.MONEY)
    facts = assumed_facts(assumptions, capacity=Unit.COUNT, save_rate=Unit.SHARE, **amounts)
    save_rate, contact_cost, offer_cost = (
        None if given is None else given.value
        for given in (assumptions.save_rate, assumptions.contact_cost, assumptions.offer_cost)
    )
    value = assumptions.customer_value.value if assumptions.customer_value else None
    worth = None
    if isinstance(value, str):
        column = dataset.population.rows.column(dataset.find(value, _SETTING))
        worth = _worth(column)
        facts["assumed.customer_value_column"] = Fact(str(column.name), Unit.COLUMN, Basis.ASSUMED)
        facts["value.blank_values"] = Fact(column.isna().sum(), Unit.COUNT, rows=len(column))
    elif value is not None:
        worth = np.broadcast_to(value, len(dataset.population.rows))
    return Terms(save_rate, worth, contact_cost, offer_cost, facts)


def _worth(column: pd.Series) -> np.ndarray:
    """A blank takes the median, and keeping someone is never worth less than nothing."""
    if isinstance(column.dtype, pd.CategoricalDtype) or not (column > 0).any():
        raise InputError(
            f"{_SETTING} names the column '{column.name}', which holds no amounts above zero for the people to be "
            "listed. Name a column of amounts, or give one amount such as 300."
        )
    return column.fillna(column.median()).clip(lower=0).to_numpy(float)
