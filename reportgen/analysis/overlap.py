"""Columns that largely repeat one another."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import pandas as pd

from reportgen.thresholds.models import OVERLAP_BINS, SAME_SIGNAL


def overlapping(features: pd.DataFrame, columns: Sequence[str]) -> dict[str, str]:
    """For each of `columns` that has one, the other column that accounts for most of its variation."""
    codes = {name: _codes(features[name]) for name in features} if columns else {}
    twins = {}
    for column in columns:
        ordered = pd.api.types.is_numeric_dtype(features[column])
        shares = {other: _explained(codes[column], codes[other], ordered) for other in codes if other != column}
        if shares and max(shares.values()) >= SAME_SIGNAL:
            twins[column] = max(shares, key=shares.__getitem__)
    return twins


def _codes(values: pd.Series) -> np.ndarray:
    """0 for a blank, then one code for each level or for each equal band of ranks."""
    if isinstance(values.dtype, pd.CategoricalDtype):
        return values.cat.codes.to_numpy(int) + 1
    return np.ceil(values.rank(pct=True).fillna(0).to_numpy() * OVERLAP_BINS).astype(int)


def _explained(codes: np.ndarray, by: np.ndarray, ordered: bool) -> float:
    """Adjusted R² of the filled-in ranks, or of the levels' indicators (Goodman and Kruskal's tau)."""
    if ordered:
        codes, by = codes[codes > 0], by[codes > 0]
    if not len(codes):
        return 0.0
    width = codes.max() + 1
    counts = np.bincount(by * width + codes, minlength=(by.max() + 1) * width).reshape(-1, width)
    counts = counts[counts.any(axis=1)]
    scores = np.arange(width)[:, None] if ordered else np.eye(width)

    def scatter(groups: np.ndarray) -> float:
        about_zero = (groups @ np.square(scores)).sum()
        return (about_zero - (np.square(groups @ scores).sum(axis=1) / groups.sum(axis=1)).sum()) / max(
            1, len(codes) - len(groups)
        )

    whole = scatter(counts.sum(axis=0, keepdims=True))
    return 1 - scatter(counts) / whole if whole > 0 and len(counts) < len(codes) else 0.0
