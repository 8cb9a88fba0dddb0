from dataclasses import replace

import numpy as np
import pytest

from reportgen.errors import InputError
from tests.analysis.credit.books import DECLINE, REVIEW, answered, book, held_out, values
from tests.analysis.oracle import logistic_risk, oracle
from tests.runs import analysed


def test_german_credit_gives_the_published_cut_off_and_costs(public_data):
    names = [*(f"attribute_{letter}" for letter in "abcdefghijklmnopqrst"), "class"]
    costs = {"loss_per_default": 5, "profit_per_good_loan": 1}
    settings = {"data.columns": names, "target": "class", "positive": "2", "case": "default", "assumptions": costs}
    findings = analysed(public_data / "german_credit.csv", **settings)
    found = values(findings)
    assert findings.verdict == "act"
    assert found["policy.cut_off"] == pytest.approx(1 / 6)
    assert (found["stakes.losses"], found["stakes.profits"]) == (1500, 700)
    cost = findings.facts["benefit.remaining"]
    assert cost.low < 550 < cost.high < 700
    assert found["model.auc"] == pytest.approx(0.78, abs=0.025)


def test_applications_are_declined_above_the_cost_ratio():
    study = book(**DECLINE)
    outcome, risk, _ = held_out(study)
    declined = risk > 1 / 6
    found = values(answered(study))
    assert found["policy.action"] == "decline"
    assert (found["policy.tested_flagged"], found["policy.tested_caught"]) == (declined.sum(), outcome[declined].sum())
    assert found["value.net"] == pytest.approx(1000 * np.mean(declined * np.where(outcome, 5000, -1000)))


def test_a_review_costs_money_for_everyone_and_stops_only_some_defaults():
    study = book(**REVIEW, profit_per_good_loan=1000, capacity="100%")
    outcome, risk, _ = held_out(study)
    found = values(answered(study))
    assert (found["policy.action"], found["policy.cut_off"]) == ("review", 0.2)
    assert found["value.net"] == pytest.approx(1000 * np.mean((risk > 0.2) * (outcome * 2000 - 400)), rel=0.02)
    assert found["declining.share"] == pytest.approx((risk > 1 / 6).mean())


@pytest.mark.parametrize("capacity", ["5%", 200])
def test_capacity_limits_reviews_but_not_refusals(capacity):
    reviews, refusals = (values(answered(book(**terms, capacity=capacity))) for terms in (REVIEW, DECLINE))
    assert (reviews["policy.flagged"], reviews["policy.capped"]) == (50, True)
    assert reviews["uncapped.net"] > reviews["value.net"]
    assert refusals["policy.flagged"] > 300


def test_cheap_reviews_stay_within_the_default_capacity():
    found = values(answered(book(**REVIEW | {"review_cost": 10})))
    assert (found["policy.flagged"], found["policy.capped"]) == (100, True)
    assert found["uncapped.share"] > 0.9


def test_the_lift_is_that_of_the_flagged_loans_at_the_true_default_rate():
    study = book(**DECLINE, true_rate="5%")
    outcome, risk, _ = held_out(study)
    answer = answered(study)
    flagged = np.argsort(-risk)[: answer.facts["policy.tested_flagged"].value]
    recall, false_alarms = outcome[flagged].sum() / outcome.sum(), (1 - outcome[flagged]).sum() / (1 - outcome).sum()
    lift = answer.facts["list.lift"]
    assert lift.value == pytest.approx(recall / (0.05 * recall + 0.95 * false_alarms))
    assert lift.low < lift.value < lift.high


def test_a_gain_that_timid_risks_did_not_promise_is_not_called_a_loss():
    study = book(**REVIEW)
    timid = study.comparison.out_of_fold / 10
    answer = answered(oracle(study.dataset.labelled.features, study.dataset.outcome, timid, assumptions=REVIEW))
    assert answer.verdict == "act" and answer.facts["value.net"].low > 0


def test_equal_scores_never_push_reviews_past_capacity():
    study = book()
    coarse = oracle(study.dataset.labelled.features, study.dataset.outcome, study.comparison.out_of_fold > 0.15)
    assert values(answered(coarse))["policy.flagged"] == 100


def test_a_fixed_review_cost_is_spent_on_the_larger_loans():
    study = book(loss_per_default="50%", exposure="spend", review_cost=15, review_catch_rate=0.5, capacity="100%")
    outcome, risk, amount = held_out(study)
    reviewed = risk * amount / 4 > 15
    found = values(answered(study))
    assert found["policy.by_size"] and found["policy.cut_off"] == pytest.approx(15 / 0.5, rel=0.02)
    assert found["benefit.loss_share"] == pytest.approx((outcome * amount) @ reviewed / (outcome @ amount), rel=0.01)
    assert found["policy.tested_flagged"] == reviewed.sum()
    assert found["value.net"] == pytest.approx(1000 * np.mean(reviewed * (outcome * amount / 4 - 15)), rel=0.02)


