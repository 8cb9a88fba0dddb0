import re
from dataclasses import replace
from functools import cache

import pytest

from reportgen.analysis.credit import policy
from reportgen.analysis.investigate import analyses_of, investigate
from reportgen.config.load import load_config
from reportgen.examples.default import generate, true_risk
from reportgen.story.text import texts_in
from tests.runs import studied, told, wording

DECLINE = {"loss_per_default": 7000, "profit_per_good_loan": 1100}
REVIEW = {"loss_per_default": 7000, "review_cost": 400, "review_catch_rate": "40%"}
BOOKS = {
    "waiting": lambda: generate(2000, applicants=400, score_gap=70),
    "ended": lambda: generate(2400, applicants=0).drop(columns="age"),
    "anonymous": lambda: generate(900, applicants=0).drop(columns=["age", "sex"]),
    "noise": lambda: generate(1500, applicants=0, signal=0),
    "tiny": lambda: generate(120, applicants=0),
}


@cache
def trained(book):
    """The study up to the policy, which is the first analysis to read the assumptions."""
    case, study = studied(BOOKS[book](), case="default", target="default", models={"linear": None})
    analyses = analyses_of(case)
    start = analyses.index(policy.analyse)
    for analyse in analyses[:start]:
        study = study.including(analyse(study))
    return case, analyses[start:], study


def run(book, assumptions, **settings):
    case, analyses, study = trained(book)
    before = study.config.model_dump(mode="json", exclude_defaults=True)
    config = load_config(None, {"assumptions": assumptions, **settings}, before)
    return investigate(case, analyses, replace(study, config=config))


STORIES = [
    ("waiting", REVIEW | DECLINE | {"capacity": "5%"}, "act", "Review the riskiest 5%: they hold"),
    ("waiting", DECLINE, "act", "Decline the riskiest"),
    ("waiting", DECLINE | {"profit_per_good_loan": 0}, "act", "Decline every application"),
    ("waiting", REVIEW | {"review_cost": 20}, "act", "No limit on capacity is set"),
    (
        "waiting",
        REVIEW | {"review_cost": 3000},
        "stop",
        "each costs $3,000, and even on the top 10% they pay only below",
    ),
    ("waiting", REVIEW | {"review_catch_rate": 0}, "stop", "nothing shows that it would save anything"),
    ("waiting", {}, "act", "Applicants who are female are flagged more often"),
    ("ended", {}, "act", "To price reviews, set loss_per_default, review_cost and review_catch_rate"),
    ("ended", {"loss_per_default": 7000}, "act", "if it stops every default it sees"),
    ("ended", {"review_cost": 400}, "act", "Reviews break even if a default loses"),
    ("ended", {"review_cost": 400, "loss_per_default": 7000}, "act", "Reviews break even if they stop"),
    ("ended", {"exposure": "loan_amount"}, "act", "is lent to borrowers who default"),
    ("ended", REVIEW | {"review_cost": 1500}, "pilot", "Pilot first: reviewing the riskiest"),
    ("ended", DECLINE | {"loss_per_default": 900}, "pilot", "Pilot first: declining the riskiest"),
    ("ended", DECLINE | {"loss_per_default": 10}, "stop", "Do not decline on this score"),
    ("ended", DECLINE | {"true_rate": "8%"}, "act", "weighted to a default rate of 8%"),
    ("ended", REVIEW | {"loss_per_default": "60%", "exposure": "loan_amount"}, "act", "with the largest expected loss"),
    ("ended", DECLINE, "act", "finds no group clearly singled out by sex"),
    ("anonymous", DECLINE, "act", "Fairness could not be checked: we found no protected trait in the file"),
    ("noise", DECLINE, "no_signal", "is what defaults cost per 1,000 applications"),
    ("noise", {}, "no_signal", "Do not screen applications with this data"),
    ("tiny", DECLINE, "too_few", "It is too early to set a cut-off"),
]


@pytest.mark.parametrize(("book", "assumptions", "verdict", "sentence"), STORIES)
def test_each_situation_gets_a_whole_story_that_fits_it(book, assumptions, verdict, sentence):
    findings, selection = run(book, assumptions)
    story = told(findings)
    said = wording(story)
    steps = next(page for page in story.deck.slides if page.id == "next_steps")
    assert findings.verdict == verdict
    assert sentence in said
    assert (selection is not None) == (book == "waiting" and verdict != "stop")
    assert len(steps.exhibit.rows) == 3
    assert len(story.deck.slides) < 10 and all(page.notes for page in story.deck.slides)
    assert not re.search(r"(?i)\b(validated|compliant)\b", said)
    assert not re.search(r"(^|\s)–(\s|[.,])| [.,;]( |$)", " ".join(map(str, texts_in(story.brief))))
    assert ("$" in said) == bool(assumptions)


def test_the_list_holds_only_waiting_applicants_who_are_truly_risky():
    findings, selection = run("waiting", DECLINE)
    loans = BOOKS["waiting"]().set_index("loan_id")
    listed = loans.loc[selection.people["loan_id"]]
    assert listed["default"].isna().all()
    assert selection.people["risk"].is_monotonic_decreasing and selection.people["risk"].min() > 1100 / 8100
    assert findings.facts["applicants.defaults"].value == pytest.approx(true_risk(listed).sum(), rel=0.15)
    assert max(map(len, selection.reasons)) == 4
    assert {reason.column for own in selection.reasons for reason in own}.isdisjoint({"sex", "age"})


def test_a_count_of_reviews_is_out_of_the_waiting_applicants():
    _, selection = run("waiting", REVIEW | {"capacity": 37})
    assert len(selection.people) == 37


def test_the_planted_stand_ins_are_named():
    findings, _ = run("waiting", {})
    pairs = {(row["input"].value, row["column"].value) for row in findings.tables["fairness.proxies"]}
    assert pairs == {("years_in_job", "age"), ("bureau_score", "sex")}


def test_a_named_column_joins_the_fairness_check():
    findings, _ = run("anonymous", DECLINE, **{"credit.traits": "Region"})
    assert "The model uses region as an input" in wording(told(findings).deck.slides)
    assert findings.facts["fairness.checked"].value == 4


def test_a_control_group_is_kept_off_the_list_and_counted():
    findings, selection = run("waiting", DECLINE, control="25%")
    arms = selection.people["arm"].value_counts()
    assert (findings.facts["applicants.listed"].value, findings.facts["applicants.control"].value) == tuple(arms)
    assert f"{arms['control']} applicants" in wording(told(findings).deck.slides[-1])


def test_the_model_beats_one_of_its_own_inputs_as_challenger():
    findings, _ = run("ended", DECLINE, **{"credit.challenger": "late_payments"})
    assert "The model ranks borrowers better than late payments alone" in wording(told(findings).deck.appendix)
