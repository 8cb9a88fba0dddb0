import numpy as np
import pandas as pd
import pytest

from reportgen.errors import InputError
from reportgen.models.splits import sample, split
from tests.models.tables import dataset_of


def table(rows, events, **fields):
    outcome = np.random.default_rng(0).permutation(rows) < events
    return dataset_of(pd.DataFrame({"x": np.arange(rows)}), outcome, **fields)


def split_of(dataset):
    return split(dataset, np.random.default_rng(0))


def months(count, rows):
    return pd.Series(np.repeat(pd.period_range("2025-10", periods=count, freq="M").astype(str), rows))


def test_a_quarter_of_the_rows_and_of_the_events_is_held_out():
    dataset = table(4000, 600)
    found = split_of(dataset)
    assert (found.design, len(found.evaluated), dataset.outcome[found.evaluated].sum()) == ("holdout", 1000, 150)
    assert sorted([*found.training, *found.evaluated]) == list(range(4000))


def test_a_persons_rows_stay_on_one_side():
    dataset = table(4000, 900, units=np.arange(4000) % 1100)
    found = split_of(dataset)
    assert not set(dataset.units[found.training]) & set(dataset.units[found.evaluated])


@pytest.mark.parametrize(("events", "design"), [(396, "nested"), (400, "holdout"), (3700, "nested")])
def test_under_a_hundred_held_out_cases_of_the_rarer_outcome_means_nesting(events, design):
    assert split_of(table(4000, events)).design == design


@pytest.mark.parametrize(("rows", "design"), [(999, "nested"), (1000, "holdout")])
def test_a_numeric_target_is_nested_under_a_thousand_rows(rows, design):
    assert split_of(dataset_of(pd.DataFrame({"x": np.arange(rows)}), np.arange(rows))).design == design


def test_a_test_file_is_evaluated_whole_and_in_order_however_small():
    assert split_of(table(300, 150, test_rows=20)).evaluated.tolist() == list(range(280, 300))


def test_training_outcomes_are_all_known_before_the_tested_month():
    periods = months(6, 400)
    found = split_of(table(2400, 600, periods=periods, window=3))
    assert set(periods[found.evaluated]) == {"2026-03"}
    assert set(periods[found.training]) == {"2025-10", "2025-11", "2025-12"}


def test_months_too_few_for_the_window_are_split_by_person():
    assert split_of(table(2400, 600, periods=months(2, 1200), window=3)).design == "holdout"


def test_rows_without_weight_are_neither_trained_on_nor_evaluated():
    found = split_of(table(4000, 2000, weights=np.arange(4000) % 2 * 1.0))
    assert sorted([*found.training, *found.evaluated]) == list(range(1, 4000, 2))


def test_a_sample_keeps_rare_events_and_its_weights_restore_their_rate():
    dataset = table(50_000, 300)
    drawn = sample(dataset, np.arange(50_000), 2000, np.random.default_rng(0))
    assert (len(drawn.rows), dataset.outcome[drawn.rows].sum()) == (2000, 300)
    assert np.average(dataset.outcome[drawn.rows], weights=drawn.weights) == pytest.approx(300 / 50_000)


def test_a_test_file_with_one_outcome_is_refused():
    with pytest.raises(InputError, match=r"data\.test"):
        split_of(dataset_of(pd.DataFrame({"x": np.arange(200)}), np.arange(200) < 80, test_rows=50))


def test_a_handful_of_people_is_refused():
    with pytest.raises(InputError, match="only 3 different people"):
        split_of(table(300, 100, units=np.arange(300) % 3))