def test_beside_an_exposure_column_a_fraction_is_a_share_of_the_loan():
    found = values(answered(book(loss_per_default=0.6, profit_per_good_loan="15%", exposure="spend")))
    assert (found["assumed.loss_per_default_share"], found["policy.cut_off"]) == (0.6, 0.2)
    assert "assumed.loss_per_default" not in found


@pytest.mark.parametrize("assumptions", [{"loss_per_default": "45%"}, {"exposure": "y"}])
def test_a_missing_exposure_column_or_the_outcome_in_its_place_is_refused(assumptions):
    with pytest.raises(InputError, match=r"assumptions\.exposure"):
        answered(book(**assumptions))


def test_the_true_rate_undoes_oversampling():
    whole = book(rows=80_000, rate=0.03, **DECLINE)
    outcome, risk = whole.dataset.outcome, whole.comparison.out_of_fold
    kept = (outcome == 1) | (np.arange(len(outcome)) % 8 == 0)
    inflated = 8 * risk / (8 * risk + 1 - risk)
    features = whole.dataset.labelled.features[kept].reset_index(drop=True)
    assumptions = DECLINE | {"true_rate": round(outcome.mean(), 4)}
    answer = answered(oracle(features, outcome[kept], inflated[kept], assumptions=assumptions))
    net = answer.facts["value.net"]
    assert net.low < 1000 * np.mean((risk > 1 / 6) * (6000 * risk - 1000)) < net.high
    assert answer.facts["policy.share"].value == pytest.approx((risk > 1 / 6).mean(), abs=0.012)
    assert answer.facts["stakes.rate"].value == pytest.approx(assumptions["true_rate"])


def test_the_range_of_the_net_benefit_holds_the_true_one():
    risk = logistic_risk(np.random.default_rng(0).normal(size=500_000), 0.15, 1.2)
    truth = 1000 * np.mean(np.maximum(6000 * risk - 1000, 0))
    ranges = [answered(book(1200, seed, **DECLINE)).facts["value.net"] for seed in range(40)]
    assert sum(net.low <= truth <= net.high for net in ranges) >= 36


@pytest.mark.parametrize("seed", range(8))
def test_the_figures_shown_add_up(seed):
    by_size = {"loss_per_default": "45%", "profit_per_good_loan": "7%", "exposure": "spend"}
    found = values(answered(book(2777, seed, rate=[0.02, 0.2][seed // 4], **[by_size, REVIEW][seed % 2])))
    stopped, charged = found["benefit.stopped"], found["benefit.charged"]
    assert stopped == pytest.approx(found["benefit.caught"] * [1, 0.4][seed % 2], abs=0.05)
    assert found["policy.caught"] + found["policy.good_flagged"] == pytest.approx(found["policy.flagged"])
    assert found["policy.caught"] + found["policy.missed"] == pytest.approx(found["stakes.defaults"])
    assert found["policy.flagged"] + found["policy.passed"] == pytest.approx(1000)
    assert found["benefit.saved"] == pytest.approx(stopped * found["benefit.loss_each"], abs=0.5)
    assert found["benefit.spent"] == pytest.approx(charged * found["benefit.cost_each"], abs=0.5)
    assert found["value.net"] == found["benefit.saved"] - found["benefit.spent"]
    assert found["benefit.remaining"] == found["stakes.losses"] - found["value.net"]


def test_the_cost_curve_runs_from_approving_all_to_declining_all():
    study = book(**DECLINE)
    outcome, _, _ = held_out(study)
    first, *_, last = answered(study).tables["policy.curve"]
    assert first["cost"].value == pytest.approx(5000 * outcome.sum())
    assert last["cost"].value == pytest.approx(1000 * (1 - outcome).sum())


@pytest.mark.parametrize(
    ("assumptions", "verdict"),
    [
        ({}, "act"),
        (REVIEW, "act"),
        (REVIEW | {"review_cost": 1400}, "pilot"),
        (REVIEW | {"review_cost": 2000}, "stop"),
        (REVIEW | {"review_catch_rate": 0}, "stop"),
        (DECLINE | {"loss_per_default": 0}, "stop"),
    ],
)
def test_the_verdict_follows_the_net_benefit(assumptions, verdict):
    assert answered(book(**assumptions)).verdict == verdict


def test_a_policy_that_clearly_lost_money_in_the_test_is_stopped():
    study = book(**DECLINE)
    outcome = study.dataset.outcome * (np.arange(4000) % 5 == 0)
    answer = answered(replace(study, dataset=replace(study.dataset, outcome=outcome)))
    assert answer.verdict == "stop" and answer.facts["value.net"].high < 0


def test_with_no_prices_nothing_is_in_money_and_ended_loans_make_no_list():
    answer = answered(book())
    assert not [name for name, fact in answer.facts.items() if fact.unit == "money"]
    assert answer.selection is None


def test_a_true_risk_is_in_line_in_every_band_and_a_halved_one_is_not():
    study = book(12_000)
    halved = oracle(study.dataset.labelled.features, study.dataset.outcome, study.comparison.out_of_fold / 2)
    true, off = ([row["fit"].value for row in answered(each).tables["grades.bands"]] for each in (study, halved))
    assert set(true) == {"within"} and len(true) == 5
    assert off[-1] == "above"
