import pytest

from reportgen.examples import churn


def test_customers_leave_as_often_as_their_true_risk_says():
    frame = churn.generate(40_000, 1)
    for group in churn.GROUPS:
        members = frame[group.holds(frame)]
        assert members["churned"].mean() == pytest.approx(churn.true_risk(members).mean(), abs=0.03)


def test_with_no_signal_everyone_has_the_baseline_risk():
    assert churn.true_risk(churn.generate(100), signal=0, baseline=0.2) == pytest.approx(0.2)


def test_current_customers_have_no_outcome():
    assert churn.generate(100, current=0.25)["churned"].isna().tolist() == [False] * 75 + [True] * 25
