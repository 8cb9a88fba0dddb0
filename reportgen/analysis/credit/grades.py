"""Risk bands: drawn on the training rows at round risks, with predicted against actual on the held-out ones."""

from __future__ import annotations

from itertools import pairwise
from statistics import NormalDist
from typing import Any

import numpy as np

from reportgen.analysis.bands import roundest
from reportgen.analysis.credit.book import Loans
from reportgen.analysis.ranges import mean_and_variance, share_range
from reportgen.analysis.study import Answer
from reportgen.findings import Basis, Fact, Unit, table
from reportgen.rounding import digits_needed
from reportgen.thresholds import CONFIDENCE
from reportgen.thresholds.credit import BAND_LEEWAY, BAND_SHARES, MIN_BAND_ROWS


def band_edges(training: Loans) -> np.ndarray:
    """Rising round risks. Loans and expected defaults count equally, so bands are finer where decisions are made."""
    mass = training.weights * (training.risk + np.average(training.risk, weights=training.weights))
    around = np.add.outer(BAND_SHARES, (-BAND_LEEWAY, BAND_LEEWAY))
    lows, highs = np.quantile(training.risk, around, weights=mass, method="inverted_cdf").T
    # Where many loans share one risk, as under a small tree, the edge goes just below them.
    below = [training.risk.max(initial=-1, where=training.risk < high) for high in highs]
    return np.unique(
        [roundest(low, high) for low, high in zip(np.minimum(lows, below), highs, strict=True) if low >= 0]
    )


def risk_bands(tested: Loans, edges: np.ndarray) -> Answer:
    edges = _filled(edges, tested.risk)
    place = np.searchsorted(edges, tested.risk, "right")
    # Several bands are looked at, so each must be further out than one alone before it is called off.
    limit = NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / (len(edges) + 1))
    records = [_band(tested, place == number, limit) for number in range(len(edges) + 1)]
    rows = table(
        records,
        rows=Unit.COUNT,
        events=Unit.COUNT,
        share=Unit.SHARE,
        capture=Unit.SHARE,
        predicted=Fact(None, Unit.SHARE, Basis.ESTIMATED),
        actual=Unit.SHARE,
        fit=Unit.KEY,
    )
    facts = {
        "grades.count": Fact(len(rows), Unit.COUNT),
        "grades.worse": Fact(sum(record["fit"] == "above" for record in records), Unit.COUNT),
        "grades.off": Fact(sum(record["fit"] != "within" for record in records), Unit.COUNT),
    }
    bounds = pairwise(map(_edge, [None, *edges, None]))
    bands = tuple({"floor": low, "ceiling": high, **row} for (low, high), row in zip(bounds, rows, strict=True))
    return Answer(facts, {"grades.bands": bands})


def _edge(risk: float | None) -> Fact:
    return Fact(risk, Unit.SHARE, digits=digits_needed(100 * (risk or 0), 3))


def _filled(edges: np.ndarray, risk: np.ndarray) -> np.ndarray:
    """The edges without those that would leave a band with too few rows to quote."""
    kept: list[float] = []
    for edge in edges:
        inside = (risk < edge) & (risk >= (kept[-1] if kept else 0))
        if min(inside.sum(), (risk >= edge).sum()) >= MIN_BAND_ROWS:
            kept.append(edge)
    return np.array(kept)


def _band(loans: Loans, inside: np.ndarray, limit: float) -> dict[str, Any]:
    outcome, risk, weights, units = (each[inside] for each in (loans.outcome, loans.risk, loans.weights, loans.units))
    predicted = float(np.average(risk, weights=weights))
    excess, variance, independent = mean_and_variance(outcome - risk, units, weights)
    # A band with no defaults has no spread of its own, so the spread that its risks imply is the floor.
    reach = limit * np.sqrt(max(variance, predicted * (1 - predicted) / independent))
    return {
        "rows": inside.sum(),
        "events": int(outcome.sum()),
        "share": weights.sum() / loans.weights.sum(),
        "capture": weights @ outcome / (loans.weights @ loans.outcome or np.nan),
        "predicted": predicted,
        "fit": "above" if excess > reach else "below" if excess < -reach else "within",
        **share_range(outcome, units, weights).cells("actual"),
    }
