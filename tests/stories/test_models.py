"""The pages that compare the models and name the drivers."""

from functools import cache

import numpy as np
import pandas as pd
import pytest
from sklearn.naive_bayes import GaussianNB

from reportgen.findings import Fact, Unit
from tests.models.tables import subscribers
from tests.runs import analysed
from tests.story.branches import altered
from tests.story.situations import Situation, check, unreached

FILES = [f"{case}/{name}.yaml" for case in ("base", "binary", "numeric") for name in ("models", "drivers")]


def findings_for(features, outcome, case, **settings):
    event = {"positive": 1} if case == "churn" else {}
    return analysed(features.assign(outcome=outcome), target="outcome", case=case, **event, **settings)


@cache
def leavers():
    features, outcome, _ = subscribers(2000, level=-1)
    return findings_for(features.assign(spent=features.tenure**2), outcome, "churn", models=["linear", "tree", "blend"])


@cache
def few_leavers():
    features, outcome, _ = subscribers(400, level=-1)
    return findings_for(features, outcome, "churn", models={"House model": GaussianNB(), "blend": None, "tree": None})


@cache
def amounts():
    """Half of the rows are exactly 10 above the rest, on average."""
    large = np.arange(1200) % 2
    noise = np.repeat(np.random.default_rng(0).normal(size=600), 2)
    features = pd.DataFrame({"size": np.where(large, "large", "small"), "day": np.arange(1200) // 2 % 7})
    return findings_for(features, 20 + 10 * large + noise - noise.mean(), "numeric", models=["linear"])


@cache
def flat_amounts():
    outcome = np.random.default_rng(3).normal(50, 5, 1200)
    return findings_for(subscribers(1200)[0], outcome, "numeric", models=["linear"])


@cache
def chance_leavers():
    outcome = np.random.default_rng(5).random(1200) < 0.4
    return findings_for(subscribers(1200)[0], outcome.astype(int), "churn", models=["linear"])


def chosen(name, choice):
    return {"model.winner": name, "model.winner_name": name, "model.choice": choice}


def drivers(*shares):
    """Ranked columns with these shares, each known to within five points."""

    def changed():
        first = leavers().tables["drivers.ranked"][0]
        names = ["tickets", "tenure", "contract", "minutes", "colour", "spent", "tickets"]
        return [
            {**first, "column": Fact(name, Unit.COLUMN), "importance": Fact(s, Unit.SHARE, low=s - 0.05, high=s + 0.05)}
            for name, s in zip(names, shares, strict=False)
        ]

    return {"drivers.count": len(shares), "drivers.rest": 1 - sum(shares), "drivers.ranked": changed}


def with_tables(base, changes):
    """Tables that borrow from the findings are made only when a test runs."""
    return lambda: altered(base(), {key: value() if callable(value) else value for key, value in changes.items()})


SITUATIONS = [
    Situation(
        "a blend that clearly leads, on a sample of a large table",
        with_tables(leavers, drivers(0.4, 0.3, 0.2)),
        chosen("blend", "best")
        | {"model.auc": (0.78, 0.75, 0.81), "model.lead": (0.04, 0.02, 0.06), "model.outscored": True}
        | {"model.fitted_rows": 900, "model.compared_rows": 300, "model.search_gain": 0.004, "model.trials": 12},
        says=(
            "We use a blend of models, which clearly beats logistic regression",
            "We set aside 500 customers at random and made every choice on the other 1,500",
            "the lead over logistic regression is 0.040 in AUC (95% range: 0.020 to 0.060). The whole range is above",
            "a random sample of 900 of those customers, which favours the rarer outcome",
            "on a sample of 300 from the test. The headline figure covers all 500",
            "with its 95% range, on a sample of the test",
            "12 combinations of model and settings",
            "our choice need not top this chart",
            "The chosen model scores an AUC of 0.780",
            "Tickets, tenure and contract tell us most about which customers leave",
            "The largest share, 40%, goes to tickets. The next, 30%, goes to tenure.",
            "All other factors",
            "carry much the same signal",
            "among all 2,000 customers; the groups overlap",
        ),
        never=("no clear difference", "weaker ones"),
    ),
    Situation(
        "a choice that the simplest model beat in a test file, and one driver far ahead",
        with_tables(leavers, drivers(0.6, 0.1, 0.06, 0.06, 0.06, 0.06, 0.06)),
        chosen("tree", "simpler")
        | {"model.design": "test_file", "model.lead": (-0.03, -0.05, -0.01), "data.column_count": 9},
        says=(
            "We use the small tree, though logistic regression did better in the test",
            "the simplest model within 0.001 of the best AUC",
            "The test is the separate file of 500 customers",
            "changing the choice now would spoil the test",
            "By far the best guide to which customers leave is tickets",
            "weaker ones are left out",
            "Of the nine columns, seven passed",
        ),
        never=("clearly beats", "more than luck"),
    ),
    Situation(
        "rounds that chose differently, and no driver",
        few_leavers,
        chosen("tree", "commonest")
        | {"model.times_chosen": 4, "model.lead": (0.01, -0.02, 0.04), "model.outscored": False}
        | {"drivers.count": 0, "drivers.ranked": [], "drivers.directions": [], "drivers.pairs": []},
        says=(
            "We use the best model of each round; the test shows no clear difference from the small tree",
            "without one part of the 400 customers",
            "chosen in four of the six rounds",
            "The range spans zero",
            "House model",
            "No single factor stands out as a guide to which customers leave",
        ),
        never=("clearly beats", "need not top", "best guide"),
    ),
    Situation(
        "a blend chosen in every round, against a user's own model",
        few_leavers,
        chosen("blend", "unanimous")
        | {"model.simplest": "own", "model.simplest_name": "House model", "model.lead": (0.05, 0.01, 0.09)}
        | {"model.blend[0].model": "own", "model.blend[0].name": "Old score"},
        says=("which clearly beats House model", "every one of the six rounds", "weighted average: Old score"),
    ),
    Situation(
        "one factor that sets an amount, tested on later months",
        amounts,
        {"model.design": "period", "model.mae": (0.8, 0.7, 0.9), "model.mae_gain": (0.84, 0.8, 0.88)}
        | {"drivers.unnamed": 0}
        | {"model.training_until": Fact("2026-07", Unit.PERIOD), "model.tested_from": Fact("2026-08", Unit.PERIOD)},
        says=(
            "We use linear regression, the simplest model we tried, and it clearly beats guessing the median",
            "months up to July 2026 and were tested on what came later, from August 2026",
            "less error than that guess, with a range of 80% to 88%",
            "The one clear guide to outcome is size",
            "Outcome averages 30 for",
            "against 20 for the rest",
            "Every column passed",
        ),
        never=("groups overlap", "lead over"),
    ),
    Situation(
        "a ranking that may be luck",
        chance_leavers,
        chosen("linear", "best") | {"model.auc": (0.53, 0.47, 0.59)},
        says=(
            "We found no model that can be trusted to do better than chance",
            "is the AUC of the model chosen in training, with a range of 0.470 to 0.590",
            "That range does not clear the naive guess",
            "the chosen model is not clearly better than chance",
        ),
        never=("We use", "guide to"),
    ),
    Situation(
        "no ranking at all",
        chance_leavers,
        chosen("baseline", "best") | {"model.auc": (0.5, 0.5, 0.5)},
        says=("In training, no model did better than the naive guess",),
        never=("is the AUC of",),
    ),
    *(
        Situation(
            f"an average error of {error} against 4 from guessing",
            flat_amounts,
            {"model.mae": (error, 3, 5), "model.baseline_mae": (4, 3, 5), "model.mae_gain": (1 - error / 4, -0.1, 0.1)},
            says=("trusted to do better than guessing the median", sentence),
            never=("less error",),
        )
        for error, sentence in [
            (3.9, "Luck alone could explain the difference"),
            (4, "no model did clearly better than guessing the median, which is off by 4 on average"),
            (4.1, "The guess did better"),
        ]
    ),
]


@pytest.mark.parametrize("situation", SITUATIONS, ids=str)
def test_the_story_says_what_the_numbers_show(situation):
    check(situation)


def test_every_wording_is_reached():
    assert unreached(SITUATIONS, FILES) == []
