import pandas as pd
import pytest

from reportgen.examples import salary
from reportgen.history import History, StoredRun
from tests.runs import analysed, told, wording

SETTINGS = {"target": "annual_salary", "case": "salary", "pay": {"group": "gender"}, "models": ["linear"]}
GAPS = {"2026-07": 0.10, "2026-08": 0.10, "2026-09": 0.02}


@pytest.fixture(scope="module")
def staff():
    return {month: salary.generate(500, seed, gap=gap) for seed, (month, gap) in enumerate(GAPS.items())}


def test_a_gap_that_closes_between_runs_fell(staff):
    before = analysed(staff["2026-08"], period="2026-08", **SETTINGS)
    now = analysed(staff["2026-09"], History((StoredRun(before, None),)), period="2026-09", **SETTINGS)
    assert now.facts["change.difference"].low < -0.08 < now.facts["change.difference"].high
    assert "The like-for-like gap fell to" in wording(told(now))


def test_a_table_of_months_gives_each_months_own_gap(staff):
    months = pd.concat(people.assign(month=month) for month, people in staff.items())
    trend = analysed(months, **SETTINGS, **{"data.period": "month"}).tables["change.trend"]
    assert {row["period"].value: row["level"].value for row in trend} == pytest.approx(GAPS, abs=0.02)


def test_two_months_that_differ_by_one_joiner_do_not_give_that_persons_pay(staff):
    people = staff["2026-09"].drop(columns="gender")
    months = pd.concat([people[:-1].assign(month="2026-08"), people.assign(month="2026-09")])
    found = analysed(months, **SETTINGS | {"pay": {}}, **{"data.period": "month"})
    before, now = (row["level"] for row in found.tables["change.trend"])
    assert now.value == pytest.approx(people["annual_salary"].mean(), rel=0.005)
    assert abs(now.value * now.rows - before.value * before.rows - people["annual_salary"].iloc[-1]) > 100
