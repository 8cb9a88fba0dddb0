"""Why a person scores as they do: the columns that would lower the score most if they held typical values."""

from __future__ import annotations

import numpy as np
import pandas as pd

from reportgen.models.comparison import Comparison
from reportgen.models.encoding import differs
from reportgen.models.scorer import Scorer
from reportgen.models.threads import in_parallel
from reportgen.rules import Condition
from reportgen.thresholds import models as limits

Typical = list[tuple[float, float]]
"""Encoded values, each with its share of the weight."""


def reasons(
    comparison: Comparison, features: pd.DataFrame, labelled_at: np.ndarray | None, most: int
) -> tuple[tuple[Condition, ...], ...]:
    """For each row, its own values in up to `most` columns, strongest first.

    Only someone at or below the median, whose score no typical value would lower, has none.
    """
    scorer, columns = comparison.scorer, _telling_columns(comparison)
    if not len(features) or not columns:
        return ((),) * len(features)
    trained = comparison.contests[0].folds.rows
    slow = any(contest.slow_to_score for contest in comparison.contests)
    points = 1 if slow or len(features) > limits.LONG_LIST else limits.TYPICAL_VALUES
    typical = {
        column: _typical(trained.matrix[:, column], trained.weights, column in scorer.encoding.levels, points)
        for column in columns
    }
    folds = scorer.folds(len(features), labelled_at)
    median = float(np.median(comparison.out_of_fold))

    def strongest(chunk: slice) -> np.ndarray:
        matrix = scorer.encoding.matrix(features, chunk)
        scores = scorer.committee.predict(matrix, folds[chunk])
        drops = [_drop(scorer, matrix, folds[chunk], scores, column, typical[column]) for column in columns]
        average, largest = np.stack(drops, axis=-1)
        return _ranked(average, largest, scores > median, most)

    places = np.concatenate(in_parallel(strongest, scorer.chunks(len(features))))
    conditions = np.full(places.shape, None, dtype=object)
    for place, column in enumerate(columns):
        rows, ranks = np.nonzero(places == place)
        conditions[rows, ranks] = _own_values(features[scorer.encoding.columns[column]].iloc[rows])
    return tuple(tuple(filter(None, row)) for row in conditions.tolist())


def _telling_columns(comparison: Comparison) -> list[int]:
    """Those whose importance stands clear of noise, or failing that the most important one."""
    total = sum(max(each.rise, 0) for each in comparison.importance)
    telling = [
        each
        for each in comparison.importance
        if each.rise > max(limits.REASON_ERRORS * each.error, limits.SMALLEST_DRIVER * total)
    ]
    chosen = telling[: limits.REASON_COLUMNS] or comparison.importance[:1]
    return [comparison.scorer.encoding.columns.index(each.column) for each in chosen]


def _typical(values: np.ndarray, weights: np.ndarray, categorical: bool, points: int) -> Typical:
    """The commonest levels or evenly spaced quantiles, and a blank where blanks are common.

    One value would not do for levels: the commonest is often the risky one, and could then never be a reason.
    """
    filled = ~np.isnan(values)
    blank = float(np.average(~filled, weights=weights))
    typical = [(np.nan, blank)] if blank > 1 / (limits.TYPICAL_VALUES + 1) else []
    if filled.any():
        distinct, codes = np.unique(values[filled], return_inverse=True)
        shares = np.bincount(codes, weights[filled]) / weights.sum()
        if categorical or len(distinct) <= limits.TYPICAL_VALUES:
            typical += [(distinct[at], shares[at]) for at in np.argsort(-shares)[: limits.TYPICAL_VALUES]]
        else:
            places = np.searchsorted(shares.cumsum(), (np.arange(points) + 0.5) / points * (1 - blank))
            typical += [(distinct[at], (1 - blank) * np.mean(places == at)) for at in np.unique(places)]
    return typical


def _drop(
    scorer: Scorer, matrix: np.ndarray, folds: np.ndarray, scores: np.ndarray, column: int, typical: Typical
) -> np.ndarray:
    """How far each score falls at the typical values: on average, and at the most favourable one."""
    values, shares = np.transpose(typical)
    tried, rows = np.nonzero(differs(values[:, None], matrix[:, column]))
    altered, drops = matrix[rows], np.zeros((len(typical), len(matrix)))
    altered[:, column] = values[tried]
    drops[tried, rows] = scores[rows] - scorer.committee.predict(altered, folds[rows])
    return np.array([np.average(drops, axis=0, weights=shares), drops.max(axis=0)])


def _ranked(average: np.ndarray, largest: np.ndarray, needs_one: np.ndarray, most: int) -> np.ndarray:
    """For each row, the places of its strongest columns, with -1 for those too weak to mention.

    Someone no worse than typical in any column is set against the most favourable values instead.
    """
    drops = np.where((average > 0).any(axis=1, keepdims=True), average, largest)
    places = np.argsort(-drops, axis=1, kind="stable")[:, :most]
    ordered = np.take_along_axis(drops, places, axis=1)
    kept = ordered > np.maximum(limits.SMALLEST_REASON * ordered[:, :1], 0)
    kept[:, :1] |= needs_one[:, None]
    return np.where(kept, places, -1)


def _own_values(values: pd.Series) -> np.ndarray:
    """People with the same value share one Condition, which keeps a long list small."""
    name, (codes, distinct) = str(values.name), pd.factorize(values)
    if pd.api.types.is_numeric_dtype(values):
        # Through text, so that 0.1 held in 32 bits stays 0.1.
        made = [Condition(name, exactly=float(str(value))) for value in distinct.to_numpy()]
    else:
        made = [Condition(name, levels=(str(level),)) for level in distinct]
    return np.array([*made, Condition(name, blank=True)], dtype=object)[codes]
