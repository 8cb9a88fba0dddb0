"""Every wording of the default case. The figures follow from the table in loans.py."""

from functools import cache

import numpy as np
import pandas as pd
import pytest

from reportgen.findings import Fact, Unit
from tests.runs import told, wording
from tests.stories.loans import DECLINE, ENDED, EVEN, REVIEW, RISK, decided
from tests.story.situations import Situation, check, unreached

FILES = [
    f"default/{name}.yaml"
    for name in ("closing", "cut_offs", "fairness", "grades", "stories", "trade", "validation", "words")
]
SIZED = {"loss_per_default": "25%", "exposure": "amount"}


def found(assumptions, book="ended", **settings):
    return cache(lambda: decided(assumptions, book, **settings)[0])


def held_out_psi(psi, shifted):
    return {"validation.held_out_psi": Fact(psi, Unit.SCORE), "validation.held_out_shifted": Fact(shifted, Unit.FLAG)}


def sexes(female):
    return {"columns": {"sex": pd.Categorical(np.where(female, "female", "male"))}, "traits": {"sex": "sex"}}


# Women hold all of grade D and half of every other: 1,100 loans, of which 200 are flagged and 150 default.
UNEVEN = sexes(EVEN | (ENDED["grade"] == "D"))
# Men hold the large loans, which leaves them no riskier.
STAND_IN = sexes(ENDED["amount"] == 10_000)

unpriced, reviews, refusals = found({}), found(REVIEW, **sexes(EVEN)), found(DECLINE)
uneven = found(REVIEW | DECLINE, **UNEVEN)
thin = found(REVIEW | {"review_cost": 950})
NO_GROUPS = {"groups.count": 0, "groups.found": []}
CHALLENGER = {"columns": {"bureau": np.where(RISK > 0.1, 500.0, 700.0)}, "credit.challenger": "bureau"}
challenged = found(DECLINE | {"capacity": "5%"}, **CHALLENGER)

