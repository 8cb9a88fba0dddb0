from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy.stats import ks_2samp
from sklearn.metrics import roc_auc_score

from reportgen.analysis.credit.validation import weighted_ks
from reportgen.config.schema import Config
from tests.analysis.credit.books import answered, book, held_out, values, with_columns


def challenged(study, score):
    return answered(replace(with_columns(study, old=score), config=Config(credit={"challenger": "old"})))


@pytest.mark.parametrize("digits", [1, 6])
def test_ks_agrees_with_scipy_with_and_without_ties(digits):
    outcome, risk, _ = held_out(book())
    risk = risk.round(digits)
    expected = ks_2samp(risk[outcome == 1], risk[outcome == 0], method="asymp").statistic
    assert weighted_ks(np.ones((1, len(risk))), outcome, risk)[0] == pytest.approx(expected)


def test_gini_and_its_range_come_from_the_auc():
    gini = answered(book()).facts["validation.gini"]
    assert (gini.low, gini.value, gini.high) == (0.4, 0.5, 0.6)


def test_a_bureau_score_is_turned_round_and_judged_where_it_is_filled_in():
    study, rng = book(), np.random.default_rng(5)
    score = 700 - 50 * (study.dataset.labelled.features["x"].to_numpy() + 2 * rng.normal(size=4000))
    score[rng.random(4000) < 0.2] = np.nan
    rows = study.comparison.evaluated[~np.isnan(score[study.comparison.evaluated])]
    facts = challenged(study, score).facts
    expected = 2 * roc_auc_score(study.dataset.outcome[rows], -score[rows]) - 1
    assert facts["challenger.existing_gini"].value == pytest.approx(expected)
    assert facts["challenger.gain"].low > 0


def test_letter_grades_are_ordered_by_their_training_default_rate():
    study = book()
    grades = pd.qcut(study.dataset.labelled.features["x"], 4, labels=["B", "D", "A", "C"])
    rows = study.comparison.evaluated
    expected = 2 * roc_auc_score(study.dataset.outcome[rows], grades.cat.codes[rows]) - 1
    lettered = grades.astype(str).astype("category")
    assert values(challenged(study, lettered))["challenger.existing_gini"] == pytest.approx(expected)


def test_an_empty_challenger_is_named_but_not_scored():
    found = values(challenged(book(), np.full(4000, np.nan)))
    assert found["challenger.tested"] == 0 and "challenger.gain" not in found
