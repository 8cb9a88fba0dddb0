"""A Study whose model is a given score, so that groups, lift and value are tested apart from training."""

from types import SimpleNamespace

import numpy as np
import pandas as pd

from reportgen.analysis.study import Study
from reportgen.config.schema import Config
from reportgen.data.dataset import Dataset, Population, Rows
from reportgen.findings import Columns, Fact, Unit
from reportgen.history import History


def oracle(features, outcome, risk=None, seed=0, design="holdout", units=None, **settings):
    """A random quarter is held out, unless the design is nested. The population is those without the event."""
    outcome, everyone = np.asarray(outcome, float), np.arange(len(outcome))
    units = everyone if units is None else units
    risk = np.zeros(len(outcome)) if risk is None else np.asarray(risk, float)
    typed = {name: float if column.dtype.kind in "if" else "category" for name, column in features.items()}
    nothing = pd.DataFrame(index=features.index)
    rows = Rows(features.astype(typed), nothing, nothing, pd.Series(everyone, name="id").astype(str))
    stayed = np.flatnonzero(outcome == 0)
    population = Population(rows.take(stayed), "stayed", stayed)
    columns = Columns(tuple(features), {}, {})
    dataset = Dataset("binary", "y", Unit.SHARE, rows, outcome, units, population, columns, "2026-09", has_id=True)
    held = (np.random.default_rng(seed).permutation(units.max() + 1) % 4 == 0)[units]
    training, evaluated = (everyone, everyone) if design == "nested" else (everyone[~held], everyone[held])
    model = SimpleNamespace(
        winner="oracle",
        design=design,
        widening=1,
        training=training,
        evaluated=evaluated,
        out_of_fold=risk,
        predicted=risk[evaluated],
    )
    signal = {"model.has_signal": Fact(True, Unit.FLAG)}
    return Study(Config(seed=seed, **settings), dataset, model, History(), facts=signal)


def scored(rows, seed, rate=0.15, strength=1.2, **settings):
    """A Study whose score is the true risk, which rises with one normal column."""
    rng = np.random.default_rng(seed)
    x = rng.normal(size=rows)
    risk = logistic_risk(x, rate, strength)
    features = pd.DataFrame({"x": x, "spend": rng.lognormal(5.5, 0.6, rows).round(2)})
    return oracle(features, rng.random(rows) < risk, risk, seed, **settings)


def logistic_risk(x, rate, strength):
    return 1 / (1 + (1 - rate) / rate * np.exp(-strength * x))
