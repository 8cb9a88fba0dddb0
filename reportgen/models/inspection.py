"""Further questions for a finished comparison. They use its training rows and folds, and never the held-out rows."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from reportgen.models import trees
from reportgen.models.catalogue import RECIPES
from reportgen.models.comparison import Comparison
from reportgen.models.contest import Entry
from reportgen.models.fold import Fold, Settings
from reportgen.rules import Rule
from reportgen.thresholds.models import DEEPEST_TREE


@dataclass(frozen=True)
class Depth:
    depth: int
    training_score: float
    validation_score: float


def tree_rules(comparison: Comparison) -> tuple[Rule, ...]:
    """The leaves of the first fold's small tree, at the depth that cross-validation chose."""
    fold = comparison.contests[0].folds.folds[0]
    return trees.tree(fold, _settings(comparison, "tree")).rules(fold)


def tree_depths(comparison: Comparison) -> tuple[Depth, ...]:
    """The small tree's scores at every depth, read from the trees already grown."""
    folds, settings = comparison.contests[0].folds, _settings(comparison, "tree")

    def at(depth: int) -> Depth:
        entry = folds.cross_validate("tree", trees.tree, {**settings, "max_depth": depth})
        return Depth(depth, folds.training_score(entry.models[0].predict(folds.probe.matrix)), entry.validation_score)

    return tuple(at(depth) for depth in range(1, DEEPEST_TREE + 1))


def cross_validate_changed(comparison: Comparison, change: Callable[[Fold], Fold], name: str = "boosting") -> Entry:
    """One candidate again, on folds that `change` has altered, as with `dataclasses.replace(fold, training=...)`.

    A change can blank a column, impute, or drop training rows. It must keep every validation row, in order.
    """
    folds = comparison.contests[0].folds
    return folds.changed(change).cross_validate(name, RECIPES[name].fit, _settings(comparison, name))


def _settings(comparison: Comparison, name: str) -> Settings:
    """Those chosen for the candidate, or its usual ones where it was not compared."""
    entry = comparison.contests[0].entries.get(name)
    return (
        entry.settings if entry and entry.settings else {key: values[-1] for key, values in RECIPES[name].usual.items()}
    )
