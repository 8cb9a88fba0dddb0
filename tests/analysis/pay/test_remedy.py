import numpy as np
import pandas as pd
import pytest
from statsmodels.regression.linear_model import OLS

from reportgen.examples.salary import generate
from tests.analysis.pay.audits import audited, cells


def with_raises(frame, answer):
    raises = frame.employee_id.map(answer.selection.people.set_index("employee_id")["raise"]).fillna(0)
    return frame.assign(annual_salary=frame.annual_salary + raises)


@pytest.mark.parametrize(("gap", "raised"), [(0.07, "Female"), (-0.08, "Male")])
def test_the_listed_raises_close_the_gap_and_go_to_the_lower_paid_side(gap, raised):
    frame = generate(gap=gap)
    answer = audited(frame)
    people, after = answer.selection.people, with_raises(frame, answer)
    columns = pd.get_dummies(after.drop(columns=["employee_id", "age", "annual_salary"]), drop_first=True, dtype=float)
    refit = OLS(np.log(after.annual_salary), columns.assign(constant=1)).fit()

    assert refit.params["gender_Male"] == pytest.approx(0, abs=1e-4)
    assert answer.facts["pay.remedy.gap_left"].value == pytest.approx(0, abs=1e-4)
    assert set(people["gender"]) == {raised}
    assert people["raise"].gt(0).all()
    assert people["new_pay"].le(people["comparable_pay"] + 1).all()


def test_the_cost_is_the_sum_of_the_list_and_of_its_categories():
    answer = audited(generate())
    people, by_category = answer.selection.people, answer.tables["pay.remedy.by_category"]
    assert answer.facts["pay.remedy.cost"].value == people["raise"].sum() == sum(cells(by_category, "cost"))
    assert answer.facts["pay.remedy.people"].value == len(people) == sum(cells(by_category, "people"))


def test_a_part_timer_is_raised_on_the_pay_actually_received():
    frame = generate().assign(fte=np.resize([1, 1, 0.5], 1800))
    frame["annual_salary"] *= frame.fte
    people = audited(frame, fte="fte").selection.people
    assert people["current_pay"].tolist() == frame.set_index("employee_id").annual_salary[people.employee_id].tolist()


def test_a_small_real_gap_is_priced_and_listed_whatever_the_tolerance():
    frame = generate(gap=0.025)
    usual, strict = audited(frame), audited(frame, tolerance="1%")
    assert (usual.verdict, strict.verdict) == ("no_gap", "gap")
    assert usual.facts["pay.remedy.cost"].value == usual.selection.people["raise"].sum()
    assert usual.selection.people.equals(strict.selection.people)


def test_with_no_categories_the_cost_is_split_by_pay_band():
    frame = generate(600)[["employee_id", "gender", "years_experience", "annual_salary"]]
    answer = audited(frame)
    lowest = answer.selection.people.query(f"current_pay <= {frame.annual_salary.quantile(0.25)}")
    costs = dict(cells(answer.tables["pay.remedy.by_category"], "band", "cost"))
    assert costs["band_1"] == lowest["raise"].sum()
