"""Every wording of the churn and binary stories, checked against sums done by hand. lists.py has the population."""

import re

import pytest

from reportgen import cases
from reportgen.config.load import load_config
from reportgen.findings import Fact, Unit, table
from reportgen.rules import Condition, Rule
from reportgen.story.teller import Teller
from tests.runs import told, wording
from tests.stories.lists import MONEY, listed, unranked
from tests.story.situations import Situation, check, unreached

FILES = ["churn/", *(f"binary/{name}.yaml" for name in ("stories", "words", "lift", "groups", "value", "alternatives"))]
FILES += ["binary/closing.yaml", "binary/shortfall.yaml"]
JARGON = re.compile(r"\b(AUC|ROC|lift|decile|calibrat\w+|bootstrap|logistic|boosting|precision|recall)\b", re.I)
CONFIG_KEY = re.compile(r"\w_\w|assumptions\.|\bconfig\b")

ACT, UNPRICED = listed(**MONEY), listed()
PILOT, STOP = listed(**MONEY | {"contact_cost": 56}), listed(**MONEY | {"contact_cost": 80})
NO_SIGNAL, TOO_FEW = unranked(1000, 300), unranked(100, 12)
NEUTRAL = listed("binary", **MONEY)


def count(value):
    return Fact(value, Unit.COUNT)


def in_the_test(top_events, low, high):
    """Of 1,000 tested, 160 left."""
    return {
        "list.lift": (top_events / 16, low, high),
        "lift.top_rows": 100,
        "lift.top_events": top_events,
        "lift.random_events": 16,
        "lift.capture": top_events / 160,
        "lift.average_rate": 0.16,
        "lift.deciles[0].rows": 100,
        "lift.deciles[0].events": top_events,
        "lift.deciles[0].rate": top_events / 100,
        "lift.deciles[0].lift": top_events / 16,
        "lift.deciles[9].rate": 0.04,
    }


def grouped(*conditions):
    """Each group is 5% of those tested and 20% of their 160 leavers, and has 100 current customers."""
    number = len(conditions)
    group = {"rows": 50, "events": 32, "rate": 0.64, "rate_low": 0.5, "rate_high": 0.76, "share": 0.05, "reach": 100}
    units = dict.fromkeys(("rows", "events", "reach"), Unit.COUNT) | dict.fromkeys(("rate", "share"), Unit.SHARE)
    return {
        "groups.found": table([{"rule": Rule((each,)), **group} for each in conditions], rule=Unit.RULE, **units),
        "groups.count": number,
        "groups.share": 0.05 * number,
        "groups.capture": 0.2 * number,
        "groups.events": 32 * number,
        "groups.tested_events": 160,
        "groups.reach": 100 * number,
    }


LATE, NEW = Condition("late_deliveries", at_least=2), Condition("tenure_months", under=6)
DRIFT = {
    "drift.undermines": Fact(True, Unit.FLAG),
    "drift.columns": list(
        table([{"column": "usage", "sign": "new"}], column=Unit.COLUMN, sign=Unit.KEY, psi=Unit.SCORE, limit=Unit.SCORE)
    ),
}
MEASURED = {"campaign.save_rate": Fact(0.22, Unit.SHARE, low=0.08, high=0.35)}

