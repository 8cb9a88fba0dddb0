"""The churn and binary stories, with each claim checked against the facts."""

import re
from dataclasses import replace
from functools import cache
from itertools import combinations

import numpy as np
import pandas as pd
import pytest

from reportgen import cases
from reportgen.analysis.investigate import analyses_of, investigate
from reportgen.config.assumptions import Assumptions
from reportgen.examples import churn
from reportgen.story.teller import Teller
from tests.runs import analysed, load_case, studied, told, wording

MONEY = {"save_rate": "30%", "customer_value": 400, "contact_cost": 12}
JARGON = re.compile(r"\b(AUC|ROC|lift|decile|calibrat\w+|bootstrap|logistic|boosting|precision|recall)\b|\w_\w", re.I)


def subscribers(rows, seed, **planted):
    """With an id that does not say what the rows are, since the neutral case takes its noun from the id."""
    return churn.generate(rows, seed, **planted).rename(columns={"customer_id": "id"})


@cache
def trained():
    return studied(subscribers(3000, 1), target="churned", case="churn")[1]


@cache
def outcome(case="churn", control=0, **assumptions):
    """The Findings, the Selection and the Story, on one set of models."""
    config = trained().config.model_copy(update={"assumptions": Assumptions(**assumptions), "control": control})
    findings, selection = investigate(load_case(case), analyses_of(load_case(case)), replace(trained(), config=config))
    return findings, selection, told(findings)


@cache
def by_verdict(verdict, case="churn"):
    if verdict in ("no_signal", "too_few"):
        frame = subscribers(1000, 2, signal=0, baseline=0.45) if verdict == "no_signal" else subscribers(90, 2)
        findings = analysed(frame, target="churned", case=case)
        return findings, None, told(findings)
    best = outcome(**MONEY)[0].facts["value.best_contact"].value
    return outcome(case, **{**MONEY, "contact_cost": {"act": 12, "pilot": round(0.85 * best), "stop": 130}[verdict]})


def slide(story, name):
    return next(page for page in (*story.deck.slides, *story.deck.appendix) if page.id == name)


def assert_reads_cleanly(story):
    text = wording((story.deck, story.brief, story.key_message, story.decision))
    assert not re.search(
        r"\b(nan|inf)\b|\s[,;]|\.\.|(?<![\d.,])1 (customers|contacts|would-be leavers)\b|(?<!\S)–(?!\S)", text
    )


VERDICTS = {
    "act": "Contact the",
    "pilot": "Pilot before committing",
    "stop": "Do not run this retention offer",
    "no_signal": "Do not target customers",
    "too_few": "It is too early",
}


@pytest.mark.parametrize("verdict", VERDICTS)
def test_each_verdict_is_a_whole_pyramid_with_three_actions(verdict):
    findings, _, story = by_verdict(verdict)
    assert findings.verdict == verdict
    assert str(story.key_message).startswith(VERDICTS[verdict])
    assert len({str(argument.headline) for argument in story.arguments}) == 3
    assert len(story.deck.slides) < 10
    assert story.deck.slides[-1].id == "actions"
    assert len(slide(story, "actions").exhibit.rows) == 3
    assert all(len(str(page.title).split()) <= 22 for page in story.deck.slides)
    assert not JARGON.search(wording((story.key_message, story.decision, story.arguments, story.brief.front)))
    assert_reads_cleanly(story)


@pytest.mark.parametrize("verdict", VERDICTS)
def test_the_neutral_case_speaks_of_neither_customers_nor_danger(verdict):
    story = by_verdict(verdict, "binary")[2]
    text = wording((story.deck.slides, story.brief, story.decision))
    assert not re.search(r"\b(customers|leavers?|risk\w*|retention|save rate)\b", text, re.I)


@pytest.mark.parametrize("verdict", ["no_signal", "too_few"])
def test_without_a_ranking_nothing_is_said_of_groups_lists_or_money(verdict):
    findings, _, story = by_verdict(verdict)
    assert not [name for name in findings.facts if name.startswith(("list.", "groups.", "value."))]
    assert "$" not in wording(story)


