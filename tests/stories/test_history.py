"""Every wording of the history.yaml files. The months before September are made up, in round numbers."""

from functools import cache

import pytest

from reportgen.examples import churn, salary
from reportgen.findings import Fact, Unit, table
from reportgen.rules import Condition, Rule
from tests.runs import analysed
from tests.story.situations import Situation, check, unreached

COUNT, SHARE, POINTS, MONEY, KEY, FLAG = Unit.COUNT, Unit.SHARE, Unit.POINTS, Unit.MONEY, Unit.KEY, Unit.FLAG
JULY, AUGUST, SEPTEMBER = (Fact(f"2026-0{month}", Unit.PERIOD) for month in (7, 8, 9))
LATE = Rule((Condition("late_deliveries", at_least=2),))
YES = Fact(True, FLAG)


@cache
def boxes():
    money = {"save_rate": "30%", "customer_value": 400, "contact_cost": 2}
    settings = {"period": "2026-09", "models": ["linear"], "control": "20%", "assumptions": money}
    return analysed(churn.generate(1500), target="churned", case="churn", **settings)


@cache
def staff():
    return analysed(salary.generate(300), target="annual_salary", case="salary", period="2026-09", models=["linear"])


def under(prefix, **facts):
    return {f"{prefix}.{name}": fact for name, fact in facts.items()}


def within(value, reach, unit, digits=None):
    return Fact(value, unit, low=value - reach, high=value + reach, rows=1000, digits=digits)


def way(fact, names=("up", "down", "flat")):
    return Fact(names[0] if fact.low > 0 else names[1] if fact.high < 0 else names[2], KEY)


def trend(july, august, september, measure="rate", months=(JULY, AUGUST, SEPTEMBER)):
    """A difference of more than 1.5 points, or of $1,500, is more than chance."""
    unit, step, reach, digits = (MONEY, MONEY, 1000, None) if measure == "mean" else (SHARE, POINTS, 0.01, 1)
    levels = [within(level, reach, unit, digits) for level in (july, august, september)]
    difference, overall = (within(september - earlier, 1.5 * reach, step) for earlier in (august, july))
    points = [{"period": month, "level": level} for month, level in zip(months, levels, strict=True)]
    return {
        **under("change", measure=Fact(measure, KEY), period=months[2], previous_period=months[1], trend=points),
        **under("change", now=levels[2], before=levels[1], difference=difference, direction=way(difference)),
        **under("change", overall=overall, overall_direction=way(overall)),
    }


def mix(before, now, share=None):
    """The group with late deliveries, and the share of the change that it explains."""
    sizes = {"before": Fact(before, SHARE, digits=1), "now": Fact(now, SHARE, digits=1)}
    group = {"rule": Fact(LATE, Unit.RULE), **sizes, "direction": way(within(now - before, 0.02, POINTS))}
    explained = {"mix_share": Fact(share, SHARE)} if share else {}
    return under("change", groups=[group], mix=Fact(0.0, POINTS), **explained)


def judged(period, events, controls=0, late=False):
    """A list of 500, all known, at a risk of 40%. Its controls are judged alone from ten up."""
    size = controls if controls >= 10 else 500
    counts = {"listed": 500, "known": 500, "missing": 0, "controls": controls, "judged": size, "events": events}
    return {name: Fact(count, COUNT) for name, count in counts.items()} | {
        "period": period,
        "on_controls": Fact(controls >= 10, FLAG),
        "late": Fact(late, FLAG),
        "expected": Fact(0.4 * size, COUNT),
        "predicted": Fact(0.4, SHARE),
        "actual": within(events / size, 0.05, SHARE),
        "reading": way(within(events / size - 0.4, 0.05, POINTS), ("higher", "lower", "as_predicted")),
    }


def track(*lists):
    return under("track", **lists[-1], lists=list(lists))


def arms(contacts, controls, contacts_missing=0):
    counts = {"contact_people": contacts, "control_people": controls, "contact_missing": contacts_missing}
    return {name: Fact(count, COUNT) for name, count in counts.items()} | {"control_missing": Fact(0, COUNT)}


