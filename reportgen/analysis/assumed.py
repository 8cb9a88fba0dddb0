"""Assumptions as facts, so that a story can quote them and name who stands behind them."""

from __future__ import annotations

from reportgen.config.assumptions import Assumptions, Portion
from reportgen.findings import Basis, Fact, Unit


def assumed_facts(assumptions: Assumptions, **units: Unit) -> dict[str, Fact]:
    """`assumed.KEY` for each named key that is set, and `owner.KEY` where it has one.

    A share given in place of an amount is `assumed.KEY_share`, and a column is `assumed.KEY_column`.
    """
    facts = {}
    for key, unit in units.items():
        if (given := getattr(assumptions, key)) is None:
            continue
        if isinstance(given.value, Portion):
            facts[f"assumed.{key}_share"] = Fact(given.value.share, Unit.SHARE, Basis.ASSUMED)
        elif isinstance(given.value, str):
            facts[f"assumed.{key}_column"] = Fact(given.value, Unit.COLUMN, Basis.ASSUMED)
        else:
            facts[f"assumed.{key}"] = Fact(given.value, unit, Basis.ASSUMED)
        if given.owner:
            facts[f"owner.{key}"] = Fact(given.owner, Unit.LABEL, Basis.ASSUMED)
    return facts
