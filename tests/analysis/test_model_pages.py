import numpy as np
import pytest
from sklearn.naive_bayes import GaussianNB

from tests.models.tables import subscribers
from tests.runs import analysed, told, wording


def story_of(features, outcome, **settings):
    return wording(told(analysed(features.assign(outcome=outcome), target="outcome", **settings)))


def test_a_clear_lead_is_claimed_only_where_the_simplest_model_cannot_follow():
    features, rng = subscribers(2000)[0], np.random.default_rng(1)
    noise = rng.normal(size=2000)
    curved = story_of(features, 5 * np.sin(features.tenure / 5) + noise, models=["linear", "additive"])
    straight = story_of(features, features.tickets + noise, models=["linear", "tree"])
    assert "additive model, which clearly beats linear regression" in curved
    assert "Linear regression is enough" in straight


@pytest.mark.parametrize("rows", [400, 3000])
def test_a_users_estimator_goes_by_its_own_name(rows):
    features, outcome, _ = subscribers(rows, level=-1)
    assert "House model" in story_of(features, outcome, models={"linear": None, "House model": GaussianNB()})