def test_the_key_message_gives_whom_how_many_and_what_it_is_worth():
    _, selection, story = outcome(**MONEY)
    size, kept = len(selection.people), 0.3 * selection.people.risk.sum()
    said = [float(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", str(story.key_message))]
    assert said == [size, pytest.approx(kept, abs=0.55), pytest.approx(400 * kept - 12 * size, rel=0.05)]
    assert f"${12 * size:,}" in str(story.decision)


@pytest.mark.parametrize("given", [keys for count in range(3) for keys in combinations(MONEY, count)])
def test_partial_assumptions_give_no_net_value_and_name_the_missing_keys(given):
    findings, _, story = outcome(**{key: MONEY[key] for key in given})
    assert findings.verdict == "act"
    assert set(re.findall(r"assumptions\.(\w+)", wording(story.brief.back))) == set(MONEY) - set(given)
    assert "assumptions." not in wording((story.key_message, story.decision, story.brief.front))
    assert ("$" in wording(story)) == bool({"customer_value", "contact_cost"} & set(given))
    assert_reads_cleanly(story)


def test_the_default_capacity_is_labelled_as_an_assumption():
    assert re.search(r"Assumed.*10% of customers", str(outcome()[2].banner))


@pytest.mark.parametrize(
    ("settings", "page", "claim"),
    [
        ({**MONEY, "capacity": 50}, "profit", "beyond today's capacity"),
        ({**MONEY, "capacity": "100%"}, "profit", "peaks at the list's"),
        ({**MONEY, "contact_cost": 0}, "break_even", "With no cost assumed"),
        ({**MONEY, "contact_cost": 0, "capacity": 10**6}, "options", "Contacting everyone"),
        ({**MONEY, "contact_cost": 500}, "break_even", "even if every one of them worked"),
        ({**MONEY, "save_rate": 0}, "summary", "is assumed to bring in nothing"),
        ({**MONEY, "customer_value": "monthly_spend", "contact_cost": 1}, "summary", "highest value at risk"),
        ({**MONEY, "capacity": 1}, "summary", "the riskiest customer"),
        ({"customer_value": 10, "contact_cost": 12}, "summary", "costs more than they are worth"),
        ({"capacity": 10**6}, "summary", "riskiest first"),
        ({"save_rate": 0}, "what_if", "depending on the save rate"),
    ],
)
def test_the_wording_follows_the_assumptions(settings, page, claim):
    story = outcome(**settings)[2]
    assert claim in str(slide(story, page).title)
    assert_reads_cleanly(story)


def test_changing_the_words_alone_makes_a_sales_campaign(tmp_path):
    folder = tmp_path / "templates" / "upsell"
    folder.mkdir(parents=True)
    (folder / "case.yaml").write_text(
        "extends: binary\n"
        "words: {person: prospect, people: prospects, positives: buyers, happen: buy, happened: bought, act: call,\n"
        "        action: call, actions: calls, keep: win, save_rate: win rate}\n"
    )
    findings = outcome("binary", **MONEY)[0]
    story = Teller(cases.load_case("upsell", tmp_path), findings, trained().config).story()
    assert re.match(r"Call the \d+ likeliest prospects: we expect to win about \d+, worth", str(story.key_message))
    assert not re.search(r"positive cases|follow-up|had the outcome", wording((story.deck.slides, story.brief)))


def test_a_control_group_is_named_and_left_out_of_the_budget():
    _, selection, story = outcome(control=0.2, **MONEY, capacity=200)
    called = (selection.people.arm == "contact").sum()
    assert f"Contact {called} of the 200 riskiest customers" in str(story.key_message)
    assert f"${12 * called:,}" in str(story.decision)


def test_a_list_of_those_who_stayed_says_what_it_assumes():
    assert "who stayed. That assumes" in wording(slide(outcome()[2], "limits"))


def test_lift_is_shown_in_the_summary_whatever_the_capacity():
    findings, _, story = outcome(capacity=700)
    assert str(story.arguments[0].number) == f"{findings.facts['list.lift'].value:.1f}×"


@pytest.mark.parametrize(
    ("risk_of", "headline"),
    [
        (lambda frame: np.where(frame.plan == "Basic", 0.6, 0.15), "One group stands out"),
        (lambda frame: 0.26 + 0.32 * frame.usage, "Risk is spread out"),
    ],
)
def test_one_group_is_reported_as_one_and_none_as_spread_out(risk_of, headline):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame({"plan": rng.choice(["Basic", "Plus", "Pro", "Max"], 4000), "usage": rng.random(4000)})
    story = told(analysed(frame.assign(churned=(rng.random(4000) < risk_of(frame)).astype(int)), target="churned"))
    assert str(story.arguments[1].headline) == headline
    assert_reads_cleanly(story)
