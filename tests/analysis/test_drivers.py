import numpy as np
import pandas as pd
import pytest

from reportgen.analysis import drivers
from reportgen.analysis.overlap import overlapping
from reportgen.analysis.study import Answer
from reportgen.findings import Unit, table
from reportgen.rules import Condition, Rule
from tests.models.tables import dataset_of, study_of, subscribers


def tables(features, outcome, **settings):
    return drivers.analyse(study_of(dataset_of(features, outcome), **settings)).tables


def columns(table):
    return [row["column"].value for row in table]


def test_the_planted_drivers_are_named_with_their_plain_rates():
    features, outcome, _ = subscribers(4000)
    found = tables(features, outcome)
    assert set(columns(found["drivers.ranked"])) == {"tickets", "tenure", "contract"}
    tenure = next(row for row in found["drivers.directions"] if row["column"].value == "tenure")
    new = features.tenure < 6
    assert tenure["rule"].value == Rule((Condition("tenure", under=6),))
    assert [tenure[name].value for name in ("size", "higher", "lower")] == pytest.approx(
        [new.sum(), outcome[new].mean(), outcome[~new].mean()]
    )


@pytest.mark.parametrize(("in_group", "in_direction"), [(7, 7), (50, 6)])
def test_a_driver_takes_a_groups_threshold_unless_that_says_little(in_group, in_direction):
    study = study_of(dataset_of(*subscribers(4000)[:2]), models=["additive"])
    group = Rule((Condition("colour", levels=("red",)), Condition("tenure", under=in_group)))
    found = drivers.analyse(study.including(Answer(tables={"groups.found": table([{"rule": group}], rule=Unit.RULE)})))
    rules = [row["rule"].value for row in found.tables["drivers.directions"]]
    assert Rule((Condition("tenure", under=in_direction),)) in rules


def test_an_average_is_too_coarse_to_give_away_one_persons_amount():
    lead = np.arange(300) < 25
    pay = np.random.default_rng(0).normal(60_000, 9_000, 300) + 70_000 * lead
    found = tables(pd.DataFrame({"lead": lead.astype(int)}), pay, models=["linear"])
    quoted = found["drivers.directions"][0]["higher"].value
    assert quoted % 100 == 0
    assert quoted == pytest.approx(pay[lead].mean(), rel=0.01)


def test_forty_columns_of_noise_are_seldom_named():
    def named_noise(seed):
        features, outcome, _ = subscribers(1000, seed, level=-1)
        noise = pd.DataFrame(np.random.default_rng(seed + 100).normal(size=(1000, 40))).add_prefix("noise")
        ranked = tables(features.join(noise), outcome, models=["linear"], seed=seed)["drivers.ranked"]
        return bool(set(columns(ranked)) - {"tickets", "tenure", "contract"})

    assert sum(map(named_noise, range(8))) <= 1


def test_a_driver_that_works_only_with_another_is_given_no_direction():
    features = pd.DataFrame(np.random.default_rng(0).integers(2, size=(1200, 2)), columns=["a", "b"])
    found = tables(features, features.a != features.b, models=["tree"])
    assert (set(columns(found["drivers.ranked"])), found["drivers.directions"]) == ({"a", "b"}, ())


def test_no_average_is_quoted_for_a_handful_of_people():
    rng = np.random.default_rng(0)
    grade = np.r_[np.full(3, 9), rng.integers(1, 5, 297)]
    found = tables(pd.DataFrame({"grade": grade}), 1000 * 1.8**grade + rng.normal(size=300), models=["tree"])
    assert 10 <= found["drivers.directions"][0]["size"].value <= 290


def test_there_are_no_drivers_without_a_signal():
    features = subscribers(300)[0]
    assert tables(features, np.random.default_rng(5).random(300) < 0.3, models=["linear"]) == {}


def test_columns_that_repeat_one_another_are_paired():
    features = subscribers(1000)[0]
    features = features.assign(
        spent=features.tenure**2, locked_in=features.contract == "yearly", town=(features.index % 60).astype(str)
    )
    typed = dataset_of(features, np.zeros(1000)).labelled.features
    assert overlapping(typed, ["tenure", "contract", "tickets", "colour"]) == {
        "tenure": "spent",
        "contract": "locked_in",
    }


def test_cordilleras_drivers_are_the_true_ones(public_data):
    table = pd.read_csv(public_data / "cordillera_mobile_clean.csv")
    found = tables(table.drop(columns=["customer_id", "signup_date", "churned"]), table.churned)
    named = columns(found["drivers.ranked"])
    assert set(named[:3]) == {"support_tickets", "tenure_months", "contract"}
    assert not {"call_minutes", "payment_method"} & set(named)