def campaign(rate, months=(JULY, AUGUST), assumed=True, money=True, missing=0):
    """Of 1,000 contacted, `rate` left, and of 250 controls 40%. One kept is worth $400, and a contact costs $2."""
    gap = within(0.4 - rate, 0.06, POINTS)
    kept, saved = within(gap.value * 1000, 60, COUNT), within(gap.value / 0.4, 0.15, SHARE)
    facts = arms(1000, 250, missing) | {
        "reading": way(gap, ("helped", "harmed", "inconclusive")),
        "contact_rate": within(rate, 0.03, SHARE, 1),
        "control_rate": within(0.4, 0.05, SHARE, 1),
        "lists": [{"period": month, "effect": gap} for month in months],
    }
    facts |= {"first": months[0], "last": months[-1], "count": Fact(len(months), COUNT), "nothing": Fact(0, POINTS)}
    facts |= {"effect": gap, "gap": gap, "kept": kept, "save_rate": saved}
    if assumed:
        against = way(within(saved.value - 0.3, 0.15, POINTS), ("above", "below", "within"))
        facts |= {"assumed_save_rate": Fact(0.3, SHARE), "against_assumed": against}
    if money:
        facts |= {"net": within(kept.value * 400 - 2000, 24_000, MONEY), "assumed_net": Fact(46_000, MONEY)}
    return under("campaign", **facts)


def pending(status, missing=500):
    due, counts = Fact("2026-10", Unit.PERIOD), {"listed": Fact(500, COUNT), "missing": Fact(missing, COUNT)}
    return under("pending", period=AUGUST, status=Fact(status, KEY), due=due, **counts)


def plan(lists, held=True, detectable=None):
    facts = {"held": held, "lists": lists, "controls": 30, "detectable": detectable and Fact(detectable, SHARE)}
    return under("trial", **facts)


def drift(*signs, serious=False):
    shares = {"before": 0.05, "now": 0.25, "psi": 0.4, "limit": 0.1, "against": "last_run", "rule": LATE}
    rows = [{"column": column, "sign": sign, "serious": serious, **shares} for column, sign in signs]
    units = {"column": Unit.COLUMN, "sign": KEY, "against": KEY, "serious": FLAG, "rule": Unit.RULE}
    columns = table(rows, **units, before=SHARE, now=SHARE, psi=Unit.SCORE, limit=Unit.SCORE)
    counts = {"checked": Fact(11, COUNT), "count": Fact(len(signs), COUNT)}
    return under("drift", **counts, since=AUGUST, undermines=Fact(serious, FLAG), columns=list(columns))


OVERDUE = table(
    [
        {"assumption": "save_rate", "owner": "Retention", "review": "2026-06-01"},
        {"assumption": "contact_cost", "review": "2026-07-01"},
    ],
    assumption=KEY,
    owner=Unit.LABEL,
    review=Unit.DATE,
)
UNEVEN = {"period": AUGUST, "effect": Fact(None, POINTS), **arms(400, 100, 90)}
STEADY = trend(0.1, 0.1, 0.105)