SITUATIONS = [
    Situation(
        "no prices",
        unpriced,
        says=(
            "Review the riskiest 10% of applications: they hold 50% of defaults, and 50 good applicants per 1,000",
            "those with a predicted risk of about 50% or more",
            "we need to know what a default loses, what a review costs and how often a review stops a default",
            "50% of the loans we flagged defaulted, 5.0 times the average. Of the rest, 6% did.",
            "In the riskiest band 50% of loans defaulted, against 1% in the safest",
            "Few good applicants wait",
            "It takes 2.0 reviews to reach one default",
            "Reviewing more reaches more defaults, but delays more good applicants for each one",
            "we can review 10% of applications",
            "To price reviews, set loss_per_default, review_cost and review_catch_rate",
            "To price refusals, set loss_per_default and profit_per_good_loan",
            "Fairness could not be checked: we found no protected trait in the file",
            "There is no list, because every loan in the file has ended",
        ),
        never=("$", "nothing to act on"),
    ),
    Situation(
        "a loss alone, and room for half",
        found({"loss_per_default": 5000, "capacity": "50%"}, control="10%"),
        {"policy.caught": 92, "even.review_cost": 920},
        says=(
            "Together, the defaults cost about $500,000",
            "Good applicants wait too",
            "A review breaks even at a cost of $920, if it stops every default it sees",
            "The cut-off sets how many good applicants wait",
            "control and contacts.carry have nothing to act on",
        ),
    ),
    Situation(
        "a review's cost alone, and the loans' amounts",
        found({"review_cost": {"value": 400, "owner": "Loan desk"}, "exposure": "amount"}),
        {"stakes.unsized": 3, **NO_GROUPS},
        says=(
            "Reviews break even if a default loses $800 and they stop every one they see",
            "$2M\nis lent to borrowers who default",
            "3 loans have no amount",
            "no one group stands out",
            "Read the files of recent defaults",
            "Loan desk starts to review",
        ),
    ),
    Situation(
        "room for everyone and no prices",
        found({"capacity": "100%"}),
        says=(
            "Review every application, riskiest first: there is room for all, and 100 in 1,000 would default",
            "against 1% of the safest. So many are flagged that they default at 1.0 times the average",
        ),
        never=("The other 0",),
    ),
    Situation(
        "reviews that pay",
        reviews,
        says=(
            # 50 defaults × 40% × 5,000, less 100 reviews at 400.
            "Review the riskiest 10%: they hold 50% of defaults, and we gain about $60,000 per 1,000 applications",
            "those with a predicted risk above 20%. The reviews cost $40,000 per 1,000 applications.",
            "Defaults cost about $500,000 per 1,000 applications; reviews win back 12% of that",
            "reviews would reach 50 of 100 defaults, with 50 good applicants delayed",
            "The other 900 include 50 defaults",
            "Reviews break even if they stop 16% of the defaults they see; we assume 40%",
            "If reviews stop only half as many defaults, we gain about $10,000 per 1,000",
            "By sex, no group is flagged markedly more often than the rest",
            "The model uses no protected trait. No single input stands in for a protected trait.",
            "No band is further from its prediction than chance allows",
        ),
        never=("we can review", "With room to review"),
    ),
    Situation(
        "cheap reviews, waiting applicants and a stand-in",
        found(REVIEW | {"review_cost": 100}, "waiting", **STAND_IN),
        {"validation.applicants_shifted": True, **held_out_psi(0.3, True), "applicants.defaults": 10},
        says=(
            # Grade C pays too: 84 defaults × 2,000, less 300 reviews at 100.
            "With room to review 30%, the gain would be about $140,000",
            "the net gain would be $138,000 per 1,000, and 216 good applicants would be delayed",
            "Each has reasons; about 10 would default\n20 of 200",
            "This list has no control group",
            "Before it starts, Compliance should look at amount, which can stand in for sex",
            "Today's applicants score differently",
            "The scores have shifted",
        ),
    ),
    Situation(
        "all four prices and an uneven policy",
        uneven,
        says=(
            # Grades C and D: 84 defaults × 5,000, less 216 good loans at 1,000.
            "Declining 30% outright would gain more, about $200,000, but refuse 216 good applicants per 1,000",
            "those above a predicted risk of 17%. In the test that netted $204,000",
            "female are flagged more often: 18%, against 0% of others",
            "They also default more often (14% against 6%), but the gap remains among those who repaid",
            "Of two protected groups, one is flagged markedly more often",
            "55% of applicants",
        ),
    ),
    Situation(
        "several uneven groups that are no riskier, and a trait in the model",
        uneven,
        {
            "fairness.concerns[0].riskier": False,
            "fairness.concerns[0].default_rate": 0.06,
            "fairness.concern_count": 2,
            "fairness.suppressed": 1,
            "fairness.traits[0].used": True,
            "fairness.proxies": [
                {"input": Fact(name, Unit.COLUMN), "column": Fact("sex", Unit.COLUMN), "link": Fact(0.5, Unit.SCORE)}
                for name in ("grade", "amount")
            ],
        },
        says=(
            "They do not clearly default more often (6% against 6%), and the gap remains",
            "In all, two groups show such a gap. The model itself uses sex.",
            "One input, grade, can stand in for sex; the report lists other such links",
            "1 group is not shown: a comparison needs 30 people on each side",
        ),
    ),
    Situation(
        "a gap that goes among those who repaid, in a book with many defaults",
        uneven,
        {
            "fairness.concerns[0].gap_among_good": False,
            "data.rate": 0.3,
            "grades.off": 1,
            "grades.bands[0].fit": "below",
        },
        says=(
            "among those who repaid the gap could be chance",
            "A default rate of 30% is high",
            "give its rate as assumptions.true_rate",
            "No band did clearly worse than predicted, and one did better",
            "Actual defaults depart from the prediction in one of four bands",
        ),
    ),
    Situation(
        "refusals that pay",
        refusals,
        says=(
            "Decline the riskiest 30%: they hold 84% of defaults, and we gain about $200,000",
            "those with a predicted risk above 17%. That turns away 216 good applicants per 1,000.",
            "28% of the loans we flagged defaulted, 2.8 times the average",
            # Declining all forgoes 900,000, and the policy leaves 296,000 of cost.
            "$600,000\nnet, against declining all",
            "Declining breaks even if a default loses about $2,600; we assume $5,000.",
            "If a default loses only half as much, we lose about $6,000 per 1,000",
            "− 216 good loans refused, at $1,000",
        ),
        never=("delayed", "lose money overall"),
    ),
    Situation(
        "a challenger that the model beats, and a capacity that does not apply",
        challenged,
        {"grades.off": 1, "grades.worse": 1},
        says=(
            "The model ranks borrowers better than bureau alone",
            "The model does not use the existing score",
            "Refusals take no time, so it does not limit them",
            "Of the four bands, one did clearly worse than predicted",
        ),
    ),
    Situation(
        "a better challenger, and bands that barely differ",
        challenged,
        {
            "challenger.gain": (-0.1, -0.15, -0.05),
            "challenger.used": True,
            "grades.bands[0].actual": (0.4, 0.3, 0.5),
            "benefit.over_declining_all": (-50_000, -60_000, -40_000),
        },
        says=(
            "Bureau alone ranks borrowers better than the model",
            "The existing score is an input of the model",
            "The score beats chance",
            "Even so, on these prices the loans lose money overall",
        ),
        never=("We can tell risky from safe",),
    ),
    Situation(
        "a challenger as good, a single band and no second sample",
        challenged,
        {
            "challenger.gain": (0.01, -0.02, 0.04),
            "grades.count": 1,
            "grades.bands[0].ceiling": Fact(None, Unit.SHARE),
        },
        says=("not clearly better than bureau alone", "too close together to form risk bands", "No second sample"),
    ),
    Situation(
        "reviews by the loan's size, and a challenger that is nearly all blank",
        found(
            REVIEW | SIZED | {"capacity": "15%"},
            columns={"bureau": np.where(np.arange(len(RISK)) < 10, RISK, np.nan)},
            **{"credit.challenger": "bureau"},
        ),
        says=(
            # The large loans of grades C and D: 42 defaults × 40% × 7,500, less 150 reviews at 400.
            "Review the 15% with the most money at risk: they hold 42% of defaults and 63% of losses",
            "we gain about $66,000",
            "those with an expected loss of about $1,300 or more",
            "a default loses 25% of the loan",
            "× $7,500 saved on average",
            "Too few loans have a value for bureau",
        ),
    ),
    Situation(
        "refusals by the loan's size, and groups too small to compare",
        found(DECLINE | SIZED, **sexes(np.arange(len(RISK)) < 10)),
        says=(
            # Grade D and the large loans of C: 42 defaults at 7,500 and 25 at 2,500, less 133 good loans.
            "Decline the least profitable 20%: they hold 67% of defaults and 75% of losses; we gain about $240,000",
            "we assume about $5,600 on average",
            "the protected groups are too small to compare",
        ),
    ),
    Situation(
        "an oversampled file, with the profit as a share",
        found(SIZED | {"profit_per_good_loan": "5%", "true_rate": "5%"}),
        says=(
            # Odds shrink by 9/19, so only grade D, at 32%, is above one in six.
            "Decline the riskiest 8%: they hold 50% of defaults",
            "6.4 times the average",
            "a good loan earns 5% of the loan and the true default rate is 5%",
            "The file's default rate is 10%. Bands, counts and money are weighted to 5%",
        ),
        never=("5.0×", "5.0 times"),
    ),
    Situation(
        "loans that earn nothing",
        found(DECLINE | {"profit_per_good_loan": 0}),
        says=(
            "Decline every application: on these prices even the safest justify it, and we gain about $500,000",
            "That turns away most of today's business, so Finance should confirm the prices first",
            "Confirm the prices, and only then decline every application",
        ),
    ),
    Situation(
        "a list with a control group",
        found(REVIEW | DECLINE, "waiting", control="25%"),
        {"applicants.listed": 15, "applicants.control": 5, "validation.applicants_shifted": False}
        | held_out_psi(0.01, False),
        says=(
            "5 more are controls\n15 of 200",
            "5 applicants",
            "Weigh declining outright instead",
            "No material shift",
        ),
        never=("no control group",),
    ),
    Situation(
        "a thin margin",
        thin,
        says=(
            "Pilot first: reviewing the riskiest 10% could lose",
            "made a net gain of about $5,000 per 1,000",
            "reviews may or may not reduce that",
            "Review a random part of the flagged applications",
            "Up to 100 per 1,000",
        ),
        never=("pay off",),
    ),
    Situation(
        "a pilot in which nobody waiting is flagged",
        thin,
        {
            f"applicants.{name}": Fact(count, Unit.COUNT)
            for name, count in {"count": 3, "listed": 0, "control": 0}.items()
        },
        says=("Of the 3 now waiting, nobody is flagged",),
    ),
    Situation(
        "a pilot in which the control group took the list",
        thin,
        {
            f"applicants.{name}": Fact(count, Unit.COUNT)
            for name, count in {"count": 3, "listed": 0, "control": 1}.items()
        },
        says=("Everyone flagged so far fell in the control group", "1 applicant\n"),
        never=("nobody is flagged",),
    ),
    Situation(
        "reviews that cost too much",
        found(REVIEW | {"review_cost": 3000}),
        says=(
            "Do not start these reviews: each costs $3,000, and even on the top 10% they pay only below $1,000",
            "−$200,000\nThe reviews do not pay",
            "Reviews would lose money even if they stopped every default they saw",
            "Design a check that costs under $1,000",
        ),
        never=("we gain", "Agree to"),
    ),
    Situation(
        "reviews that stop nothing",
        found(REVIEW | {"review_catch_rate": 0}),
        says=(
            "each costs $400, and nothing shows that it would save anything",
            "Design a check that can stop a default",
        ),
    ),
    Situation(
        "refusals that cost too much",
        found({"loss_per_default": {"value": 500, "owner": "Treasury"}, "profit_per_good_loan": 1000}),
        says=(
            "Do not decline on this score: refusing 10% pays only if a default loses over $1,000, and we assume $500",
            "ask Treasury to confirm what a default loses",
            "Try a lighter step than refusal",
        ),
    ),
    Situation(
        "refusals that caught nothing",
        found(DECLINE | {"loss_per_default": 500}),
        {"policy.caught": 0, "even.loss": Fact(None, Unit.MONEY)},
        says=("the applications it flagged were all repaid", "there is no break-even point"),
    ),
    Situation(
        "no signal",
        found(DECLINE, "noise"),
        says=(
            "Do not screen applications with this data",
            "a default loses $5,000",
            "Add data that could give warning",
        ),
        never=("we gain", "Gini"),
    ),
    Situation(
        "too few defaults",
        found({}, "tiny"),
        says=("It is too early to set a cut-off", "with a known outcome, and have 100", "Export a longer history"),
        never=("$",),
    ),
]


@pytest.mark.parametrize("situation", SITUATIONS, ids=str)
def test_the_story_says_what_the_figures_show(situation):
    check(situation)
    assert not {"validated", "compliant"} & set(situation.outcome[0].lower().split())


def test_every_wording_is_reached():
    assert unreached(SITUATIONS, FILES, cases=["default"]) == []


@pytest.mark.parametrize("findings", [unpriced, uneven, thin])
def test_the_director_gets_three_actions_first_and_no_config_key(findings):
    story = told(findings())
    actions = story.brief.back[0]
    assert (actions.id, len(actions.exhibit.rows)) == ("next_steps", 3)
    shown = [(page.title, page.exhibit, page.callouts, page.banner) for page in (*story.deck.slides, *story.brief.back)]
    assert "_" not in wording((story.decision, *shown))
