"""Which cells of a table can be shown without giving anybody away."""

from __future__ import annotations

import numpy as np

from reportgen.thresholds import SMALLEST_CELL


def showable(counts: np.ndarray, named: np.ndarray | bool = True) -> np.ndarray:
    """For cells × groups, a mask of the named cells with enough people in every group.

    Totals are published, so the hidden cells can be recovered as one pooled cell. The smallest others are hidden too,
    until that pool is itself large enough and is more than one small cell.
    """
    large = counts.min(axis=1) >= SMALLEST_CELL
    shown, occupied = large & named, counts.any(axis=1)
    for cell in np.argsort(counts.sum(axis=1), kind="stable"):
        hidden = occupied & ~shown
        pooled = counts[hidden].sum(axis=0)
        alone = np.count_nonzero(hidden) == 1 and not large[hidden].all()
        if not alone and not ((pooled > 0) & (pooled < SMALLEST_CELL)).any():
            break
        shown[cell] = False
    return shown
