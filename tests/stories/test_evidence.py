"""Every wording of the evidence pages, against a planted law or numbers that are set here."""

from functools import cache

import numpy as np
import pandas as pd
import pytest

from reportgen.findings import Fact, Unit
from reportgen.story.exhibits import Lines
from tests.models.tables import subscribers
from tests.runs import analysed, told
from tests.story.branches import altered
from tests.story.situations import Situation, check, unreached

FILES = [f"{case}/evidence" for case in ("base", "binary", "default", "numeric")]
MONEY = {"save_rate": "30%", "customer_value": 300, "contact_cost": 12}
QUICK = {"linear": {}, "tree": {}}
INSIDE = {"segments", "driver_spread", "driver_bands", "blanks", "tree_rules", "tree_depth"}
RANKING = {"gains", "lift_table", "confusion", "earnings", "calibration", "roc", "precision_recall"}
THOROUGH = {"search", "importance", "smallest", "dependence", "collinearity", "robustness"}


def customers(rows):
    features, outcome, _ = subscribers(rows, level=-1.5)
    return features.assign(minutes=features.minutes.mask(features.index % 10 == 0), y=outcome.astype(int))


def staff(rows):
    """Pay rises by 1,000 a year and by 8,000 in the south. The desk tells nothing, and is sometimes blank."""
    rng = np.random.default_rng(0)
    frame = pd.DataFrame({"years": rng.integers(1, 6, rows), "site": rng.choice(["North", "South"], rows)})
    pay = 40_000 + 1000 * frame.years + 8000 * (frame.site == "South") + rng.normal(0, 500, rows)
    return frame.assign(desk=np.where(frame.index % 10, rng.integers(1, 40, rows), np.nan), salary=pay.round())


@cache
def churn():
    few = {"n_estimators": 10}
    models = QUICK | {"additive": {}, "forest": few, "boosting": few, "extra_trees": few}
    return analysed(customers(2000), target="y", case="churn", assumptions=MONEY, models=models)


@cache
def valued():
    terms = MONEY | {"customer_value": "tenure", "contact_cost": 1}
    return analysed(customers(2000), target="y", case="churn", assumptions=terms, models=["linear"])


@cache
def loans():
    terms = {"loss_per_default": 500, "profit_per_good_loan": 100, "true_rate": "8%"}
    return analysed(customers(2000), target="y", case="default", assumptions=terms, models=["linear"])


@cache
def noise():
    frame = customers(1600)
    shuffled = np.random.default_rng(0).permutation(frame.y)
    return analysed(frame.assign(y=shuffled), target="y", case="churn", models=QUICK, effort="thorough")


@cache
def pay():
    return analysed(staff(200), target="salary", case="salary", currency="USD", models=QUICK, effort="thorough")


def nine_drivers():
    return altered(pay(), {"drivers.ranked": list(pay().tables["drivers.ranked"] * 5)[:9]})


def only_outliers():
    return altered(pay(), {"robustness.changes": list(pay().tables["robustness.changes"][:1])})


def cells(name, column, *values):
    return {f"{name}[{at}].{column}": value for at, value in enumerate(values)}


