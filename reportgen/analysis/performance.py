"""How well the winner predicts rows that it never saw, and how the other candidates compare."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from reportgen.analysis.metrics import BOUNDS, average_precision, mae, mae_gain, mse, r2, rmse
from reportgen.analysis.ranges import Bootstrap, Estimate, auc_range, student_widening, weighted_auc
from reportgen.analysis.study import Answer, Study
from reportgen.data.dataset import Dataset
from reportgen.findings import Fact, Table, Unit, table
from reportgen.models.comparison import Candidate, Comparison
from reportgen.models.threads import in_parallel
from reportgen.rounding import digits_for, rounded, usual_digits
from reportgen.thresholds import MIN_RARER_OUTCOME
from reportgen.thresholds.models import ERROR_FIGURES, SIMPLER_WITHIN

Measure = Callable[..., Estimate]
_EACH_ROUND = "each_round"
_SCORES = {"binary": weighted_auc, "numeric": mae}


def analyse(study: Study) -> Answer:
    dataset, comparison = study.dataset, study.comparison
    if comparison is None:
        return Answer()
    evaluated, compared = comparison.evaluated, comparison.compared
    own_weights = None if dataset.weights is None else dataset.weights[evaluated]
    on_all = _measure(study, comparison, evaluated, own_weights)
    whole = len(compared.rows) == len(evaluated)
    on_compared = on_all if whole else _measure(study, comparison, compared.rows, compared.weights)
    shown = _shown(comparison)
    scores = in_parallel(lambda each: on_compared(_SCORES[dataset.task], each.predicted), shown)
    if dataset.task == "binary":
        facts = _classification(dataset, comparison, on_all, on_compared)
        has_signal = facts["model.auc"].low is not None and facts["model.auc"].low > 0.5
    else:
        facts = _regression(dataset, comparison, on_all, on_compared)
        has_signal = facts["model.mae_gain"].low is not None and facts["model.mae_gain"].low > 0
    facts |= _design(dataset, comparison) | _choice(dataset, comparison, shown, scores)
    facts["model.has_signal"] = Fact(has_signal, Unit.FLAG)
    tables = {
        "model.comparison": _table(dataset, comparison, shown, scores, on_compared),
        "model.blend": _blend(comparison),
    }
    if dataset.task == "numeric":
        facts, tables = _without_false_precision(facts, tables, dataset.target_unit)
    return Answer(facts, tables, None if has_signal else "no_signal")


def _without_false_precision(
    facts: dict[str, Fact], tables: dict[str, Table], unit: Unit
) -> tuple[dict[str, Fact], dict[str, Table]]:
    """Large errors are all rounded alike: 519,000,000 and not 519,146,770."""
    digits = digits_for(facts["model.mae"].number, ERROR_FIGURES)

    def coarse(figures: Mapping[str, Fact]) -> dict[str, Fact]:
        return {name: replace(each, digits=digits) if each.unit is unit else each for name, each in figures.items()}

    if digits >= -1:
        return facts, tables
    return coarse(facts), {name: tuple(map(coarse, rows)) for name, rows in tables.items()}


def _shown(comparison: Comparison) -> list[Candidate]:
    """The candidates, and where outer folds chose differently, one more that stands for their choices together."""
    by_name = {each.name: each for each in comparison.candidates}
    if not _varied(comparison):
        return list(by_name.values())
    chosen = [contest.entries[contest.winner] for contest in comparison.contests]
    together = Candidate(
        _EACH_ROUND,
        validation_score=float(np.mean([entry.validation_score for entry in chosen])),
        training_score=float(np.mean([by_name[entry.name].training_score for entry in chosen])),
        predicted=comparison.out_of_fold[comparison.compared.rows],
    )
    return [*by_name.values(), together]


def _varied(comparison: Comparison) -> bool:
    return any(contest.winner != comparison.winner for contest in comparison.contests)


def _in_use(comparison: Comparison) -> str:
    return _EACH_ROUND if _varied(comparison) else comparison.winner


def _measure(study: Study, comparison: Comparison, rows: np.ndarray, weights: np.ndarray | None) -> Measure:
    """Estimates a statistic of the rows' outcomes and some predictions, always on the same resamples."""
    outcome = study.dataset.outcome[rows]
    bootstrap = Bootstrap(study.dataset.units[rows], study.config.seed, outcome, weights)
    widening = comparison.widening * student_widening(max(2, len(rows)))

    def measure(statistic: Callable[..., np.ndarray], *predicted: np.ndarray) -> Estimate:
        found = bootstrap.estimate(statistic, outcome, *predicted).widened(widening, *BOUNDS.get(statistic, (0, None)))
        return _allowing_for_few(found, outcome) if statistic is weighted_auc and np.ptp(predicted) else found

    return measure


