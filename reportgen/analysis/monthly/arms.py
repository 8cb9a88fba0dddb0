"""Who may be listed, and who on the list is left alone as a control."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable

import numpy as np
import pandas as pd

from reportgen.analysis.study import Study
from reportgen.data.contacts import followed_runs
from reportgen.data.source import read_ids
from reportgen.errors import InputError
from reportgen.findings import Basis, Fact, Unit
from reportgen.history import CONTACT, CONTROL, months_between


def eligibility(study: Study) -> tuple[np.ndarray, dict[str, Fact]]:
    """A mask over the population, and how many people each setting keeps off the list."""
    contacts, ids = study.config.contacts, study.dataset.population.rows.ids
    if (contacts.do_not_contact or contacts.cool_down) and not study.dataset.has_id:
        setting = "do_not_contact" if contacts.do_not_contact else "cool_down"
        raise InputError(f"contacts.{setting} needs an id column to recognise people by. Name it with --id.")
    eligible, facts = np.ones(len(ids), bool), {}
    if contacts.do_not_contact:
        barred = _loosely(ids).isin(_loosely(read_ids(contacts.do_not_contact, str(ids.name)))).to_numpy()
        facts["contacts.barred"] = Fact(barred.sum(), Unit.COUNT, rows=len(ids))
        eligible &= ~barred
    months, recent = _cooling_down(study)
    if contacts.cool_down or recent:
        resting = eligible & ids.isin(pd.concat(recent) if recent else []).to_numpy()
        facts["contacts.resting"] = Fact(resting.sum(), Unit.COUNT, rows=len(ids))
        facts["contacts.cool_down"] = Fact(months, Unit.COUNT, Basis.ASSUMED)
        eligible &= ~resting
    return eligible, facts


def assign_arms(study: Study, ids: Iterable[str]) -> np.ndarray:
    """Each person's arm. It depends on nothing but the run's name, the period and the id, and an earlier lot wins."""
    people = pd.Series(ids, dtype="str").fillna("")
    arms = np.full(len(people), CONTACT, dtype=object)
    if study.config.control:
        arms[_lots(f"{study.config.run_name}|{study.dataset.period}|", people) < study.config.control] = CONTROL
    if (drawn := study.history.drawn) is not None:
        recorded = drawn.index.get_indexer(people)
        arms[recorded >= 0] = drawn["arm"].to_numpy()[recorded[recorded >= 0]]
    return arms


def _lots(prefix: str, ids: pd.Series) -> np.ndarray:
    """Even between 0 and 1, and the same on any machine and in any release."""
    hashed = b"".join(hashlib.sha256((prefix + person).encode()).digest()[:4] for person in ids.tolist())
    return np.frombuffer(hashed, ">u4") / 2**32


def _cooling_down(study: Study) -> tuple[int, list[pd.Series]]:
    """The months of rest, and the ids of each list within them.

    Both arms rest, or later lists would fill up with the controls of earlier ones. With nothing set they rest while
    their window is open, since contacting a control within it would hide the effect.
    """
    dataset, given = study.dataset, study.config.contacts.cool_down
    months = dataset.window - 1 if given is None else given
    return months, [
        people["id"]
        for run in followed_runs(dataset, study.history)
        if (people := run.assignments) is not None
        and months_between(run.period, dataset.period) <= months
        and (given is not None or (people["arm"] == CONTROL).any())
    ]


def _loosely(ids: pd.Series) -> pd.Series:
    """Without what a trip through a spreadsheet changes: barring one person too many is the safer mistake."""
    return ids.astype("str").str.strip().str.lower().str.removesuffix(".0").str.lstrip("'+0")
