"""Inputs from which a protected trait could be guessed, so that leaving the trait out does not hide it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from reportgen.data.dataset import Dataset
from reportgen.rules import Condition
from reportgen.thresholds import credit as limits


def find_proxies(
    dataset: Dataset, groups: Mapping[str, tuple[Condition, ...]], rng: np.random.Generator
) -> list[dict[str, Any]]:
    """Each pair of an input and a trait's column that are closely linked, the closest first."""
    if not groups:
        return []
    rows = len(dataset.labelled)
    sample = dataset.labelled.take(rng.choice(rows, min(rows, limits.PROXY_ROWS), replace=False))
    traits = {name: _group_codes(sample.column(name), conditions) for name, conditions in groups.items()}
    inputs = {name: _band_codes(sample.features[name]) for name in sample.features if name not in traits}
    links = [
        {"input": name, "column": column, "link": strength}
        for name, codes in inputs.items()
        for column, trait in traits.items()
        if (strength := link(codes[trait > 0], trait[trait > 0])) >= limits.PROXY_LINK
    ]
    return sorted(links, key=lambda pair: -pair["link"])


def link(first: np.ndarray, second: np.ndarray) -> float:
    """The largest correlation that any scoring of two sets of codes reaches, or zero where chance could give it.

    It is the first canonical correlation of their contingency table, and so serves numbers and categories alike.
    """
    counts = np.zeros((first.max(initial=0) + 1, second.max(initial=0) + 1))
    np.add.at(counts, (first, second), 1)
    counts = counts[counts.any(axis=1)][:, counts.any(axis=0)]
    if min(counts.shape) < 2:
        return 0
    strength = np.linalg.svd(counts / np.sqrt(np.outer(counts.sum(axis=1), counts.sum(axis=0))), compute_uv=False)[1]
    by_chance = (np.sqrt(np.array(counts.shape) - 1).sum() + limits.PROXY_NOISE) / np.sqrt(len(first))
    return float(strength) if strength > by_chance else 0


def _group_codes(values: pd.Series, conditions: tuple[Condition, ...]) -> np.ndarray:
    """From one, with zero for blanks and for groups too small to judge."""
    codes = np.zeros(len(values), int)
    for code, condition in enumerate(conditions, 1):
        if (inside := condition.holds(values.to_frame())).sum() >= limits.MIN_GROUP:
            codes[inside] = code
    return codes


def _band_codes(values: pd.Series) -> np.ndarray:
    if isinstance(values.dtype, pd.CategoricalDtype):
        return np.asarray(values.cat.codes.to_numpy(int) + 1)
    numbers = values.to_numpy()
    edges = np.sort(numbers)[:: max(1, len(numbers) // limits.PROXY_BANDS)]
    return np.searchsorted(np.append(edges, np.nan), numbers, "right")
