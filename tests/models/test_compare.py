import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

from reportgen.models import threads
from reportgen.models.contest import choose
from reportgen.thresholds import models as limits
from tests.models.tables import compared, dataset_of, subscribers


@pytest.fixture(scope="module")
def planted():
    features, outcome, chance = subscribers(3000)
    dataset = dataset_of(features, outcome)
    return dataset, compared(dataset), chance


@pytest.mark.parametrize(("rows", "events"), [(49, 24), (500, 29), (500, 471)])
def test_nothing_is_trained_on_too_few(rows, events):
    assert compared(dataset_of(pd.DataFrame({"x": np.arange(rows)}), np.arange(rows) < events)) is None


def test_the_standard_candidates_are_compared(planted):
    names = {each.name for each in planted[1].candidates}
    assert names >= {"baseline", "linear", "tree", "additive", "forest", "boosting", "blend"}


def test_the_winner_ranks_nearly_as_well_as_the_true_chances(planted):
    dataset, comparison, chance = planted
    outcome = dataset.outcome[comparison.evaluated]
    best = roc_auc_score(outcome, chance[comparison.evaluated])
    assert roc_auc_score(outcome, comparison.predicted) == pytest.approx(best, abs=0.02)


def test_the_risks_at_the_top_add_up_to_the_true_expectation(planted):
    _, comparison, chance = planted
    top = np.argsort(-comparison.out_of_fold)[:300]
    assert comparison.out_of_fold[top].sum() == pytest.approx(chance[top].sum(), rel=0.1)


def test_held_out_outcomes_have_no_say_in_any_prediction():
    features, outcome, _ = subscribers(900)
    flipped = np.r_[outcome[:700], 1 - outcome[700:]]
    first, second = (compared(dataset_of(features, each, test_rows=200)) for each in (outcome, flipped))
    assert np.array_equal(first.out_of_fold, second.out_of_fold)