SITUATIONS = [
    Situation(
        "a list that pays",
        ACT,
        in_the_test(56, 2.8, 4.1) | grouped(LATE, NEW) | {"value.net": (9600, 7200, 12000), "value.low_case": 2400},
        says=(
            "Call the 200 riskiest customers to keep about 30 would-be leavers, worth roughly $9,600 after costs",
            "approve $2,400 for 200 calls, and a control group on the next list",
            "Assumed, not measured: a call costs $12 and keeps 30% of would-be leavers, each worth $400.",
            "We can spot likely leavers",
            "56 of the 100 riskiest customers left: 3.5 times as many as in a random pick",
            "Of the riskiest tenth, 56% left; of the safest, 4%",
            "Two groups make up 10% of customers but 40% of leavers.",
            "The riskiest are those with 2 or more late deliveries.",
            "Then come those with tenure under 6 months",
            "We gain about $9,600 after $2,400 of costs, and break even if we keep 6% of the would-be leavers.",
            "The customers kept are worth $12,000, which leaves $9,600 after costs",
            "We would still be about $2,400 ahead",
            "The list should earn about $9,600, where a random one would earn $240",
            "Net value would peak at 500 calls, beyond today's capacity",
            "which would bring about $3,600 more",
            "We chose from the 2,000 customers with no outcome yet.",
            "We assumed it can call 10% of current customers.",
        ),
        never=("Pilot", "assumptions.save_rate"),
    ),
    Situation(
        "owners, an offer, a control group and a value for each customer",
        listed(
            control=0.2,
            capacity={"value": 200, "owner": "Call centre"},
            save_rate={"value": "30%", "owner": "Loyalty"},
            customer_value={"value": "monthly_spend", "owner": "Controlling"},
            contact_cost=2,
            offer_cost=3.9,
        ),
        in_the_test(22, 1.1, 1.9)
        | grouped(LATE)
        | {"verdict": "act", "value.net": (1456, 124, 1900), "value.low_case": -410},
        says=(
            "Call 160 of the 200 top-priority customers to keep about 24 would-be leavers, worth roughly $1,500 after",
            "approve $944 for 160 calls, and leave the other 40 customers alone",
            "a call with its offer costs $5.90 and keeps 30% of would-be leavers, each worth their monthly spend.",
            "We have a modest edge",
            "One group stands out",
            "Customers with 2 or more late deliveries are 5% of the total but 20% of leavers.",
            "where a random one would lose $420",
            "We would then lose about $410.",
            "At 160 calls, net value is close to its peak",
            "160 offers at $3.90",
            "The median stands in for 1 blank.",
            "Assumed (Loyalty)",
            "Assumed (Controlling)",
            "Call centre",
        ),
        never=("capacity is a guess", "We can spot"),
    ),
    Situation(
        "a list that stops where the next call would lose, drawn from those who stayed",
        listed(**MONEY | {"contact_cost": 30}, capacity="40%"),
        in_the_test(20, 0.8, 1.8)
        | grouped()
        | MEASURED
        | {"verdict": "act", "value.net": (6000, 3000, 9000), "lift.deciles[4].capture": 0.6}
        | {"lift.top_rate": (0.7, 0.6, 0.8)}
        | {"data.population": "stayed", "contacts.barred": count(7), "contacts.resting": count(30)},
        says=(
            "The ranking's edge is unproven",
            "The range reaches one",
            "Risk is spread out: it takes the riskiest half to reach 60% of leavers",
            "Net value peaks at the list's 200 calls",
            "the next name would cost more than it brings in",
            "Assumed: a call costs $30",
            "The sums use the assumed 30%.",
            "2,000 customers who stayed, less 7 on the do-not-contact file and 30 listed recently.",
            "50% of the list will leave, not the test's 70%",
            "Ask recent leavers why they went",
        ),
        never=("the ranking works",),
    ),
    Situation(
        "one name, where calling everyone would earn far more",
        listed(**MONEY | {"contact_cost": 2}, capacity=1),
        in_the_test(56, 2.8, 4.1) | grouped() | DRIFT | {"verdict": "act", "lift.deciles[4].capture": 0.9},
        says=(
            "Check the data before calling the riskiest customer:",
            "The list should earn about $58; calling everyone would earn more",
            "$22,000",
            "No simple group stands out, but the riskiest half holds 90% of leavers",
            "First, find out why the data on usage has changed",
        ),
    ),
    Situation(
        "free calls to everyone",
        listed(**MONEY | {"contact_cost": 0}, capacity=5000),
        in_the_test(56, 1, 1) | {"list.lift": (1, 1, 1)},
        says=(
            "Call all 2,000 customers to keep about 66 would-be leavers, worth roughly $26,000 after costs",
            "They are assumed to cost nothing",
            "56% of the riskiest tenth left, against 16% of all. Over a list this long, the edge is 1.0×.",
        ),
        never=("where a random one", "break even at"),
    ),
    Situation(
        "no assumptions",
        UNPRICED,
        {"data.population": "stayed", "lift.top_rate": (0.55, 0.45, 0.65)},
        says=(
            "We assume they face the same odds next time.",
            "Call the 200 riskiest customers: without action, we expect about 100 to leave within 3 months",
            "Assumed, not measured: the team can call 10% of current customers.",
            "If calls keep 10% of would-be leavers, each customer kept takes 20 calls",
            "Each customer kept would take 4 to 20 calls",
            "The list should reach about 100 would-be leavers, where a random one would reach 22",
            "assumptions.save_rate, assumptions.customer_value and assumptions.contact_cost",
        ),
        never=("$",),
    ),
    Situation(
        "a save rate alone",
        listed(save_rate="25%", capacity=100),
        {"value.kept": (12.5, 9, 15)},
        says=(
            "a call keeps 25% of would-be leavers and the team can call 100 customers.",
            "The effort goes further",
            "We expect to keep about 13, against 3 with a random list. Each takes about 8 calls.",
            "as many leavers in the riskiest 5% as in a random pick",
        ),
        never=("$",),
    ),
    Situation(
        "a save rate and a cost",
        listed(save_rate="30%", contact_cost=12),
        {"value.kept": (30, 5, 40), "training.left_out": count(150)},
        says=(
            "We know what to expect",
            "Controls stand in for those called.",
            "The calls break even if each customer kept is worth about $80",
        ),
        never=("goes further",),
    ),
    Situation(
        "a save rate and a value",
        listed(save_rate="30%", customer_value=400),
        says=("a customer kept is worth $400", "The calls break even at a cost of about $60 each"),
    ),
    Situation(
        "a value and a cost",
        listed(customer_value=400, contact_cost=12),
        says=(
            "Call the 200 riskiest customers: it pays if we keep 6% of the 100 we expect to leave",
            "The calls cover their cost of $2,400 if they keep 6% of the would-be leavers on the list.",
            "The net value runs from $1,600 at a save rate of 10% to $18,000 at 50%",
        ),
    ),
    Situation(
        "a thin margin",
        PILOT,
        {"value.net": (800, -1600, 3200)},
        says=(
            "Pilot before committing: calling the 200 riskiest customers could lose $1,600 or gain $3,200",
            "approve up to $11,200 for a pilot, with a random part of the list left alone",
            "Break-even needs a save rate of 28%, too close to the 30% we assume",
        ),
        never=("pay off",),
    ),
    Situation(
        "a pilot with its control group",
        listed(control=0.5, **MONEY | {"contact_cost": 56}),
        says=("approve up to $5,600 for a pilot, with 100 customers left alone as a control group",),
    ),
    Situation(
        "calls that cost too much",
        STOP,
        says=(
            "Do not run this retention offer at $80 a customer: the list would pay only below about $60",
            "withhold the $16,000 that 200 calls would cost",
            "Break-even needs a save rate of 40%, and we assume only 30%",
            "$16,000 spent would bring back only $12,000",
            "With 200 calls we would lose about $4,000",
        ),
        never=("Call the", "low case"),
    ),
    Situation(
        "calls that would lose at any save rate",
        listed(customer_value=20, contact_cost=12),
        says=(
            "at $12 a customer: the list would pay only below about $10",
            "a call costs $12 and at best keeps 100% of would-be leavers, each worth $20.",
            "The calls would lose money even if every one of them worked",
        ),
    ),
    Situation(
        "calls assumed to keep nobody",
        listed(**MONEY | {"save_rate": 0}),
        says=("it is assumed to bring in nothing", "Design a call that can change the outcome"),
    ),
    Situation(
        "no signal",
        NO_SIGNAL,
        says=(
            "Do not target customers with this data",
            "Of 1,000 customers, 300 left, which puts the churn rate at 30%",
            "between 27% and 33%",
            "Some of the 300 leavers",
        ),
        never=("$", "Call the", "groups make up"),
    ),
    Situation(
        "too few leavers",
        TOO_FEW,
        says=("a fair test needs 250 customers, and we have 100", "The file has 12 leavers, and a fair test needs 30"),
        never=("$", "riskiest"),
    ),
    Situation(
        "too few without the outcome, in the neutral case",
        unranked(100, 90, "binary"),
        says=(
            "The file has 10 records that did not have the outcome",
            "A positive case has “1” in the churned column.",
        ),
    ),
    Situation(
        "the neutral case",
        NEUTRAL,
        {"data.event": None},
        says=(
            "Follow up the 200 likeliest records to change the outcome for about 30 likely positives",
            "A positive case has the outcome in the churned column.",
            "Positive cases cluster",
        ),
    ),
]
VERDICTS = {"act": ACT, "pilot": PILOT, "stop": STOP, "no_signal": NO_SIGNAL, "too_few": TOO_FEW}


