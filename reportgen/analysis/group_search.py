"""Finding short rules under which the event is common.

A rule is worth the events that it holds beyond a bar set well above the average rate, so it grows only by rows that
clear the bar. Each condition must also pass a likelihood-ratio test that allows for all the conditions tried, which
keeps noise out. Sets of rows are held as bits, so that trying a rule is an AND.
"""

from __future__ import annotations

from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
import pandas as pd
from scipy.special import xlogy

from reportgen.analysis.bands import splits
from reportgen.rules import Condition, Rule
from reportgen.thresholds import ranking as limits

_Picks = tuple[int, ...]
"""A rule, as positions among the conditions."""


def search(features: pd.DataFrame, outcome: np.ndarray, rows: np.ndarray, seed: int, inflation: float) -> list[Rule]:
    """The best rules among `rows`. `inflation` is how far repeated people overstate the evidence."""
    rng = np.random.default_rng(seed)
    sides = [rows[outcome[rows] == 1], rows[outcome[rows] != 1]]
    most = limits.SEARCH_ROWS_PER_OUTCOME
    events, others = (side if len(side) <= most else np.sort(rng.choice(side, most, replace=False)) for side in sides)
    sample = features.iloc[np.concatenate([events, others])]
    tests = [splits(sample[name]) for name in _promising_columns(sample, len(events))]
    conditions = [condition for column in tests for condition in column]
    if not (conditions and len(events) and len(others)):
        return []
    space = _Space(
        bits=np.array([_packed(_meets(condition, sample), len(events)) for condition in conditions]),
        everyone=_packed(np.ones(len(sample), bool), len(events)),
        event_words=_words(len(events)),
        columns=np.repeat(np.arange(len(tests)), [len(column) for column in tests]),
        prices=inflation * np.array([_price(features.shape[1] * len(column)) for column in tests for _ in column]),
        roundness=np.array([1 if _is_round(condition) else limits.ODD_THRESHOLD_DISCOUNT for condition in conditions]),
        stands_for=(len(sides[0]) / len(events), len(sides[1]) / len(others)),
        least_rows=max(limits.MIN_GROUP_ROWS, limits.MIN_GROUP_SHARE * len(rows)),
        average=len(sides[0]) / len(rows),
    )
    return [Rule(tuple(conditions[pick] for pick in picks)) for picks in _cover(space)]


def raised(rate: float, odds_ratio: float) -> float:
    return rate * odds_ratio / (1 - rate + rate * odds_ratio)


def _cover(space: _Space) -> list[_Picks]:
    """Rules found one after another, and then each again without the rows of the others, which blurred its edges."""
    found: list[_Picks] = []
    while len(found) < limits.MAX_GROUPS and (picks := space.best_rule(found)):
        found.append(picks)
    for place in range(len(found) - 1):
        found[place] = space.best_rule(found[:place] + found[place + 1 :]) or found[place]
    return found


