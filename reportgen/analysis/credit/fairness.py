"""Whether the policy falls unevenly on a protected group, and whether an input stands in for a protected trait."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate
from statistics import NormalDist
from typing import Any

import numpy as np
import pandas as pd

from reportgen.analysis.bands import bands, bands_between
from reportgen.analysis.credit.book import Loans
from reportgen.analysis.credit.proxies import find_proxies
from reportgen.analysis.ranges import Estimate, mean_and_variance, share_range
from reportgen.analysis.study import Answer
from reportgen.data.dataset import Dataset
from reportgen.findings import Fact, Unit, table
from reportgen.rules import Condition, Rule
from reportgen.thresholds import CONFIDENCE
from reportgen.thresholds import credit as limits

_RATES = ("flag_rate", "rest_flag_rate", "default_rate", "rest_default_rate", "good_flag_rate", "rest_good_flag_rate")


def check_fairness(dataset: Dataset, rows: np.ndarray, loans: Loans, flags: np.ndarray, seed: int) -> Answer:
    """`loans` and `flags` are those of the labelled rows at `rows`."""
    groups = {name: _groups(dataset.labelled.column(name), trait) for name, trait in dataset.traits.items()}
    members = {
        condition: condition.holds(dataset.labelled.column(name).to_frame()).to_numpy()[rows]
        for name, conditions in groups.items()
        for condition in conditions
    }
    shown = {condition: inside for condition, inside in members.items() if _large_enough(inside, loans.units)}
    audit = _Audit(loans, flags, NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / max(len(shown), 1)))
    records = [audit.record(condition, inside) for condition, inside in shown.items()]
    concerns = sorted((record for record in records if record["concern"]), key=_gravity, reverse=True)
    traits = [
        {"column": name, "trait": trait, "used": name in dataset.columns.used} for name, trait in dataset.traits.items()
    ]
    # A stand-in for the trait with the gravest gap comes first, since it may be what causes that gap.
    gravest = concerns[0]["column"] if concerns else None
    proxies = sorted(find_proxies(dataset, groups, seed), key=lambda pair: pair["column"] != gravest)
    facts = {
        "fairness.checked": Fact(len(records), Unit.COUNT),
        "fairness.concern_count": Fact(len(concerns), Unit.COUNT),
        "fairness.suppressed": Fact(sum(inside.any() for inside in members.values()) - len(shown), Unit.COUNT),
        "fairness.min_group": Fact(limits.MIN_GROUP, Unit.COUNT),
        "fairness.rows": Fact(len(rows), Unit.COUNT),
        "fairness.flag_rate": share_range(flags, loans.units, loans.weights).fact(Unit.SHARE),
        "fairness.tolerance": Fact(limits.DISPARITY, Unit.SHARE),
        "fairness.proxy_link": Fact(limits.PROXY_LINK, Unit.SCORE, digits=2),
    }
    columns: dict[str, Unit | Fact] = {"group": Unit.RULE, "column": Unit.COLUMN, "rows": Unit.COUNT}
    columns |= dict.fromkeys((*_RATES, "share"), Unit.SHARE) | dict.fromkeys(
        ("concern", "gap_among_good", "riskier"), Unit.FLAG
    )
    tables = {
        "fairness.traits": table(traits, column=Unit.COLUMN, trait=Unit.KEY, used=Unit.FLAG),
        "fairness.groups": table(_featuring(records), **columns, featured=Unit.FLAG),
        "fairness.concerns": table(concerns, **columns),
        "fairness.proxies": table(
            proxies, input=Unit.COLUMN, column=Unit.COLUMN, link=Fact(None, Unit.SCORE, digits=2)
        ),
    }
    return Answer(facts, tables)


def _featuring(records: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Marks the groups of as many whole columns as fit on a slide, starting with the most uneven."""
    sizes = Counter(record["column"] for record in records)
    by_gap = dict.fromkeys(record["column"] for record in sorted(records, key=_gravity, reverse=True))
    totals = accumulate(sizes[column] for column in by_gap)
    featured = {column for column, total in zip(by_gap, totals, strict=True) if total <= limits.FEATURED_GROUPS}
    return [record | {"featured": record["column"] in featured} for record in records]


def _gravity(record: dict[str, Any]) -> tuple[bool, float]:
    return record["concern"], record["evidence"]


def _groups(values: pd.Series, trait: str) -> tuple[Condition, ...]:
    if isinstance(values.dtype, pd.CategoricalDtype):
        return tuple(band for band in bands(values, limits.MOST_GROUPS) if not band.blank)
    codes = np.sort(values.dropna().unique())
    if len(codes) <= limits.MOST_GROUPS:
        return tuple(Condition(str(values.name), exactly=float(code)) for code in codes)
    edges = tuple(edge for edge in limits.AGE_EDGES if codes[0] < edge <= codes[-1])
    # An age held as a year or a date of birth falls outside the usual edges.
    if trait == "age" and edges and values.median() < 2 * limits.AGE_EDGES[-1]:
        return bands_between(values, edges)
    return tuple(band for band in bands(values) if not band.blank)


def _large_enough(inside: np.ndarray, units: np.ndarray) -> bool:
    return all(np.count_nonzero(np.bincount(units[side])) >= limits.MIN_GROUP for side in (inside, ~inside))


@dataclass(frozen=True)
class _Audit:
    """Sets each group against everyone else."""

    loans: Loans
    flags: np.ndarray
    beyond_chance: float
    """The z-score that the most uneven of this many evenly treated groups seldom reaches."""

    def record(self, condition: Condition, inside: np.ndarray) -> dict[str, Any]:
        outcome, good = self.loans.outcome, self.loans.outcome == 0
        rates = [
            self._rate(hits, side & among)
            for hits, among in ((self.flags, True), (outcome, True), (self.flags, good))
            for side in (inside, ~inside)
        ]
        evidence = self._excess(self.flags, inside, ~inside)
        return {
            "group": Rule((condition,)),
            "column": condition.column,
            "rows": inside.sum(),
            "share": np.average(inside, weights=self.loans.weights),
            "evidence": evidence,
            "concern": evidence > self.beyond_chance and _material(rates[0].value, rates[1].value),
            "riskier": self._excess(outcome, inside, ~inside) > self.beyond_chance,
            "gap_among_good": self._excess(self.flags, inside & good, ~inside & good) > self.beyond_chance,
            **{key: cell for name, rate in zip(_RATES, rates, strict=True) for key, cell in rate.cells(name).items()},
        }

    def _rate(self, hits: np.ndarray, among: np.ndarray) -> Estimate:
        return share_range(hits[among], self.loans.units[among], self.loans.weights[among])

    def _excess(self, hits: np.ndarray, inside: np.ndarray, outside: np.ndarray) -> float:
        """By how many standard errors the rate inside is the higher."""
        if not (inside.any() and outside.any()):
            return 0
        (rate, variance, _), (rest, rest_variance, _) = (
            mean_and_variance(hits[side], self.loans.units[side], self.loans.weights[side])
            for side in (inside, outside)
        )
        return float((rate - rest) / np.sqrt(max(variance + rest_variance, np.finfo(float).eps)))


def _material(flag_rate: float, rest: float) -> bool:
    """The four-fifths rule, on flags as well as passes: where few are flagged, pass rates alone hide a large gap."""
    return rest < limits.DISPARITY * flag_rate or 1 - flag_rate < limits.DISPARITY * (1 - rest)
