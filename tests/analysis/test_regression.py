import numpy as np
import pandas as pd
import pytest
from statsmodels.regression.linear_model import OLS

from reportgen.analysis import regression
from reportgen.analysis.regression import regress
from reportgen.analysis.terms import affordable, factor, terms_of


def labels(name, values):
    return factor(pd.Series(values, name=name, dtype="category"))


def slope(name, values):
    return terms_of(pd.Series(values, name=name, dtype=float))[0]


@pytest.mark.parametrize("levels", [3, 60], ids=["dense", "sparse"])
def test_coefficients_and_hc3_errors_match_statsmodels_across_blocks(levels, monkeypatch):
    monkeypatch.setattr(regression, "_BLOCK_CELLS", 2_000)
    rng = np.random.default_rng(0)
    x, team = rng.normal(2000, 5, 900), rng.integers(levels, size=900)
    y = 0.3 * x + 0.1 * team + rng.normal(0, 1 + team % 3)
    number, teams = slope("x", x), labels("team", team.astype(str))
    fit = regress([number, teams], y)
    expected = OLS(y, np.column_stack([x, np.eye(levels)[teams.codes]])).fit(cov_type="HC3")
    between = expected.t_test(np.eye(levels + 1)[3] - np.eye(levels + 1)[2])

    assert (fit.contrast(number).value, fit.contrast(number).error) == pytest.approx(
        (expected.params[0], expected.bse[0])
    )
    assert fit.contrast(teams, 2, 1).value == pytest.approx(between.effect.item())
    assert fit.contrast(teams, 2, 1).error == pytest.approx(between.sd.item())
    assert fit.r_squared == pytest.approx(expected.rsquared)


def test_a_column_that_repeats_another_leaves_the_first_its_effect():
    rng = np.random.default_rng(1)
    x = rng.normal(size=200)
    years, months = slope("years", x), slope("months", 12 * x)
    fit = regress([years, months], 2 * x + rng.normal(0, 0.01, 200))
    assert fit.contrast(years).value == pytest.approx(2, abs=0.01)
    assert fit.contrast(months) is None


def test_a_department_has_no_effect_of_its_own_beside_its_teams():
    rng = np.random.default_rng(2)
    team = rng.integers(6, size=300)
    departments, teams = labels("department", (team // 3).astype(str)), labels("team", team.astype(str))
    fit = regress([departments, teams], team + rng.normal(0, 0.1, 300))
    assert fit.contrast(departments, 1, 0) is None
    assert fit.contrast(teams, teams.levels.index("2"), teams.levels.index("0")).value == pytest.approx(2, abs=0.1)


def test_a_row_alone_in_its_level_changes_no_other_estimate():
    rng = np.random.default_rng(3)
    x, y = rng.normal(size=100), rng.normal(size=100)
    y[0] = 1000
    number = slope("x", x)
    found = regress([number, labels("title", ["chief"] + ["staff"] * 99)], y).contrast(number)
    expected = OLS(y[1:], np.column_stack([x[1:], np.ones(99)])).fit(cov_type="HC3")
    assert (found.value, found.error) == pytest.approx((expected.params[0], expected.bse[0]))


def test_blanks_in_a_number_do_not_bend_its_slope():
    x = np.arange(100.0)
    y = np.where(x < 30, 500, 3 * x)
    terms = terms_of(pd.Series(np.where(x < 30, np.nan, x), name="x"))
    fit = regress(terms, y)
    assert fit.contrast(fit.design.terms[0]).value == pytest.approx(3)


def test_blanks_and_strays_do_not_shift_a_slope_onto_a_related_column():
    rng = np.random.default_rng(5)
    years = rng.uniform(0, 20, 5000)
    level = labels("level", np.where(years > 10, "senior", "junior"))
    outcome = 2 * years + 10 * (years > 10) + rng.normal(0, 0.5, 5000)
    years[:500], years[500:510] = np.nan, 75
    fit = regress([level, *terms_of(pd.Series(years, name="years"))], outcome)
    assert fit.design.terms[1].strays == 10
    assert fit.contrast(fit.design.terms[1]).value == pytest.approx(2, rel=0.02)
    assert abs(fit.contrast(level, 1, 0).value) == pytest.approx(10, rel=0.04)


def test_a_long_tail_holds_no_strays():
    assert slope("usage", np.random.default_rng(6).lognormal(0, 0.8, 5000)).strays == 0


def test_with_more_columns_than_the_rows_support_the_telling_ones_are_kept():
    rng = np.random.default_rng(4)
    x = rng.normal(size=(60, 80))
    kept = affordable([slope(f"x{at}", x[:, at]) for at in range(80)], 5 * x[:, 77] + rng.normal(size=60))
    assert len(kept) == 15
    assert "x77" in [term.column for term in kept]
