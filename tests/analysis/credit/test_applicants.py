from dataclasses import replace
from functools import cache

import pytest

from reportgen.analysis.investigate import analyses_of, investigate
from reportgen.config.load import load_config
from reportgen.errors import InputError
from reportgen.examples.default import generate, true_risk
from tests.runs import analysed, studied, told
from tests.stories.loans import DECLINE, REVIEW, decided

LOANS = generate(2000, applicants=400, score_gap=70)


@cache
def trained():
    return studied(LOANS, case="default", target="default", models={"linear": None}, **{"contacts.carry": "region"})


@cache
def declined():
    """A whole run on the synthetic loans."""
    case, study = trained()
    config = load_config(None, {"assumptions": DECLINE}, study.config.model_dump(mode="json", exclude_defaults=True))
    return investigate(case, analyses_of(case), replace(study, config=config))


def test_the_list_holds_only_waiting_applicants_who_are_truly_risky():
    findings, selection = declined()
    listed = LOANS.set_index("loan_id").loc[selection.people["loan_id"]]
    assert listed["default"].isna().all()
    assert selection.people["risk"].is_monotonic_decreasing and selection.people["risk"].min() > 1 / 6
    assert selection.people["region"].tolist() == listed["region"].tolist()
    assert findings.facts["applicants.defaults"].value == pytest.approx(true_risk(listed).sum(), rel=0.15)
    assert max(map(len, selection.reasons)) == 4
    assert {reason.column for own in selection.reasons for reason in own}.isdisjoint({"sex", "age"})


def test_the_planted_stand_ins_are_named():
    pairs = {(row["input"].value, row["column"].value) for row in declined()[0].tables["fairness.proxies"]}
    assert pairs == {("years_in_job", "age"), ("bureau_score", "sex")}


def test_the_talk_answers_each_question_of_a_chief_risk_officer():
    slides = [page.id for page in told(declined()[0]).deck.slides]
    assert {"cost_curve", "groups", "comparison", "reach_per", "next_steps", "fairness"} <= set(slides)


@pytest.mark.parametrize("shifted", [False, True])
def test_a_score_with_few_values_shifts_only_when_the_applicants_do(shifted):
    weak = (LOANS["bureau_score"] < 650) | (shifted & LOANS["default"].isna() & (LOANS.index % 3 > 0))
    loans = LOANS[["loan_id", "default"]].assign(weak=weak.astype(int))
    facts = analysed(loans, case="default", target="default", models={"linear": None}).facts
    assert facts["validation.applicants_shifted"].value == shifted


def test_a_count_of_reviews_is_out_of_the_waiting_applicants():
    assert len(decided(REVIEW | {"capacity": 7}, "waiting")[1].people) == 7


def test_an_applicant_with_nothing_against_them_is_given_the_risk_as_the_reason():
    _, selection = decided(DECLINE | {"profit_per_good_loan": 0}, "waiting")
    assert len(selection.reasons) == 200 and all(selection.reasons)
    assert (selection.reasons[0][0].column, selection.reasons[-1][0].column) == ("grade", "risk")


def test_a_large_loan_is_a_reason_where_size_sets_the_order():
    _, selection = decided(REVIEW | {"loss_per_default": "25%", "exposure": "amount"}, "waiting")
    assert [(reason.column, reason.exactly) for reason in selection.reasons[0]][-1] == ("amount", 30_000)


def test_a_control_group_is_kept_off_the_list_and_counted():
    findings, selection = decided(DECLINE, "waiting", control="25%")
    arms = selection.people["arm"].value_counts()
    assert (findings.facts["applicants.listed"].value, findings.facts["applicants.control"].value) == tuple(arms)


def test_a_policy_that_does_not_pay_lists_nobody():
    assert decided(REVIEW | {"review_cost": 3000}, "waiting")[1] is None


@pytest.mark.parametrize("setting", ["do_not_contact", "cool_down"])
def test_a_setting_that_would_wave_applicants_through_is_refused(setting, tmp_path):
    (barred := tmp_path / "barred.csv").write_text("loan_id\n2001\n")
    with pytest.raises(InputError, match=rf"contacts\.{setting} does not apply"):
        decided({}, "waiting", **{f"contacts.{setting}": 2 if setting == "cool_down" else str(barred)})


def test_a_named_column_joins_the_fairness_check():
    findings, _ = decided({}, **{"credit.traits": "Grade"})
    assert [row["flag_rate"].value for row in findings.tables["fairness.concerns"]] == [1]
    assert findings.facts["fairness.checked"].value == 4
