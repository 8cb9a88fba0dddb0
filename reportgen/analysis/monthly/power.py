"""What a control group can detect, worked out before any outcome is known."""

from __future__ import annotations

from math import ceil
from statistics import NormalDist

import numpy as np
import pandas as pd
from scipy.special import ndtr

from reportgen.analysis.ranges import Z
from reportgen.findings import Basis, Fact, Unit
from reportgen.history import CONTROL
from reportgen.thresholds.monthly import PLANNING_SAVE_RATE, POWER, SUGGESTED_CONTROL


def power(size: float, control: float, risk: float, save_rate: float | np.ndarray) -> np.ndarray:
    """The chance that a list of this size, with this share left alone, shows a true save rate to be above zero."""
    under_none, under_effect = _spreads(control, risk, save_rate)
    return ndtr((risk * save_rate * np.sqrt(size) - Z * under_none) / under_effect)


def size_needed(control: float, risk: float, save_rate: float) -> int:
    under_none, under_effect = _spreads(control, risk, save_rate)
    return ceil(((Z * under_none + NormalDist().inv_cdf(POWER) * under_effect) / (risk * save_rate)) ** 2)


def _spreads(control: float, risk: float, save_rate: float | np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The standard error of the effect in a list of one, with and without a true effect."""
    lowered = risk * (1 - save_rate)
    overall = control * risk + (1 - control) * lowered
    under_none = overall * (1 - overall) / (control * (1 - control))
    return np.sqrt(under_none), np.sqrt(risk * (1 - risk) / control + lowered * (1 - lowered) / (1 - control))


def plan(people: pd.DataFrame, assumed_save_rate: float | None) -> dict[str, Fact]:
    """For this run's list: what its control group can detect, or what size of one would do."""
    size, controls = len(people), int((people["arm"] == CONTROL).sum())
    risk = float(np.clip(people["risk"].mean(), 1e-6, 1 - 1e-6))
    save_rate = assumed_save_rate or PLANNING_SAVE_RATE
    held = 0 < controls < size
    share = controls / size if held else SUGGESTED_CONTROL
    needed = size_needed(share, risk, save_rate)
    chance = min(0.99, float(power(size, share, risk, save_rate)))  # Rounding must not promise certainty.
    facts = {
        "trial.held": Fact(held, Unit.FLAG),
        "trial.controls": Fact(controls if held else ceil(size * share), Unit.COUNT, rows=size),
        "trial.share": Fact(share, Unit.SHARE, Basis.MEASURED if held else Basis.ASSUMED),
        "trial.save_rate": Fact(save_rate, Unit.SHARE, Basis.ASSUMED),
        "trial.power": Fact(chance, Unit.SHARE, Basis.ESTIMATED, rows=size),
        "trial.needed": Fact(needed, Unit.COUNT, Basis.ESTIMATED),
        "trial.lists": Fact(ceil(needed / size), Unit.COUNT, Basis.ESTIMATED),
    }
    rates = np.arange(1, 101) / 100
    if len(within_reach := rates[power(size, share, risk, rates) >= POWER]):
        facts["trial.detectable"] = Fact(within_reach[0], Unit.SHARE, Basis.ESTIMATED, rows=size)
    return facts
