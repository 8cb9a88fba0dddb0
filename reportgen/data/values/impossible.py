"""Values that cannot be true. A value that is merely unusual is left alone."""

import numpy as np

from reportgen.data.names import mentions
from reportgen.data.values.column import Column
from reportgen.data.values.traits import trait_named
from reportgen.data.vocabulary import (
    CAREER_WORDS,
    COUNT_WORDS,
    MONEY_WORDS,
    SIGNED_WORDS,
    UNSIGNED_AMOUNT_WORDS,
    YEARS_WORDS,
)
from reportgen.thresholds import data as limits

_NINES = [10.0**digits - 1 for digits in range(2, 12)]
_PLACEHOLDERS = np.array([*_NINES, *(nines / 9 * digit for nines in _NINES[3:] for digit in range(1, 9))])


def impossible(name: str, values: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Which of a column's distinct values are plainly wrong, judged by how many training rows hold each."""
    counts = np.where(np.isnan(values), 0, counts)
    wrong = np.zeros(len(values), bool)
    for test in (_placeholders, _ages, _negatives, _lost_decimals):
        if (sound := np.where(wrong, 0, counts)).any():
            wrong |= test(name, values, sound / sound.sum())
    return wrong


def _placeholders(name: str, values: np.ndarray, shares: np.ndarray) -> np.ndarray:
    size = np.abs(values)
    # 99, 999 and 9999 are also prices.
    suspect = (size >= _NINES[3 if mentions(name, MONEY_WORDS) else 0]) | (values <= -_NINES[0])
    suspect[suspect] = np.isin(size[suspect], _PLACEHOLDERS)
    real = size[~suspect & (shares > 0)]
    if not suspect.any() or not real.any():
        return np.zeros(len(values), bool)
    apart = suspect & ((size > limits.PLACEHOLDER_GAP * real.max()) | _alone_below_zero(values, suspect, shares))
    return apart & (shares[apart].sum() <= limits.PLACEHOLDER_SHARE)


def _alone_below_zero(values: np.ndarray, suspect: np.ndarray, shares: np.ndarray) -> np.ndarray:
    return (values < 0) & (values[~suspect & (shares > 0)].min() >= 0)


def _ages(name: str, values: np.ndarray, shares: np.ndarray) -> np.ndarray:
    if (
        trait_named(name) != "age"
        or shares[(values >= 0) & (values <= limits.OLDEST_AGE)].sum() < limits.READABLE_SHARE
    ):
        return np.zeros(len(values), bool)
    adults = shares[values < limits.ADULT_AGE].sum() <= limits.STRAY_SHARE
    wrong = (values > limits.OLDEST_AGE) | (values < (limits.YOUNGEST_AMONG_ADULTS if adults else 0))
    aged = values >= limits.GREAT_AGE
    nobody_near = not shares[~aged & (values > limits.WORKING_AGE)].any()
    centenarians = shares[~wrong & (values >= 100)].any()
    return wrong | (aged & (nobody_near and centenarians and shares[aged].sum() <= limits.STRAY_SHARE))


def within_a_lifetime(column: Column, oldest: float) -> Column:
    """Without the few careers that are longer than the oldest person's life."""
    if column.levels or not (mentions(column.name, YEARS_WORDS) and mentions(column.name, CAREER_WORDS)):
        return column
    wrong = column.values > oldest
    rare = column.counts[wrong].sum() <= limits.STRAY_SHARE * column.counts.sum()
    return column.blanking("impossible", wrong & rare)


def _negatives(name: str, values: np.ndarray, shares: np.ndarray) -> np.ndarray:
    negative = values < 0
    if mentions(name, SIGNED_WORDS) or not mentions(name, COUNT_WORDS | UNSIGNED_AMOUNT_WORDS):
        return np.zeros(len(values), bool)
    amount = mentions(name, UNSIGNED_AMOUNT_WORDS)
    return negative & (
        shares[negative].sum() <= (limits.NEGATIVE_AMOUNT_SHARE if amount else limits.NEGATIVE_COUNT_SHARE)
    )


def _lost_decimals(name: str, values: np.ndarray, shares: np.ndarray) -> np.ndarray:
    """4689 among amounts with cents that all stay under 70. A round figure, such as a director's pay, is no slip."""
    with_cents = (values != np.floor(values)) & (shares > 0)
    if shares[with_cents].sum() < limits.READABLE_SHARE:
        return np.zeros(len(values), bool)
    largest = values[with_cents].max()
    far = values > limits.LOST_DECIMAL_GAP * abs(largest)
    ordinary = values[~far & (shares > 0)]
    far &= (values <= 100 * largest) & (values > limits.LOST_DECIMAL_GAP * ordinary.max())
    return far & bool((values[far] % 100 != 0).any() and shares[far].sum() <= limits.STRAY_SHARE)
