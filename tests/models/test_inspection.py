from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from reportgen.models.inspection import cross_validate_changed, tree_depths, tree_rules
from reportgen.rules import Condition
from tests.models.tables import compared, dataset_of


@pytest.fixture(scope="module")
def planted():
    rng = np.random.default_rng(0)
    features = pd.DataFrame(
        {"tickets": rng.integers(5, size=2000), "region": rng.choice(["north", "south", "west"], 2000)}
    )
    risky = (features.tickets >= 2) & (features.region == "north")
    dataset = dataset_of(features.assign(noise=rng.random(2000)), rng.random(2000) < np.where(risky, 0.85, 0.1))
    return dataset.labelled.features, compared(dataset, models={"tree": {"max_depth": 2}})


def test_the_trees_rules_share_out_the_rows_and_hold_the_planted_group(planted):
    features, comparison = planted
    rules = tree_rules(comparison)
    assert (sum(rule.holds(features).astype(int) for rule in rules) == 1).all()
    group = {Condition("tickets", at_least=2), Condition("region", levels=("north",))}
    assert group in [set(rule.conditions) for rule in rules]


def test_depth_beyond_the_planted_rule_helps_only_the_training_score(planted):
    one, two, *_, deepest = tree_depths(planted[1])
    assert two.validation_score > one.validation_score + 0.03
    assert deepest.training_score > two.training_score + 0.03
    assert deepest.validation_score < two.validation_score + 0.02


def test_blanking_a_column_costs_only_where_it_matters(planted):
    def score_without(column):
        def blanked(part):
            return replace(part, matrix=np.where(np.arange(3) == column, np.nan, part.matrix))

        def change(fold):
            return replace(fold, training=blanked(fold.training), validation=blanked(fold.validation))

        return cross_validate_changed(planted[1], change).validation_score

    assert score_without(1) < score_without(2) - 0.1
