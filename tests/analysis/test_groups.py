import numpy as np
import pandas as pd
import pytest

from reportgen.analysis import groups
from reportgen.examples import churn
from reportgen.rules import Condition, Rule
from tests.analysis.oracle import oracle


def rules_of(study):
    return [row["rule"].value for row in groups.analyse(study).tables["groups.found"]]


def unordered(rules):
    return {frozenset(rule.conditions) for rule in rules}


def columns_of(rules):
    return {condition.column for rule in rules for condition in rule.conditions}


def subscription(rows, seed, **options):
    frame = churn.generate(rows, seed)
    return oracle(frame.drop(columns=["customer_id", "churned"]), frame["churned"], seed=seed, **options)


def planted(risk_of, rows=4000, seed=0, **columns):
    rng = np.random.default_rng(seed)
    features = pd.DataFrame(
        {"noise": rng.normal(size=rows), **{name: make(rng, rows) for name, make in columns.items()}}
    )
    return oracle(features, rng.random(rows) < risk_of(features), seed=seed)


def test_the_planted_groups_are_recovered_exactly():
    assert unordered(rules_of(subscription(12_000, 1))) == unordered(churn.GROUPS)


def test_cordilleras_true_groups_are_recovered_for_most_seeds(public_data):
    frame = pd.read_csv(public_data / "cordillera_mobile_clean.csv").drop(columns=["customer_id", "signup_date"])
    outcome = frame.pop("churned")
    truth = unordered(
        [
            Rule((Condition("tenure_months", under=6),)),
            Rule((Condition("region", levels=("Norte",)), Condition("support_tickets", at_least=2))),
            Rule((Condition("contract", levels=("Month-to-month",)), Condition("support_tickets", at_least=3))),
        ]
    )
    runs = [rules_of(oracle(frame, outcome, seed=seed)) for seed in range(12)]
    assert sum(unordered(rules) == truth for rules in runs) >= 10
    assert not {"call_minutes", "payment_method"} & columns_of(rule for rules in runs for rule in rules)


def test_figures_are_held_out_counts_with_each_row_in_the_first_group_that_it_fits():
    study = subscription(8000, 2)
    answer = groups.analyse(study)
    left = study.dataset.labelled.features.assign(y=study.dataset.outcome).iloc[study.comparison.evaluated]
    for row in answer.tables["groups.found"]:
        inside = row["rule"].value.holds(left)
        assert (row["rows"].value, row["events"].value) == (inside.sum(), left.y[inside].sum())
        assert row["rate"].value == pytest.approx(left.y[inside].mean())
        left = left[~inside]
    assert answer.facts["groups.rest_rate"].value == pytest.approx(left.y.mean())


def test_columns_with_no_effect_stay_out_of_the_groups():
    named = columns_of(rule for seed in range(25) for rule in rules_of(subscription(3000, seed)))
    assert named
    assert not named & {"region", "age", "plan", "payment_method", "monthly_spend"}


def test_a_group_that_fails_on_held_out_rows_is_dropped():
    study = planted(lambda f: np.where(f.calls >= 8, 0.7, 0.1), calls=lambda rng, n: rng.integers(10, size=n))
    held = study.comparison.evaluated
    study.dataset.outcome[held] = np.random.default_rng(1).permutation(study.dataset.outcome[held])
    assert rules_of(study) == []


def test_the_nested_design_quotes_only_rows_that_the_search_did_not_see():
    answer = groups.analyse(subscription(2400, 3, design="nested"))
    assert answer.facts["groups.count"].value > 0
    assert answer.facts["groups.tested_rows"].value == 1200


def test_people_repeated_many_times_do_not_turn_noise_into_groups():
    for seed in range(10):
        rng, people = np.random.default_rng(seed), np.repeat(np.arange(300), 8)
        features = pd.DataFrame(rng.normal(size=(300, 5))[people], columns=list("abcde"))
        assert rules_of(oracle(features, (rng.random(300) < 0.2)[people], seed=seed, units=people)) == []


def test_a_group_that_needs_three_conditions_gets_them():
    def coin(rng, rows):
        return rng.choice(["heads", "tails"], rows)

    study = planted(lambda f: np.where((f[list("abc")] == "heads").all(axis=1), 0.6, 0.1), a=coin, b=coin, c=coin)
    assert rules_of(study) == [Rule(tuple(Condition(name, levels=("heads",)) for name in "abc"))]


def test_a_blank_can_be_a_group():
    def income(rng, rows):
        return np.where(rng.random(rows) < 0.1, np.nan, rng.normal(size=rows))

    study = planted(lambda f: np.where(f.income.isna(), 0.6, 0.1), income=income)
    assert rules_of(study) == [Rule((Condition("income", blank=True),))]


def test_two_bounds_on_a_column_become_one_band():
    study = planted(lambda f: np.where(f.day.between(8, 11), 0.7, 0.1), day=lambda rng, n: rng.integers(1, 21, n))
    assert rules_of(study) == [Rule((Condition("day", at_least=8, under=12),))]


@pytest.mark.parametrize(("usual", "raised", "rows"), [(0.003, 0.03, 60_000), (0.65, 0.95, 4000)])
def test_a_group_is_found_at_very_low_and_very_high_rates(usual, raised, rows):
    def plan(rng, rows):
        return rng.choice(list("abcdef"), rows)

    study = planted(lambda f: np.where(f.plan == "c", raised, usual), rows, plan=plan)
    assert rules_of(study) == [Rule((Condition("plan", levels=("c",)),))]


def test_one_telling_column_is_found_among_three_hundred():
    rng = np.random.default_rng(0)
    features = pd.DataFrame(rng.integers(10, size=(3000, 300))).add_prefix("c")
    outcome = rng.random(3000) < np.where(features.c271 >= 8, 0.5, 0.1)
    assert rules_of(oracle(features, outcome)) == [Rule((Condition("c271", at_least=8),))]
