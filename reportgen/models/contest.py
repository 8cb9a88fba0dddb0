"""Cross-validate every candidate on the same folds, and choose one. No held-out outcome comes in here."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from reportgen.data.dataset import Task
from reportgen.models.catalogue import RECIPES, Entrant, Fitter, Lineup
from reportgen.models.encoding import Encoding
from reportgen.models.ensembles import Blend, blend_weights, blended
from reportgen.models.fold import Fold, Model, Part, Settings
from reportgen.models.linear import baseline
from reportgen.models.scores import gain, score
from reportgen.models.threads import in_parallel
from reportgen.thresholds.models import PROBE_ROWS, SIMPLER_WITHIN


@dataclass(frozen=True)
class Entry:
    """A candidate at one choice of settings: a model for each fold."""

    name: str
    settings: Settings
    models: tuple[Model, ...]
    out_of_fold: np.ndarray
    validation_score: float
    trials: int = 1
    search_gain: float = 0.0
    members: dict[str, float] = field(default_factory=dict)
    """The blend's weights."""


@dataclass(frozen=True)
class Folds:
    """Training rows, dealt into folds."""

    task: Task
    rows: Part
    fold_of: np.ndarray
    folds: tuple[Fold, ...]

    @classmethod
    def of(cls, task: Task, encoding: Encoding, rows: Part, fold_of: np.ndarray, seed: int) -> Folds:
        parts = [(rows.take(fold_of != fold), rows.take(fold_of == fold)) for fold in range(fold_of.max() + 1)]
        return cls(task, rows, fold_of, tuple(Fold(task, encoding, *both, seed + at) for at, both in enumerate(parts)))

    def changed(self, change: Callable[[Fold], Fold]) -> Folds:
        return replace(self, folds=tuple(in_parallel(change, self.folds)))

    def cross_validate(self, name: str, fit: Fitter, settings: Settings) -> Entry:
        def fitted(fold: Fold) -> tuple[Model, np.ndarray]:
            varied = np.ptp(fold.training.outcome) and fold.basis.terms
            model = (fit if varied else baseline)(fold, settings)
            return model, model.predict(fold.validation.matrix)

        models, predictions = zip(*in_parallel(fitted, self.folds), strict=True)
        out_of_fold = np.empty(len(self.fold_of))
        out_of_fold[np.argsort(self.fold_of, kind="stable")] = np.concatenate(predictions)
        return Entry(name, settings, models, out_of_fold, self.validation_score(out_of_fold))

    def validation_score(self, out_of_fold: np.ndarray) -> float:
        """The mean of the folds' own scores, which differing levels between their models cannot bias."""
        return self._mean_score(
            [(fold.validation, out_of_fold[self.fold_of == at]) for at, fold in enumerate(self.folds)]
        )

    @cached_property
    def probe(self) -> Part:
        """Some of the rows that the first fold's models were trained on."""
        rows = self.folds[0].training
        return rows.take(np.random.default_rng(0).permutation(len(rows.outcome))[:PROBE_ROWS])

    def training_score(self, on_probe: np.ndarray) -> float:
        return self._mean_score([(self.probe, on_probe)])

    def _mean_score(self, parts: Sequence[tuple[Part, np.ndarray]]) -> float:
        return float(np.mean([score(self.task, rows.outcome, predicted, rows.weights) for rows, predicted in parts]))


@dataclass(frozen=True)
class Contest:
    folds: Folds
    entries: dict[str, Entry]
    """Simplest first."""
    winner: str

    @property
    def used(self) -> list[str]:
        """The winner, or the members of a winning blend."""
        return list(self.entries[self.winner].members) or [self.winner]

    @property
    def slow_to_score(self) -> bool:
        return any(RECIPES[name].slow_to_score for name in self.used if name in RECIPES)


def hold_contest(folds: Folds, lineup: Lineup, progress: Callable[[str], None]) -> Contest:
    entries: dict[str, Entry] = {}
    for entrant in lineup.entrants:
        if entrant.needed_lead is None or _boosting_lead(folds.task, entries) > entrant.needed_lead:
            entries[entrant.name] = _best_trial(folds, progress, entrant)
    if lineup.blend:
        entries["blend"] = _blend(folds, [entry for name, entry in entries.items() if name != "baseline"])
    return Contest(
        folds, entries, choose(folds.task, {name: entry.validation_score for name, entry in entries.items()})
    )


def choose(task: Task, scores: dict[str, float]) -> str:
    """The first, and so the simplest, that is as good as the best."""
    best = (max if task == "binary" else min)(scores.values())
    return next(name for name, own in scores.items() if gain(task, best, own) <= SIMPLER_WITHIN[task])


def _best_trial(folds: Folds, progress: Callable[[str], None], entrant: Entrant) -> Entry:
    if len(entrant.trials) > entrant.usual_trials:
        progress(f"Trying {len(entrant.trials)} settings of {entrant.name.replace('_', ' ')}")
    trials = (folds.cross_validate(entrant.name, entrant.fit, settings) for settings in entrant.trials)
    best = usual = next(trials)
    for made, entry in enumerate(trials, start=2):
        if gain(folds.task, entry.validation_score, best.validation_score) > 0:
            best = entry
        if made <= entrant.usual_trials:
            usual = best
    return replace(best, trials=len(entrant.trials), search_gain=abs(best.validation_score - usual.validation_score))


def _boosting_lead(task: Task, entries: dict[str, Entry]) -> float:
    """The share of the best simpler candidate's error that boosting removes."""
    if "boosting" not in entries:
        return 0.0
    errors = [1 - each.validation_score if task == "binary" else each.validation_score for each in entries.values()]
    at = list(entries).index("boosting")
    return 1 - errors[at] / min(errors[:at]) if min(errors[:at]) > 0 else 0.0


def _blend(folds: Folds, entries: list[Entry]) -> Entry:
    weights = blend_weights(folds.task, folds.rows, np.array([entry.out_of_fold for entry in entries]))
    entries, weights = [entry for entry, weight in zip(entries, weights, strict=True) if weight], weights[weights > 0]
    models = tuple(
        Blend(folds.task, members, weights) for members in zip(*(entry.models for entry in entries), strict=True)
    )
    out_of_fold = blended(folds.task, [entry.out_of_fold for entry in entries], weights)
    members = {entry.name: float(weight) for entry, weight in zip(entries, weights, strict=True)}
    return Entry("blend", {}, models, out_of_fold, folds.validation_score(out_of_fold), members=members)
