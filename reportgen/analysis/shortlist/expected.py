"""How many events to expect on a list, and how far that figure can be trusted."""

from __future__ import annotations

import numpy as np

from reportgen.analysis.ranges import Estimate, share_range
from reportgen.data.dataset import Dataset
from reportgen.models.comparison import Comparison
from reportgen.thresholds.ranking import CALIBRATION_BAND_ROWS


def expected_events(risk: np.ndarray, dataset: Dataset, model: Comparison) -> Estimate:
    """The sum of the listed people's risks.

    Its range is that of actual over predicted events among held-out rows, weighted to have the list's mix of risks.
    So it is wide where few such rows were tested, and reaches further the way that the model erred on them.
    """
    total = float(risk.sum())
    if not total:
        return Estimate(0, 0, 0, len(risk))
    predicted, rows = model.predicted, model.evaluated
    edges = np.unique(np.sort(predicted)[::-1][CALIBRATION_BAND_ROWS - 1 :: CALIBRATION_BAND_ROWS])[1:]
    band = np.searchsorted(edges, predicted, "right")
    listed = np.bincount(np.searchsorted(edges, risk, "right"), minlength=len(edges) + 1)
    own = np.ones(len(rows)) if dataset.weights is None else dataset.weights[rows]
    weights = own * listed[band] / np.bincount(band, own)[band]
    alike = weights > 0
    actual = share_range(dataset.outcome[rows[alike]], dataset.units[rows[alike]], weights[alike])
    scale = total / np.average(predicted, weights=weights)
    error = actual.value * scale - total
    low, high = actual.low * scale - max(error, 0), actual.high * scale - min(error, 0)
    return Estimate(total, max(low, 0), min(high, len(risk)), len(risk))
