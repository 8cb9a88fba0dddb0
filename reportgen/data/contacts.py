"""How earlier lists bear on this table: which rows hold their outcomes, and how to train in spite of the contacts."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from reportgen.config.schema import Config
from reportgen.data.dataset import Dataset
from reportgen.findings import Basis, Fact, Unit
from reportgen.history import CONTACT, CONTROL_SHARE, History, StoredRun, months_between
from reportgen.thresholds import MIN_RARER_OUTCOME
from reportgen.thresholds.monthly import MAX_WEIGHT, MIN_ARM_ROWS, SURELY_SOME_EVENTS


def corrected_for_contacts(dataset: Dataset, history: History, config: Config) -> Dataset:
    """Those whom a contact saved look safe, so the controls stand in for everyone who was contacted."""
    dataset = replace(dataset, facts={**dataset.facts, **_marks(dataset, config)})
    weights, kept = np.ones(len(dataset.outcome)), np.zeros(len(dataset.outcome), bool)
    for run in followed_runs(dataset, history):
        if repeats_outcomes(dataset, run):
            continue
        people, rows = listed_rows(dataset, run, touched=True)
        contacted = (people["arm"] == CONTACT).to_numpy()
        controls = pd.Series(~contacted).groupby(people["control_share"].to_numpy())
        controlled = (controls.transform("sum") >= MIN_ARM_ROWS).to_numpy()
        weights[rows[controlled & contacted]] = 0
        weights[rows[controlled & ~contacted]] /= controls.transform("mean").to_numpy()[controlled & ~contacted]
        kept[rows[~controlled & contacted]] = True
    trained = dataset.outcome[weights > 0]
    if min(trained.sum(), len(trained) - trained.sum()) < MIN_RARER_OUTCOME:
        kept, weights = kept | (weights == 0), np.ones(len(weights))
    counts = {"left_out": weights == 0, "reweighted": weights > 1, "kept": kept & (weights > 0)}
    facts = {f"training.{name}": Fact(rows.sum(), Unit.COUNT) for name, rows in counts.items() if rows.any()}
    corrected = weights.clip(max=MAX_WEIGHT) if counts["left_out"].any() else None
    return replace(dataset, weights=corrected, facts={**dataset.facts, **facts})


def followed_runs(dataset: Dataset, history: History) -> list[StoredRun]:
    """The earlier runs whose list can be looked up in this table. Row numbers identify nobody in another file."""
    if not dataset.has_id or dataset.task != "binary":
        return []
    listed = [run for run in history.earlier if run.assignments is not None]
    return [run for run in listed if _value(run.findings.facts, "history.has_id") is not False]


def repeats_outcomes(dataset: Dataset, run: StoredRun) -> bool:
    """Whether the very same people have the event as in that run: its file again, however it was saved."""
    return _value(run.findings.facts, "history.events_key") == _value(dataset.facts, "history.events_key")


def listed_rows(dataset: Dataset, run: StoredRun, touched: bool = False) -> tuple[pd.DataFrame, np.ndarray]:
    """The labelled rows that hold the outcome of a run's list, or all whose window a contact `touched`.

    Gives the person of each, indexed by their place in the assignments, and the rows' positions.
    """
    if dataset.labelled.periods is None:
        # One export's outcome covers the window that ends with the export.
        within = not touched or months_between(run.period, dataset.period) <= dataset.window
        return _listed_among(np.arange(len(dataset.outcome) if within else 0), dataset, run)
    month = outcome_month(dataset, run)
    return _listed_in([month - back for back in range(dataset.window if touched else 1)], dataset, run)


def outcome_month(dataset: Dataset, run: StoredRun) -> pd.Period:
    """In a table of several months, the one whose rows say what became of a run's list."""
    month = pd.Period(_value(run.findings.facts, "history.listed_period") or run.period, "M")
    people, rows = _listed_in([month], dataset, run)
    # Where a row is written with its outcome, the list was drawn from those without the event: the next row counts.
    return month + int(people["risk"].sum() >= SURELY_SOME_EVENTS and not dataset.outcome[rows].any())


def _listed_in(months: list[pd.Period], dataset: Dataset, run: StoredRun) -> tuple[pd.DataFrame, np.ndarray]:
    assert dataset.labelled.periods is not None
    return _listed_among(np.flatnonzero(dataset.labelled.periods.isin(list(map(str, months)))), dataset, run)


def _listed_among(rows: np.ndarray, dataset: Dataset, run: StoredRun) -> tuple[pd.DataFrame, np.ndarray]:
    assert run.assignments is not None
    ids, listed = (
        pa.array(each, pa.large_string()) for each in (dataset.labelled.ids.iloc[rows], run.assignments["id"])
    )
    place = pc.index_in(ids, listed).fill_null(-1).to_numpy()
    return run.assignments.iloc[place[place >= 0]], rows[place >= 0]


def _marks(dataset: Dataset, config: Config) -> dict[str, Fact]:
    """What a later run needs in order to find this run's list in its own table."""
    if dataset.task != "binary":
        return {}
    marks = {
        "history.has_id": Fact(dataset.has_id, Unit.FLAG),
        "history.events_key": Fact(_events_key(dataset), Unit.KEY),
        CONTROL_SHARE: Fact(config.control or 0.0, Unit.SHARE, Basis.ASSUMED),
    }
    listed, labelled = dataset.population.rows.periods, dataset.labelled.periods
    if listed is not None and labelled is not None and listed.count():
        newest = max(listed.dropna().unique())
        # Where the listed rows already have an outcome, the one to come stands in the next month's row.
        month = pd.Period(newest, "M") + int((labelled == newest).any())
        marks["history.listed_period"] = Fact(str(month), Unit.PERIOD)
    return marks


def _events_key(dataset: Dataset) -> str:
    """A checksum of who had the event, whatever the order of the rows."""
    ids = dataset.labelled.ids[dataset.outcome == 1]
    return f"{pd.util.hash_pandas_object(ids, index=False, categorize=False).to_numpy().sum():016x}"


def _value(facts: Mapping[str, Fact], name: str) -> object:
    return facts[name].value if name in facts else None
