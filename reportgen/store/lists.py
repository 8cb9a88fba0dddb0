"""The files that name individuals: the list to act on, the record of who was assigned, and the held-out rows."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import pandas as pd

from reportgen.history import CONTACT, CONTROL_SHARE, History
from reportgen.rules import Condition
from reportgen.store.csv_file import write_csv
from reportgen.store.layout import ACTIONS, ASSIGNMENTS, HOLDOUT, WORKBOOK
from reportgen.store.workbook import write_workbook

if TYPE_CHECKING:
    from reportgen.analysis.study import Selection
    from reportgen.data.dataset import Dataset
    from reportgen.models.comparison import Comparison

_RISK_DECIMALS = 6


class Wording(Protocol):
    @property
    def words(self) -> Mapping[str, str]:
        """`words.workbook` of the templates."""

    def reason(self, condition: Condition, /) -> str: ...


def write_lists(
    stage: Path,
    dataset: Dataset,
    comparison: Comparison | None,
    selection: Selection | None,
    history: History,
    wording: Wording,
) -> None:
    if comparison is not None:
        write_csv(_holdout(dataset, comparison), stage / HOLDOUT)
    share = dataset.facts[CONTROL_SHARE].number if CONTROL_SHARE in dataset.facts else 0.0
    if (record := _assignments(selection, history, share)) is not None:
        write_csv(record.set_axis([dataset.labelled.ids.name, *record.columns[1:]], axis=1), stage / ASSIGNMENTS)
    if selection is not None and len(actions := _actions(selection, dataset, wording)):
        write_csv(actions, stage / ACTIONS)
        write_workbook(actions, stage / WORKBOOK, wording.words)


def _assignments(selection: Selection | None, history: History, share: float) -> pd.DataFrame | None:
    """This run's list, then anyone whom only an earlier run of the period selected. Nobody leaves the record."""
    record, issued, drawn = _selected(selection), history.issued, history.drawn
    if issued is None or drawn is None:
        return record
    if record is None:
        record = issued.assign(listed=0)
    else:
        record = record.assign(control_share=record["id"].map(drawn["control_share"]).fillna(share), listed=1)
        record = pd.concat([record, issued[~issued["id"].isin(record["id"])].assign(listed=0)], ignore_index=True)
    usual = {"control_share": share, "listed": 1}
    return record.drop(columns=[name for name, value in usual.items() if (record[name] == value).all()])


def _selected(selection: Selection | None) -> pd.DataFrame | None:
    if selection is None or selection.people.empty or "risk" not in selection.people:
        return None
    people = selection.people
    chosen = pd.DataFrame(
        {"id": people.iloc[:, 0], "arm": people.get("arm", CONTACT), "risk": people["risk"].round(_RISK_DECIMALS)}
    ).drop_duplicates("id")
    return chosen[chosen["id"].fillna("") != ""]  # Nobody can be followed without an id.


def _holdout(dataset: Dataset, comparison: Comparison) -> pd.DataFrame:
    ids = dataset.labelled.ids.iloc[comparison.evaluated].reset_index(drop=True)
    scores = pd.DataFrame({"actual": dataset.outcome[comparison.evaluated], "predicted": comparison.predicted})
    return pd.concat([ids, scores], axis=1)


def _actions(selection: Selection, dataset: Dataset, wording: Wording) -> pd.DataFrame:
    people = selection.people.reset_index(drop=True)
    worded = cache(wording.reason)
    by_place = enumerate(zip_longest(*selection.reasons), 1)
    reasons = pd.DataFrame(
        {f"reason_{at}": [each and worded(each) for each in own] for at, own in by_place}, dtype="str"
    )
    carried = [name for name in people.columns[1:] if name in dataset.population.rows.carried]
    listed = pd.concat([people.drop(columns=carried), reasons, people[carried]], axis=1)
    if "arm" in people:
        listed = listed[people["arm"] == CONTACT].drop(columns="arm")
    if "rank" in people:
        # A gap in the ranks would show the callers where the control group stands.
        listed["rank"] = range(1, len(listed) + 1)
    return listed.round({"risk": _RISK_DECIMALS})
