import numpy as np
import pandas as pd
import pytest

from reportgen.analysis.pay import roles
from reportgen.analysis.pay.groups import Pair, headline, verdict_on
from reportgen.analysis.regression import regress
from reportgen.analysis.terms import factor, terms_of
from reportgen.errors import InputError
from reportgen.examples import salary
from reportgen.examples.salary import generate
from tests.analysis.pay.audits import audited, cells


def planted_gap(frame):
    group = factor(frame.gender.astype("category"))
    labels = [factor(frame[name].astype("category")) for name in ("job_level", "department", "location")]
    numbers = [terms_of(frame[name].astype(float))[0] for name in ("years_experience", "performance_rating")]
    fit = regress([*labels, *numbers, group], np.log(frame.annual_salary.to_numpy()))
    return Pair(group, group.levels.index("Female"), group.levels.index("Male")).adjusted_gap(fit)


def test_professors_salaries_give_the_published_gaps(public_data):
    answer = audited(public_data / "prof_salaries.csv", "salary")
    (women,) = answer.tables["pay.groups"]
    assert answer.facts["pay.raw_gap"].value == pytest.approx(0.1224, abs=5e-5)
    assert answer.facts["pay.median_gap"].value == pytest.approx(0.0397, abs=5e-5)
    assert women["coefficient"].value == pytest.approx(-0.045583, abs=1e-6)
    assert women["p"].value == pytest.approx(0.048, abs=1e-3)
    assert answer.facts["pay.adjusted_gap"].value == pytest.approx(1 - np.exp(-0.045583 - 0.02304**2 / 2), abs=1e-5)
    assert answer.verdict == "gap"


def test_the_range_holds_a_planted_gap_at_least_92_times_in_100():
    gaps = [planted_gap(generate(250, seed, gap=0.08)) for seed in range(200)]
    assert np.mean([gap.low <= 0.08 <= gap.high for gap in gaps]) >= 0.92
    assert np.mean([gap.value for gap in gaps]) == pytest.approx(0.08, abs=0.003)


def test_no_gap_is_claimed_where_only_the_jobs_differ():
    verdicts = [verdict_on(planted_gap(generate(800, seed, gap=0)), 0.05) for seed in range(40)]
    assert set(verdicts) == {"no_gap"}
    answer = audited(generate(gap=0))
    assert answer.facts["pay.raw_gap"].low > 0.03
    assert (answer.verdict, answer.selection) == ("no_gap", None)


def test_picking_the_worst_of_many_equal_groups_seldom_finds_a_gap():
    found = 0
    for rng in map(np.random.default_rng, range(100)):
        group = factor(pd.Series(rng.integers(9, size=360), name="site"))
        fit = regress([group, *terms_of(pd.Series(rng.random(360), name="tenure"))], rng.normal(10, 0.3, 360))
        pair = headline([Pair(group, level, 0, 8) for level in range(1, 9)], fit, 0.05)
        found += verdict_on(pair.adjusted_gap(fit), 0.05) == "gap"
    assert found <= 9


def test_experience_and_each_step_of_level_are_worth_what_was_planted():
    frame = generate(4000)
    effects = audited(frame).tables["effects.main"]
    steps = [row for row in effects if row["ladder"].value]
    year = next(row["amount"] for row in effects if row["column"].value == "years_experience")
    senior = frame.annual_salary[frame.job_level == "Specialist"].mean() * np.expm1(0.34 - 0.16)

    assert cells(steps, "level") == list(salary.LEVELS)[1:]
    assert steps[1]["amount"].value == pytest.approx(senior, rel=0.06)
    assert year.value == pytest.approx(frame.annual_salary.mean() * salary.PER_YEAR, rel=0.06)


def test_leaving_job_level_out_shows_the_gap_that_it_carries():
    facts = audited(generate(4000, gap=0, segregation=2)).facts
    assert facts["pay.adjusted_gap"].low < 0 < facts["pay.adjusted_gap"].high < facts["pay.gap_without_level"].low


