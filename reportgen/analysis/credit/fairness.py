"""Whether the policy falls unevenly on a protected group, and whether an input stands in for a protected trait."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

import numpy as np
import pandas as pd

from reportgen.analysis.bands import bands, bands_between
from reportgen.analysis.credit.book import Loans, counted, ended_loans
from reportgen.analysis.credit.cutoff import Policy
from reportgen.analysis.credit.named import named_column
from reportgen.analysis.credit.proxies import find_proxies
from reportgen.analysis.ranges import Estimate, mean_and_variance, share_range
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Fact, Unit, table
from reportgen.rules import Condition, Rule
from reportgen.thresholds import CONFIDENCE
from reportgen.thresholds import credit as limits

_RATES = ("flag_rate", "rest_flag_rate", "default_rate", "rest_default_rate", "good_flag_rate", "rest_good_flag_rate")
_COLUMNS = {
    "group": Unit.RULE,
    "column": Unit.COLUMN,
    "rows": Unit.COUNT,
    **dict.fromkeys(("share", *_RATES), Unit.SHARE),
    **dict.fromkeys(("concern", "gap_among_good", "riskier"), Unit.FLAG),
}


def check_fairness(study: Study, policy: Policy) -> Answer:
    """On every loan, scored out of fold, since the held-out ones alone would leave small groups unchecked."""
    dataset, rng = study.dataset, np.random.default_rng(study.config.seed)
    rows = counted(dataset)
    if len(rows) > limits.FAIRNESS_ROWS:
        rows = rng.choice(rows, limits.FAIRNESS_ROWS, replace=False)
    loans = ended_loans(study, policy.terms, rows)
    flags = policy.flags(loans)
    columns = (*dataset.traits, *(named_column(dataset, name, "credit.traits") for name in study.config.credit.traits))
    values = {name: dataset.labelled.column(name).iloc[rows] for name in columns}
    groups = {name: _groups(own, dataset.traits.get(name)) for name, own in values.items()}
    members = {
        condition: condition.holds(values[name].to_frame())
        for name, conditions in groups.items()
        for condition in conditions
    }
    shown = {condition: inside for condition, inside in members.items() if _large_enough(inside, loans.units)}
    audit = _Audit(loans, flags, NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / max(len(shown), 1)))
    records = [audit.record(condition, inside) for condition, inside in shown.items()]
    concerns = sorted((record for record in records if record["concern"]), key=_gravity, reverse=True)
    traits = [{"column": name, "used": name in dataset.columns.used} for name in groups]
    # A stand-in for the trait with the gravest gap comes first, since it may be what causes that gap.
    gravest = concerns[0]["column"] if concerns else None
    proxies = sorted(find_proxies(dataset, groups, rng), key=lambda pair: pair["column"] != gravest)
    facts = {
        "fairness.checked": Fact(len(records), Unit.COUNT),
        "fairness.concern_count": Fact(len(concerns), Unit.COUNT),
        "fairness.suppressed": Fact(sum(bool(inside.any()) for inside in members.values()) - len(shown), Unit.COUNT),
        "fairness.min_group": Fact(limits.MIN_GROUP, Unit.COUNT),
        "fairness.rows": Fact(len(rows), Unit.COUNT),
        "fairness.flag_rate": share_range(flags, loans.units, loans.weights).fact(Unit.SHARE),
        "fairness.tolerance": Fact(limits.DISPARITY, Unit.SHARE),
        "fairness.proxy_link": Fact(limits.PROXY_LINK, Unit.SCORE, digits=2),
    }
    tables = {
        "fairness.traits": table(traits, column=Unit.COLUMN, used=Unit.FLAG),
        "fairness.groups": table(_featuring(records), **_COLUMNS, featured=Unit.FLAG),
        "fairness.concerns": table(concerns, **_COLUMNS),
        "fairness.proxies": table(
            proxies, input=Unit.COLUMN, column=Unit.COLUMN, link=Fact(None, Unit.SCORE, digits=2)
        ),
    }
    return Answer(facts, tables)


def _featuring(records: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Marks the groups of as many whole columns as fit on a slide, starting with the most uneven."""
    sizes = Counter(record["column"] for record in records)
    featured: set[str] = set()
    for record in sorted(records, key=_gravity, reverse=True):
        if sum(sizes[column] for column in featured | {record["column"]}) <= limits.FEATURED_GROUPS:
            featured.add(record["column"])
    return [record | {"featured": record["column"] in featured} for record in records]


def _gravity(record: dict[str, Any]) -> tuple[bool, float]:
    return record["concern"], record["flag_rate"] - record["rest_flag_rate"]


def _groups(values: pd.Series, trait: str | None) -> tuple[Condition, ...]:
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
        uneven = self._excess(self.flags, inside, ~inside) > self.beyond_chance
        return {
            "group": Rule((condition,)),
            "column": condition.column,
            "rows": inside.sum(),
            "share": np.average(inside, weights=self.loans.weights),
            "concern": uneven and _material(rates[0].value, rates[1].value),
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
