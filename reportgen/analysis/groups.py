"""Where the event is concentrated: groups found on some rows, then confirmed and quoted on others."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np
import pandas as pd

from reportgen.analysis.group_search import raised, search
from reportgen.analysis.ranges import Estimate, mean_and_variance, share_range
from reportgen.analysis.study import Answer, Study
from reportgen.data.dataset import Dataset
from reportgen.findings import Fact, Unit, table
from reportgen.models.comparison import Comparison
from reportgen.rules import Condition, Rule
from reportgen.thresholds import ranking as limits


def analyse(study: Study) -> Answer:
    if (model := study.useful_model) is None:
        return Answer()
    dataset, seed = study.dataset, study.config.seed
    searched, held_out = _split(dataset, model, seed)
    found = search(dataset.labelled.features, dataset.outcome, searched, seed, _inflation(dataset, searched))
    test = _Test.of(dataset, held_out, found)
    rules = test.confirmed([test.pruned(rule, found) for rule in found])
    return _answer(test, rules, dataset.population.rows.features)


def membership(rules: list[Rule], features: pd.DataFrame) -> np.ndarray:
    """For each row, the place of the first rule that it meets, or the number of rules where it meets none."""
    place = np.full(len(features), len(rules), np.int8)
    for number, rule in reversed(list(enumerate(rules))):
        place[rule.holds(features)] = number
    return place


def _split(dataset: Dataset, model: Comparison, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Rows to search and rows to confirm on. The nested design holds none out, so its people are dealt in two."""
    if model.design != "nested":
        return model.training, model.evaluated
    units = dataset.units[model.training]
    had_event = np.bincount(units, dataset.outcome[model.training]) > 0
    dealt = np.lexsort((np.random.default_rng(seed).random(len(had_event)), had_event))
    searched = np.isin(units, dealt[::2])
    return model.training[searched], model.training[~searched]


def _inflation(dataset: Dataset, rows: np.ndarray) -> float:
    """The design effect of people who have several rows."""
    _, clustered, _ = mean_and_variance(dataset.outcome[rows], dataset.units[rows])
    _, independent, _ = mean_and_variance(dataset.outcome[rows])
    return max(1, clustered / independent) if independent else 1


@dataclass(frozen=True)
class _Test:
    """The rows that the search never saw."""

    features: pd.DataFrame
    outcome: np.ndarray
    units: np.ndarray
    weights: np.ndarray

    @classmethod
    def of(cls, dataset: Dataset, rows: np.ndarray, rules: list[Rule]) -> _Test:
        columns = sorted({condition.column for rule in rules for condition in rule.conditions})
        weights = np.ones(len(rows)) if dataset.weights is None else dataset.weights[rows]
        units = np.unique(dataset.units[rows], return_inverse=True)[1]
        return cls(dataset.labelled.features[columns].iloc[rows], dataset.outcome[rows], units, weights)

    def share(self, hits: np.ndarray, among: np.ndarray) -> Estimate:
        return share_range(hits[among], self.units[among], self.weights[among])

    def count(self, among: np.ndarray) -> int:
        """The people that these rows stand for: a control can stand in for several who were contacted."""
        return round(self.weights[among].sum())

    def rate(self, among: np.ndarray) -> Estimate:
        return self.share(self.outcome, among)

    def pruned(self, rule: Rule, found: list[Rule]) -> Rule:
        """The rule without any condition that does not raise the rate here.

        The search has already tested each strictly, and the few held-out rows near a group cannot prove it again.
        """
        others = [other for other in found if other is not rule]
        free = membership(others, self.features) == len(others)
        met = {condition: condition.holds(self.features) for condition in rule.conditions}
        while len(met) > 1:
            contrasts = {condition: self._contrast(condition, met, free) for condition in met}
            weakest = min(met, key=contrasts.__getitem__)
            if contrasts[weakest] > 0:
                break
            del met[weakest]
        return _tidied(list(met))

    def _contrast(self, condition: Condition, met: dict[Condition, np.ndarray], free: np.ndarray) -> float:
        """How the outcome goes with meeting a condition, among those who meet the rule's others."""
        near = np.logical_and.reduce([free, *(rows for other, rows in met.items() if other != condition)])
        inside, outcome = met[condition][near], self.outcome[near]
        if not (near.any() and inside.std() and outcome.std()):
            return 0
        return float(np.corrcoef(inside, outcome)[0, 1])

    def confirmed(self, rules: list[Rule]) -> list[Rule]:
        """The rules that stand out here too, the highest rate first. A row counts under the first that it meets."""
        free = np.ones(len(self.outcome), bool)
        average = self.rate(free).value
        members = {rule: rule.holds(self.features) for rule in rules}
        rest = self.rate(membership(rules, self.features) == len(rules)).value
        kept = []
        while members:
            rates = {rule: self.rate(rows & free) for rule, rows in members.items()}
            best = max(members, key=lambda rule: np.nan_to_num(rates[rule].value))
            rows = members.pop(best)
            if _stands_out(rates[best], average, rest):
                kept.append(best)
                free &= ~rows
        return kept