@pytest.mark.parametrize(
    ("gap", "segregation", "movement"),
    [(0.06, 1, "narrows"), (0.15, -0.7, "widens"), (0.04, -2, "flips"), (-0.08, -1, "narrows")],
)
def test_the_waterfall_adds_up_as_it_is_shown(gap, segregation, movement):
    answer = audited(generate(gap=gap, segregation=segregation))
    position = round(answer.facts["pay.raw_gap"].value, 3)
    for start, change in cells(answer.tables["pay.steps"], "start", "change"):
        assert (start, change) == pytest.approx((position, round(change, 3)))
        position += change
    assert position == pytest.approx(round(answer.facts["pay.adjusted_gap"].value, 3))
    assert answer.facts["pay.adjusting"].value == movement
    assert set(cells(answer.tables["pay.steps"][:2], "column")) == {"job_level", "department"}


def test_gaps_by_department_and_place_are_reported_beside_the_headline():
    found = {row["column"].value: row for row in audited(generate()).tables["pay.elsewhere"]}
    assert cells([found["department"]], "lower", "upper") == [("Support", "Engineering")]
    assert found["department"]["gap"].low < 1 - np.exp(-0.26) < found["department"]["gap"].high
    assert found["location"]["upper"].value == "Head office"


def test_another_protected_trait_is_checked_without_being_a_control():
    frame = generate(gap=0).assign(ethnicity=np.resize(["Aran", "Borun", "Borun"], 1800))
    answer = audited(frame.assign(annual_salary=frame.annual_salary * np.where(frame.ethnicity == "Aran", 0.9, 1)))
    first = answer.tables["pay.elsewhere"][0]
    assert cells([first], "lower", "protected") == [("Aran", True)]
    assert first["gap"].value == pytest.approx(0.1, abs=0.015)
    assert "ethnicity" not in cells(answer.tables["pay.controls"], "column")


def test_part_time_pay_is_put_on_a_full_time_footing_unless_it_already_is():
    frame = generate(600, gap=0)
    frame["hours"] = np.where((frame.gender == "Female") & (frame.index % 2 == 0), 20, 40)
    full_time = audited(frame).facts
    part_time = audited(frame.assign(annual_salary=frame.annual_salary * frame.hours / 40)).facts
    assert ("pay.fte" in full_time, part_time["pay.fte"].value) == (False, "hours")
    assert part_time["pay.raw_gap"].value == pytest.approx(full_time["pay.raw_gap"].value)
    assert part_time["pay.adjusted_gap"].low < 0 < part_time["pay.adjusted_gap"].high


def test_a_bonus_is_no_excuse_for_a_gap():
    frame = generate()
    bonus = frame.annual_salary * np.random.default_rng(0).normal(0.1, 0.02, len(frame))
    answer = audited(frame.assign(bonus=bonus.round()))
    assert ("bonus", "part_of_pay") in cells(answer.tables["pay.left_out"], "column", "reason")
    assert answer.facts["pay.adjusted_gap"].value == pytest.approx(0.06, abs=0.012)


def test_people_with_no_pay_are_left_out_and_counted():
    frame = generate()
    frame.loc[:199, "annual_salary"] = 0
    facts = audited(frame).facts
    assert (facts["pay.people"].value, facts["pay.unpaid"].value) == (1600, 200)


def test_job_titles_within_levels_hide_neither_the_gap_nor_the_steps():
    frame = generate()
    answer = audited(frame.assign(job_title=frame.job_level + " " + frame.department + np.resize(list("ABC"), 1800)))
    assert answer.facts["pay.adjusted_gap"].low < 0.06 < answer.facts["pay.adjusted_gap"].high
    assert answer.facts["pay.gap_without_level"].value == audited(frame).facts["pay.gap_without_level"].value
    assert sum(cells(answer.tables["effects.main"], "ladder")) == 3


def test_groups_that_share_no_job_get_no_adjusted_gap():
    frame = generate()
    answer = audited(frame.assign(trade=np.where(frame.gender == "Male", "Fitter", "Nurse")))
    assert (answer.verdict, answer.selection) == ("unclear", None)
    assert answer.facts["pay.confounder"].value == "trade"
    assert "pay.adjusted_gap" not in answer.facts


