import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import roc_auc_score

from reportgen.analysis.ranges import Bootstrap, Estimate, mean_range, share_range, weighted_auc, weighted_mean


def width(estimate):
    return estimate.high - estimate.low


@pytest.mark.parametrize("seed", range(5))
def test_weighted_auc_agrees_with_scikit_learn_when_scores_tie(seed):
    rng = np.random.default_rng(seed)
    outcome, score, weights = rng.integers(2, size=200), rng.integers(8, size=200), rng.random((3, 200))
    expected = [roc_auc_score(outcome, score, sample_weight=row) for row in weights]
    assert weighted_auc(weights, outcome, score) == pytest.approx(expected)


@pytest.mark.parametrize(("hits", "rows"), [(0, 20), (3, 40), (66, 124), (15, 15)])
def test_a_share_of_independent_rows_has_wilsons_range(hits, rows):
    found = share_range(np.arange(rows) < hits)
    assert (found.low, found.high) == pytest.approx(stats.binomtest(hits, rows).proportion_ci(method="wilson"))


def test_a_mean_of_independent_rows_has_students_range():
    values = np.random.default_rng(0).gamma(2, size=30)
    found = mean_range(values)
    assert (found.low, found.high) == pytest.approx(stats.ttest_1samp(values, 0).confidence_interval())


def test_copies_of_a_person_do_not_narrow_a_range():
    hits = np.random.default_rng(0).random(300) < 0.3
    copies, units = np.repeat(hits, 4), np.repeat(np.arange(300), 4)
    expected = width(share_range(hits))
    assert width(share_range(copies, units)) == pytest.approx(expected)
    assert width(mean_range(copies, units)) == pytest.approx(expected, rel=0.02)
    assert width(Bootstrap(units, 0).estimate(weighted_mean, copies)) == pytest.approx(expected, rel=0.15)


def test_a_large_table_with_rare_events_gets_its_exact_value_and_the_textbook_width():
    hits = (np.random.default_rng(0).random(300_000) < 0.002).astype(float)
    found = Bootstrap(np.arange(len(hits)), 0, hits).estimate(weighted_mean, hits)
    assert found.value == pytest.approx(hits.mean())
    assert width(found) == pytest.approx(2 * 1.96 * stats.sem(hits), rel=0.15)


def test_a_difference_is_paired():
    values = np.random.default_rng(0).normal(size=100)
    bootstrap = Bootstrap(np.arange(100), 0)
    difference = bootstrap.estimate(weighted_mean, values + 1) - bootstrap.estimate(weighted_mean, values)
    assert (difference.low, difference.high) == pytest.approx((1, 1))


def test_a_range_contains_its_value_even_when_every_draw_lies_to_one_side():
    assert Estimate.from_draws(0.0, np.linspace(1, 2, 400), rows=10).low == 0


def test_the_auc_range_covers_the_true_auc_of_two_normal_distributions():
    rng, outcome, truth = np.random.default_rng(0), (np.arange(200) < 50).astype(float), stats.norm.cdf(2**-0.5)
    bootstrap = Bootstrap(np.arange(200), 0)
    found = [bootstrap.estimate(weighted_auc, outcome, outcome + rng.normal(size=200)) for _ in range(300)]
    assert np.mean([each.low <= truth <= each.high for each in found]) >= 0.92
