import numpy as np
import pytest

from reportgen.analysis.privacy import blurred, showable
from reportgen.examples.salary import generate
from tests.analysis.pay.audits import audited, cells


def test_neither_a_shown_cell_nor_what_subtraction_leaves_is_under_five():
    for rng in map(np.random.default_rng, range(500)):
        counts = rng.integers(0, 14, (rng.integers(2, 9), 2))
        shown = showable(counts)
        left = counts[~shown].sum(axis=0)
        assert (counts[shown] >= 5).all()
        assert not shown.any() or ((left == 0) | (left >= 5)).all()


def test_one_small_cell_takes_the_next_smallest_with_it():
    assert showable(np.array([[50, 60], [1, 30], [9, 8], [20, 20]])).tolist() == [True, False, False, True]


def test_category_gaps_match_plain_means_and_are_flagged_either_way():
    frame = generate(gap=0.02)
    means = frame.pivot_table("annual_salary", ["job_level", "department"], "gender")
    expected = {", ".join(key): gap for key, gap in (1 - means.Female / means.Male).items()}
    rows = cells(audited(frame).tables["pay.categories"], "label", "gap", "flagged")
    assert {flagged for *_, flagged in rows} == {True, False}
    for label, gap, flagged in rows:
        assert gap == pytest.approx(expected[label], abs=1e-3)
        assert flagged == (abs(expected[label]) >= 0.05)


def test_a_level_with_one_woman_shows_nowhere():
    frame = generate()
    frame.loc[frame.index[frame.gender == "Female"][0], ["job_level", "annual_salary"]] = ["Chief", 187_654]
    answer = audited(frame, category=["job_level"])
    assert "Chief" not in repr(answer.tables)
    assert sorted(cells(answer.tables["pay.categories"], "label")) == ["Associate", "Senior", "Specialist"]


def test_an_average_taken_before_and_after_somebody_joins_says_little_about_their_pay():
    misses = []
    for rng in map(np.random.default_rng, range(300)):
        after = rng.normal(60_000, 15_000, rng.integers(6, 3000))
        totals = [blurred(pay.mean(), pay) * len(pay) for pay in (after[:-1], after)]
        misses.append(abs(totals[1] - totals[0] - after[-1]))
        assert abs(totals[1] / len(after) - after.mean()) < after.std() / np.sqrt(len(after))
    assert np.median(misses) > 3_000


def test_group_means_are_rough_and_agree_with_the_gap_as_shown():
    frame = generate(300)
    facts, exact = audited(frame).facts, frame.groupby("gender").annual_salary.mean()
    women, men = facts["pay.group.mean"].value, facts["pay.reference.mean"].value
    assert [women, men] == pytest.approx(exact.tolist(), rel=0.003)
    assert men % 100 == 0
    assert round(1 - women / men, 3) == round(1 - exact.Female / exact.Male, 3)


def test_a_group_of_four_is_not_compared():
    frame = generate(300).assign(gender=["Female"] * 4 + ["Male"] * 296)
    answer = audited(frame)
    assert answer.verdict is None
    assert "pay.raw_gap" not in answer.facts


def test_no_figure_is_anybodys_pay():
    frame = generate(201)
    frame["annual_salary"] += np.random.default_rng(0).uniform(0.1, 9, 201).round(2)
    answer = audited(frame)
    facts = [
        *answer.facts.values(),
        *(cell for rows in answer.tables.values() for row in rows for cell in row.values()),
    ]
    assert {end for fact in facts for end in (fact.value, fact.low, fact.high)}.isdisjoint(frame.annual_salary)


def test_equal_pay_is_not_banded_by_the_order_of_the_file():
    frame = (
        generate().sort_values("gender").assign(annual_salary=np.resize([30_000, 30_000, 30_000, 40_000, 50_000], 1800))
    )
    shares = cells(audited(frame, controls=["department"]).tables["pay.bands"], "share")
    assert shares == pytest.approx([0.46] * 4, abs=0.07)
