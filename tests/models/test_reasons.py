import numpy as np
import pandas as pd
import pytest

from reportgen.models.reasons import reasons
from reportgen.rules import Condition
from reportgen.thresholds import models as limits
from tests.models.tables import compared, dataset_of, subscribers


@pytest.fixture(scope="module")
def planted():
    dataset = dataset_of(*subscribers(3000)[:2])
    return dataset.labelled.features, compared(dataset)


@pytest.mark.parametrize("long_list", [10, 10_000])
def test_reasons_are_the_persons_own_values_in_columns_that_matter(planted, monkeypatch, long_list):
    monkeypatch.setattr(limits, "LONG_LIST", long_list)
    features, comparison = planted
    risky = np.flatnonzero(comparison.out_of_fold > np.median(comparison.out_of_fold))[:300]
    people = features.iloc[risky].reset_index(drop=True)
    found = reasons(comparison, people, risky, 2)
    assert {len(each) for each in found} == {1, 2}
    assert {condition.column for each in found for condition in each} == {"tickets", "tenure", "contract"}
    assert all(condition.holds(people)[row] for row, each in enumerate(found) for condition in each)


def test_only_what_raises_the_risk_is_a_reason_even_when_it_is_the_commonest_level(planted):
    features, comparison = planted
    people = features[:2].assign(tickets=[0.0, 0.0], tenure=[2.0, 40.0], contract=["yearly", "monthly"])
    assert reasons(comparison, people, None, 3) == (
        (Condition("tenure", exactly=2),),
        (Condition("contract", levels=("monthly",)),),
    )


def test_a_blank_can_be_the_reason():
    rng = np.random.default_rng(0)
    blank = rng.random(600) < 0.2
    features = pd.DataFrame({"debt": np.where(blank, np.nan, rng.normal(size=600))})
    comparison = compared(dataset_of(features, rng.random(600) < np.where(blank, 0.7, 0.1)), models=["linear"])
    assert reasons(comparison, features[blank][:1], None, 3) == ((Condition("debt", blank=True),),)


def test_an_empty_list_has_no_reasons(planted):
    assert reasons(planted[1], planted[0][:0], None, 3) == ()


def test_someone_no_worse_than_typical_is_set_against_the_most_favourable_value():
    rng = np.random.default_rng(0)
    features = pd.DataFrame({"grade": rng.choice(["good", "fair", "poor"], 1500)})
    chance = features.grade.map({"good": 0.05, "fair": 0.2, "poor": 0.8})
    comparison = compared(dataset_of(features, rng.random(1500) < chance), models=["linear"])
    found = reasons(comparison, pd.DataFrame({"grade": ["fair", "good"]}), None, 3)
    assert found == ((Condition("grade", levels=("fair",)),), ())
