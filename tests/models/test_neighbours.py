import numpy as np
import pandas as pd
import pytest
from sklearn.neighbors import KNeighborsRegressor

from tests.models.tables import compared, dataset_of


def test_neighbours_agree_with_scikit_learn_on_ranks():
    rng = np.random.default_rng(0)
    features = pd.DataFrame(rng.lognormal(size=(1200, 4)), columns=list("abcd"))
    contest = compared(dataset_of(features, np.log(features.a * features.b)), models=["neighbours"]).contests[0]
    known, new = contest.folds.folds[0].training, contest.folds.folds[0].validation.matrix

    def ranks(matrix):
        return (known.matrix[None] < matrix[:, None]).mean(axis=1)

    reference = KNeighborsRegressor(15, weights=lambda apart: apart**-8).fit(ranks(known.matrix), known.outcome)
    errors = contest.entries["neighbours"].models[0].predict(new) - reference.predict(ranks(new))
    assert np.median(np.abs(errors)) == pytest.approx(0, abs=0.02)