@pytest.mark.parametrize("rows", [400, 1200])
def test_a_model_that_memorises_gains_nothing_on_anyones_own_score(rows):
    rng = np.random.default_rng(0)
    units = np.arange(rows) // 2
    features = pd.DataFrame(rng.normal(size=(rows // 2, 3))[units], columns=list("abc"))
    dataset = dataset_of(features, rng.integers(2, size=rows // 2)[units], units=units)
    comparison = compared(dataset, models={"neighbours": {"n_neighbors": 1}})
    memoriser = comparison.candidates[1]
    assert memoriser.training_score > 0.95
    assert roc_auc_score(dataset.outcome[comparison.evaluated], memoriser.predicted) < 0.7
    assert roc_auc_score(dataset.outcome, comparison.out_of_fold) < 0.7


@pytest.mark.parametrize("rows", [400, 3000])
def test_predicting_labelled_rows_repeats_their_out_of_fold_scores(rows):
    dataset = dataset_of(*subscribers(rows)[:2])
    comparison = compared(dataset, models=["linear", "tree", "blend"])
    again = comparison.predict(dataset.labelled.features, np.arange(rows))
    assert again == pytest.approx(comparison.out_of_fold, abs=1e-6)


def test_a_position_of_minus_one_is_a_new_row(planted):
    dataset, comparison, _ = planted
    rows = dataset.labelled.features[:50]
    assert np.array_equal(comparison.predict(rows, np.full(50, -1)), comparison.predict(rows))


def test_unseen_levels_blanks_and_wild_values_get_a_chance(planted):
    dataset, comparison, _ = planted
    odd = dataset.labelled.features[:3].assign(contract=["weekly", None, "monthly"], tenure=[np.nan, 1e30, np.inf])
    assert ((comparison.predict(odd) > 0) & (comparison.predict(odd) < 1)).all()
    assert len(comparison.predict(odd[:0])) == 0


def test_the_number_of_cores_changes_nothing(planted, monkeypatch):
    dataset, comparison, _ = planted
    monkeypatch.setattr(threads, "_cores", lambda: 1)
    again = compared(dataset)
    assert np.array_equal(again.out_of_fold, comparison.out_of_fold)
    assert again.importance == comparison.importance


def test_calibration_undoes_the_sampling_of_a_large_table(monkeypatch):
    monkeypatch.setattr(limits, "MOST_TRAINING_ROWS", 3000)
    monkeypatch.setattr(limits, "FEWEST_SAMPLED_ROWS", 3000)
    monkeypatch.setattr(limits, "AVERAGED_UP_TO_ROWS", 3000)
    features, outcome, chance = subscribers(60_000, level=-4.5)
    comparison = compared(dataset_of(features, outcome), models=["additive"])
    assert outcome[comparison.fitted.rows].mean() > 10 * outcome.mean()
    assert comparison.out_of_fold.sum() == pytest.approx(chance.sum(), rel=0.1)


def test_weights_change_what_is_learned():
    rng = np.random.default_rng(0)
    x = rng.integers(2, size=3000)
    outcome = rng.random(3000) < np.where(x, 0.5, 0.2)
    dataset = dataset_of(pd.DataFrame({"x": x}), outcome, weights=np.where(outcome, 3.0, 1.0))
    predicted = compared(dataset).predict(pd.DataFrame({"x": [0.0, 1.0]}))
    assert predicted == pytest.approx([0.6 / 1.4, 1.5 / 2], abs=0.04)


def test_a_blank_is_kept_as_a_signal():
    rng = np.random.default_rng(0)
    blank = rng.random(1500) < 0.3
    features = pd.DataFrame({"debt": np.where(blank, np.nan, rng.normal(size=1500))})
    comparison = compared(dataset_of(features, rng.random(1500) < np.where(blank, 0.7, 0.2)))
    assert comparison.predict(pd.DataFrame({"debt": [np.nan, 0]})) == pytest.approx([0.7, 0.2], abs=0.06)


@pytest.mark.parametrize("features", [{}, {"same": 1.0, "empty": np.nan}])
def test_with_no_usable_column_everyone_gets_the_rate(features):
    comparison = compared(dataset_of(pd.DataFrame(features, index=range(203)), np.arange(203) < 61))
    assert comparison.winner == "baseline"
    assert set(comparison.out_of_fold.round(6)) == {round(61 / 203, 6)}


def test_a_wide_table_and_a_column_of_many_levels_still_yield_their_signal():
    rng = np.random.default_rng(0)
    features = pd.DataFrame(rng.normal(size=(1200, 70))).add_prefix("noise")
    town = rng.integers(80, size=1200)
    outcome = 3 * (town % 2) + 2 * features.noise69 + rng.normal(size=1200)
    comparison = compared(dataset_of(features.assign(town=town.astype(str)), outcome), models=["linear", "boosting"])
    assert {each.column for each in comparison.importance[:2]} == {"noise69", "town"}


def test_skewed_amounts_are_predicted_near_their_median():
    rng = np.random.default_rng(0)
    x = rng.integers(1, 4, 2000)
    comparison = compared(dataset_of(pd.DataFrame({"x": x}), 1e9 * x * rng.lognormal(0, 1, 2000)))
    assert comparison.predict(pd.DataFrame({"x": [1.0, 3.0]})) == pytest.approx([1e9, 3e9], rel=0.2)


def test_deeper_models_enter_only_where_interactions_matter(planted):
    rng = np.random.default_rng(0)
    features = pd.DataFrame(rng.normal(size=(1000, 4)), columns=list("abcd"))
    tangled = compared(dataset_of(features, features.a * features.b + features.c * features.d > 0))
    assert "deep_boosting" in tangled.contests[0].entries
    assert "extra_trees" not in planted[1].contests[0].entries


@pytest.mark.parametrize(
    ("task", "scores", "winner"),
    [
        ("binary", {"linear": 0.7991, "forest": 0.8}, "linear"),
        ("binary", {"linear": 0.7989, "forest": 0.8}, "forest"),
        ("numeric", {"linear": 100.4, "forest": 100}, "linear"),
        ("numeric", {"linear": 100.6, "forest": 100}, "forest"),
    ],
)
def test_a_simpler_model_wins_when_it_is_as_good(task, scores, winner):
    assert choose(task, scores) == winner
