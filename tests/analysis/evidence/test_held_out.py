"""Curves, calibration, segments and cut-offs, against scikit-learn and plain arithmetic."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics
from sklearn.calibration import calibration_curve

from reportgen.analysis import lift, shortlist
from reportgen.analysis.credit import policy
from reportgen.analysis.evidence import curves, fit, list_cutoff, policy_cutoff, segments
from reportgen.analysis.evidence.cutoff import confusion
from reportgen.config.schema import Config
from tests.models.tables import dataset_of, study_of, subscribers

MODELS = {"linear": {}, "additive": {}}


def column(rows, name):
    return [row[name].value for row in rows]


@pytest.fixture(scope="module")
def study():
    features, outcome, _ = subscribers(4000)
    return study_of(dataset_of(features, outcome), models=MODELS)


@pytest.fixture(scope="module")
def held_out(study):
    rows = study.comparison.evaluated
    frame = study.dataset.labelled.features.iloc[rows]
    return frame.assign(actual=study.dataset.outcome[rows], predicted=study.comparison.predicted)


def assuming(study, analyses, **assumptions):
    study = replace(study, config=Config.model_validate({"assumptions": assumptions}))
    for analysis in analyses:
        study = study.including(analysis.analyse(study))
    return study


def test_the_area_under_the_drawn_roc_curve_is_the_auc(study, held_out):
    roc = curves.analyse(study).tables["curves.roc"]
    area = metrics.auc(column(roc, "false_alarms"), column(roc, "chosen"))
    assert area == pytest.approx(metrics.roc_auc_score(held_out.actual, held_out.predicted), abs=0.005)


def test_precision_is_that_of_the_shortest_list_with_each_recall(study, held_out):
    for row in curves.analyse(study).tables["curves.precision_recall"]:
        events = np.sort(held_out.predicted[held_out.actual == 1])[::-1]
        lowest = events[int(np.ceil(row["recall"].value * len(events))) - 1]
        assert row["precision"].value == pytest.approx(held_out.actual[held_out.predicted >= lowest].mean())


def test_a_perfect_ranking_has_every_event_once_it_has_passed_their_share(study, held_out):
    corners = curves.analyse(study).tables["curves.corners"]
    assert column(corners, "share") == pytest.approx([0, held_out.actual.mean(), 1])
    assert column(corners, "perfect") == [0, 1, 1]


def test_calibration_bands_are_those_of_scikit_learn(study, held_out):
    actual, predicted = calibration_curve(held_out.actual, held_out.predicted, n_bins=10, strategy="quantile")
    bands = fit.analyse(study).tables["fit.bands"]
    assert column(bands, "actual") == pytest.approx(actual, abs=0.011)
    assert column(bands, "predicted") == pytest.approx(predicted, abs=0.002)


def test_chances_that_are_too_low_are_found_out(study):
    timid = replace(study.comparison, out_of_fold=study.comparison.out_of_fold / 3)
    honest, biased = (fit.analyse(each).facts for each in (study, replace(study, comparison=timid)))
    assert honest["fit.bias"].low < 0 < honest["fit.bias"].high
    assert biased["fit.bias"].low > 0
    assert biased["fit.matched"].value < 5 < honest["fit.matched"].value


def test_a_segments_auc_and_range_agree_with_scikit_learn_and_resampling(study, held_out):
    tested = segments.analyse(study).tables["segments.tested"]
    assert {rule.conditions[0].column for rule in column(tested, "rule")} == {"contract", "colour"}
    for row in tested:
        own = held_out[row["rule"].value.holds(held_out)]
        assert row["rows"].value == len(own)
        assert row["score"].value == pytest.approx(metrics.roc_auc_score(own.actual, own.predicted))
    draws = [own.sample(frac=1, replace=True, random_state=seed) for seed in range(200)]
    spread = np.std([metrics.roc_auc_score(draw.actual, draw.predicted) for draw in draws])
    assert row["score"].high - row["score"].low == pytest.approx(2 * 1.96 * spread, rel=0.15)


@pytest.mark.parametrize("seed", range(5))
def test_the_confusion_matrix_and_its_rates_are_those_of_scikit_learn(seed):
    outcome, flags = np.random.default_rng(seed).random((2, 80)) < 0.3
    facts = confusion(outcome.astype(float), np.arange(80), np.flatnonzero(flags))
    cells = [facts[f"confusion.{name}"].value for name in ("cleared", "false_alarms", "missed", "caught")]
    assert cells == metrics.confusion_matrix(outcome, flags).ravel().tolist()
    rates = [facts[f"confusion.{name}"] for name in ("precision", "recall", "f1")]
    expected = metrics.precision_recall_fscore_support(outcome, flags, average="binary")[:3]
    assert [rate.value for rate in rates] == pytest.approx(expected)
    assert all(rate.low <= rate.value <= rate.high for rate in rates)


def test_a_list_is_judged_and_priced_at_its_own_share_for_every_model(study, held_out):
    terms = {"capacity": "20%", "save_rate": "30%", "customer_value": 300, "contact_cost": 12}
    done = assuming(study, (shortlist, lift, list_cutoff), **terms)
    assert done.facts["confusion.flagged"].value == 200
    assert done.facts["confusion.caught"].value == done.facts["lift.top_events"].value
    points = pd.DataFrame({name: column(done.tables["earnings.curves"], name) for name in ("name", "share", "net")})
    for each, row in zip(study.comparison.candidates[1:], done.tables["earnings.models"], strict=True):
        leavers = held_out.assign(score=each.predicted).nlargest(200, "score").actual.sum()
        assert row["net"].value == pytest.approx(leavers * 90 - 200 * 12, abs=90)
        at_cut_off = points[(points.name == each.name) & (points.share == 0.2)].net.item()
        assert at_cut_off == pytest.approx(row["net"].value)


def test_a_list_without_prices_has_a_confusion_matrix_and_no_profit(study):
    facts = assuming(study, (shortlist, lift, list_cutoff)).facts
    assert facts["confusion.flagged"].value == 100
    assert "earnings.net" not in facts


def test_a_lending_policy_is_judged_at_its_own_cut_off(study, held_out):
    facts = assuming(study, (policy, policy_cutoff), loss_per_default=500, profit_per_good_loan=100).facts
    declined = held_out[held_out.predicted > 1 / 6].actual
    assert facts["confusion.caught"].value == declined.sum()
    assert facts["confusion.false_alarms"].value == (1 - declined).sum()
    assert facts["earnings.net"].value == pytest.approx(500 * declined.sum() - 100 * (1 - declined).sum())


def test_profit_follows_the_true_default_rate_as_the_policy_does(study):
    terms = {"loss_per_default": 500, "profit_per_good_loan": 100, "true_rate": "8%"}
    facts = assuming(study, (policy, policy_cutoff), **terms).facts
    assert facts["earnings.net"].value == pytest.approx(facts["value.net"].value, abs=300)


def test_weighted_rows_are_counted_as_the_lift_counts_them(study):
    weights = np.where(np.arange(4000) % 2, 5.0, 1.0)
    weighted = replace(study, dataset=replace(study.dataset, weights=weights))
    facts = assuming(weighted, (lift, list_cutoff), capacity="20%").facts
    assert facts["confusion.flagged"].value == pytest.approx(0.2 * weights[study.comparison.evaluated].sum(), abs=5)
    assert facts["confusion.caught"].value == facts["lift.top_events"].value


def test_where_rounds_chose_differently_the_scores_in_use_get_a_profit_curve_of_their_own():
    features, outcome, _ = subscribers(500, seed=1)
    study = study_of(dataset_of(features, outcome), models={"linear": {}, "additive": {}, "tree": {}})
    assert study.facts["model.choice"].value == "commonest"
    done = assuming(study, (shortlist, lift, list_cutoff), save_rate="30%", customer_value=300, contact_cost=12)
    models = done.tables["earnings.models"]
    assert column(models, "model") == ["linear", "tree", "additive", "each_round"]
    assert column(models, "chosen") == [False, False, False, True]