def _allowing_for_few(auc: Estimate, outcome: np.ndarray) -> Estimate:
    """A test file can hold so few events that every resample ranks them well by luck."""
    events, others = int(outcome.sum()), int((1 - outcome).sum())
    if min(events, others) >= MIN_RARER_OUTCOME:
        return auc
    low, high = auc_range(auc.value, events, others)
    return replace(auc, low=min(auc.low, low), high=max(auc.high, high))


def _classification(dataset: Dataset, comparison: Comparison, on_all: Measure, on_compared: Measure) -> dict[str, Fact]:
    calibrated = comparison.out_of_fold[comparison.compared.rows]
    return {
        "model.auc": on_all(weighted_auc, comparison.predicted).fact(Unit.SCORE),
        "model.pr_auc": on_all(average_precision, comparison.predicted).fact(Unit.SCORE),
        "model.brier": on_compared(mse, calibrated).fact(Unit.SCORE),
        "model.uncalibrated_brier": on_compared(mse, comparison.uncalibrated).fact(Unit.SCORE),
        "model.evaluated_events": Fact(int(dataset.outcome[comparison.evaluated].sum()), Unit.COUNT),
    }


def _regression(dataset: Dataset, comparison: Comparison, on_all: Measure, on_compared: Measure) -> dict[str, Fact]:
    baseline, predicted = comparison.candidates[0].predicted, comparison.out_of_fold[comparison.compared.rows]
    return {
        "model.mae": on_all(mae, comparison.predicted).fact(dataset.target_unit),
        "model.rmse": on_all(rmse, comparison.predicted).fact(dataset.target_unit),
        "model.r2": on_all(r2, comparison.predicted).fact(Unit.SCORE),
        "model.baseline_mae": on_compared(mae, baseline).fact(dataset.target_unit),
        "model.mae_gain": on_compared(mae_gain, predicted, baseline).fact(Unit.SHARE),
    }


def _design(dataset: Dataset, comparison: Comparison) -> dict[str, Fact]:
    contests = comparison.contests
    facts = {
        "model.design": Fact(comparison.design, Unit.KEY),
        "model.evaluated_rows": Fact(len(comparison.evaluated), Unit.COUNT),
        "model.compared_rows": Fact(len(comparison.compared.rows), Unit.COUNT),
        "model.training_rows": Fact(len(comparison.training), Unit.COUNT),
        "model.fitted_rows": Fact(len(comparison.fitted.rows), Unit.COUNT),
        "model.folds": Fact(len(contests) if len(contests) > 1 else len(contests[0].folds.folds), Unit.COUNT),
        "model.candidate_count": Fact(len(comparison.candidates), Unit.COUNT),
        "model.trials": Fact(sum(each.trials for each in comparison.candidates), Unit.COUNT),
    }
    if comparison.design == "period" and (periods := dataset.labelled.periods) is not None:
        facts["model.training_until"] = Fact(max(periods.iloc[comparison.training].unique()), Unit.PERIOD)
        facts["model.tested_from"] = Fact(min(periods.iloc[comparison.evaluated].unique()), Unit.PERIOD)
    return facts


