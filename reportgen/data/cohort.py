"""Which rows are learned from, and who can be acted on now."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from reportgen.data.guards.identity import is_counter
from reportgen.data.log import Step
from reportgen.data.people import People
from reportgen.data.source import Source
from reportgen.data.timeline import Timeline
from reportgen.data.units import fingerprints, repeats
from reportgen.errors import InputError
from reportgen.thresholds.data import BLANK_POPULATION_ROWS, BLANK_POPULATION_SHARE

Origin = Literal["score", "blank", "latest", "stayed"]


@dataclass(frozen=True)
class Cohort:
    """Positions in the source."""

    training: np.ndarray
    population: np.ndarray
    origin: Origin
    steps: tuple[Step, ...]


def choose_rows(
    source: Source, people: People, outcome: np.ndarray, timeline: Timeline, binary: bool, lagged: bool
) -> Cohort:
    """`lagged` is whether an outcome takes the window to be known."""
    rows = np.arange(source.training.stop)
    steps: list[Step] = []

    def leave_out(issue: str, unwanted: np.ndarray) -> np.ndarray:
        steps.append(Step(issue, "left_out", int(unwanted.sum())))
        return rows[~unwanted]

    rows = leave_out("filtered", source.filtered[rows])
    duplicate = _duplicates(source, rows, people, timeline)
    if people.column:
        rows = leave_out("duplicate", duplicate)
    else:
        steps.append(Step("identical", "kept", int(duplicate.sum())))
    if (months := timeline.months) is not None:
        rows = leave_out("no_period", np.isnan(months[rows]))
        rows = leave_out("later_period", months[rows] > timeline.month)
    current = rows
    if months is not None and lagged:
        rows = leave_out("immature", months[rows] + timeline.window > timeline.month)
        if not len(rows):
            raise InputError(
                "No period is old enough for its outcome to be known. Add earlier months, or check data.window."
            )
    blank = np.isnan(outcome[rows])
    origin = _origin(source, blank, timeline, binary)
    steps.append(Step("no_outcome", "scored" if origin == "blank" else "left_out", int(blank.sum())))
    candidates = _candidates(origin, source, rows, blank, current, timeline)
    if binary:
        gone = _had_the_event(people, np.r_[current, source.test], outcome, timeline)[candidates]
        gone |= outcome[candidates] == 1
        steps.append(Step("already_event", "unlisted", int(gone.sum()) if origin != "stayed" else 0))
        candidates = candidates[~gone]
    if people.column and (binary or origin == "score"):
        candidates = candidates[~repeats(people.codes[candidates], keep="last")]
    return Cohort(rows[~blank], candidates, origin, tuple(steps))


def _duplicates(source: Source, rows: np.ndarray, people: People, timeline: Timeline) -> np.ndarray:
    duplicate, suspects = np.zeros(len(rows), bool), np.arange(len(rows))
    if people.column:
        suspects = np.flatnonzero(np.bincount(people.codes[rows])[people.codes[rows]] > 1)
    # A row counter beside the id tells the copies of a row apart, and nothing else.
    counters = [name for name, cells in source.columns.items() if is_counter(name) and len(cells.values) >= len(rows)]
    names = [name for name in source.columns if name == people.column or name not in counters]
    parts = [people.codes if name == people.column else source.columns[name].codes for name in names]
    if timeline.months is not None:
        parts.append(np.nan_to_num(timeline.months).astype(np.int32))
    chosen = rows[suspects]
    duplicate[suspects] = repeats(fingerprints((codes[chosen] for codes in parts), len(chosen)))
    return duplicate


def _origin(source: Source, blank: np.ndarray, timeline: Timeline, binary: bool) -> Origin:
    if source.score.stop > source.score.start:
        return "score"
    if timeline.months is not None:
        return "latest"
    count = int(blank.sum())
    clearly = count >= BLANK_POPULATION_SHARE * len(blank) or blank[-count:].all() or blank[:count].all()
    return "blank" if binary and count >= BLANK_POPULATION_ROWS and clearly else "stayed"


def _candidates(
    origin: Origin, source: Source, mature: np.ndarray, blank: np.ndarray, current: np.ndarray, timeline: Timeline
) -> np.ndarray:
    if origin == "score":
        return np.r_[source.score][~source.filtered[source.score]]
    if timeline.months is not None:
        return current[timeline.months[current] == timeline.months[current].max()]
    if origin == "blank":
        return mature[blank]
    return np.r_[mature[~blank], source.test]


def _had_the_event(people: People, rows: np.ndarray, outcome: np.ndarray, timeline: Timeline) -> np.ndarray:
    """For every row, whether its person had the event. Over several months, their last known outcome decides."""
    known = rows[~np.isnan(outcome[rows])]
    if timeline.months is not None:
        known = known[np.argsort(timeline.months[known] + outcome[known] / 2, kind="stable")]
        known = known[~repeats(people.codes[known], keep="last")]
    gone = np.zeros(people.codes.max() + 1, bool)
    gone[people.codes[known[outcome[known] == 1]]] = True
    return gone[people.codes]
