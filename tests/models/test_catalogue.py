import numpy as np
import pytest
from sklearn.compose import make_column_transformer
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder
from sklearn.svm import LinearSVC

from reportgen.config.load import load_config
from reportgen.config.schema import Config
from reportgen.errors import InputError
from reportgen.models.catalogue import lineup
from reportgen.models.compare import compare
from reportgen.thresholds.models import MOST_TRIALS
from tests.models.tables import compared, dataset_of, subscribers


@pytest.fixture(scope="module")
def dataset():
    return dataset_of(*subscribers(800)[:2], test_rows=200)


def entrants(rows=1000, **settings):
    return {each.name: each for each in lineup(Config.model_validate(settings), "binary", rows).entrants}


def test_a_config_file_picks_candidates_and_grids(tmp_path):
    (tmp_path / "c.yaml").write_text("models:\n  linear:\n  forest: {n_estimators: 7, max_depth: [2, 5]}\n")
    found = lineup(load_config(tmp_path / "c.yaml"), "binary", 1000)
    assert [each.name for each in found.entrants] == ["baseline", "linear", "forest"]
    assert [(each["n_estimators"], each["max_depth"]) for each in found.entrants[2].trials] == [(7, 2), (7, 5)]
    assert not found.blend


@pytest.mark.parametrize(
    ("models", "message"),
    [
        (["forrest"], "Did you mean 'forest'"),
        ({"forest": {"max_dept": 3}}, "Did you mean 'max_depth'"),
        ({"forest": {"max_depth": "__import__('os')"}}, "whole number"),
        ({"boosting": {"learning_rate": [0.1, 0]}}, "greater than 0"),
    ],
)
def test_a_mistake_in_the_config_is_named(models, message):
    with pytest.raises(InputError, match=message):
        load_config(None, {"models": models})


def test_a_saved_config_loads_again():
    config = Config.model_validate({"models": {"tree": {"max_depth": [2, 3]}, "linear": None, "mine": LinearSVC()}})
    again = Config.model_validate(config.model_dump(mode="json", exclude_defaults=True))
    assert again.models.grids == {"linear": {}, "tree": {"max_depth": (2, 3)}}


def test_a_huge_grid_is_sampled_by_the_seed():
    models = {"forest": {"max_depth": list(range(1, 21)), "min_samples_leaf": list(range(1, 21))}}
    first, again, other = (entrants(models=models, seed=seed)["forest"].trials for seed in (1, 1, 2))
    assert len(first) == MOST_TRIALS
    assert first == again != other


def test_a_search_leaves_a_given_setting_alone():
    trials = entrants(effort="thorough", models={"boosting": {"max_depth": 2}})["boosting"].trials
    assert len(trials) > 1
    assert {each["max_depth"] for each in trials} == {2}


def test_models_that_are_slow_to_score_stay_out_of_a_large_table():
    assert {"neighbours", "extra_trees"} <= entrants(effort="thorough").keys()
    assert not {"neighbours", "extra_trees"} & entrants(rows=10**6, effort="thorough").keys()


def test_a_search_reports_its_progress_and_its_gain(dataset):
    lines, config = [], Config.model_validate({"effort": "thorough", "models": ["linear"]})
    searched = compare(dataset, config, lines.append).candidates[1]
    usual = compared(dataset, models=["linear"]).candidates[1]
    assert lines == ["Trying 5 settings of linear"]
    assert searched.search_gain == pytest.approx(searched.validation_score - usual.validation_score)
    assert searched.search_gain > 0


def test_xgboost_finds_the_signal(dataset):
    pytest.importorskip("xgboost")
    assert compared(dataset, models=["xgboost"]).winner == "xgboost"


def test_a_users_estimators_join_the_standard_ones_and_are_left_unfitted(dataset):
    by_name = make_pipeline(make_column_transformer((OneHotEncoder(), ["contract"])), LogisticRegression())
    own = {"forest": RandomForestClassifier(5), "svm": LinearSVC(), "by_name": by_name}
    first, second = ({each.name: each for each in compared(dataset, models=own).candidates} for _ in range(2))
    assert {name for name in first if first[name].own} == set(own)
    assert "boosting" in first
    assert first["svm"].validation_score == pytest.approx(first["linear"].validation_score, abs=0.02)
    assert len(set(first["by_name"].predicted)) == 2
    assert np.array_equal(first["forest"].predicted, second["forest"].predicted)
    assert not hasattr(own["svm"], "coef_")


@pytest.mark.parametrize(
    ("models", "message"),
    [
        ({"linear": None, "mine": LinearRegression()}, "give a classifier"),
        ({"linear": None, "mine": LogisticRegression(C=-1)}, "models.mine could not be fitted"),
        (["median_boosting"], "predicts amounts"),
    ],
)
def test_a_candidate_that_cannot_work_is_refused(dataset, models, message):
    with pytest.raises(InputError, match=message):
        compared(dataset, models=models)
