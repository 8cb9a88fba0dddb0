"""A slice of benchmarks/honesty.py. It is too short to measure a rate, and catches a method that has broken."""

import numpy as np
import pandas as pd
import pytest

from benchmarks import honesty, simulated


def trials(name, tables):
    return pd.DataFrame([honesty.trial(name, seed) for seed in range(tables)])


@pytest.mark.parametrize("name", ["no_signal_binary", "no_signal_numeric"])
def test_no_signal_is_claimed_where_there_is_none(name):
    assert set(trials(name, 3)["verdict"]) == {"no_signal"}


def test_ranges_hold_the_truth_noise_goes_unnamed_and_the_list_adds_up():
    found = honesty.summary(trials("binary", 4))["mean"]["binary"]
    assert min(found["model.auc covered"], found["list.lift covered"]) >= 3 / 4
    assert found["noise named"] == 0
    assert abs(found["list of new, error"]) < 0.1


def test_the_adjusted_gap_holds_the_planted_one():
    assert trials("pay", 8)["pay.adjusted_gap covered"].sum() >= 7


def test_the_true_figures_match_a_sum_by_hand():
    score, chance = np.array([2, 1]), np.array([0.6, 0.2])
    # Of 0.8 × 1.2 pairs, 0.6 × 0.8 are in order, and 0.6 × 0.4 + 0.2 × 0.8 are tied.
    assert honesty.expected_auc(score, chance) == pytest.approx((0.48 + 0.4 / 2) / 0.96)
    assert honesty.expected_lift(score, chance, 0.5) == pytest.approx(0.6 / 0.4)


@pytest.mark.parametrize("seed", range(5))
def test_the_simulated_outcomes_follow_their_true_chances(seed):
    made = simulated.binary(np.random.default_rng(seed), signal=True)
    chance = made.truth[made.table["id"]]
    assert abs((made.table["outcome"] - chance).sum()) < 4 * np.sqrt((chance * (1 - chance)).sum())
    assert made.noise < set(made.fresh) - {"id"}
