import numpy as np
import pandas as pd
import pytest

from reportgen.analysis.effects import readable_effects
from reportgen.analysis.regression import regress
from reportgen.analysis.terms import terms_of
from reportgen.findings import Unit
from tests.runs import analysed


def effects_of(frame, outcome, table="effects.all", ladder=None):
    typed = frame.apply(lambda values: values.astype(float if values.dtype.kind in "if" else "category"))
    terms = [term for name in typed for term in terms_of(typed[name])]
    steps = next((term for term in terms if term.column == ladder), None)
    return readable_effects(regress(terms, np.asarray(outcome, float)), Unit.NUMBER, ladder=steps).tables[table]


def test_the_monthly_bill_reads_as_prices_and_is_predicted_as_well_as_published(public_data):
    findings = analysed(public_data / "cordillera_mobile_clean.csv", target="monthly_bill")
    prices = {row["level"].value or row["column"].value: row["amount"].value for row in findings.tables["effects.main"]}
    linear = next(row for row in findings.tables["model.comparison"] if row["model"].value == "linear")

    assert findings.verdict == "explain"
    # From statsmodels, on the same columns.
    assert [prices[name] for name in ("Unlimited", "Prepaid", "data_gb")] == pytest.approx(
        [16.55, -10.15, 0.278], rel=0.02
    )
    # Published for another split of the rows.
    assert linear["score"].value == pytest.approx(2.870, rel=0.06)
    assert linear["r2"].value == pytest.approx(0.924, abs=0.015)
    assert findings.facts["model.mae"].low < 2.696


def test_a_step_suits_the_size_of_the_column():
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(
        {"rooms": rng.integers(1, 7, 400), "area": rng.normal(900, 200, 400), "slope": rng.random(400)}
    )
    rows = effects_of(frame, 10 * frame.rooms + 0.5 * frame.area + 30 * frame.slope)
    found = {row["column"].value: (row["step"].value, row["amount"].value) for row in rows}
    assert found == {"rooms": (1, 10), "area": (100, 50), "slope": (0.1, 3)}


def test_numbered_grades_keep_their_order_when_one_is_paid_out_of_turn():
    grade = np.repeat(["G1", "G2", "G3", "G10"], 20)
    rows = effects_of(pd.DataFrame({"grade": grade}), np.repeat([10, 22, 20, 40], 20), ladder="grade")
    assert [(row["against"].value, row["level"].value) for row in rows] == [("G1", "G2"), ("G2", "G3"), ("G3", "G10")]


def test_no_effect_is_given_for_what_only_a_few_rows_have():
    frame = pd.DataFrame({"title": ["chief"] * 4 + ["clerk"] * 50 + ["guard"] * 46, "shares": [0] * 97 + [1, 2, 3]})
    rows = effects_of(frame, np.random.default_rng(1).normal(size=100))
    assert [row["level"].value for row in rows] == ["guard"]


def test_noise_in_many_columns_is_seldom_headlined():
    tables = [
        effects_of(pd.DataFrame(rng.normal(size=(200, 20))).add_prefix("x"), rng.normal(size=200), "effects.main")
        for rng in map(np.random.default_rng, range(40))
    ]
    assert sum(map(bool, tables)) <= 4
