"""The candidates, simplest first, and the settings that each is tried with."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from itertools import product
from typing import Any

import numpy as np

from reportgen.config.schema import Config
from reportgen.data.dataset import Task
from reportgen.errors import InputError
from reportgen.models import boosted, estimators, linear, neighbours, trees
from reportgen.models.fold import Fold, Model, Settings
from reportgen.thresholds.models import CLEAR_LEAD, MOST_TRIALS, SEARCH_TRIALS, SLOW_SCORING_UP_TO_ROWS, WIDE_LEAD

Grid = Mapping[str, Sequence[Any]]
Fitter = Callable[[Fold, Settings], Model]


@dataclass(frozen=True)
class Recipe:
    fit: Fitter
    usual: Grid
    searched: Grid
    needed_lead: float | None = None
    """At standard effort, it enters only where boosting leads the simpler models by this much."""
    only_thorough: bool = False
    slow_to_score: bool = False


@dataclass(frozen=True)
class Entrant:
    name: str
    fit: Fitter
    trials: tuple[Settings, ...] = ({},)
    usual_trials: int = 1
    """How many of the first trials are made without a search."""
    needed_lead: float | None = None
    own: bool = False


@dataclass(frozen=True)
class Lineup:
    entrants: tuple[Entrant, ...]
    blend: bool

    def unconditional(self) -> Lineup:
        return Lineup(tuple(entrant for entrant in self.entrants if entrant.needed_lead is None), self.blend)


def _trees(count: int, depth: int, leaf: int, features: float, **more: float) -> Grid:
    settings = {"n_estimators": count, "max_depth": depth, "min_samples_leaf": leaf, "max_features": features}
    return {name: [value] for name, value in (settings | more).items()}


_FORESTS: Grid = {"n_estimators": [50], "min_samples_leaf": [1, 3, 10, 30], "max_features": [0.2, 0.4, 0.7]}
_BOOSTING: Grid = {
    "learning_rate": [0.04, 0.08],
    "max_depth": [2, 3, 4, 6],
    "min_samples_leaf": [5, 20, 60],
    "max_features": [0.2, 0.5, 1.0],
}
RECIPES = {
    "linear": Recipe(linear.linear, {"alpha": [1]}, {"alpha": [0.1, 10, 100, 1000]}),
    "tree": Recipe(trees.tree, {"max_depth": [2, 3, 4], "min_samples_leaf": [20]}, {"min_samples_leaf": [5, 50, 100]}),
    "additive": Recipe(
        linear.additive, {"alpha": [5], "n_knots": [12]}, {"alpha": [1, 3, 10, 30, 100], "n_knots": [6, 12, 20]}
    ),
    "forest": Recipe(boosted.forest, _trees(25, 12, 10, 0.4), _FORESTS),
    "boosting": Recipe(boosted.boosting, _trees(250, 3, 20, 0.4, learning_rate=0.1), _BOOSTING),
    "median_boosting": Recipe(boosted.median_boosting, _trees(300, 4, 20, 0.5, learning_rate=0.15), _BOOSTING),
    "xgboost": Recipe(estimators.xgboost, _trees(400, 4, 10, 0.5, learning_rate=0.1), _BOOSTING, only_thorough=True),
    "deep_boosting": Recipe(
        boosted.deep_boosting,
        _trees(300, 12, 3, 0.6, learning_rate=0.15),
        {"learning_rate": [0.08], "min_samples_leaf": [3, 20], "max_features": [0.3, 1.0]},
        CLEAR_LEAD,
    ),
    "extra_trees": Recipe(trees.extra_trees, _trees(24, 30, 1, 0.7), _FORESTS, WIDE_LEAD, slow_to_score=True),
    "neighbours": Recipe(
        neighbours.neighbours, {"n_neighbors": [15]}, {"n_neighbors": [5, 50]}, WIDE_LEAD, slow_to_score=True
    ),
}
BASELINE = Entrant("baseline", linear.baseline)


def lineup(config: Config, task: Task, rows: int) -> Lineup:
    """The candidates that the config names, or else those of its effort; the baseline and a user's own either way."""
    grids = config.models.grids if config.models else {}
    own = config.models.own if config.models else {}
    thorough = config.effort == "thorough"
    named = [name for name in RECIPES if name in grids]
    for name in named:
        if problem := _unavailable(name, task):
            raise InputError(f"models.{name}: {problem}")
    usual = [
        name
        for name, recipe in RECIPES.items()
        if (thorough or not recipe.only_thorough) and (rows <= SLOW_SCORING_UP_TO_ROWS or not recipe.slow_to_score)
    ]
    names = named or [name for name in usual if not _unavailable(name, task) and name not in own]
    entrants = [_entrant(name, grids.get(name), thorough, config.seed) for name in names]
    entrants += [Entrant(name, partial(estimators.own, name, given), own=True) for name, given in own.items()]
    return Lineup((BASELINE, *entrants), blend=not named or "blend" in grids)


def _unavailable(name: str, task: Task) -> str | None:
    if name == "median_boosting" and task == "binary":
        return "it predicts amounts, and this target has two values. Leave it out."
    if name == "xgboost" and not find_spec("xgboost"):
        return "XGBoost is not installed. Run: pip install xgboost"
    return None


def _entrant(name: str, given: Grid | None, thorough: bool, seed: int) -> Entrant:
    """A setting in the config is never searched beyond the values given for it."""
    recipe, rng = RECIPES[name], np.random.default_rng(seed)
    trials = _combinations({**recipe.usual, **(given or {})}, MOST_TRIALS, rng)
    usual = 1 if any(len(values) > 1 for values in (given or {}).values()) else len(trials)
    if thorough:
        found = _combinations({**recipe.usual, **recipe.searched, **(given or {})}, SEARCH_TRIALS - 1, rng)
        trials += [settings for settings in found if settings not in trials]
    needed_lead = recipe.needed_lead if not thorough and given is None else None
    return Entrant(name, recipe.fit, tuple(trials), usual, needed_lead)


def _combinations(grid: Grid, most: int, rng: np.random.Generator) -> list[Settings]:
    every: list[Settings] = [dict(zip(grid, values, strict=True)) for values in product(*grid.values())]
    return [every[at] for at in np.sort(rng.permutation(len(every))[:most])]
