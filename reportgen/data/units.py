"""Which rows are the same: exact duplicates, rows of one person, and twins."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import pandas as pd

from reportgen.data.values.column import Column
from reportgen.thresholds.data import TWIN_EXCESS

_MIXER = np.uint64(0x9E3779B97F4A7C15)


def fingerprints(columns: Iterable[np.ndarray], rows: int) -> np.ndarray:
    """A 64-bit hash of each row's whole numbers."""
    hashed = np.zeros(rows, np.uint64)
    for codes in columns:
        hashed += codes.astype(np.uint64, copy=False) + np.uint64(1)
        hashed *= _MIXER
        hashed ^= hashed >> np.uint64(29)
    return hashed


def repeats(keys: np.ndarray, keep: str = "first") -> np.ndarray:
    """Which rows have the key of an earlier row, or of a later one with keep="last"."""
    return pd.Series(keys, copy=False).duplicated(keep).to_numpy()


def twins(columns: Sequence[Column], outcome: np.ndarray, rows: np.ndarray, seed: int) -> np.ndarray | None:
    """A code shared by rows identical in every column, where chance would make far fewer of them."""

    def contents() -> Iterator[np.ndarray]:
        yield outcome[rows].view(np.uint64)
        for column in columns:
            yield np.nan_to_num(column.values, nan=np.inf).view(np.uint64)[column.codes[rows]]

    codes, distinct = pd.factorize(fingerprints(contents(), len(rows)))
    if (observed := len(rows) - len(distinct)) < TWIN_EXCESS:
        return None
    random = np.random.default_rng(seed)
    order = random.permutation(len(rows))
    shuffled = (np.roll(content[order], random.integers(len(rows))) for content in contents())
    expected = repeats(fingerprints(shuffled, len(rows))).sum()
    return codes if observed >= TWIN_EXCESS * (expected + 1) else None


def joined(people: np.ndarray, alike: np.ndarray | None) -> np.ndarray:
    """Codes from 0 that rows share when they share a person or a twin, however long the chain."""
    units = pd.factorize(people)[0]
    if alike is None:
        return units
    groupings, before = (alike, units), None
    while before is None or (units != before).any():
        before = units
        for groups in groupings:
            lowest = np.full(groups.max() + 1, len(units))
            np.minimum.at(lowest, groups, units)
            units = lowest[groups]
    return pd.factorize(units)[0]
