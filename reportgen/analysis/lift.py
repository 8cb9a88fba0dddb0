"""How well the ranking did on held-out rows: by tenth, and at the share that the list takes."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

import numpy as np

from reportgen.analysis.ranges import Bootstrap, Estimate, share_range
from reportgen.analysis.ranking import capacity_count, ranked
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Basis, Fact, Table, Unit, table
from reportgen.models.comparison import Comparison
from reportgen.thresholds.ranking import LIFT_BANDS, MIN_LIFT_ROWS


def analyse(study: Study) -> Answer:
    """Measured at `list.share` where an earlier analysis gave it, and otherwise at the capacity."""
    if study.comparison is None:
        return Answer()
    test = _Ranking.of(study, study.comparison)
    facts = {"lift.average_rate": test.rate(0, len(test.outcome)).fact(Unit.SHARE)}
    if study.useful_model:
        facts |= _at_share(test, _list_share(study), study.config.seed, study.comparison.widening)
    return Answer(facts, {"lift.deciles": _deciles(test)})


def _at_share(test: _Ranking, wanted: float, seed: int, widening: float) -> dict[str, Fact]:
    rows = len(test.outcome)
    top = min(rows, max(test.cut(wanted), MIN_LIFT_ROWS))
    people, events = test.counts(0, top)
    share = wanted if top == test.cut(wanted) else people / test.weights.sum()
    is_top_band = top == test.cut(1 / LIFT_BANDS)
    # Beside a chart of tenths, 9.5% must not be written as 10%.
    digits = 1 if round(share * 100) == 100 // LIFT_BANDS and not is_top_band else None
    highest = test.weights.sum() / test.weights[:top].sum()
    return {
        "list.lift": test.lift(top, seed).widened(widening, 0, highest).fact(Unit.RATIO),
        "lift.share": Fact(share, Unit.SHARE, rows=rows, digits=digits),
        "lift.is_top_band": Fact(is_top_band, Unit.FLAG),
        "lift.top_rows": Fact(people, Unit.COUNT, rows=top),
        "lift.top_events": Fact(events, Unit.COUNT, rows=top),
        "lift.random_events": expected_count(test.rate(0, rows).value * people, rows),
        "lift.top_rate": test.rate(0, top).fact(Unit.SHARE),
        "lift.capture": test.capture(top).fact(Unit.SHARE),
    }


def expected_count(value: float, rows: int, low: float | None = None, high: float | None = None) -> Fact:
    """A number of people that is an expectation. A small one keeps a decimal, so that 0.4 is not "about 0"."""
    return Fact(value, Unit.COUNT, Basis.ESTIMATED, low, high, rows, digits=1 if value % 1 and value < 1.95 else None)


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
        rows, predicted = model.evaluated, model.predicted
        weights = np.ones(len(rows)) if dataset.weights is None else dataset.weights[rows]
        rivals = [] if model.winner != "baseline" else [each for each in model.candidates if each.name != model.winner]
        if rivals and study.useful_model is None and len(model.compared.rows) == len(rows):
            # The baseline ranks nobody, so the evidence for "no signal" is how the best real model fared.
            predicted = max(rivals, key=lambda rival: rival.validation_score).predicted
        order = ranked(predicted, study.config.seed)
        units = np.unique(dataset.units[rows[order]], return_inverse=True)[1]
        return cls(dataset.outcome[rows[order]], predicted[order], units, weights[order])

    def cut(self, share: float) -> int:
        """How many rows make up the top share. A control who stands in for several people counts as several."""
        passed = np.cumsum(self.weights)
        return int(np.searchsorted(passed, share * passed[-1] * (1 + 1e-12), "right"))

    def counts(self, start: int, stop: int) -> tuple[int, int]:
        """The people and the events that these rows stand for."""
        weights = self.weights[start:stop]
        return round(weights.sum()), round(weights @ self.outcome[start:stop])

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
    cuts = sorted({test.cut(band / LIFT_BANDS) for band in range(LIFT_BANDS + 1)})
    records = []
    for band, (start, stop) in enumerate(pairwise(cuts), 1):
        rate, (people, events) = test.rate(start, stop), test.counts(start, stop)
        records.append(
            {
                "band": band,
                "rows": people,
                "events": events,
                "predicted": np.average(test.predicted[start:stop], weights=test.weights[start:stop]),
                "lift": rate.value / average,
                "share": band / (len(cuts) - 1),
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
