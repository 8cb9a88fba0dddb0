import numpy as np
import pandas as pd
import pytest

from reportgen.analysis.credit.proxies import link
from tests.analysis.credit.books import answered, book, values, with_columns


def sexes(study, pull=0.0, seed=1):
    """Women are the more common where the risk is high, the more so the greater the pull."""
    x = study.dataset.labelled.features["x"]
    female = pull * x + np.random.default_rng(seed).normal(size=len(x)) > 0
    return pd.Categorical(np.where(female, "female", "male"))


def test_a_planted_gap_is_found_with_the_input_that_carries_it():
    study = book()
    sex = sexes(study, pull=1)
    answer = answered(with_columns(study, {"sex": "sex"}, sex=sex))
    (concern,), (proxy,) = answer.tables["fairness.concerns"], answer.tables["fairness.proxies"]
    flagged = study.comparison.out_of_fold > np.quantile(study.comparison.out_of_fold, 0.9)
    assert concern["group"].value.conditions[0].levels == ("female",)
    assert concern["flag_rate"].value == pytest.approx(flagged[sex == "female"].mean())
    assert concern["riskier"].value and concern["gap_among_good"].value
    assert (proxy["input"].value, proxy["column"].value) == ("x", "sex")


def test_unrelated_traits_seldom_raise_a_concern():
    study, alarms = book(1000), 0
    for seed in range(30):
        age = np.random.default_rng(seed + 100).integers(18, 80, 1000).astype(float)
        answer = answered(with_columns(study, {"sex": "sex", "age": "age"}, sex=sexes(study, seed=seed + 1), age=age))
        alarms += bool(answer.tables["fairness.concerns"] or answer.tables["fairness.proxies"])
    assert alarms <= 2


def test_a_small_group_has_no_rates():
    status = np.tile([1.0, 2.0], 2000)
    status[:12] = 3
    answer = answered(with_columns(book(), {"status": "marital_status"}, status=status))
    assert [row["group"].value.conditions[0].exactly for row in answer.tables["fairness.groups"]] == [1, 2]
    assert values(answer)["fairness.suppressed"] == 1


def test_a_file_with_no_trait_has_nothing_checked():
    answer = answered(book())
    assert (answer.tables["fairness.traits"], values(answer)["fairness.checked"]) == ((), 0)


def test_the_link_of_two_flags_is_their_correlation():
    rng = np.random.default_rng(0)
    first = rng.integers(2, size=2000)
    second = np.where(rng.random(2000) < 0.8, first, 1 - first)
    assert link(first, second) == pytest.approx(np.corrcoef(first, second)[0, 1])
