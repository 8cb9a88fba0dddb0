"""Findings of the churn and binary cases, on a population whose risks are round enough to do the sums by hand.

Of 2,000 current customers, 200 have a risk of 50%, 300 of 20% and 1,500 of 4%: 220 would-be leavers, or 11%.
"""

from dataclasses import replace
from functools import cache
from unittest.mock import patch

import numpy as np

from reportgen.analysis import ranking, shortlist
from reportgen.analysis.investigate import analyses_of, investigate
from reportgen.analysis.shortlist import choice
from reportgen.config.assumptions import Assumptions
from reportgen.examples import churn
from tests.runs import analysed, load_case, studied

RISKS = np.repeat([0.5, 0.2, 0.04], [200, 300, 1500])
MONEY = {"save_rate": "30%", "customer_value": 400, "contact_cost": 12}


def subscribers(rows, seed, **planted):
    """With an id that does not say what the rows are, since the neutral case takes its noun from the id."""
    return churn.generate(rows, seed, **planted).rename(columns={"customer_id": "id"})


@cache
def _before_the_list():
    """The study so far and the analyses still to run. Current customers spend 100, but for one blank."""
    frame = subscribers(5000, 1, current=0.4)
    frame.loc[3000:, "monthly_spend"] = [*[100] * 1999, np.nan]
    case, study = studied(frame, target="churned", case="churn", models=["linear"], **{"data.window": "3 months"})
    analyses = analyses_of(case)
    start = analyses.index(shortlist.analyse)
    for analyse in analyses[:start]:
        study = study.including(analyse(study))
    return study, analyses[start:]


def listed(case="churn", control=0, **assumptions):
    """A function that gives the Findings. With `control`, that share is held back from the top of the list."""

    def arms(study, ids):
        return np.where(np.arange(len(ids)) < control * len(ids), "control", "contact")

    @cache
    def findings():
        study, analyses = _before_the_list()
        config = study.config.model_copy(update={"assumptions": Assumptions(**assumptions), "control": control})
        with (
            patch.multiple(choice, population_risk=lambda *_: RISKS, assign_arms=arms),
            patch.object(ranking, "reasons", lambda model, rows, *_: ((),) * len(rows)),
        ):
            return investigate(load_case(case), analyses, replace(study, config=config))[0]

    return findings


def unranked(rows, events, case="churn"):
    """A function that gives the Findings where the outcome has nothing to do with the columns."""

    @cache
    def findings():
        frame = subscribers(rows, 2).assign(churned=(np.arange(rows) < events).astype(int))
        return analysed(frame, target="churned", case=case, models=["linear"])

    return findings
