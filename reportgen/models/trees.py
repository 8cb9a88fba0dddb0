"""The small readable tree, and extra trees."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from sklearn.tree import DecisionTreeRegressor, ExtraTreeRegressor

from reportgen.models.basis import Basis, Blank, Levels, Scaled
from reportgen.models.fold import Fold, Model, Settings
from reportgen.rules import Condition, Rule
from reportgen.thresholds.models import DEEPEST_TREE, TREE_SMOOTHING


@dataclass(frozen=True)
class SmallTree:
    """A deep tree read only down to `depth`, so that one fit serves every depth."""

    basis: Basis
    grown: DecisionTreeRegressor
    depth: int

    @cached_property
    def values(self) -> np.ndarray:
        """For each node: its smoothed mean, or below `depth` that of its ancestor."""
        tree = self.grown.tree_
        values, depths = tree.value[:, 0, 0].copy(), tree.compute_node_depths()
        trust = np.where(depths > self.depth + 1, 0, tree.n_node_samples / (tree.n_node_samples + TREE_SMOOTHING))
        for parent in np.flatnonzero(tree.children_left >= 0):
            for child in (tree.children_left[parent], tree.children_right[parent]):
                values[child] = values[parent] + trust[child] * (values[child] - values[parent])
        return values

    def predict(self, matrix: np.ndarray) -> np.ndarray:
        return self.values[self.grown.tree_.apply(self.basis.expand(matrix))]

    def rules(self, fold: Fold) -> tuple[Rule, ...]:
        """One for each leaf. A row with a blank meets no test of that column's value, though the tree scores it."""
        return tuple(Rule(path) for path in self._paths(fold, 0, (), self.depth) if path)

    def _paths(self, fold: Fold, node: int, path: tuple[Condition, ...], left: int) -> Iterator[tuple[Condition, ...]]:
        tree = self.grown.tree_
        if not left or tree.children_left[node] < 0:
            yield path
            return
        sides = _sides(fold, tree.feature[node], tree.threshold[node])
        for child, side in zip((tree.children_left[node], tree.children_right[node]), sides, strict=True):
            yield from self._paths(fold, child, _narrowed(path, side), left - 1)


def _sides(fold: Fold, feature: int, threshold: float) -> tuple[Condition, Condition]:
    features = [(term, at) for term in fold.basis.terms for at in range(len(term.expand(np.empty(0))))]
    term, at = features[feature]
    name = fold.encoding.columns[term.column]
    if isinstance(term, Levels):
        met = Condition(name, levels=(str(fold.encoding.levels[term.column][int(term.codes[at])]),))
        return replace(met, negated=True), met
    if isinstance(term, Blank):
        return Condition(name, blank=True, negated=True), Condition(name, blank=True)
    assert isinstance(term, Scaled)
    cut = float(np.nanmin(fold.training.matrix[fold.expanded[:, feature] > threshold, term.column]))
    return Condition(name, under=cut), Condition(name, at_least=cut)


def _narrowed(path: tuple[Condition, ...], side: Condition) -> tuple[Condition, ...]:
    """The path with one more test, which tightens an earlier bound on the same column where there is one."""
    bound = {name: value for name in ("at_least", "under") if (value := getattr(side, name)) is not None}
    for at, earlier in enumerate(path):
        if bound and earlier.column == side.column and not earlier.blank:
            return (*path[:at], replace(earlier, **bound), *path[at + 1 :])
    return (*path, side)


def tree(fold: Fold, settings: Settings) -> SmallTree:
    """Squared error on 0 and 1 chooses the same splits as Gini impurity."""
    rows = fold.training
    deepest = max(DEEPEST_TREE, settings["max_depth"])
    leaf = min(settings["min_samples_leaf"], max(2, len(rows.outcome) // 10))
    grower = DecisionTreeRegressor(max_depth=deepest, min_samples_leaf=leaf, random_state=fold.seed)
    grown = fold.shared(("tree", deepest, leaf), lambda: grower.fit(fold.expanded, rows.outcome, rows.fitting_weights))
    return SmallTree(fold.basis, grown, settings["max_depth"])


@dataclass(frozen=True)
class ExtraTrees:
    """Bare trees: scikit-learn's own ensemble costs more in checks and dispatch than small trees cost to grow."""

    basis: Basis
    trees: tuple[ExtraTreeRegressor, ...]

    def predict(self, matrix: np.ndarray) -> np.ndarray:
        expanded = np.ascontiguousarray(self.basis.expand(matrix))
        return np.mean([each.tree_.predict(expanded)[:, 0] for each in self.trees], axis=0)


def extra_trees(fold: Fold, settings: Settings) -> Model:
    rows, shape = fold.training, {name: value for name, value in settings.items() if name != "n_estimators"}
    random = np.random.RandomState(fold.seed)
    trees = (ExtraTreeRegressor(**shape, random_state=random) for _ in range(settings["n_estimators"]))
    grown = (each.fit(fold.expanded, rows.outcome, rows.fitting_weights, check_input=False) for each in trees)
    return ExtraTrees(fold.basis, tuple(grown))
