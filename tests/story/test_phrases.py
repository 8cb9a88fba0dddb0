from dataclasses import replace
from functools import cache

import pytest

from reportgen.config.load import load_config
from reportgen.findings import Columns, Kind
from reportgen.rules import Condition, Rule
from reportgen.story.scope import open_scope
from tests.runs import load_case
from tests.story.branches import branches_of, recording
from tests.story.small_case import FINDINGS

YES, NO = {"levels": ("yes",)}, {"levels": ("no",)}
FROM_2, UNDER_6, ZERO, ONE = {"at_least": 2}, {"under": 6}, {"exactly": 0}, {"exactly": 1}
BETWEEN = FROM_2 | UNDER_6


def one_of(*levels, negated=False):
    return {"levels": levels, "negated": negated}


CONDITIONS = {
    Kind.INTEGER: [
        ("open_tickets", FROM_2, "2 or more open tickets"),
        ("open_tickets", {"under": 1}, "no open tickets"),
        ("ticket_count", UNDER_6, "fewer than 6 tickets"),
        ("search_cnt", ZERO, "no searches"),
        ("enquiry_count", ONE, "1 enquiry"),
        ("NumOfCards", {"at_least": 1, "under": 2}, "1 card"),
        ("# of visits", BETWEEN, "2 to 5 visits"),
        ("NumCompaniesWorked", FROM_2, "2 or more companies worked"),
        ("orders_placed", ONE, "1 order placed"),
        ("calls_per_month", FROM_2, "2 or more calls per month"),
        ("NUM_LOGINS", FROM_2, "2 or more logins"),
        ("logins_last_30d", FROM_2, "2 or more logins in the last 30 days"),
        ("support_calls_90d", ONE, "1 support call in 90 days"),
        ("spend_last_6m", FROM_2, "spend in the last 6 months of 2 or more"),
        ("term_months", UNDER_6, "term under 6 months"),
        ("term_months", ONE, "term of 1 month"),
        ("term_months", BETWEEN, "term of 2 to 5 months"),
        ("years_spent_abroad", FROM_2, "2 or more years spent abroad"),
        ("months_inactive", BETWEEN, "2 to 5 months inactive"),
        ("yrs.since.move", UNDER_6, "under 6 years since move"),
        ("yrs.since.move", ONE, "1 year since move"),
        ("Age", {"at_least": 45}, "aged 45 or over"),
        ("DateOfBirth", {"at_least": 30}, "aged 30 or over"),
        ("Age", {"under": 25}, "aged under 25"),
        ("Age", {"at_least": 25, "under": 35}, "aged 25 to 34"),
        ("Age", {"exactly": 58}, "aged 58"),
        ("join_year", {"under": 2020}, "join year before 2020"),
        ("join_year", {"at_least": 2020}, "join year 2020 or later"),
        ("join_year", {"exactly": 2020}, "join year 2020"),
        ("join_year", {"at_least": 2015, "under": 2020}, "join year 2015 to 2019"),
        ("PAY_0", FROM_2, "PAY_0 of 2 or more"),
    ],
    Kind.NUMBER: [
        ("Years_Driving", {"at_least": 2.5}, "2.5 or more years behind the wheel"),
        ("Years_Driving", BETWEEN, "2 to under 6 years behind the wheel"),
        ("customer_age", {"at_least": 25, "under": 35}, "aged 25 to under 35"),
        ("n_visits", BETWEEN, "2 to under 6 visits"),
        ("AvgBalance", {"exactly": 125510.82}, "average balance of 125,511"),
        ("usage_gb", BETWEEN, "usage of 2 to under 6 GB"),
        ("discount_pct", FROM_2, "discount of 2% or more"),
        ("Annual_Revenue__c", UNDER_6, "annual revenue under 6"),
        ("swap_3m", UNDER_6, "swap 3m under 6"),
        ("XQRT", {"blank": True}, "no XQRT on record"),
        ("XQRT", {"blank": True, "negated": True}, "XQRT on record"),
    ],
    Kind.DAYS: [
        ("signup_date", {"under": 180}, "signup under 180 days ago"),
        ("last_login_at", FROM_2, "last login 2 or more days ago"),
        ("last_login_at", ONE, "last login 1 day ago"),
        ("last_login_at", BETWEEN, "last login 2 to 5 days ago"),
        ("renewal_dt", {"under": -30}, "renewal over 30 days ahead"),
        ("renewal_dt", {"at_least": -30}, "renewal past or at most 30 days ahead"),
        ("renewal_dt", {"exactly": -1}, "renewal 1 day ahead"),
        ("renewal_dt", {"at_least": -60, "under": -29}, "renewal 30 to 60 days ahead"),
        ("renewal_dt", {"at_least": -60, "under": 11}, "renewal from 10 days ago to 60 days ahead"),
    ],
    Kind.CATEGORY: [
        ("Country", one_of("Chile"), "in Chile", "in Chile"),
        ("Country", one_of("Chile", negated=True), "outside Chile", "outside Chile"),
        ("sales_region", one_of("West"), "West sales region", "in the West sales region"),
        ("region", one_of("West", negated=True), "outside the West region", "outside the West region"),
        ("Contract", one_of("Month-to-month"), "month-to-month contract", "with a month-to-month contract"),
        ("plan_type", one_of("Annual"), "Annual plan", "with an Annual plan"),
        ("plan_type", one_of("Basic", negated=True), "plan other than Basic", "with a plan other than Basic"),
        ("colour", one_of("red", "dark_blue"), "colour: red or dark blue", "whose colour is red or dark blue"),
        ("colour", one_of("red", negated=True), "colour other than red", "whose colour is not red"),
        ("colour", one_of("(other)"), "colour: other", "whose colour is other"),
        ("branch", one_of("12"), "branch code 12", "whose branch code is 12"),
        ("branch", one_of("12", negated=True), "branch code other than 12", "whose branch code is not 12"),
        ("MaritalStatus", one_of("Single", negated=True), "not single", "who are not single"),
        ("Backup", one_of("No"), "no backup", "with no backup"),
        ("Backup", one_of("No phone line"), "no phone line", "with no phone line"),
    ],
    Kind.FLAG: [
        ("autopay", YES, "autopay", "with autopay"),
        ("has_app", NO, "no app", "with no app"),
        ("uses_mobile_app", YES, "mobile app", "with a mobile app"),
        ("has_unlimited_data", NO, "no unlimited data", "with no unlimited data"),
        ("IsClubMember", NO, "not a club member", "who are not club members"),
        ("IsClubMember", YES, "club member", "who are club members"),
        ("is_verified", NO, "not verified", "who are not verified"),
        ("has_complained", YES, "has complained", "who have complained"),
        ("opted_in", NO, "has not opted in", "who have not opted in"),
    ],
}
CASES = [case for cases in CONDITIONS.values() for case in cases]
KINDS = {case[0]: kind for kind, cases in CONDITIONS.items() for case in cases}
COLUMNS = [
    ("signup_date", "time since signup", "day since signup"),
    ("ticket_count", "number of tickets", "ticket"),
    ("term_months", "term", "month of term"),
    ("usage_gb", "usage (GB)", "GB of usage"),
    ("discount_pct", "discount (%)", "point of discount"),
    ("Age", "age", "year of age"),
    ("join_year", "join year", "join year"),
    ("AvgBalance", "average balance", "unit of average balance"),
    ("IsClubMember", "being a club member", None),
    ("is_verified", "being verified", None),
    ("opted_in", "having opted in", None),
]


