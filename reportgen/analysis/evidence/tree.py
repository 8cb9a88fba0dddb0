"""The small tree as rules, and how its score changes with its depth. Both are read from trees already grown."""

from __future__ import annotations

from dataclasses import replace
from functools import cache

import numpy as np

from reportgen.analysis.bands import roundest
from reportgen.analysis.evidence.scored import Scored
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Fact, Unit, table
from reportgen.models.comparison import Comparison
from reportgen.models.contest import choose
from reportgen.models.inspection import tree_depths, tree_rules
from reportgen.rules import Condition, Rule
from reportgen.thresholds.evidence import CUT_SLACK, MOST_LEAVES


def analyse(study: Study) -> Answer:
    model = study.useful_model
    if model is None or "tree" not in model.contests[0].entries:
        return Answer()
    binary, depths = study.dataset.task == "binary", tree_depths(model)
    score = Unit.SCORE if binary else study.dataset.target_unit
    best = choose(study.dataset.task, {str(each.depth): each.validation_score for each in depths})
    records = [
        {"depth": each.depth, "training": each.training_score, "validation": each.validation_score} for each in depths
    ]
    facts = {
        "tree.best_depth": Fact(int(best), Unit.COUNT),
        "tree.depth": Fact(model.contests[0].entries["tree"].settings["max_depth"], Unit.COUNT),
    }
    leaves = _leaves(study, model)
    by_depth = table(records, depth=Unit.COUNT, training=score, validation=score)
    return Answer({**facts, **leaves.facts}, {"tree.depths": by_depth, **leaves.tables})


def _leaves(study: Study, model: Comparison) -> Answer:
    """Ordered on the training rows, highest first, and quoted on the held-out ones."""
    training, test = Scored.of(study.dataset, model, model.fitted), Scored.held_out(study, model)
    rules = _readable(tree_rules(model), training)
    if not rules:
        return Answer()
    learned, tested = training.groups(rules), test.groups(rules)
    level = {rule: np.average(training.outcome[own], weights=training.weights[own]) for rule, own in learned.items()}
    largest = sorted((rule for rule in level if rule in tested), key=lambda rule: -learned[rule].sum())[:MOST_LEAVES]
    records = [
        {"rule": rule, "rows": tested[rule].sum(), **test.actual(tested[rule]).cells("actual")}
        for rule in sorted(largest, key=lambda rule: -level[rule])
    ]
    facts = {
        "tree.first_column": Fact(rules[0].conditions[0].column, Unit.COLUMN),
        "tree.leaf_count": Fact(len(rules), Unit.COUNT),
        "tree.unplaced": Fact(len(test.rows) - sum(record["rows"] for record in records), Unit.COUNT),
    }
    leaves = table(records, rule=Unit.RULE, rows=Unit.COUNT, actual=study.dataset.target_unit)
    return Answer(facts, {"tree.leaves": leaves})


def _by_column(conditions: tuple[Condition, ...]) -> list[Condition]:
    """Tests of one column's levels become one: naming a level makes ruling out others needless."""
    merged: dict[str | Condition, Condition] = {}
    for each in conditions:
        key = each.column if each.levels else each
        earlier = merged[key].levels if key in merged and each.negated else ()
        merged[key] = replace(each, levels=(*earlier, *each.levels))
    return list(merged.values())


def _readable(rules: tuple[Rule, ...], training: Scored) -> list[Rule]:
    """The tree cuts at one person's value: the roundest number that parts nearly the same rows takes its place.

    Where ruling out levels leaves one, that one is named.
    """

    @cache
    def rounded(column: str, cut: float | None) -> float | None:
        if cut is None:
            return None
        values = np.sort(training.column(column).dropna().to_numpy(float))
        at, slack = np.searchsorted(values, cut), int(CUT_SLACK * len(values))
        return roundest(*values.take([at - 1 - slack, at + slack], mode="clip"))

    def rewritten(each: Condition) -> Condition:
        if each.negated and each.levels:
            left = [
                str(level) for level in training.column(each.column).cat.categories if str(level) not in each.levels
            ]
            return Condition(each.column, levels=tuple(left)) if len(left) == 1 else each
        return replace(each, at_least=rounded(each.column, each.at_least), under=rounded(each.column, each.under))

    return [Rule(tuple(map(rewritten, _by_column(rule.conditions)))) for rule in rules]