def _choice(
    dataset: Dataset, comparison: Comparison, shown: list[Candidate], scores: list[Estimate]
) -> dict[str, Fact]:
    """Who won and why, and its lead over the simplest real model."""
    candidates, binary, unit = comparison.candidates, dataset.task == "binary", _score_unit(dataset)
    at = [each.name for each in shown].index(_in_use(comparison))
    winner, simplest = next(each for each in candidates if each.name == comparison.winner), candidates[1]
    best = (max if binary else min)(candidates, key=lambda each: each.validation_score)
    ahead = 1 if binary else -1
    reason = "best" if best is winner else "simpler"
    if comparison.design == "nested":
        reason = "commonest" if _varied(comparison) else "unanimous"
    return {
        "model.winner": Fact(_key(winner), Unit.KEY),
        "model.winner_name": Fact(winner.name, Unit.LABEL),
        "model.choice": Fact(reason, Unit.KEY),
        "model.times_chosen": Fact(sum(each.winner == winner.name for each in comparison.contests), Unit.COUNT),
        "model.tolerance": Fact(SIMPLER_WITHIN[dataset.task], Unit.SCORE if binary else Unit.SHARE),
        "model.simplest": Fact(_key(simplest), Unit.KEY),
        "model.simplest_name": Fact(simplest.name, Unit.LABEL),
        "model.lead": _auc_lead(scores[at], scores[1]) if binary else (scores[1] - scores[at]).fact(unit),
        "model.outscored": Fact(any(ahead * (each.value - scores[at].value) > 0 for each in scores), Unit.FLAG),
        "model.search_gain": Fact(max(each.search_gain for each in candidates), unit),
    }


def _auc_lead(winner: Estimate, simplest: Estimate) -> Fact:
    """The difference between the scores as they are shown."""
    lead, digits = winner - simplest, usual_digits(winner.fact(Unit.SCORE))
    shown = float(rounded(winner.value, digits) - rounded(simplest.value, digits))
    return replace(lead, value=shown, low=min(lead.low, shown), high=max(lead.high, shown)).fact(Unit.SCORE)


def _table(
    dataset: Dataset, comparison: Comparison, shown: list[Candidate], scores: list[Estimate], measure: Measure
) -> Table:
    binary, unit = dataset.task == "binary", _score_unit(dataset)
    further = {"brier": mse} if binary else {"rmse": rmse, "r2": r2}

    def record(each: Candidate, score: Estimate) -> dict[str, Any]:
        cells = {"model": _key(each), "name": each.name, "chosen": each.name == _in_use(comparison), "rows": score.rows}
        scored = {"training": each.training_score, "validation": each.validation_score, "search_gain": each.search_gain}
        for name, statistic in further.items():
            scored |= measure(statistic, each.predicted).cells(name)
        return cells | scored | score.cells("score")

    units = dict.fromkeys(("score", "training", "validation", "search_gain"), unit)
    units |= {name: unit if name == "rmse" else Unit.SCORE for name in further}
    return table(map(record, shown, scores), model=Unit.KEY, name=Unit.LABEL, chosen=Unit.FLAG, **units)


def _blend(comparison: Comparison) -> Table:
    blends = [each.entries["blend"].members for each in comparison.contests if "blend" in each.entries]
    records = [
        {"model": _key(each), "name": each.name, "weight": np.mean([blend.get(each.name, 0) for blend in blends])}
        for each in comparison.candidates
        if any(each.name in blend for blend in blends)
    ]
    return table(records, model=Unit.KEY, name=Unit.LABEL, weight=Unit.SHARE)


def _key(candidate: Candidate) -> str:
    return "own" if candidate.own else candidate.name


def _score_unit(dataset: Dataset) -> Unit:
    return Unit.SCORE if dataset.task == "binary" else dataset.target_unit