FILES = ["base/history", "binary/history", "salary/history"]
SITUATIONS = [
    Situation(
        "a first month",
        boxes,
        plan(1, detectable=0.25),
        says=("That is enough to detect a save rate of 25% or more.",),
        never=("What changed", "Month to month", "measured save rate so far"),
    ),
    Situation(
        "a rise from the mix, and calls that work as assumed",
        boxes,
        trend(0.1, 0.1, 0.13)
        | mix(0.05, 0.25, 0.8)
        | track(judged(JULY, 42, 100), judged(AUGUST, 38, 100))
        | campaign(0.3)
        | drift(("late_deliveries", "shifted"), serious=True)
        | {"training.left_out": Fact(400, COUNT)},
        says=(
            "The churn rate rose to 13.0%, from 10.0% in August 2026. The customer mix accounts for about 80% of the "
            "change. Customers with 2 or more late deliveries grew from 5.0% to 25.0% of the total. The calls work: "
            "30.0% of those called left, against 40.0% of those left alone. The net value so far is about $38,000; "
            "the assumed rate gives $46,000.",
            "since August 2026 (range 1.5 to 4.5): more than chance.",
            "These are the actual rates, after acting on earlier lists.",
            "is the measured save rate (range 10% to 40%); we assume 30%.",
            "net so far (range $14,000 to $62,000)",
            "Over two lists, the churn rate of those called is 10.0 points lower",
            "Of the 100 customers left alone from the list of August 2026, we expected 40 to leave, and 38 did.",
            "Every list so far has turned out in line with the prediction",
            "Check the data first: one of the main signals, late deliveries, has changed sharply",
            "customers with 2 or more late deliveries are 25% of the total, against 5% in August 2026.",
            "Each further list narrows the range of the measured save rate.",
        ),
        never=("Review the assumption", "could be chance", "No outcome for"),
    ),
    Situation(
        "a fall that is all mix, and calls that backfire",
        boxes,
        trend(0.1, 0.1, 0.07)
        | mix(0.25, 0.05, 1.0)
        | track(judged(JULY, 40, 100, late=True), judged(AUGUST, 50, 100))
        | campaign(0.5, missing=7)
        | drift(("app_visits", "blanks"), ("region", "unseen")),
        says=(
            "The churn rate fell to 7.0%, from 10.0% in August 2026. The customer mix accounts for practically all",
            "shrank from 25.0% to 5.0% of the total.",
            "The calls seem to backfire: 50.0% of those called left, against 40.0% of those left alone",
            "The net value so far is about −$42,000",
            "The measured save rate so far is clearly lower: −25% (range −40% to −10%).",
            "still uses 30%, and the measured rate is clearly lower.",
            "the churn rate of those called is 10.0 points higher",
            "No outcome for 7 of the 1,000 called and 0 of the 250 left alone.",
            "The list of August 2026 turned out above the prediction",
            "July 2026, read late",
            "The data has changed in two columns",
            "It is blank for 25% of customers, against 5% in August 2026",
            "25% of customers have a new or rare value, against 5% in August 2026",
        ),
        never=("Check the data first", "calls work"),
    ),
    Situation(
        "nothing clear yet",
        boxes,
        STEADY | mix(0.1, 0.11) | campaign(0.38, assumed=False, money=False) | drift() | plan(3, detectable=0.5),
        says=(
            "The churn rate is flat: 10.5%, against 10.0% in August 2026. That difference could be chance. "
            "Inconclusive so far: 38.0% of those called left, against 40.0% of those left alone. That gap could be",
            "The risk groups are about as large as before.",
            "customers kept so far (range −40 to 80).",
            "Taken together, the lists do not yet show an effect",
            "Keep holding back a control group",
            "The data looks as it did in August 2026",
            "This list alone can detect a save rate of 50% or more; 30% takes about 3 lists.",
        ),
        never=("calls work", "backfire", "mix accounts", "mix does not", "rate rose"),
    ),
    Situation(
        "a slow rise, calls that beat the assumption, and a list with outcomes missing in one arm",
        boxes,
        trend(0.1, 0.11, 0.12)
        | campaign(0.2, (JULY,), money=False)
        | {"campaign.lists": [{"period": JULY, "effect": within(0.2, 0.06, POINTS)}, UNEVEN]},
        says=(
            "That step could be chance, but the rise since July 2026 is real.",
            "since July 2026, which is more than chance.",
            "by random assignment; list of July 2026",
            "the measured rate is clearly higher.",
            "The list of August 2026 does not count towards the effect: outcomes are missing unevenly, for 90 of the "
            "400 called and 0 of the 100 left alone.",
        ),
        never=("net value so far is",),
    ),
    Situation(
        "a rise within the groups, and no control group",
        boxes,
        trend(0.1, 0.1, 0.13)
        | mix(0.1, 0.11)
        | track(judged(AUGUST, 150, late=True))
        | plan(2, held=False)
        | {"track.everyone": Fact(0.13, SHARE), "training.kept": Fact(500, COUNT)},
        says=(
            "The customer mix does not explain it.",
            "Of 500 listed in August 2026, 150 left: below the 200 expected",
            "left (range 25% to 35%); we predicted 40%.",
            "With no control group, the effect of acting on the list cannot be measured.",
            "The outcomes were read after they were due",
            "A group of 30 on each of two lists could detect a save rate of 30%.",
            "It learned from 500 customers whose outcome we may have changed",
        ),
        never=("calls work",),
    ),
    Situation(
        "a slow fall, and too few controls",
        boxes,
        trend(0.12, 0.11, 0.1)
        | track(judged(AUGUST, 195, 5))
        | under("campaign", reading=Fact("too_small", KEY), **arms(495, 5))
        | plan(20),
        says=(
            "the fall since July 2026 is real.",
            "195 left: in line with the 200 expected",
            "With so small a control group",
            "with 495 called and 5 left alone, there are too few to compare.",
            "It takes about 20 lists like this to detect a save rate of 30%.",
        ),
    ),
    Situation(
        "outcomes missing in one arm of the only list, and limits to own up to",
        boxes,
        track(judged(AUGUST, 40, 100))
        | under("campaign", reading=Fact("lopsided", KEY), **arms(400, 100, 90))
        | plan(1, held=False)
        | drift(("plan", "lost"))
        | {"reviews.overdue": list(OVERDUE), "history.damaged": [{"period": JULY}]},
        says=(
            "Of 100 left alone in August 2026, 40 left: in line with the 40 expected",
            "No effect can be given: outcomes are missing unevenly, for 90 of the 400 called and 0 of the 100",
            "A group of 30 on one list could detect",
            "The data has changed in one column",
            "the assumed save rate (Retention, since June 1, 2026);",
            "the assumed cost of a contact (since July 1, 2026).",
            "The record of July 2026 is damaged",
        ),
    ),
    Situation(
        "a table of months whose outcomes take two",
        boxes,
        trend(0.1, 0.1, 0.13, months=(Fact("2026-05", Unit.PERIOD), Fact("2026-06", Unit.PERIOD), JULY))
        | pending("waiting")
        | under("data", window=Fact(2, COUNT), window_unit=Fact("month", KEY)),
        says=(
            "The churn rate rose to 13.0% in July 2026, from 10.0% in June 2026",
            "Share of customers who left within 2 months, by month",
            "The outcomes of the list of August 2026 are due in October 2026.",
        ),
    ),
    Situation(
        "last month's file again",
        boxes,
        {"change.repeats": AUGUST} | pending("repeated"),
        says=("No new outcomes have arrived since August 2026", "because this file is not a new export."),
        never=("is flat",),
    ),
    Situation(
        "the second export that keeps every leaver, with nobody from the list",
        boxes,
        under("change", now=Fact(0.04, SHARE, digits=1), since=AUGUST, open_ended=YES) | pending("absent"),
        says=(
            "The churn rate since August 2026 is 4.0%. That counts only new cases",
            "The export keeps everyone who ever left",
            "No outcomes have arrived for the list of August 2026. This file has none for anyone on it.",
        ),
    ),
    Situation(
        "the third such export, in which nobody on the list left",
        boxes,
        STEADY | {"change.open_ended": YES} | pending("absent", missing=0),
        says=("who left since the export before", "This file shows nobody on it who left, so it may be out of date."),
    ),
    Situation(
        "a book of closed cases, which lacks many from the list",
        boxes,
        STEADY | {"change.open_ended": Fact(False, FLAG)} | pending("incomplete", missing=180),
        says=("among those new to each export", "cannot be judged: this file has no outcome for 180 of its 500"),
        never=("The export keeps everyone",),
    ),
    Situation(
        "a pay gap that closed",
        staff,
        trend(0.08, 0.08, 0.03, "gap"),
        says=("The like-for-like gap fell to 3.0%, from 8.0% in August 2026", "−5.0 points"),
    ),
    Situation(
        "average pay",
        staff,
        trend(50_000, 50_000, 53_000, "mean"),
        says=("The average annual salary rose to $53,000, from $50,000 in August 2026", "+$3,000"),
        never=("$3,000 points",),
    ),
    Situation(
        "the same payroll again",
        staff,
        {"change.repeats": AUGUST},
        says=("The data has not changed since August 2026",),
    ),
]


@pytest.mark.parametrize("situation", SITUATIONS, ids=str)
def test_the_story_says_what_the_months_show(situation):
    check(situation)


def test_every_wording_is_reached():
    assert unreached(SITUATIONS, FILES) == []