SITUATIONS = [
    Situation(
        "a ranking that works",
        churn,
        {
            "lift.deciles[2].capture": (0.55, 0.46, 0.64),
            "confusion.caught": 33,
            "confusion.false_alarms": 17,
            "confusion.flagged": 50,
            "confusion.events": 122,
            "model.auc": (0.731, 0.68, 0.78),
            "earnings.net": (4740, 3000, 6500),
            "earnings.lead": (1080, 200, 1900),
            "fit.bias": (0.01, -0.02, 0.04),
            "fit.matched": 10,
            "tree.best_depth": 6,
            "drivers.ranked[0].rise": (0.08, 0.07, 0.09),
            "drivers.ranked[1].rise": (0.04, 0.03, 0.05),
        },
        says=(
            "The riskiest 30% of customers hold 55% of all leavers",
            "the cut-off catches 33 of 122 leavers, with 17 false alarms",
            "precision: 33 of 50",
            "would have netted $1,100 more per 1,000 customers than logistic regression",
            "the highest and the lowest earner of the rest",
            "the predicted chances match what happened in all ten bands",
            "stands clear of chance, with an area (AUC) of 0.731",
            "The ranking beats chance within each segment tested",
            "Three columns stand clear of noise, and tickets is clearly first",
            "across the bands of tickets",
            "Blanks carry no clear signal",
            "gains next to nothing beyond a depth of six",
        ),
        never=("also weighs value", "held back as controls also", "flatters its extremes", "other than yearly"),
    ),
    Situation(
        "chances that run low, a segment in doubt and telling blanks",
        churn,
        {
            "earnings.net": (4740, 3000, 6500),
            "earnings.lead": (-900, -1500, -300),
            "fit.bias": (0.052, 0.02, 0.08),
            **cells("segments.tested", "score", (0.55, 0.45, 0.65), Fact(None, Unit.SCORE)),
            "drivers.ranked[0].rise": (0.05, 0.04, 0.06),
            "drivers.ranked[1].rise": (0.04, 0.03, 0.05),
            "blanks.telling": 1,
            "blanks.columns[0].telling": True,
            "blanks.columns[0].blank": (0.4, 0.33, 0.47),
            "blanks.columns[0].filled": (0.2, 0.18, 0.22),
            "tree.best_depth": 8,
            "tree.unplaced": 12,
            "confusion.people": 640,
        },
        says=(
            "logistic regression would have netted more than the chosen model",
            "chances run low: the test's churn rate is 5.2 points above them",
            "The test cannot show that the ranking works among customers",
            "Too few",
            "Those held back as controls also count for the contacted customers",
            "Three columns stand clear of noise, with no clear first among them",
            "A blank in minutes is itself a signal: the churn rate is 40%, against 20%",
            "Check that these blanks were already there",
            "still gains at a depth of eight",
            "The table leaves out 12 customers",
        ),
        never=("beats chance within each",),
    ),
    Situation(
        "chances that run high, and models that earn alike",
        churn,
        {
            "earnings.net": (4740, 3000, 6500),
            "earnings.lead": (300, -500, 1100),
            "fit.bias": (-0.04, -0.07, -0.01),
            "blanks.tested": 0,
            "drivers.count": 1,
            **cells("gradients.bands", "actual", *[(0.2, 0.1, 0.3)] * 5),
            **cells("earnings.models", "model", *["linear", *["own"] * 4]),
        },
        says=(
            "In money, the test shows no clear difference between the chosen model and logistic regression",
            "chances run high: the test's churn rate is 4.0 points below them",
            "No column has enough blanks",
            "Only tickets stands clear of noise",
            "The churn rate does not differ clearly across the bands of tickets",
        ),
        never=("Blanks carry",),
    ),
    Situation(
        "a cut-off that loses money",
        churn,
        {
            "earnings.net": (-2040, -3000, -1000),
            "fit.bias": (0, -0.02, 0.02),
            "fit.matched": 7,
            "fit.widest_gap": 0.081,
        },
        says=("would have lost $2,000 per 1,000 customers", "match in 7 of 10 bands; the widest gap is 8.1 points"),
    ),
    Situation("a list ranked by value", valued, says=("The list itself also weighs value; this ranks by risk alone",)),
    Situation(
        "oversampled loans",
        loans,
        {"earnings.net": (5230, 1000, 9000)},
        says=(
            "At the cut-off, logistic regression would have netted $5,200 per 1,000 applicants",
            "Only the money is weighted to the true default rate",
            "not weighted to the true default rate, so precision differs",
        ),
        never=("highest and the lowest earner",),
    ),
    Situation(
        "a gain that may be luck",
        loans,
        {"earnings.net": (900, -2000, 3800)},
        says=("the test cannot tell a gain from a loss", "−$2,000 to $3,800"),
        never=("would have netted $",),
    ),
    Situation(
        "no signal",
        noise,
        {"model.auc": (0.5, 0.45, 0.55), "model.winner": "tree", "model.winner_name": "tree"},
        says=(
            "no proof that the ranking helps",
            "does not stand clear of chance: its area (AUC) could be 0.450 to 0.550",
        ),
        never=("stands clear", "small tree asks"),
    ),
    Situation(
        "no signal, where the simplest model is the user's own",
        noise,
        {"model.winner": "tree", "model.winner_name": "tree", "model.simplest": "own", "model.simplest_name": "Mine"},
        says=("Mine",),
    ),
    Situation(
        "pay that follows its law",
        pay,
        {
            "fit.matched": 10,
            "fit.lowest_miss": (400, 300, 500),
            "fit.highest_miss": (420, 310, 530),
            "search.models[0].gain": 215,
            "search.models[0].model": "tree",
            "smallest.loss": (-60, -130, 10),
        },
        says=(
            "predicted pay matches the actual average in all ten bands",
            "Of 200 errors,",
            "$400 in the lowest band of predictions and $420 in the highest, which is no clear difference",
            "error does not differ clearly between the main segments",
            "This one learned from some of these rows",
            "Searching the settings gained at most $215 in average error, for the small tree",
            "The methods agree that site and years matter",
            "Boruta confirms 2 columns",
            "With only 2 of 3 columns, the test shows no clear loss",
            "The smallest set: site and years.",
            "below average for employees whose site is North",
            "No column largely repeats the others",
            "Neither imputing blanks nor dropping outliers would materially change the result",
        ),
        never=("matter, and differ", "strongest columns"),
    ),
    Situation(
        "a wide table on which the methods differ",
        nine_drivers,
        {
            "drivers.count": 9,
            "data.column_count": 200,
            "refits.columns": 30,
            "fit.matched": 6,
            "fit.widest_gap": 2340,
            "fit.lowest_miss": (400, 300, 500),
            "fit.highest_miss": (4000, 3000, 5000),
            **cells("segments.tested", "score", (100, 80, 120), (900, 800, 1000)),
            "search.models[0].gain": 0,
            "importance.agreed": 5,
            "importance.disputed": 2,
            **cells("importance.columns", "reading", "matters", "unconfirmed", "inflated"),
            "smallest.count": 9,
            "smallest.loss": (90, 20, 160),
            "collinearity.count": 2,
            "collinearity.columns[0].column": "years",
            "collinearity.columns[0].vif": 1000,
            "collinearity.columns[0].capped": True,
            **cells("robustness.changes", "material", True, True),
            **cells("robustness.changes", "gain", (-150, -200, -100), (120, 100, 140)),
            **cells("dependence.effects", "largest", True),
            "dependence.effects[0].effect": 5000,
        },
        says=(
            "matches the actual average in 6 of 10 bands; the widest gap is $2,300",
            "so one margin of error does not suit everyone",
            "The average error runs from $100 to $900 across the main segments",
            "weaker ones are left out",
            "found none better than the usual ones",
            "and the 30 strongest columns",
            "The methods agree that five columns matter, and differ on two others",
            "Desk: a column with many values offers many chance splits",
            "In training 9 of 30 columns seemed enough, but the test shows a loss",
            "Years: the models lose accuracy without it, but Boruta does not confirm it",
            "predicted pay is $5,000 above average for employees whose site is South",
            "Two columns can largely be worked out from the others; years has the highest VIF",
            "Over 1,000",
            "Filling blanks by iterative imputation would improve the average error by $120",
        ),
    ),
    Situation(
        "outliers that the model needs",
        only_outliers,
        {
            "robustness.changes[0].material": True,
            "robustness.changes[0].gain": (-150, -200, -100),
            "importance.agreed": 0,
            "smallest.count": 3,
        },
        says=(
            "Dropping outliers from the training rows would make the predictions worse",
            "nothing to impute",
            "No column passes every test of importance",
            "All 3 columns are needed",
        ),
    ),
    Situation(
        "outliers that change nothing",
        only_outliers,
        says=("Dropping outliers from the training rows would not materially change the result",),
    ),
]


