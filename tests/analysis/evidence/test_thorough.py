from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from reportgen.analysis import drivers
from reportgen.analysis.evidence import thorough
from reportgen.analysis.evidence.thorough import bench, robustness
from reportgen.analysis.evidence.thorough.attribution import shap
from reportgen.analysis.evidence.thorough.bench import Bench
from reportgen.analysis.evidence.thorough.boruta import boruta
from reportgen.config.schema import Config
from tests.models.tables import dataset_of, study_of
from tests.runs import studied

QUICK = {"linear": {}, "boosting": {"learning_rate": 0.3, "n_estimators": 40, "max_features": 1.0}}


def by(key, rows):
    return {row[key].value: {name: cell.value for name, cell in row.items()} for row in rows}


@pytest.fixture(scope="module")
def study():
    """The amount is 10 × size + 8 for the south + noise. `echo` repeats `size`, and `noise` tells nothing."""
    rng = np.random.default_rng(0)
    size, region = rng.integers(5, size=1600), rng.choice(["north", "south"], 1600)
    noise = np.where(rng.random(1600) < 0.05, np.nan, rng.random(1600))
    features = pd.DataFrame({"size": size, "echo": size + rng.normal(0, 0.1, 1600), "region": region, "noise": noise})
    study = study_of(dataset_of(features, 10 * size + 8 * (region == "south") + rng.normal(0, 3, 1600)), models=QUICK)
    return study.including(drivers.analyse(study))


@pytest.fixture(scope="module")
def examined(study):
    lines = []
    return thorough.analyse(replace(study, config=Config(effort="thorough"), progress=lines.append)), lines


def test_standard_effort_fits_nothing_again_and_thorough_effort_shows_its_progress(study, examined):
    assert not thorough.analyse(study).tables
    assert len(examined[1]) >= 4


def test_the_methods_agree_on_a_lone_driver_and_on_noise_and_differ_on_twins(examined):
    columns = by("column", examined[0].tables["importance.columns"])
    assert (columns["region"]["reading"], columns["noise"]["reading"]) == ("matters", "idle")
    assert columns["echo"]["reading"] == "twin"
    assert {name for name, row in columns.items() if row["boruta"] == "confirmed"} == {"size", "echo", "region"}
    assert columns["region"]["left_out"] > 0.9
    for method in ("impurity", "permutation", "shap", "left_out"):
        assert sum(row[method] for row in columns.values()) == pytest.approx(1)


def test_shap_gives_a_planted_effect_its_size(study):
    fitted = Bench.of(study, study.comparison)
    size, echo, region, noise = shap(fitted.whole.models[0], fitted.folds.folds[0])
    assert (size + echo, region, noise) == pytest.approx((12, 4, 0), abs=1)


def test_the_smallest_set_keeps_one_twin_and_drops_the_noise(examined):
    kept = set(by("column", examined[0].tables["smallest.columns"]))
    assert kept in ({"size", "region"}, {"echo", "region"})
    assert examined[0].facts["smallest.loss"].low <= 0
    assert examined[0].facts["smallest.score"].value == pytest.approx(3 * np.sqrt(2 / np.pi), rel=0.1)


def test_partial_dependence_recovers_the_planted_step_in_the_targets_unit(examined):
    effects = {
        row["rule"].value.conditions[0].levels: row["effect"].value for row in examined[0].tables["dependence.effects"]
    }
    assert effects["south",] - effects["north",] == pytest.approx(8, abs=0.5)
    assert effects["south",] == pytest.approx(4, abs=0.5)


def test_vif_is_the_diagonal_of_the_inverse_correlation_matrix(study, examined):
    rows = study.dataset.labelled.features.iloc[study.comparison.training]
    numbers = rows.assign(region=rows.region == "south", noise=rows.noise.fillna(rows.noise.median()))
    expected = dict(zip(numbers, np.diag(np.linalg.inv(numbers.corr())), strict=True))
    found = by("column", examined[0].tables["collinearity.columns"])
    assert {name: row["vif"] for name, row in found.items()} == pytest.approx(expected)
    assert examined[0].facts["collinearity.count"].value == 2


def test_clean_rows_gain_nothing_from_imputation_or_from_dropping_outliers(examined):
    changes = by("change", examined[0].tables["robustness.changes"])
    assert {name: row["material"] for name, row in changes.items()} == {"outliers": False, "imputation": False}


def test_imputation_recovers_a_hidden_twin_and_outliers_leave_only_the_training_rows(study):
    fold = Bench.of(study, study.comparison).folds.folds[0]
    matrix = fold.training.matrix.copy()
    matrix[:20, 0], matrix[20, 1] = np.nan, 15
    spoilt = replace(fold, training=replace(fold.training, matrix=matrix))
    assert robustness.imputed(spoilt).training.matrix[:20, 0] == pytest.approx(fold.training.matrix[:20, 0], abs=0.6)
    trimmed = robustness.without_outliers(spoilt)
    assert trimmed.training.matrix[:, 1].max() < 5
    assert trimmed.validation is fold.validation


def test_held_out_outcomes_change_no_choice(study, examined):
    outcome = study.dataset.outcome.copy()
    outcome[study.comparison.evaluated] = outcome[study.comparison.evaluated][::-1]
    blind = replace(study, config=Config(effort="thorough"), dataset=replace(study.dataset, outcome=outcome))
    tables = thorough.analyse(blind).tables
    assert all(tables[name] == examined[0].tables[name] for name in ("smallest.columns", "robustness.changes"))


def test_a_large_table_is_cut_to_some_training_rows_and_its_strongest_columns(study, monkeypatch):
    monkeypatch.setattr(bench, "REFITTED_ROWS", 300)
    monkeypatch.setattr(bench, "REFITTED_COLUMNS", 3)
    small = Bench.of(study, study.comparison)
    assert small.folds.rows.matrix.shape == (300, 3)
    assert "region" in small.encoding.columns
    assert small.whole.validation_score < 3.2


def test_on_cordillera_boruta_confirms_tickets_tenure_and_contract_and_rejects_call_minutes(public_data):
    _, study = studied(public_data / "cordillera_mobile_clean.csv", target="churned", models={"linear": {}})
    fitted = Bench.of(study, study.comparison)
    decisions = dict(zip(fitted.encoding.columns, boruta(fitted, study.config.seed), strict=True))
    assert {decisions[name] for name in ("support_tickets", "tenure_months", "contract")} == {"confirmed"}
    assert decisions["call_minutes"] == decisions["payment_method"] == "rejected"