@pytest.mark.parametrize("situation", SITUATIONS, ids=str)
def test_the_story_says_what_the_numbers_show(situation):
    check(situation)


def test_every_wording_is_reached():
    assert unreached(SITUATIONS, FILES, ("binary", "churn")) == []


@pytest.mark.parametrize(("verdict", "findings"), [*VERDICTS.items(), ("act", UNPRICED)])
def test_each_verdict_is_a_short_talk_in_plain_words_that_ends_on_three_actions(verdict, findings):
    story = told(findings())
    slides = story.deck.slides
    assert findings().verdict == verdict
    assert len({str(argument.headline) for argument in story.arguments}) == 3
    assert (slides[-1].id, len(slides[-1].exhibit.rows)) == ("actions", 3)
    assert all(len(str(page.title).split()) <= 22 for page in slides)
    assert not JARGON.search(wording((story.key_message, story.decision, story.arguments, story.brief.front)))
    shown = tuple((page.title, page.exhibit or page.body, page.callouts) for page in (*slides, *story.brief.back))
    assert not CONFIG_KEY.search(wording((story.decision, story.banner, shown)))


def test_the_neutral_case_speaks_of_neither_customers_nor_danger():
    story = told(NEUTRAL())
    text = wording((story.deck.slides, story.brief, story.decision))
    assert not re.search(r"\b(customers|leavers?|risk\w*|retention|save rate)\b", text, re.I)


def test_changing_the_words_alone_makes_a_sales_campaign(tmp_path):
    folder = tmp_path / "templates" / "upsell"
    folder.mkdir(parents=True)
    (folder / "case.yaml").write_text(
        "extends: binary\n"
        "words: {person: prospect, people: prospects, positives: buyers, would_bes: likely buyers, happen: buy,\n"
        "        happened: bought, act: call, action: call, actions: calls, keep: win, save_rate: win rate}\n"
    )
    story = Teller(cases.load_case("upsell", tmp_path), NEUTRAL(), load_config(None, {})).story()
    assert str(story.key_message).startswith("Call the 200 likeliest prospects to win about 30 likely buyers, worth")
    assert not re.search(r"positive cases|follow-up|had the outcome", wording((story.deck.slides, story.brief)))
