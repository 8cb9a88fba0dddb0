"""How well the ranking did on held-out rows: by tenth, and at the share that the list takes."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from reportgen.analysis.ranges import Bootstrap, Estimate, share_range
from reportgen.analysis.ranking import capacity_count, count_of, ranked
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Basis, Fact, Table, Unit, table
from reportgen.models.comparison import Comparison
from reportgen.thresholds.ranking import LIFT_BANDS, MIN_LIFT_ROWS


def analyse(study: Study) -> Answer:
    """Measured at `list.share` where an earlier analysis gave it, and otherwise at the capacity."""
    if study.comparison is None:
        return Answer()
    test = _Ranking.of(study, study.comparison)
    rows = len(test.outcome)
    if study.useful_model is None:
        return Answer({"lift.average_rate": test.rate(0, rows).fact(Unit.SHARE)}, {"lift.deciles": _deciles(test)})
    share = _list_share(study)
    top = min(rows, max(count_of(share, rows), MIN_LIFT_ROWS))
    average = test.rate(0, rows)
    is_top_band = top == rows // LIFT_BANDS
    share = share if top == count_of(share, rows) else top / rows
    # Beside a chart of tenths, 9.5% must not be written as 10%.
    digits = 1 if round(share * 100) == 100 // LIFT_BANDS and not is_top_band else None
    facts = {
        "list.lift": test.lift(top, study.config.seed).fact(Unit.RATIO),
        "lift.share": Fact(share, Unit.SHARE, rows=rows, digits=digits),
        "lift.is_top_band": Fact(is_top_band, Unit.FLAG),
        "lift.top_rows": Fact(top, Unit.COUNT),
        "lift.top_events": Fact(int(test.outcome[:top].sum()), Unit.COUNT, rows=top),
        "lift.random_events": expected_count(average.value * top, rows),
        "lift.top_rate": test.rate(0, top).fact(Unit.SHARE),
        "lift.average_rate": average.fact(Unit.SHARE),
        "lift.capture": test.capture(top).fact(Unit.SHARE),
    }
    return Answer(facts, {"lift.deciles": _deciles(test)})


def expected_count(value: float, rows: int, low: float | None = None, high: float | None = None) -> Fact:
    """A number of people that is an expectation. A small one keeps a decimal, so that 0.4 is not "about 0"."""
    return Fact(value, Unit.COUNT, Basis.ESTIMATED, low, high, rows, digits=1 if 0 < value < 5 else None)


def _list_share(study: Study) -> float:
    if given := study.facts.get("list.share"):
        return given.number
    people = len(study.dataset.population.rows) or len(study.dataset.labelled)
    return min(1, capacity_count(study.config.assumptions, people) / people)


@dataclass(frozen=True)
class _Ranking:
    """The evaluated rows, from the highest score down."""

    outcome: np.ndarray
    predicted: np.ndarray
    units: np.ndarray
    weights: np.ndarray

    @classmethod
    def of(cls, study: Study, model: Comparison) -> _Ranking:
        dataset = study.dataset
        rows = model.evaluated[ranked(model.predicted, study.config.seed)]
        weights = np.ones(len(rows)) if dataset.weights is None else dataset.weights[rows]
        units = np.unique(dataset.units[rows], return_inverse=True)[1]
        return cls(dataset.outcome[rows], model.out_of_fold[rows], units, weights)

    def rate(self, start: int, stop: int) -> Estimate:
        return share_range(self.outcome[start:stop], self.units[start:stop], self.weights[start:stop])

    def capture(self, top: int) -> Estimate:
        events = np.flatnonzero(self.outcome)
        return share_range(events < top, self.units[events], self.weights[events])

    def lift(self, top: int, seed: int) -> Estimate:
        share = self.weights[:top].sum() / self.weights.sum()
        bootstrap = Bootstrap(self.units, seed, self.outcome, self.weights)
        lift = bootstrap.estimate(partial(_lift, share=share), self.outcome)
        if top == len(self.outcome):
            return lift
        # Resampling cannot draw what it has not seen, so it is too sure when the top rows hold very few events, or
        # little else. The exact range of their rate covers that case.
        rate, average = self.rate(0, top), np.average(self.outcome, weights=self.weights) or np.nan
        return replace(
            lift, low=min(lift.low, rate.low / average), high=max(lift.high, min(rate.high / average, 1 / share))
        )


def _lift(weights: np.ndarray, outcome: np.ndarray, share: float) -> np.ndarray:
    """The share of all events that the top rows hold, over their share of the rows. Each resample has its own cut."""
    events = np.flatnonzero(outcome)
    passed = np.cumsum(weights, axis=1)
    own = weights.take(events, axis=1)
    within = np.clip(share * passed[:, -1:] - passed.take(events, axis=1) + own, 0, own)
    return within.sum(axis=1) / own.sum(axis=1) / share


def _deciles(test: _Ranking) -> Table:
    rows = len(test.outcome)
    average = test.rate(0, rows).value or np.nan
    bands = min(LIFT_BANDS, rows)
    records = []
    for band in range(bands):
        start, stop = rows * band // bands, rows * (band + 1) // bands
        rate = test.rate(start, stop)
        records.append(
            {
                "band": band + 1,
                "rows": stop - start,
                "events": int(test.outcome[start:stop].sum()),
                "predicted": np.average(test.predicted[start:stop], weights=test.weights[start:stop]),
                "lift": rate.value / average,
                "share": (band + 1) / bands,
                **rate.cells("rate"),
                **test.capture(stop).cells("capture"),
            }
        )
    return table(
        records,
        **dict.fromkeys(("band", "rows", "events"), Unit.COUNT),
        **dict.fromkeys(("rate", "share", "capture"), Unit.SHARE),
        predicted=Fact(None, Unit.SHARE, Basis.ESTIMATED),
        lift=Unit.RATIO,
    )