def evidence_in(findings):
    story = told(findings)
    chapters = [each for each in story.report.appendix if each.id in ("tested", "inside", "second_opinions")]
    pages = {page.id: page for chapter in chapters for page in chapter.pages}
    return pages, {page.id for page in story.deck.appendix} & set(pages)


@pytest.mark.parametrize(
    ("findings", "in_report", "in_deck"),
    [
        (churn, RANKING | INSIDE | {"list_profile"}, {"gains", "confusion", "list_profile"}),
        (loans, RANKING | INSIDE - {"tree_rules", "tree_depth"}, {"gains", "confusion"}),
        (pay, {"predicted_actual", "residuals"} | INSIDE | THOROUGH, {"predicted_actual"}),
        (noise, {"gains", "roc"}, {"gains"}),
    ],
)
def test_the_report_has_all_the_evidence_and_the_deck_a_little(findings, in_report, in_deck):
    pages, slides = evidence_in(findings())
    assert (set(pages), slides) == (in_report, in_deck)
    assert all(page.reading and page.exhibit for page in pages.values())
    assert all(len(page.exhibit.lines) <= 4 for page in pages.values() if isinstance(page.exhibit, Lines))


@pytest.mark.parametrize("columns", [["site"], ["site", "team"], ["years", "site", "desk"]], ids="+".join)
@pytest.mark.parametrize("case", ["binary", "salary"])
def test_thorough_effort_copes_with_sixty_rows_of_one_column_of_categories_or_of_blanks(case, columns):
    frame = staff(60).assign(team=["red", "blue", "green"] * 20)
    if case == "binary":
        frame["salary"] = (frame.salary.rank(method="first") > 30).astype(int)
    settings = {"case": case, "models": ["linear"], "effort": "thorough", "data.include": columns}
    pages, _ = evidence_in(analysed(frame[[*columns, "salary"]], target="salary", **settings))
    assert set(pages) >= {"search", "importance", "dependence", "robustness"}


@pytest.mark.parametrize("situation", SITUATIONS, ids=str)
def test_the_evidence_says_what_the_numbers_show(situation):
    check(situation)


def test_every_wording_is_reached():
    assert unreached(SITUATIONS, FILES) == []