def new_phrases():
    findings = replace(FINDINGS, columns=Columns(tuple(KINDS), {}, KINDS), facts={}, tables={})
    config = load_config(None, {"labels": {"Years Driving": "years behind the wheel"}})
    return open_scope(load_case("binary"), findings, config).printer.phrases


phrases = cache(new_phrases)


def check_condition(phrases, column, test, alone, after_a_noun=None):
    condition = Condition(column, **test)
    assert phrases.condition(condition) == alone
    assert after_a_noun in (None, phrases.rule(Rule((condition,)), who=True))


def check_column(phrases, column, name, one):
    assert phrases.column(column) == name
    assert one in (None, phrases.one_of(column))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[2])
def test_a_condition_reads_as_a_person_would_say_it(case):
    check_condition(phrases(), *case)


@pytest.mark.parametrize("case", COLUMNS, ids=lambda case: case[0])
def test_a_column_and_one_unit_of_it_read_as_words(case):
    check_column(phrases(), *case)


def test_a_rule_follows_a_noun_in_a_natural_order_with_two_bounds_as_one_band():
    rule = Rule(
        (
            Condition("IsClubMember", **NO),
            Condition("open_tickets", **FROM_2),
            Condition("Country", levels=("Chile",)),
            Condition("Age", under=25),
            Condition("open_tickets", **UNDER_6),
        )
    )
    assert phrases().rule(rule) == "aged under 25, in Chile, 2 to 5 open tickets, not a club member"
    assert phrases().rule(rule, who=True) == "aged under 25 in Chile with 2 to 5 open tickets who are not club members"


def test_every_wording_of_a_rule_is_checked_above():
    with recording() as taken:
        fresh = new_phrases()
        for case in CASES:
            check_condition(fresh, *case)
        for case in COLUMNS:
            check_column(fresh, *case)
    case = load_case("binary")
    rules = case.model_copy(
        update={"words": case.words["rules"], "pages": {}, "arguments": {}, "chapters": {}, "stories": {}}
    )
    assert sorted(branches_of(rules) - taken) == []
