"""Datasets with a planted truth, made without the reading stage."""

import numpy as np
import pandas as pd
from scipy.special import expit

from reportgen.analysis import performance
from reportgen.analysis.study import Study
from reportgen.config.schema import Config
from reportgen.data.dataset import Dataset, Population, Rows
from reportgen.findings import Columns, Kind, Unit
from reportgen.history import History
from reportgen.models.compare import compare


def dataset_of(features, outcome, periods=None, **fields):
    outcome = np.asarray(outcome, dtype=float)
    numeric = {name: pd.api.types.is_numeric_dtype(features[name]) for name in features}
    features = features.astype({name: float if numeric[name] else "category" for name in features})
    nothing = pd.DataFrame(index=features.index)
    rows = Rows(features, nothing, nothing, pd.Series(features.index, name="row"), periods)
    binary = np.isin(outcome, (0, 1)).all()
    kinds = {name: Kind.NUMBER if numeric[name] else Kind.CATEGORY for name in features}
    return Dataset(
        task="binary" if binary else "numeric",
        target="outcome",
        target_unit=Unit.SHARE if binary else Unit.NUMBER,
        labelled=rows,
        outcome=outcome,
        population=Population(rows, "stayed", np.arange(len(outcome))),
        columns=Columns(tuple(features), {}, kinds),
        period="2026-09",
        has_id=False,
        **{"units": np.arange(len(outcome))} | fields,
    )


def subscribers(rows, seed=0, level=-2.0):
    """Features, outcomes and true chances. Only tickets, tenure and contract matter."""
    rng = np.random.default_rng(seed)
    features = pd.DataFrame(
        {
            "tickets": rng.poisson(1, rows),
            "tenure": rng.integers(1, 60, rows),
            "contract": rng.choice(["monthly", "yearly"], rows, p=[0.6, 0.4]),
            "minutes": rng.gamma(4, 50, rows),
            "colour": rng.choice(["red", "green", "blue"], rows),
        }
    )
    odds = 0.7 * (features.tickets - 1) + 2 * (features.tenure < 6) + 1.2 * (features.contract == "monthly") - 0.7
    chance = expit(level + odds.to_numpy())
    return features, (rng.random(rows) < chance).astype(float), chance


def compared(dataset, **settings):
    return compare(dataset, Config.model_validate(settings), lambda line: None)


def study_of(dataset, **settings):
    """The Study once `performance` has run."""
    study = Study(Config.model_validate(settings), dataset, compared(dataset, **settings), History())
    return study.including(performance.analyse(study))
