import numpy as np
import pandas as pd
import pytest
from statsmodels.regression.linear_model import OLS

from reportgen.analysis.monthly.outcomes import FollowUp
from reportgen.analysis.monthly.power import power, size_needed
from reportgen.analysis.monthly.trial import ARMS, influence, pooled, trial_row


def listed(rng, period, size, risk, control, save_rate, luck=None):
    arm = np.where(rng.random(size) < control, "control", "contact")
    actual = (rng.random(size) if luck is None else luck) < risk * (1 - save_rate * (arm == "contact"))
    people = pd.DataFrame({"id": np.arange(size), "arm": arm, "control_share": control, "actual": actual.astype(float)})
    return FollowUp(period, people, "arrived")


def test_the_pooled_effect_is_the_regressions_with_a_dummy_per_list_clustered_by_person():
    rng = np.random.default_rng(0)
    luck = rng.random(900)
    first, second = listed(rng, "1", 900, 0.6, 0.5, 0.5, luck), listed(rng, "2", 900, 0.5, 0.2, 0.5, luck)
    nobody = pd.DataFrame(columns=ARMS, dtype=float)
    effect = pooled((trial_row(first, nobody), trial_row(second, influence(first.people)[list(ARMS)])))["effect"]

    rows = pd.concat([first.people.assign(one=1, two=0), second.people.assign(one=0, two=1)])
    design = rows.assign(control=rows["arm"] == "control")[["control", "one", "two"]].to_numpy(float)
    fit = OLS(rows["actual"].to_numpy(), design).fit(cov_type="cluster", cov_kwds={"groups": rows["id"].to_numpy()})
    assert effect.value == pytest.approx(fit.params[0])
    assert [effect.low, effect.high] == pytest.approx(fit.conf_int()[0], abs=5e-4)


def test_the_save_rates_range_holds_the_truth_about_95_times_in_100():
    rng, nobody = np.random.default_rng(1), pd.DataFrame(columns=ARMS, dtype=float)
    found = [pooled((trial_row(listed(rng, "1", 400, 0.4, 0.2, 0.3), nobody),))["save_rate"] for _ in range(80)]
    assert np.mean([fact.low <= 0.3 <= fact.high for fact in found]) >= 0.9


@pytest.mark.parametrize(("control", "chance"), [(0.1, 0.59), (0.2, 0.82)])
def test_power_matches_the_two_proportion_test(control, chance):
    assert power(496, control, 0.53, 0.3) == pytest.approx(chance, abs=0.006)


def test_the_size_needed_is_the_first_with_enough_power():
    size = size_needed(0.2, 0.4, 0.25)
    assert power(size - 1, 0.2, 0.4, 0.25) < 0.8 <= power(size, 0.2, 0.4, 0.25)
