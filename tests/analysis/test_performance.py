import numpy as np
import pandas as pd
import pytest
from sklearn import metrics
from sklearn.model_selection import train_test_split

from reportgen.thresholds import models as limits
from tests.models.tables import dataset_of, study_of, subscribers


def values(study, *names):
    return [study.facts[f"model.{name}"].value for name in names]


def test_classification_figures_agree_with_scikit_learn():
    study = study_of(dataset_of(*subscribers(3000)[:2]), models=["linear", "tree"])
    held_out = study.dataset.outcome[study.comparison.evaluated], study.comparison.predicted
    measures = metrics.roc_auc_score, metrics.average_precision_score, metrics.brier_score_loss
    assert values(study, "auc", "pr_auc", "brier") == pytest.approx([measure(*held_out) for measure in measures])
    assert [row["score"].value for row in study.tables["model.comparison"] if row["chosen"].value] == values(
        study, "auc"
    )
    assert study.verdict is None


def test_regression_figures_agree_with_scikit_learn():
    features = subscribers(1200)[0]
    study = study_of(dataset_of(features, features.tenure + np.random.default_rng(1).normal(0, 5, 1200)))
    held_out = study.dataset.outcome[study.comparison.evaluated], study.comparison.predicted
    measures = metrics.mean_absolute_error, metrics.root_mean_squared_error, metrics.r2_score
    assert values(study, "mae", "rmse", "r2") == pytest.approx([measure(*held_out) for measure in measures])
    assert values(study, "winner", "has_signal") == ["linear", True]


def test_a_large_test_is_judged_whole_and_says_that_the_rivals_met_on_a_sample(monkeypatch):
    monkeypatch.setattr(limits, "COMPARED_ROWS", 1000)
    study = study_of(dataset_of(*subscribers(12_000)[:2]), models=["linear"])
    expected = metrics.roc_auc_score(study.dataset.outcome[study.comparison.evaluated], study.comparison.predicted)
    assert values(study, "auc", "evaluated_rows", "compared_rows") == pytest.approx([expected, 3000, 1000])


def test_two_events_at_the_top_of_a_tiny_test_file_are_no_proof():
    risk = np.r_[np.linspace(0, 1, 400), 0.1, 0.2, 0.3, 0.8, 0.9]
    outcome = np.r_[np.random.default_rng(0).random(400) < risk[:400], 0, 0, 0, 1, 1]
    study = study_of(dataset_of(pd.DataFrame({"risk": risk}), outcome, test_rows=5), models=["linear"])
    # One order of these five in ten ranks them perfectly by luck.
    assert (study.facts["model.auc"].value, study.verdict) == (pytest.approx(1), "no_signal")


def test_an_error_in_millions_is_shown_to_three_figures():
    features = subscribers(1200)[0]
    outcome = 1e6 * (features.tenure + np.random.default_rng(1).normal(0, 5, 1200))
    study = study_of(dataset_of(features, outcome), models=["linear"])
    shown = study.facts["model.mae"], study.tables["model.comparison"][1]["score"], study.facts["model.r2"]
    assert [fact.digits for fact in shown] == [-4, -4, None]


def test_the_lead_is_the_difference_between_the_scores_as_shown():
    study = study_of(dataset_of(*subscribers(3000)[:2]), models=["linear", "additive"])
    _, linear, additive = (round(row["score"].value, 3) for row in study.tables["model.comparison"])
    assert values(study, "winner", "lead", "outscored") == ["additive", pytest.approx(additive - linear), False]


def test_a_nested_baseline_scores_exactly_chance_although_its_folds_differ_in_rate():
    study = study_of(dataset_of(*subscribers(303)[:2]), models=["linear"])
    assert values(study, "design") == ["nested"]
    assert study.tables["model.comparison"][0]["score"].value == 0.5


def test_logistic_regression_matches_the_published_auc(public_data):
    table = pd.read_csv(public_data / "cordillera_mobile_clean.csv").drop(columns=["customer_id", "signup_date"])
    train, test = train_test_split(table, test_size=0.25, stratify=table.churned, random_state=42)
    table = pd.concat([train, test], ignore_index=True)
    study = study_of(dataset_of(table.drop(columns="churned"), table.churned, test_rows=len(test)))
    scores = {row["model"].value: row["score"].value for row in study.tables["model.comparison"]}
    assert scores["linear"] == pytest.approx(0.723, abs=0.003)
    # Above that, and no higher than the true probabilities allow.
    assert 0.723 < study.facts["model.auc"].value < 0.78


def test_the_highlighted_row_is_the_headline_figure_when_outer_folds_choose_differently():
    study = study_of(dataset_of(*subscribers(400, level=-1)[:2]), models=["linear", "additive", "tree"])
    chosen = [row for row in study.tables["model.comparison"] if row["chosen"].value]
    assert values(study, "choice") == ["commonest"]
    assert [(row["model"].value, row["score"].value) for row in chosen] == [("each_round", *values(study, "auc"))]
