import numpy as np
import pandas as pd
import pytest

from reportgen.analysis.psi import compare_counts, freeze, stability


def test_four_equal_bins_against_a_slope_give_the_textbook_figure():
    assert compare_counts(np.full(4, 250), np.array([100, 200, 300, 400])).psi == pytest.approx(0.228217, abs=1e-6)


def test_small_samples_of_one_distribution_are_seldom_flagged_though_often_past_the_rule_of_thumb():
    rng = np.random.default_rng(0)
    found = [stability(rng.normal(size=200), rng.normal(size=200)) for _ in range(600)]
    assert np.mean([each.psi > 0.1 for each in found]) > 0.25
    assert np.mean([each.drifted for each in found]) < 0.09


def test_a_shift_in_a_column_that_is_mostly_zero_is_seen():
    rng = np.random.default_rng(0)
    assert stability(rng.poisson(0.05, 3000), rng.poisson(0.4, 3000)).drifted


def test_bins_count_every_row_and_name_no_rare_level_or_exact_value():
    levels = pd.Series(["a"] * 20 + ["chief"] + [None] * 3, dtype="category")
    assert (freeze(levels).levels, list(freeze(levels).counts(levels))) == (("a",), [20, 1, 3])
    pay = np.random.default_rng(0).lognormal(11, 0.4, 300).round(2)
    assert not set(freeze(pay).edges) & set(pay)
    assert freeze(pay).counts(pay).sum() == 300
