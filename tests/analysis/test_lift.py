from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy.stats import norm

from reportgen.analysis import lift
from reportgen.analysis.study import Answer
from reportgen.findings import Fact, Unit
from tests.analysis.oracle import logistic_risk, oracle, scored


def by_hand(outcome, score, **settings):
    return lift.analyse(oracle(pd.DataFrame({"x": score}), outcome, score, design="nested", **settings))


def test_lift_and_capture_match_a_count_by_hand():
    outcome = np.zeros(400)
    outcome[[*range(24), *range(100, 156)]] = 1
    answer = by_hand(outcome, np.linspace(1, 0, 400))
    assert answer.facts["list.lift"].value == pytest.approx((24 / 40) / (80 / 400))
    assert answer.facts["lift.capture"].value == pytest.approx(24 / 80)
    assert answer.facts["lift.random_events"].value == pytest.approx(8)
    assert [row["events"].value for row in answer.tables["lift.deciles"]] == [24, 0, 20, 36, 0, 0, 0, 0, 0, 0]


def test_a_file_sorted_by_outcome_gains_nothing_from_tied_scores():
    answer = by_hand(np.arange(4000) < 800, np.full(4000, 0.2))
    assert answer.facts["lift.top_rows"].value == 400
    assert answer.facts["list.lift"].low < 1 < answer.facts["list.lift"].high


def test_a_control_who_stands_in_for_others_counts_as_if_they_were_all_there():
    score, weights = np.linspace(1, 0, 420), np.where(np.arange(420) < 20, 5, 1)
    outcome = np.random.default_rng(0).random(420) < score**2
    study = oracle(pd.DataFrame({"x": score}), outcome, score, design="nested", assumptions={"capacity": "100%"})
    weighted = lift.analyse(replace(study, dataset=replace(study.dataset, weights=weights)))
    whole = by_hand(outcome.repeat(weights), score.repeat(weights))
    for column in ("rows", "events", "rate"):
        assert [row[column].value for row in weighted.tables["lift.deciles"]] == pytest.approx(
            [row[column].value for row in whole.tables["lift.deciles"]]
        )


def test_lift_is_measured_at_the_share_that_the_list_takes():
    study = scored(2000, 0).including(Answer({"list.share": Fact(0.3, Unit.SHARE)}))
    held = pd.DataFrame({"y": study.dataset.outcome[study.comparison.evaluated], "p": study.comparison.predicted})
    assert lift.analyse(study).facts["list.lift"].value == pytest.approx(
        held.nlargest(150, "p").y.mean() / held.y.mean()
    )


@pytest.mark.parametrize(("rows", "rate", "strength"), [(600, 0.15, 1.2), (300, 0.1, 0.3), (300, 0.6, 2)])
def test_the_range_of_lift_holds_the_truth(rows, rate, strength):
    risk = logistic_risk(norm.ppf((np.arange(10_000) + 0.5) / 10_000), rate, strength)
    truth = risk[-1000:].mean() / risk.mean()
    found = [lift.analyse(scored(rows, seed, rate, strength, design="nested")).facts["list.lift"] for seed in range(60)]
    assert np.mean([fact.low <= truth <= fact.high for fact in found]) >= 0.92
