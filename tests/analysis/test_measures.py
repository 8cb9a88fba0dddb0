from dataclasses import replace

import pytest
import yaml
from scipy.stats import binomtest

from reportgen.analysis.measures import measure
from reportgen.errors import InputError
from reportgen.examples import churn
from reportgen.story.spec import Measure
from tests.runs import studied

FRAME = churn.generate(rows=600).assign(desk=["lone"] * 2 + ["small"] * 30 + ["large"] * 268 + ["main"] * 300)


@pytest.fixture(scope="module")
def study():
    return studied(FRAME, target="churned", models=["linear"])[1]


def measured(study, declaration):
    declared = Measure.model_validate({"about": "it", **yaml.load(declaration, yaml.BaseLoader)})
    answer = measure({"it": declared}, study)
    return {**answer.facts, **answer.tables}["own.it"]


def test_the_rate_of_a_filtered_group_has_wilsons_range(study):
    group = FRAME.query("plan in ('Solo', 'Family') and age < 40")["churned"]
    fact = measured(study, "{where: {Plan: [solo, family], age: {under: 40}}}")
    wilson = binomtest(int(group.sum()), len(group)).proportion_ci(method="wilson")
    assert (fact.value, fact.rows) == (pytest.approx(group.mean()), len(group))
    assert (fact.low, fact.high) == pytest.approx(tuple(wilson), abs=1e-3)


@pytest.mark.parametrize(
    ("declaration", "expected"),
    [
        ("{of: monthly_spend, statistic: total}", FRAME["monthly_spend"].sum()),
        ("{statistic: count, where: {billing: Annual}}", (FRAME["billing"] == "Annual").sum()),
        ("{statistic: share, where: {late_deliveries: {exactly: 0}}}", (FRAME["late_deliveries"] == 0).mean()),
    ],
)
def test_totals_counts_and_shares_match_pandas(study, declaration, expected):
    assert measured(study, declaration).value == pytest.approx(expected, rel=2e-3)


def test_a_table_by_a_column_matches_a_group_by_highest_first(study):
    expected = FRAME.groupby("region")["monthly_spend"].mean().sort_values(ascending=False)
    table = measured(study, "{of: monthly_spend, by: region}")
    assert [row["label"].value for row in table] == list(expected.index)
    assert [row["value"].value for row in table] == pytest.approx(list(expected), rel=2e-3)


def test_no_figure_gives_away_a_handful_of_people_even_by_subtraction(study):
    rows = study.dataset.labelled
    rows = replace(rows, features=rows.features.assign(desk=FRAME["desk"].astype("category")))
    study = replace(study, dataset=replace(study.dataset, labelled=rows))
    assert {row["label"].value for row in measured(study, "{of: monthly_spend, by: desk}")} == {"large", "main"}
    assert measured(study, "{of: monthly_spend, where: {desk: lone}}").value is None
    assert measured(study, "{of: monthly_spend, where: {desk: [small, large, main]}}").value is None


@pytest.mark.parametrize(
    ("declaration", "message"),
    [
        ("{by: regoin}", "Did you mean 'region'?"),
        ("{where: {plan: Famly}}", "Did you mean 'Family'?"),
        ("{where: {age: young}}", "holds numbers"),
        ("{of: plan}", "holds categories"),
    ],
)
def test_a_wrong_declaration_is_named(study, declaration, message):
    with pytest.raises(InputError, match=message):
        measured(study, declaration)
