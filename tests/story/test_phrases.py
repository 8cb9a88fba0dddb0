from dataclasses import replace

import pytest

from reportgen.config.load import load_config
from reportgen.findings import Columns, Kind
from reportgen.rules import Condition, Rule
from reportgen.story.scope import open_scope
from tests.story.small_case import FINDINGS, case_with

KINDS = {
    **dict.fromkeys(["open_tickets", "NumOfCards", "term_months", "Age", "yrs.since.move", "join_year"], Kind.INTEGER),
    **dict.fromkeys(["AvgBalance", "XQRT", "Years_Driving", "usage_gb"], Kind.NUMBER),
    **dict.fromkeys(["region", "Country", "Contract", "colour", "Gender", "Backup"], Kind.CATEGORY),
    **dict.fromkeys(["IsClubMember", "has_app"], Kind.FLAG),
    "signup_date": Kind.DAYS,
}


@pytest.fixture(scope="module")
def phrases(tmp_path_factory):
    findings = replace(FINDINGS, columns=Columns(tuple(KINDS), {}, KINDS))
    config = load_config(None, {"labels": {"Years Driving": "years behind the wheel"}})
    return open_scope(case_with(tmp_path_factory.mktemp("case")), findings, config).printer.phrases


@pytest.mark.parametrize(
    ("condition", "said"),
    [
        (Condition("open_tickets", at_least=2), "2 or more open tickets"),
        (Condition("open_tickets", under=1), "no open tickets"),
        (Condition("NumOfCards", 1, 2), "1 card"),
        (Condition("NumOfCards", 2, 5), "2 to 4 cards"),
        (Condition("term_months", under=6), "term under 6 months"),
        (Condition("term_months", exactly=1), "term of 1 month"),
        (Condition("Age", at_least=45), "aged 45 or over"),
        (Condition("join_year", under=2020), "join year before 2020"),
        (Condition("yrs.since.move", under=3), "under 3 years since move"),
        (Condition("Years_Driving", at_least=2.5), "2.5 or more years behind the wheel"),
        (Condition("AvgBalance", exactly=125510.82), "average balance of 125,511"),
        (Condition("usage_gb", 2.5, 5), "usage of 2.5 to under 5 GB"),
        (Condition("XQRT", blank=True), "no XQRT on record"),
        (Condition("signup_date", under=180), "signup under 180 days ago"),
        (Condition("Country", levels=("Chile",), negated=True), "outside Chile"),
        (Condition("Contract", levels=("Month-to-month",)), "month-to-month contract"),
        (Condition("colour", levels=("red", "dark_blue")), "colour: red or dark blue"),
        (Condition("Backup", levels=("No",)), "no backup"),
        (Condition("has_app", levels=("no",)), "no app"),
        (Condition("IsClubMember", levels=("no",)), "not a club member"),
    ],
)
def test_a_condition_reads_as_a_person_would_say_it(phrases, condition, said):
    assert phrases.condition(condition) == said


def test_a_rule_follows_a_noun_in_a_natural_order_with_two_bounds_as_one_band(phrases):
    rule = Rule(
        (
            Condition("IsClubMember", levels=("no",)),
            Condition("open_tickets", at_least=2),
            Condition("region", levels=("West",)),
            Condition("open_tickets", under=6),
        )
    )
    assert phrases.rule(rule) == "West region, 2 to 5 open tickets, not a club member"
    assert phrases.rule(rule, who=True) == "in the West region with 2 to 5 open tickets who are not club members"
