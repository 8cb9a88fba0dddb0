import numpy as np
import pandas as pd
import pytest

from tests.runs import analysed, told, wording


def deliveries(rows, law):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(
        {"distance_km": rng.uniform(1, 30, rows).round(1), "vehicle": rng.choice(["Van", "Bike"], rows, p=[0.7, 0.3])}
    )
    return frame.assign(duration=(law(frame) + rng.normal(0, 2, rows)).round(1))


def straight(frame):
    return 10 + 2 * frame.distance_km + 8 * (frame.vehicle == "Bike")


def bowl(frame):
    return 10 + (frame.distance_km - frame.distance_km.mean()) ** 2 / 4


@pytest.mark.parametrize(
    ("rows", "law", "verdict", "phrases"),
    [
        (1200, straight, "explain", ["higher with each extra km of distance", "keep the readable effects"]),
        (1200, bowl, "explain", ["The true pattern bends", "enough to use it for estimates"]),
        (1200, lambda frame: 30, "no_signal", ["Do not estimate duration"]),
        (20, straight, "too_few", ["we need at least 50"]),
    ],
)
def test_a_quantity_that_is_not_money_gets_its_verdict_and_its_own_words(rows, law, verdict, phrases):
    findings = analysed(deliveries(rows, law), target="duration", models=["linear", "tree"])
    said = wording(told(findings))
    assert (findings.run.case, findings.verdict) == ("numeric", verdict)
    assert [phrase for phrase in phrases if phrase not in said] == []
    assert "$" not in said
