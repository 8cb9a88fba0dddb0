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
    """Of each fold's model."""
    predicted: np.ndarray
    uncalibrated: np.ndarray
    training_score: float


def show(
    contest: Contest, unseen: np.ndarray, averaged: bool, level: tuple[np.ndarray, float] | None = None
) -> dict[str, Showing]:
    """`level` gives the unseen rows' weights and a rate that their chances must average."""
    folds, entries, probe = contest.folds, contest.entries, contest.folds.probe
    rows = np.concatenate([unseen, probe.matrix])
    votes = _votes(contest, rows, len(folds.folds) if averaged else 1)

    def showing(name: str) -> Showing:
        on_unseen, on_probe = np.hsplit(votes[name], [len(unseen)])
        calibration = calibrate(folds.rows, entries[name].out_of_fold) if folds.task == "binary" else Calibration()
        average = calibration(on_unseen).mean(axis=0)
        finish = Calibration().levelled(average, *level) if level else Calibration()
        committee = Committee(tuple(Calibrated(model, calibration) for model in entries[name].models), averaged, finish)
        return Showing(
            committee, calibration, finish(average), on_unseen.mean(axis=0), folds.training_score(on_probe[0])
        )

    return dict(zip(entries, in_parallel(showing, entries), strict=True))


def _votes(contest: Contest, rows: np.ndarray, voters: int) -> dict[str, np.ndarray]:
    """Each candidate's predictions, with a row for each fold's model. A blend reuses those of its members."""
    single = {name: entry for name, entry in contest.entries.items() if not entry.members}
    by_fold = in_parallel(lambda at: [entry.models[at].predict(rows) for entry in single.values()], range(voters))
    votes = dict(zip(single, np.swapaxes(by_fold, 0, 1), strict=True))
    for name, entry in contest.entries.items():
        if entry.members:
            weights = np.array(list(entry.members.values()))
            votes[name] = blended(contest.folds.task, [votes[member] for member in entry.members], weights)
    return votes
