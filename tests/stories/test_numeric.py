"""Every wording of the numeric case, against a planted law or numbers that are set here."""

from functools import cache

import numpy as np
import pandas as pd
import pytest

from reportgen.findings import Fact, Unit
from tests.runs import analysed
from tests.story.branches import altered
from tests.story.situations import Situation, check, unreached


def deliveries(rows, law, noise=0.001):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(
        {
            "distance_km": rng.uniform(1, 30, rows).round(1),
            "vehicle": rng.choice(["Van", "Bike"], rows, p=[0.7, 0.3]),
            "weight": rng.normal(900, 200, rows).round(),
            "rain": rng.choice(["no", "yes"], rows),
            "depot": rng.choice(["A", "B"], rows, p=[0.7, 0.3]),
        }
    )
    frame["duration"] = law(frame) + rng.normal(0, noise, rows)
    return cache(lambda: analysed(frame, target="duration", models=["linear"], **{"data.include": list(frame)[:-1]}))


straight = deliveries(400, lambda f: 10 + 2 * f.distance_km + 8 * (f.vehicle == "Bike") + 12 * (f.rain == "yes"))
by_weight = deliveries(400, lambda f: 200 - 0.05 * f.weight - 8 * (f.depot == "B"))
by_vehicle = deliveries(400, lambda f: 30 + 8 * (f.vehicle == "Bike"))
noise = deliveries(200, lambda f: 30, noise=2)
ERRORS = {"model.mae": (4, 3, 5), "model.baseline_mae": (12, 11, 13)}
COMPLEX = ERRORS | {"model.winner": "tree", "explanation.linear_error": (5, 4, 6)}


def wide():
    findings = straight()
    return altered(findings, {"effects.all": list(findings.tables["effects.all"] * 7)})


FILES = ["numeric/effects", "numeric/stories"]
SITUATIONS = [
    Situation(
        "a straight law",
        straight,
        ERRORS,
        says=(
            "Duration depends most on distance (km) and rain, and we can estimate it to within 4 on average",
            "Duration is 2 higher with each extra km of distance, and 12 higher for those with rain",
            "Our estimates miss by 4 on average, against 12 for a flat guess",
            "The estimates are close",
            "No clear effect of their own: depot and weight.",
            "No complex model clearly beats the formula",
        ),
        never=("$", "bends"),
    ),
    Situation(
        "a large step, and a complex model that earns its place",
        by_weight,
        COMPLEX | {"explanation.gain": (0.2, 0.1, 0.3), "explanation.worthwhile": True, "model.r2": (0.6, 0.5, 0.7)},
        says=(
            "Duration is 5 lower with each extra 100 in weight",
            "cuts the formula's miss by 20%, so use it for single estimates",
            "The true pattern bends in places",
            "The estimates are a fair guide",
        ),
    ),
    Situation(
        "one driver, and a complex model that adds little",
        by_vehicle,
        COMPLEX | {"explanation.gain": (0.02, 0.01, 0.03), "model.r2": (0.3, 0.2, 0.4), "effects.strays": 2},
        says=(
            "Duration is 8 higher for Bike than for Van",
            "Nothing else clearly helps to estimate duration",
            "by only 2%: not worth losing the readable amounts",
            "The estimates are rough",
            " and others.",
            "read 2 values as blank",
        ),
    ),
    Situation(
        "drivers too close to rank, levels that are codes, and a long table",
        wide,
        {
            "drivers.ranked[0].importance": (0.45, 0.3, 0.6),
            "drivers.ranked[1].importance": (0.4, 0.3, 0.5),
            "effects.quoted[0].kind": "level",
            "effects.quoted[0].column": "depot",
            "effects.quoted[0].level": "B",
            "effects.quoted[0].against": "A",
            "effects.none": [{"column": Fact("weight", Unit.COLUMN)}],
            "effects.all[0].ladder": True,
            "effects.all[0].kind": "level",
            "effects.all[0].level": "far",
            "effects.all[0].against": "near",
        },
        says=(
            "Several factors matter",
            "accounts for 45% of what we can explain, and rain for 40%",
            "2 higher for depot B than for A",
            "No clear effect of its own: weight",
            "the leading effects",
            ": near to far",
        ),
        never=("matters most\n",),
    ),
    Situation(
        "a ladder",
        by_vehicle,
        {"effects.quoted[0].ladder": True},
        says=("8 higher at Bike than at Van",),
    ),
    Situation(
        "long labels", by_vehicle, {"effects.long_labels": True}, says=("8 higher for one vehicle than for another",)
    ),
    Situation(
        "a pattern that no one factor carries",
        straight,
        ERRORS
        | {"effects.main": [], "effects.quoted": None, "effects.clear": 0}
        | {"drivers.ranked": [], "drivers.count": 0, "drivers.directions": []},
        says=("to within 4 on average, though no single factor stands out", "0 of 5", "Look for combinations"),
        never=("All else equal",),
    ),
    Situation(
        "noise",
        noise,
        {"model.mae": (1.6, 1.4, 1.8), "model.baseline_mae": (1.5, 1.3, 1.7)},
        says=(
            "Do not estimate duration",
            "they missed by 1.6 on average, against 1.5 for a flat guess",
            "The 5 factors that we tried say too little",
        ),
        never=("All else equal", "Our estimates miss"),
    ),
    Situation("twenty rows", deliveries(20, lambda f: f.distance_km), says=("With 20 records", "at least 50")),
    Situation("three rows", deliveries(3, lambda f: f.distance_km), says=("too few records to show even an average",)),
]


@pytest.mark.parametrize("situation", SITUATIONS, ids=str)
def test_the_story_says_what_the_numbers_show(situation):
    check(situation)


def test_every_wording_is_reached():
    assert unreached(SITUATIONS, FILES, ["numeric"]) == []
