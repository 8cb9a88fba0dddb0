"""Split the rows, hold the contest, and score every labelled row with a model that never saw its outcome."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from reportgen.config.schema import Config
from reportgen.data.dataset import Dataset
from reportgen.models.calibration import Calibration
from reportgen.models.catalogue import Lineup, lineup
from reportgen.models.comparison import Candidate, Comparison
from reportgen.models.contest import Contest, Folds, hold_contest
from reportgen.models.encoding import Encoding
from reportgen.models.ensembles import Committee
from reportgen.models.fold import Part
from reportgen.models.importance import Importance, permutation_importance
from reportgen.models.judging import Showing, show
from reportgen.models.scorer import Scorer
from reportgen.models.splits import Sample, Split, deal, has_enough, rarer_count, sample, split
from reportgen.models.threads import in_parallel
from reportgen.thresholds import models as limits

Progress = Callable[[str], None]


@dataclass(frozen=True)
class _Round:
    """A contest, and its candidates' predictions for some of the compared rows."""

    contest: Contest
    showings: dict[str, Showing]
    judged: np.ndarray | slice

    @property
    def best(self) -> Showing:
        return self.showings[self.contest.winner]


@dataclass(frozen=True)
class _Plan:
    dataset: Dataset
    encoding: Encoding
    lineup: Lineup
    split: Split
    fitted: Sample
    compared: Sample
    averaged: bool
    seed: int

    def contest(self, rows: Sample, fold_of_unit: np.ndarray, progress: Progress) -> Contest:
        dataset = self.dataset
        own = np.ones(len(rows.rows)) if dataset.weights is None else dataset.weights[rows.rows]
        part = Part(self.matrix(rows.rows), dataset.outcome[rows.rows].astype(float), own / own.mean(), rows.weights)
        folds = Folds.of(dataset.task, self.encoding, part, fold_of_unit[dataset.units[rows.rows]], self.seed)
        return hold_contest(folds, self.lineup, progress)

    def folds(self, usual: int, more: int, up_to_cells: int) -> int:
        return more if len(self.fitted.rows) * len(self.encoding.columns) <= up_to_cells else usual

    def matrix(self, rows: np.ndarray) -> np.ndarray:
        return self.encoding.matrix(self.dataset.labelled.features, rows)


def compare(dataset: Dataset, config: Config, progress: Progress) -> Comparison | None:
    """None where there are too few rows, or too few of the rarer outcome, to train on."""
    if not has_enough(dataset):
        return None
    rng = np.random.default_rng(config.seed)
    chosen = split(dataset, rng)
    fitted = sample(dataset, chosen.training, _most_training_rows(dataset, chosen.training), rng)
    compared = sample(dataset, chosen.evaluated, limits.COMPARED_ROWS, rng)
    encoding = Encoding.of(dataset.labelled.features)
    scored_rows = max(len(dataset.labelled), len(dataset.population.rows))
    entrants = lineup(config, dataset.task, scored_rows)
    # Outer folds must all compare the same candidates, and have too few rows for the costly ones to gain much.
    entrants = entrants.unconditional() if chosen.design == "nested" else entrants
    averaged = scored_rows <= limits.AVERAGED_UP_TO_ROWS
    plan = _Plan(dataset, encoding, entrants, chosen, fitted, compared, averaged, config.seed)
    # A solver that stops early is judged by its score like any other, and its warning would help nobody.
    with warnings.catch_warnings(action="ignore"):
        rounds, scorer, known = (_nested if chosen.design == "nested" else _held_out)(plan, rng, progress)
        choices = [each.contest.winner for each in rounds]
        return Comparison(
            chosen.design,
            chosen.training,
            chosen.evaluated,
            _out_of_fold(plan, rounds, scorer, known),
            tuple(_candidate(plan, rounds, name) for name in rounds[0].showings),
            max(rounds[0].showings, key=choices.count),
            fitted,
            compared,
            _pooled(plan, rounds, [each.best.uncalibrated for each in rounds]),
            _importance(plan, rounds, scorer, rng),
            tuple(each.contest for each in rounds),
            scorer,
        )


def _most_training_rows(dataset: Dataset, training: np.ndarray) -> int:
    by_width = limits.MOST_TRAINING_CELLS // max(1, dataset.labelled.features.shape[1])
    by_events = limits.ROWS_PER_RARE_EVENT * rarer_count(dataset, training)
    return max(limits.FEWEST_SAMPLED_ROWS, min(limits.MOST_TRAINING_ROWS, by_width, by_events))