def test_any_column_can_be_the_group_and_its_subdivisions_are_no_controls():
    frame = generate(gap=0)
    frame["team"] = frame.department + np.resize([" east", " west"], 1800)
    answer = audited(frame, group="department", reference="sales")
    assert answer.facts["pay.group.rule"].value.conditions[0].levels == ("Support",)
    assert answer.facts["pay.adjusted_gap"].low < 1 - np.exp(-0.12) < answer.facts["pay.adjusted_gap"].high
    assert answer.facts["pay.remedy.groups"].value == 2


def test_a_number_can_be_the_group_in_bands():
    frame = generate(gap=0)
    answer = audited(frame.assign(annual_salary=frame.annual_salary * np.where(frame.age < 31, 0.85, 1)), group="age")
    (youngest,) = answer.facts["pay.group.rule"].value.conditions
    assert (answer.verdict, youngest.at_least) == ("gap", None)


def test_an_exact_pay_scale_has_no_gap_once_its_grades_are_matched():
    frame = generate(600)[["employee_id", "gender", "department"]]
    frame["grade"] = np.random.default_rng(0).integers(2, 9, 600) - (frame.gender == "Female")
    answer = audited(frame.assign(annual_salary=30_000 * 1.15**frame.grade))
    assert answer.facts["pay.raw_gap"].low > 0.05
    assert (answer.verdict, answer.facts["pay.adjusted_gap"].value) == ("no_gap", 0)
    assert "pay.remedy.cost" not in answer.facts


def test_with_nothing_to_match_on_there_is_only_a_raw_gap():
    answer = audited(generate(300)[["gender", "annual_salary"]])
    assert (answer.verdict, answer.selection) == ("unclear", None)
    assert answer.facts["pay.raw_gap"].low > 0
    assert cells(answer.tables["pay.groups"], "gap") == [None]


def test_one_woman_among_the_mens_jobs_is_not_a_like_for_like_gap():
    frame = generate(600)
    trade = np.where(frame.gender == "Male", "Fitter", "Nurse")
    trade[np.argmax(frame.gender == "Female")] = "Fitter"
    answer = audited(frame.assign(trade=trade))
    assert (answer.verdict, answer.selection) == ("unclear", None)
    assert "pay.adjusted_gap" not in answer.facts


def test_pay_that_is_far_out_is_counted_and_the_gap_is_given_without_it():
    frame = generate(gap=0)
    frame.loc[frame.index[frame.gender == "Female"][:30], "annual_salary"] /= 10
    answer = audited(frame)
    assert answer.facts["pay.far_out"].value == answer.selection.people["check_record"].eq("yes").sum() == 30
    assert answer.facts["pay.adjusted_gap"].value > 0.06
    assert answer.facts["pay.gap_if_corrected"].value == pytest.approx(0, abs=0.012)


def test_a_small_third_group_does_not_take_the_headline_from_women():
    frame = generate(gap=0)
    frame.loc[:5, "gender"] = "Non-binary"
    answer = audited(frame)
    assert (answer.facts["pay.group.sex"].value, answer.verdict) == ("women", "no_gap")
    assert len(answer.tables["pay.groups"]) == 2


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"reference": "Mle"}, "Did you mean 'Male'"),
        ({"controls": ["annual_salary"]}, "pay.controls"),
        ({"fte": "department"}, "must hold numbers"),
    ],
)
def test_a_setting_that_cannot_work_says_why(settings, message):
    with pytest.raises(InputError, match=message):
        audited(generate(300), **settings)


@pytest.mark.parametrize(
    ("column", "levels", "women"),
    [("sex", ("M", "F"), 1), ("sexo", ("M", "H"), 0), ("Geschlecht", ("m", "w"), 1), ("female", ("yes", "no"), 0)],
)
def test_women_and_men_are_told_from_their_labels(column, levels, women):
    assert roles.sexes(column, levels) == {women: "women", 1 - women: "men"}


def test_education_level_is_not_taken_for_the_job_level():
    assert roles.job_level(["Education_Level", "satisfaction_level", "JobLevel"]) == "JobLevel"
