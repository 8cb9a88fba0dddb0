"""The population stability index, on bins frozen from a reference."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import chdtri

from reportgen.thresholds import CONFIDENCE
from reportgen.thresholds.monthly import MIN_BIN_ROWS, PSI_BINS, PSI_LIMIT


@dataclass(frozen=True)
class Bins:
    """Ranges between `edges`, or `levels` and then every other level. A last bin holds the blanks."""

    edges: tuple[float, ...] = ()
    levels: tuple[str, ...] = ()

    def counts(self, values: pd.Series | np.ndarray) -> np.ndarray:
        values = pd.Series(values)
        if self.edges:
            place = np.searchsorted(self.edges, values.dropna().to_numpy(float), side="right")
            filled = np.bincount(place, minlength=len(self.edges) + 1)
        else:
            seen = values.value_counts().to_dict() if self.levels else {}
            known = [seen.get(level, 0) for level in self.levels]
            filled = np.array([*known, values.count() - sum(known)])
        return np.append(filled, values.isna().sum())


def freeze(reference: pd.Series | np.ndarray) -> Bins:
    """Up to ten bins of about equal size, or the levels that are common enough to stand alone."""
    values = pd.Series(reference).dropna()
    if not pd.api.types.is_numeric_dtype(values):
        sizes = values.value_counts()
        return Bins(levels=tuple(sorted(sizes.index[sizes >= MIN_BIN_ROWS])))
    ordered = np.sort(values.to_numpy(float))
    cuts = ordered[np.arange(1, PSI_BINS) * len(ordered) // PSI_BINS] if len(ordered) else ordered
    # The next value up parts a common value, such as zero, from what lies above it.
    common = cuts[1:][np.diff(cuts) == 0]
    above = ordered[np.searchsorted(ordered, common, side="right").clip(max=len(ordered) - 1)]
    edges, start = [], 0
    for edge in _rounded(np.union1d(cuts, above)):
        under = int(np.searchsorted(ordered, edge))
        if min(under - start, len(ordered) - under) >= MIN_BIN_ROWS:
            edges.append(edge)
            start = under
    return Bins(edges=tuple(edges))


def _rounded(cuts: np.ndarray) -> list[float]:
    """To the fewest figures that keep the cuts apart, since an exact cut is one person's value."""
    for figures in range(2, 13):
        rounded = [float(f"{cut:.{figures}g}") for cut in cuts]
        if len(set(rounded)) == len(cuts):
            break
    return rounded


@dataclass(frozen=True)
class Stability:
    psi: float
    limit: float
    """What chance alone stays under, for these numbers of rows and bins."""

    @property
    def drifted(self) -> bool:
        return self.psi > max(PSI_LIMIT, self.limit)


def compare_counts(reference: np.ndarray, current: np.ndarray, comparisons: int = 1) -> Stability:
    """From the rows in each bin. `comparisons` is how many columns are tested, which raises the limit to match."""
    used = (reference + current) > 0
    if used.sum() < 2 or not reference.sum() or not current.sum():
        return Stability(0.0, PSI_LIMIT)
    # An empty bin counts as half a row, which keeps the logarithm finite.
    before, now = (np.maximum(counts[used], 0.5) / counts.sum() for counts in (reference, current))
    limit = (1 / reference.sum() + 1 / current.sum()) * chdtri(used.sum() - 1, (1 - CONFIDENCE) / comparisons)
    return Stability(float(((now - before) * np.log(now / before)).sum()), float(limit))


def stability(reference: pd.Series | np.ndarray, current: pd.Series | np.ndarray, comparisons: int = 1) -> Stability:
    bins = freeze(reference)
    return compare_counts(bins.counts(reference), bins.counts(current), comparisons)