def _held_out(plan: _Plan, rng: np.random.Generator, progress: Progress) -> tuple[list[_Round], Scorer, np.ndarray]:
    """The one round, its winner, and the predictions that the contest has already made of labelled rows."""
    dataset = plan.dataset
    fold_of_unit = deal(dataset, plan.fitted.rows, plan.folds(*limits.FOLDS), rng)
    contest = plan.contest(plan.fitted, fold_of_unit, progress)
    only = _Round(contest, show(contest, plan.matrix(plan.compared.rows), plan.averaged), slice(None))
    fold_of = fold_of_unit[dataset.units]
    fold_of[plan.split.evaluated] = -1
    known = np.full(len(dataset.outcome), np.nan)
    known[plan.fitted.rows] = only.best.calibration(contest.entries[contest.winner].out_of_fold)
    return [only], Scorer(plan.encoding, only.best.committee, fold_of), known


def _nested(plan: _Plan, rng: np.random.Generator, progress: Progress) -> tuple[list[_Round], Scorer, np.ndarray]:
    """The whole choice again inside each outer fold.

    The folds hold events at one rate, so each fold's chances are levelled to it. Otherwise a pooled AUC would partly
    compare the levels of several models and not the order of people.
    """
    dataset, fitted, compared = plan.dataset, plan.fitted, plan.compared
    fold_of = deal(dataset, plan.split.training, limits.OUTER_FOLDS, rng)[dataset.units]
    rate = float(np.average(dataset.outcome[compared.rows], weights=compared.weights))
    generators = rng.spawn(limits.OUTER_FOLDS)

    def outer(fold: int) -> _Round:
        inside, judged = fold_of[fitted.rows] != fold, fold_of[compared.rows] == fold
        rows = Sample(fitted.rows[inside], fitted.weights[inside])
        inner = deal(dataset, rows.rows, plan.folds(*limits.INNER_FOLDS), generators[fold])
        contest = plan.contest(rows, inner, progress if fold == 0 else lambda line: None)
        level = (compared.weights[judged], rate) if dataset.task == "binary" else None
        return _Round(contest, show(contest, plan.matrix(compared.rows[judged]), plan.averaged, level), judged)

    rounds = in_parallel(outer, range(limits.OUTER_FOLDS))
    committee = Committee(tuple(each.best.committee for each in rounds), plan.averaged, Calibration())
    return rounds, Scorer(plan.encoding, committee, fold_of), np.full(len(dataset.outcome), np.nan)


def _pooled(plan: _Plan, rounds: list[_Round], predictions: list[np.ndarray]) -> np.ndarray:
    pooled = np.empty(len(plan.compared.rows))
    for each, predicted in zip(rounds, predictions, strict=True):
        pooled[each.judged] = predicted
    # Levels that differ only by the solver's tolerance are ties.
    return pooled.round(8) if plan.dataset.task == "binary" else pooled


def _out_of_fold(plan: _Plan, rounds: list[_Round], scorer: Scorer, known: np.ndarray) -> np.ndarray:
    known[plan.compared.rows] = _pooled(plan, rounds, [each.best.predicted for each in rounds])
    rest = np.flatnonzero(np.isnan(known))
    known[rest] = scorer.predict(plan.dataset.labelled.features, rest, scorer.fold_of[rest])
    return known


def _candidate(plan: _Plan, rounds: list[_Round], name: str) -> Candidate:
    entries = [each.contest.entries[name] for each in rounds]
    return Candidate(
        name,
        validation_score=float(np.mean([entry.validation_score for entry in entries])),
        training_score=float(np.mean([each.showings[name].training_score for each in rounds])),
        predicted=_pooled(plan, rounds, [each.showings[name].predicted for each in rounds]),
        own=any(entrant.own for entrant in plan.lineup.entrants if entrant.name == name),
        settings=entries[0].settings,
        trials=entries[0].trials,
        search_gain=float(np.mean([entry.search_gain for entry in entries])),
    )


def _importance(plan: _Plan, rounds: list[_Round], scorer: Scorer, rng: np.random.Generator) -> tuple[Importance, ...]:
    """On the held-out rows where they are enough, else on out-of-fold training rows as well."""
    rows, columns = plan.split.evaluated, np.arange(len(plan.encoding.columns))
    slow = any(each.contest.slow_to_score for each in rounds)
    wanted = limits.SLOW_IMPORTANCE_ROWS if slow else limits.IMPORTANCE_ROWS
    if len(rows) < wanted:
        rows = np.union1d(plan.split.training, rows)
    if len(columns) > limits.WIDE_COLUMNS:
        usage = np.sum([fold.usage for each in rounds for fold in each.contest.folds.folds], axis=0)
        columns = np.argsort(-usage, kind="stable")[: limits.SHUFFLED_COLUMNS]
    tested = sample(plan.dataset, rows, wanted, rng)
    return permutation_importance(plan.dataset, scorer, tested, columns.tolist(), plan.seed)