@dataclass(frozen=True)
class _Space:
    """The rows that meet each condition: the events' bits, then the others'."""

    bits: np.ndarray
    everyone: np.ndarray
    event_words: int
    columns: np.ndarray
    prices: np.ndarray
    roundness: np.ndarray
    stands_for: tuple[float, float]
    """How many of the table's rows one sampled event, and one other row, stand for."""
    least_rows: float
    average: float

    @property
    def bar(self) -> float:
        return raised(self.average, limits.GROUP_ODDS_RATIO)

    def best_rule(self, taken: list[_Picks]) -> _Picks:
        """A beam search among the rows that no taken rule holds. Empty where no rule clears the bar."""
        free = self.everyone.copy()
        for picks in taken:
            free &= ~self._members(picks, self.everyone)
        best: tuple[float, _Picks] = (0, ())
        beam: list[_Picks] = [()]
        for discount in limits.LENGTH_DISCOUNTS:
            _, counts, kept = self._extensions(beam, free)
            worth = kept * discount * self._excess(counts, self.bar)
            parent, pick = np.unravel_index(worth.argmax(), worth.shape)
            if worth[parent, pick] > best[0]:
                best = (worth[parent, pick], (*beam[parent], int(pick)))
            if not (beam := self._next_beam(beam, kept * _evidence(*counts, *self._counts(free)))):
                break
        return self._sharpened(best[1], free) if len(best[1]) == len(limits.LENGTH_DISCOUNTS) - 1 else best[1]

    def _sharpened(self, picks: _Picks, free: np.ndarray) -> _Picks:
        """The rule with a last condition after all, where that rids it of many rows that are merely ordinary."""
        _, counts, kept = self._extensions([picks], free)
        whole, parts, _ = self._extensions([picks], self.everyone)
        many = np.tensordot(self.stands_for, whole - parts - limits.SHED_SHARE * whole, 1) >= 0
        worth = kept * self._excess(counts, self.bar) * (many & (self._excess(whole - parts, self.average) <= 0))
        return (*picks, int(worth.argmax())) if worth.max() > 0 else picks

    def _extensions(self, beam: list[_Picks], among: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Events and other rows under each rule, the same with each further condition, and what part of its worth
        each longer rule keeps: none where the condition could be noise, and less where a threshold is not round."""
        parents = np.array([self._members(picks, among) for picks in beam])
        before = self._counts(parents)[..., None]
        counts = np.stack([self._counts(self.bits & rows) for rows in parents], axis=1)
        size = np.tensordot(self.stands_for, counts, 1)
        sound = (_evidence(*counts, *before) >= self.prices) & (size >= self.least_rows)
        roundness = np.outer([self.roundness[list(picks)].prod() for picks in beam], self.roundness)
        return before, counts, sound * roundness

    def _excess(self, counts: np.ndarray, rate: float) -> np.ndarray:
        """The events beyond those that a rate would give."""
        return counts[0] * self.stands_for[0] * (1 - rate) - counts[1] * self.stands_for[1] * rate

    def _next_beam(self, beam: list[_Picks], promise: np.ndarray) -> list[_Picks]:
        """The best extensions, one for each set of columns, so that near copies do not crowd out other ideas."""
        kept: dict[frozenset[int], _Picks] = {}
        for flat in np.argsort(-promise, axis=None, kind="stable")[: np.count_nonzero(promise)]:
            parent, pick = divmod(int(flat), promise.shape[1])
            picks = (*beam[parent], pick)
            kept.setdefault(frozenset(self.columns[place] for place in picks), picks)
            if len(kept) == limits.BEAM:
                break
        return list(kept.values())

    def _members(self, picks: _Picks, among: np.ndarray) -> np.ndarray:
        return np.bitwise_and.reduce([among, *self.bits[list(picks)]])

    def _counts(self, bits: np.ndarray) -> np.ndarray:
        ones = np.bitwise_count(bits)
        return np.add.reduceat(ones, [0, self.event_words], axis=-1, dtype=np.int32).T.astype(float)


def _evidence(events: np.ndarray, others: np.ndarray, all_events: np.ndarray, all_others: np.ndarray) -> np.ndarray:
    """Twice the gain in log-likelihood from giving these rows their own rate; zero where that rate is the lower."""
    gain = _fit(events, others) + _fit(all_events - events, all_others - others) - _fit(all_events, all_others)
    return np.where(events * all_others > others * all_events, 2 * gain, 0)


def _fit(events: np.ndarray | float, others: np.ndarray | float) -> np.ndarray:
    return xlogy(events, events) + xlogy(others, others) - xlogy(events + others, events + others)


def _price(tried: int) -> float:
    """The evidence that the best of so many useless conditions seldom reaches."""
    return NormalDist().inv_cdf(limits.CONDITION_FALSE_ALARMS / tried) ** 2


def _is_round(condition: Condition) -> bool:
    """Whether a person would pick the threshold: 40 rather than 42, and 6 rather than 7."""
    threshold = condition.at_least or condition.under or 0
    return threshold < 5 or threshold % 5 == 0 or threshold in limits.CALENDAR_THRESHOLDS


def _promising_columns(sample: pd.DataFrame, events: int) -> list[str]:
    """In a wide table, the columns whose bands differ most in their rate. The first rows of `sample` are events."""
    if sample.shape[1] <= limits.SEARCH_COLUMNS:
        return list(sample.columns)
    return sorted(sample.columns, key=lambda name: -_unevenness(sample[name], events))[: limits.SEARCH_COLUMNS]


def _unevenness(values: pd.Series, events: int) -> float:
    """The likelihood-ratio statistic over a column's levels or tenths, in standard deviations above chance."""
    if isinstance(values.dtype, pd.CategoricalDtype):
        codes = values.cat.codes.to_numpy(int) + 1
    else:
        numbers = values.to_numpy()
        edges = np.sort(numbers)[:: max(1, len(numbers) // 10)]
        codes = np.searchsorted(np.append(edges, np.nan), numbers, "right")
    rows = np.bincount(codes)
    hits = np.bincount(codes[:events], minlength=len(rows))
    freedom = max(1, int(np.count_nonzero(rows)) - 1)
    statistic = 2 * (_fit(hits, rows - hits).sum() - _fit(events, len(codes) - events))
    return float((statistic - freedom) / np.sqrt(2 * freedom))


def _meets(condition: Condition, sample: pd.DataFrame) -> np.ndarray:
    # Thresholds are nearly all of the conditions, and numpy tests one in a tenth of the time that pandas takes.
    if condition.at_least is not None:
        return sample[condition.column].to_numpy() >= condition.at_least
    if condition.under is not None:
        return sample[condition.column].to_numpy() < condition.under
    return condition.holds(sample)


def _words(rows: int) -> int:
    return -(-rows // 64)


def _packed(met: np.ndarray, events: int) -> np.ndarray:
    start = 64 * _words(events)
    padded = np.zeros(start + 64 * _words(len(met) - events), bool)
    padded[:events], padded[start : start + len(met) - events] = met[:events], met[events:]
    return np.packbits(padded).view(np.uint64)
