"""Calibrate a contest's candidates and let them predict rows that it never saw."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from reportgen.models.calibration import Calibrated, Calibration, calibrate
from reportgen.models.contest import Contest
from reportgen.models.ensembles import Committee, blended
from reportgen.models.threads import in_parallel


@dataclass(frozen=True)
class Showing:
    """One candidate on the unseen rows."""

    committee: Committee
    calibration: Calibration
    predicted: np.ndarray
    uncalibrated: np.ndarray
    training_score: float


def show(
    contest: Contest, unseen: np.ndarray, averaged: bool, level: tuple[np.ndarray, float] | None = None
) -> dict[str, Showing]:
    """`level` gives the unseen rows' weights and a rate that their chances must average."""
    folds, entries = contest.folds, contest.entries
    voters = len(folds.folds) if averaged else 1
    single = [name for name, entry in entries.items() if not entry.members]
    votes = in_parallel(lambda name: np.array([each.predict(unseen) for each in entries[name].models[:voters]]), single)
    votes_of = dict(zip(single, votes, strict=True))

    def showing(name: str) -> Showing:
        entry = entries[name]
        raw = votes_of.get(name)
        if raw is None:
            raw = blended(folds.task, [votes_of[each] for each in entry.members], np.array([*entry.members.values()]))
        calibration = calibrate(folds.rows, entry.out_of_fold) if folds.task == "binary" else Calibration()
        if level:
            calibration = calibration.levelled(raw.ravel(), np.tile(level[0], voters), level[1])
        committee = Committee(tuple(Calibrated(model, calibration) for model in entry.models), averaged)
        predicted = calibration(raw).mean(axis=0)
        return Showing(committee, calibration, predicted, raw.mean(axis=0), folds.training_score(entry.models))

    return dict(zip(entries, in_parallel(showing, entries), strict=True))
