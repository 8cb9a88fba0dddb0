"""Which pages each case and verdict gets."""

import numpy as np
import pytest

from reportgen.examples import churn, default, salary
from tests.runs import analysed, told

MODELS = {"linear": {}, "tree": {}}
INSIDE = {"segments", "driver_spread", "driver_bands", "tree_rules", "tree_depth"}
RANKING = {"gains", "lift_table", "confusion", "earnings", "calibration", "roc", "precision_recall"}
THOROUGH = {"importance", "smallest", "dependence", "collinearity", "robustness"}


def pages_of(frame, **settings):
    story = told(analysed(frame, models=MODELS, **settings))
    chapters = [each for each in story.report.appendix if each.id in ("tested", "inside", "second_opinions")]
    pages = {page.id: page for chapter in chapters for page in chapter.pages}
    assert all(page.title and page.reading and page.exhibit for page in pages.values())
    return pages, story


def test_a_churn_report_has_all_the_evidence_and_its_deck_only_a_little():
    money = {"save_rate": "30%", "customer_value": 400, "contact_cost": 8}
    pages, story = pages_of(churn.generate(3000), target="churned", case="churn", assumptions=money)
    assert set(pages) - {"blanks"} == RANKING | INSIDE | {"list_profile"}
    assert {page.id for page in story.deck.appendix} & set(pages) == {"gains", "confusion", "list_profile"}


def test_a_default_report_speaks_of_the_policys_cut_off():
    money = {"loss_per_default": 7000, "profit_per_good_loan": 1100}
    pages, _ = pages_of(default.generate(4000), target="default", case="default", assumptions=money)
    assert set(pages) >= RANKING | INSIDE
    assert [str(row.cells[0].text) for row in pages["confusion"].exhibit.rows] == ["Declined", "Passed", "All"]


def test_a_thorough_salary_report_has_errors_and_second_opinions():
    pages, _ = pages_of(salary.generate(300), target="annual_salary", case="salary", effort="thorough")
    assert set(pages) - {"blanks"} == {"predicted_actual", "residuals"} | INSIDE | THOROUGH


@pytest.mark.parametrize(("rows", "expected"), [(3000, {"gains", "roc", "tree_depth"}), (40, set())])
def test_without_a_signal_the_curves_show_why_and_no_driver_is_named(rows, expected):
    frame = churn.generate(rows)
    frame["churned"] = np.random.default_rng(0).permutation(frame["churned"])
    pages, _ = pages_of(frame, target="churned", case="churn")
    assert set(pages) == expected
    assert "stands clear" not in " ".join(str(page.title) for page in pages.values())