def _stands_out(rate: Estimate, average: float, rest: float) -> bool:
    """Clearly above those in no group, and materially above the average."""
    material = rate.value >= raised(average, limits.CONFIRMED_ODDS_RATIO)
    return rate.rows >= limits.MIN_CONFIRMING_ROWS and rate.low > rest and material


def _tidied(conditions: list[Condition]) -> Rule:
    """The same rule as a person would say it: levels before amounts, and what concerns one column in one condition."""
    merged: list[Condition] = []
    for _, alike in groupby(sorted(conditions, key=_kind_and_column), key=_kind_and_column):
        parts = list(alike)
        merged.append(
            replace(
                parts[0],
                levels=tuple(level for part in parts for level in part.levels),
                at_least=max((part.at_least for part in parts if part.at_least is not None), default=None),
                under=min((part.under for part in parts if part.under is not None), default=None),
            )
        )
    return Rule(tuple(merged))


def _kind_and_column(condition: Condition) -> tuple[bool, bool, str, bool]:
    return condition.blank, not condition.levels, condition.column, condition.negated


def _answer(test: _Test, rules: list[Rule], population: pd.DataFrame) -> Answer:
    place = membership(rules, test.features)
    everyone, grouped, events = np.ones(len(place), bool), place < len(rules), test.outcome == 1
    facts = {
        "groups.count": Fact(len(rules), Unit.COUNT),
        "groups.tested_rows": Fact(len(place), Unit.COUNT),
        "groups.tested_events": Fact(test.count(events), Unit.COUNT, rows=len(place)),
        "groups.average_rate": test.rate(everyone).fact(Unit.SHARE),
    }
    if not rules:
        return Answer(facts, {"groups.found": ()})
    reach = np.bincount(membership(rules, population), minlength=len(rules))
    records = [
        {
            "rule": rule,
            "rows": test.count(members := place == number),
            "events": test.count(members & events),
            "reach": reach[number],
            **test.rate(members).cells("rate"),
            **test.share(members, everyone).cells("share"),
        }
        for number, rule in enumerate(rules)
    ]
    facts |= {
        "groups.share": test.share(grouped, everyone).fact(Unit.SHARE),
        "groups.capture": test.share(grouped, events).fact(Unit.SHARE),
        "groups.events": Fact(test.count(grouped & events), Unit.COUNT, rows=len(place)),
        "groups.rate": test.rate(grouped).fact(Unit.SHARE),
        "groups.rest_rate": test.rate(~grouped).fact(Unit.SHARE),
        "groups.rest_rows": Fact(test.count(~grouped), Unit.COUNT),
        "groups.reach": Fact(reach[: len(rules)].sum(), Unit.COUNT, rows=len(population)),
    }
    counts = dict.fromkeys(("rows", "events", "reach"), Unit.COUNT)
    return Answer(facts, {"groups.found": table(records, rule=Unit.RULE, rate=Unit.SHARE, share=Unit.SHARE, **counts)})
