"""Everything a run computed: named facts and small tables, with no estimators and no rows about people."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from reportgen.rules import Rule


class Unit(StrEnum):
    """What a value is, which decides how it is written."""

    COUNT = "count"  # 1,247
    SHARE = "share"  # a fraction, written 16%
    POINTS = "points"  # a difference of two fractions, written 4.2; the template adds "points"
    RATIO = "ratio"  # 3.3
    MONEY = "money"  # $9,000
    SCORE = "score"  # 0.772: AUC, R², Brier, PSI, a p-value
    NUMBER = "number"  # any other quantity, to three significant figures
    DATE = "date"  # ISO, 2026-09-30
    PERIOD = "period"  # 2026-09
    LABEL = "label"  # the user's own text, shown as it is
    COLUMN = "column"  # a column's name, shown as words
    RULE = "rule"  # a Rule, shown as words
    KEY = "key"  # a name such as "forest", which a template tests or looks up in its words
    FLAG = "flag"  # true or false, for conditions only


class Basis(StrEnum):
    MEASURED = "measured"
    ESTIMATED = "estimated"
    ASSUMED = "assumed"


class Kind(StrEnum):
    """What a column holds, which decides how conditions on it are worded."""

    NUMBER = "number"
    INTEGER = "integer"
    DAYS = "days"  # a date, turned into days before the data's as-of date
    FLAG = "flag"  # categories YES and NO, whatever the file spelled them
    CATEGORY = "category"


YES, NO = "yes", "no"
RARE = "(other)"
"""The level into which rare categories are pooled."""

Value = float | int | str | bool | Rule | None


@dataclass(frozen=True)
class Fact:
    """One value. None (or NaN) means unknown or suppressed, and is written as a dash."""

    value: Value
    unit: Unit
    basis: Basis = Basis.MEASURED
    low: float | None = None
    high: float | None = None
    rows: int | None = None
    """How many rows stand behind the value."""
    digits: int | None = None
    """Decimals to show, where the unit's usual rounding would not do."""

    def __post_init__(self) -> None:
        for name in ("value", "low", "high", "rows"):
            object.__setattr__(self, name, _plain(getattr(self, name)))

    @property
    def number(self) -> float:
        if not isinstance(self.value, int | float):
            raise TypeError(f"{self.value!r} is not a number")
        return self.value


def _plain(value: Any) -> Any:
    """A built-in value that JSON can hold, rounded past the noise that thread order adds to a sum."""
    value = value.item() if hasattr(value, "item") else value
    if isinstance(value, float):
        return float(f"{value:.12g}") if math.isfinite(value) else None
    return value


Row = Mapping[str, Fact]
Table = tuple[Row, ...]


def table(records: Iterable[Mapping[str, Any]], /, **columns: Unit | Fact) -> Table:
    """Rows of facts from plain records, such as `frame.to_dict("records")`.

    Each keyword names a column and gives its unit, or a Fact to use as the pattern for its basis and digits.
    A record's `x_low` and `x_high` are the range of its `x`, and its `rows` stand behind every cell.
    """
    patterns = {name: Fact(None, kind) if isinstance(kind, Unit) else kind for name, kind in columns.items()}
    return tuple(
        {
            name: replace(
                pattern,
                value=record.get(name),
                low=record.get(f"{name}_low"),
                high=record.get(f"{name}_high"),
                rows=record.get("rows", pattern.rows),
            )
            for name, pattern in patterns.items()
        }
        for record in records
    )


@dataclass(frozen=True)
class Columns:
    """The file's columns, under the file's own names."""

    used: tuple[str, ...]
    set_aside: Mapping[str, str]
    """Name to reason: a key such as "id" or "leak", worded by the templates."""
    kinds: Mapping[str, Kind]


@dataclass(frozen=True)
class Provenance:
    """What a run was made from."""

    id: str
    name: str
    case: str
    period: str
    seed: int
    config: Mapping[str, Any]
    sources: Mapping[str, str]
    """The SHA-256 of each source, by its path or its kind."""
    versions: Mapping[str, str]
    config_file: str | None = None
    overridden: tuple[str, ...] = ()
    """The dotted keys that were given beside the config file, and so do not follow it."""


@dataclass(frozen=True)
class Findings:
    verdict: str
    run: Provenance
    columns: Columns
    facts: Mapping[str, Fact] = field(default_factory=dict)
    tables: Mapping[str, Table] = field(default_factory=dict)
