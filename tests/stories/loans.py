"""A loan book whose every figure can be worked out by hand.

Per 1,000 loans, with 100 defaults in all:

    grade  loans  defaults  risk
    A        400         4    1%
    B        300        12    4%
    C        200        34   17%
    D        100        50   50%

Within each grade and outcome, half the loans are of 10,000 and half of 30,000. The score is the grade's exact rate.
"""

from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd

from reportgen.analysis import evidence
from reportgen.analysis.credit import policy
from reportgen.analysis.investigate import analyses_of, investigate
from reportgen.config.load import load_config
from reportgen.examples.default import generate
from tests.analysis.credit.books import with_columns
from tests.runs import studied

GRADES = {"A": (800, 8), "B": (600, 24), "C": (400, 68), "D": (200, 100)}
WAITING = 200
"""Applicants, with the same mix of grades."""

DECLINE = {"loss_per_default": 5000, "profit_per_good_loan": 1000}
REVIEW = {"loss_per_default": 5000, "review_cost": 400, "review_catch_rate": "40%"}


def _ended():
    return pd.DataFrame(
        {"grade": grade, "amount": (10_000, 30_000)[loan % 2], "default": int(loan < defaults)}
        for grade, (loans, defaults) in GRADES.items()
        for loan in range(loans)
    )


ENDED = _ended()
RISK = ENDED.groupby("grade")["default"].transform("mean").to_numpy()
EVEN = np.arange(len(ENDED)) // 2 % 2 == 0
"""Splits every grade, outcome and amount in half."""


@cache
def _before_policy(book):
    frames = {
        "ended": lambda: ENDED,
        "waiting": lambda: pd.concat(
            [ENDED, ENDED.drop(columns="default")[np.arange(len(ENDED)) // 2 % (len(ENDED) // WAITING) == 0]]
        ),
        "noise": lambda: generate(600, applicants=0, signal=0).drop(columns=["loan_id", "purpose", "region"]),
        "tiny": lambda: ENDED[::20],
    }
    frame = frames[book]().reset_index(drop=True).rename_axis("loan_id").reset_index()
    case, study = studied(frame, case="default", target="default", id="loan_id", models={"linear": None})
    analyses = analyses_of(case)
    for analyse in (*analyses[: analyses.index(policy.analyse)], evidence.analyse):
        study = study.including(analyse(study))
    if book in ("ended", "waiting"):
        rows = np.arange(len(ENDED))
        study = replace(study, comparison=replace(study.comparison, training=rows, evaluated=rows, out_of_fold=RISK))
    return case, study


def decided(assumptions, book="ended", columns=None, traits=None, **settings):
    """The Findings and the Selection. `columns` stand beside the models' inputs, and may hold `traits`."""
    case, study = _before_policy(book)
    before = study.config.model_dump(mode="json", exclude_defaults=True)
    study = replace(study, config=load_config(None, {"assumptions": assumptions, **settings}, before))
    return investigate(case, [policy.analyse], with_columns(study, traits, **columns) if columns else study)
