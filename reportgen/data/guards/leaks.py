"""Columns that know the outcome, alone or beside another."""

from collections.abc import Mapping
from itertools import combinations

import numpy as np

from reportgen.data.guards.sample import Sample
from reportgen.data.guards.telltales import is_telltale
from reportgen.data.names import folded, mentions, words
from reportgen.data.values.column import Column
from reportgen.data.vocabulary import FILLER_WORDS, JOB_WORDS, NOT_MONEY_WORDS, RUNG_WORDS
from reportgen.thresholds import data as limits

_DAYS_IN_UNIT = (1, 7, 365.25 / 12, 365.25 / 4, 365.25)
_RELATED = 0.5


def leak_of(column: Column, values: np.ndarray, target: str, sample: Sample) -> str | None:
    """Why one column leaks, if it does. `values` are those of the sample."""
    name = column.name
    outright, as_namesake = (
        (limits.LEAK_AUC, limits.NAMESAKE_AUC) if sample.binary else (limits.LEAK_R2, limits.NAMESAKE_R2)
    )
    if not sample.binary and _is_pay_scale(name, values, target, sample):
        return None
    score = _score(values, not column.levels, sample)
    if score >= outright:
        return "leak"
    if score >= as_namesake and _shares_word(name, target):
        return "leak_namesake"
    return "leak_telltale" if sample.binary and is_telltale(column, values, sample) else None


def leaking_dates(dates: Mapping[str, np.ndarray], numbers: Mapping[str, np.ndarray], sample: Sample) -> set[str]:
    """Dates that give the outcome away beside a duration or another date, because one stops and the other runs on."""
    found = set()
    stayed = sample.outcome == 0
    for name, days in dates.items():
        for duration in numbers.values():
            if abs(correlation(days[stayed], duration[stayed])) >= _RELATED:
                found |= {name for unit in _DAYS_IN_UNIT if _gap_tells(days - unit * duration, unit, sample)}
    for first, second in combinations([name for name in dates if name not in found], 2):
        if not found & {first, second} and _gap_tells(dates[first] - dates[second], 1, sample):
            # The later date is the one that records the stop.
            found.add(min(first, second, key=lambda name: np.nanmean(dates[name])))
    return found


def correlation(first: np.ndarray, second: np.ndarray) -> float:
    """Over the rows where both are filled. 0 where that leaves nothing to compare."""
    both = ~np.isnan(first + second)
    if both.sum() < 3:
        return 0
    x, y = first[both] - first[both].mean(), second[both] - second[both].mean()
    return float((x * y).sum() / spread) if (spread := np.sqrt((x * x).sum() * (y * y).sum())) else 0


def _gap_tells(gap: np.ndarray, unit: float, sample: Sample) -> bool:
    filled = ~np.isnan(gap)
    events, others = gap[filled & (sample.outcome == 1)], gap[filled & (sample.outcome == 0)]
    if min(len(events), len(others)) < limits.MIN_LEAK_EVENTS:
        return False
    low, high = np.quantile(others, [limits.STRAY_SHARE, 1 - limits.STRAY_SHARE])
    margin = (high - low) / 10
    beyond = ((events < low - margin) | (events > high + margin)).mean()
    in_step = high - low <= max(2 * unit, _DAYS_IN_UNIT[2] + 1)
    return bool(in_step and beyond >= limits.TELLTALE_EVENT_SHARE) or _score(gap, True, sample) >= limits.LEAK_AUC


def _is_pay_scale(name: str, values: np.ndarray, target: str, sample: Sample) -> bool:
    """A grade or a job title can fix pay and still comes before it. A "salary level" cut from the salary does not."""
    if not mentions(name, JOB_WORDS | RUNG_WORDS) or mentions(target, NOT_MONEY_WORDS):
        return False
    filled = ~np.isnan(values)
    rungs = values[filled][np.argsort(sample.outcome[filled], kind="stable")]
    count = len(np.unique(rungs))
    cut_from_pay = _shares_word(name, target) and np.count_nonzero(np.diff(rungs)) < count
    return count <= limits.MAX_LEVELS and (mentions(name, JOB_WORDS) or not cut_from_pay)


def _shares_word(name: str, target: str) -> bool:
    """As "Churn Score" does with "churned", and "logwage" with "wage"."""
    ours, theirs = ({word for word in words(text) if word.isalpha()} - FILLER_WORDS for text in (name, target))
    inside = [word in folded(other) for own, other in ((ours, target), (theirs, name)) for word in own if word[3:]]
    return bool(ours & theirs) or any(inside)


def _score(values: np.ndarray, ordered: bool, sample: Sample) -> float:
    """The AUC or R² of the column alone, as the cross-validated mean outcome in each of its bins."""
    bins, ranks = _binned(values, ordered)
    cells = bins * limits.LEAK_FOLDS + np.arange(len(bins)) % limits.LEAK_FOLDS
    shape = (bins.max() + 1, limits.LEAK_FOLDS)
    rows, sums = (np.bincount(cells, each, shape[0] * shape[1]).reshape(shape) for each in (None, sample.outcome))
    mean = sample.outcome.mean()
    predicted = ((sums.sum(1, keepdims=True) - sums + mean / 100) / (rows.sum(1, keepdims=True) - rows + 0.01)).ravel()
    if sample.binary:
        return _auc(predicted, sums.ravel(), (rows - sums).ravel())
    binned = 1 - ((sample.outcome - predicted[cells]) ** 2).mean() / sample.outcome.var()
    if not ordered or binned < _RELATED * limits.NAMESAKE_R2 or np.isnan(values).mean() > 0.5:
        return float(binned)
    # Bins are too coarse for a long tail, in which a multiple or a logarithm of the outcome still keeps its order.
    outcome_ranks = _binned(sample.outcome, True)[1]
    return max(binned, correlation(values, sample.outcome) ** 2, correlation(ranks, outcome_ranks) ** 2)


def _binned(values: np.ndarray, ordered: bool) -> tuple[np.ndarray, np.ndarray]:
    """Each row's bin, with 0 for a blank, and its rank."""
    filled = ~np.isnan(values)
    _, position, counts = np.unique(values[filled], return_inverse=True, return_counts=True)
    middle = np.cumsum(counts) - counts / 2
    most = min(limits.LEAK_BINS, max(2, len(values) // 10))
    bins, ranks = np.zeros(len(values), int), np.full(len(values), np.nan)
    ranks[filled] = middle[position]
    bins[filled] = 1 + (ranks[filled] * most // filled.sum() if ordered and len(counts) > most else position)
    return bins, ranks


def _auc(scores: np.ndarray, events: np.ndarray, others: np.ndarray) -> float:
    level = np.unique(scores, return_inverse=True)[1]
    events, others = np.bincount(level, events), np.bincount(level, others)
    return float((events * (np.cumsum(others) - others / 2)).sum() / (events.sum() * others.sum()))
