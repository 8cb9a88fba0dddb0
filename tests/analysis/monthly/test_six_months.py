"""The demo's months, with a planted save rate and a planted shift, and with neither."""

import re

import pytest

from reportgen.examples.monthly import Subscription, play
from tests.analysis.monthly.months import run_month, said


def six_months(root, **planted):
    runs = []

    def run(export, period):
        runs.append(run_month(root, export, period, assumptions__save_rate="70%"))
        return runs[-1].called

    play(run, Subscription(4000, seed=3, **planted))
    return runs


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    return six_months(tmp_path_factory.mktemp("planted"), save_rate=0.35, shift=5)


@pytest.fixture(scope="module")
def absent(tmp_path_factory):
    return six_months(tmp_path_factory.mktemp("absent"), save_rate=0, shift=None)


def test_a_first_month_says_nothing_of_the_past_but_plans_its_control_group(planted):
    assert not [name for name in planted[0].facts if name.startswith(("change.", "track.", "campaign."))]
    assert planted[0].value["trial.held"]


def test_the_planted_save_rate_is_recovered_within_a_range_that_narrows(planted):
    early, late = (planted[month].facts["campaign.save_rate"] for month in (2, 5))
    assert 0 < late.low < 0.35 < late.high
    assert late.high - late.low < early.high - early.low
    assert (planted[5].value["campaign.reading"], planted[5].value["campaign.count"]) == ("helped", 5)


def test_the_measured_save_rate_stands_beside_the_assumed_one(planted):
    assert planted[5].value["campaign.assumed_save_rate"] == 0.7
    assert "still uses 70%, and the measured rate is clearly lower" in said(planted[5])


def test_the_shift_is_reported_in_the_month_it_happens_and_no_other(planted):
    assert [run.value["drift.undermines"] for run in planted] == [False] * 4 + [True, False]
    assert [row["column"].value for row in planted[4].tables["drift.columns"]] == ["late_deliveries"]
    assert "Check the data first: one of the main signals, late deliveries" in said(planted[4])


def test_the_rise_that_follows_is_put_down_to_the_group_that_grew(planted):
    grown = planted[5].tables["change.groups"][0]
    assert planted[5].value["change.direction"] == "up"
    assert planted[5].value["change.mix_share"] > 0.6
    assert (grown["rule"].value.conditions[0].column, grown["direction"].value) == ("late_deliveries", "up")
    assert "The churn rate rose" in said(planted[5]) and "late deliveries grew from" in said(planted[5])


def test_true_risks_turn_out_as_predicted_among_the_controls(planted):
    lists = planted[5].tables["track.lists"]
    assert [row["period"].value for row in lists] == ["2026-04", "2026-05", "2026-06", "2026-07", "2026-08"]
    assert all(row["on_controls"].value for row in lists)
    assert sum(row["reading"].value == "as_predicted" for row in lists) >= 4


def test_nothing_is_claimed_where_nothing_was_planted(absent):
    assert absent[5].value["campaign.reading"] == "inconclusive"
    assert [run.value["change.direction"] for run in absent[1:]] == ["flat"] * 5
    assert [run.value["drift.count"] for run in absent] == [0] * 6
    assert not re.search("work:|backfire|rate rose|rate fell|Check the data", said(absent[5]))


def test_weighting_the_controls_undoes_what_the_contacts_did_to_the_training_rows(planted):
    dataset, called = planted[1].dataset, planted[0].called
    was_called = dataset.labelled.ids.isin(called).to_numpy()
    assert not dataset.weights[was_called].any()
    assert dataset.weights.sum() == pytest.approx(len(dataset.outcome))
    assert planted[1].value["training.left_out"] == len(called)
