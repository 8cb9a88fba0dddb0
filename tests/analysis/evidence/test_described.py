"""Rules, bands, blanks, profiles and errors, against pandas and planted truths."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from reportgen.analysis import drivers, evidence, shortlist
from reportgen.analysis.evidence import blanks, fit, gradients, profile, tree
from reportgen.analysis.evidence.scored import Scored
from reportgen.analysis.evidence.thorough import dependence
from reportgen.rules import Condition, Rule
from tests.models.tables import dataset_of, study_of, subscribers


def with_drivers(features, outcome, models):
    study = study_of(dataset_of(features, outcome), models=models)
    return study.including(drivers.analyse(study))


@pytest.fixture(scope="module")
def study():
    features, outcome, _ = subscribers(4000)
    rng = np.random.default_rng(1)
    features["survey"] = np.where(rng.random(4000) < 0.05 + 0.1 * outcome, np.nan, rng.random(4000))
    features["minutes"] = features.minutes.mask(rng.random(4000) < 0.1)
    return with_drivers(features, outcome, {"tree": {}, "additive": {}})


def staff(rows, seed):
    """Pay is noisier in the top grade, and a tiny team is paid far more than anyone."""
    rng = np.random.default_rng(seed)
    features = pd.DataFrame({"grade": rng.integers(1, 4, rows), "team": rng.choice(["red", "blue"], rows)})
    features.loc[:2, "team"] = "board"
    pay = 20_000 * features.grade + rng.normal(0, np.where(features.grade == 3, 6000, 1000))
    return with_drivers(features, pay + 50_000 * (features.team == "board"), {"linear": {}, "tree": {}})


def test_bands_give_plain_rates_and_keep_the_planted_threshold(study):
    features, outcome = study.dataset.labelled.features, study.dataset.outcome
    found = gradients.analyse(study).tables["gradients.bands"]
    for row in found:
        members = row["rule"].value.holds(features)
        assert (row["actual"].value, row["share"].value) == pytest.approx((outcome[members].mean(), members.mean()))
    assert {row["column"].value for row in found} == {"tickets", "tenure", "contract"}
    assert sum(row["share"].value for row in found) == pytest.approx(3)
    assert Rule((Condition("tenure", under=6),)) in [row["rule"].value for row in found]


def test_a_handful_of_rows_at_the_end_of_a_scale_join_the_band_before():
    faults = pd.DataFrame({"faults": np.repeat([0, 1, 2, 3], [1000, 600, 392, 8])})
    outcome = np.random.default_rng(0).random(2000) < 0.1 + 0.25 * faults.faults
    found = gradients.analyse(with_drivers(faults, outcome, {"linear": {}})).tables["gradients.bands"]
    assert [row["share"].value for row in found] == pytest.approx([0.5, 0.3, 0.2])


def test_only_the_blanks_that_were_planted_as_a_signal_are_called_one(study):
    survey, minutes = blanks.analyse(study).tables["blanks.columns"]
    assert (survey["column"].value, survey["telling"].value, minutes["telling"].value) == ("survey", True, False)
    assert survey["blank"].value == pytest.approx(
        study.dataset.outcome[study.dataset.labelled.features.survey.isna()].mean()
    )


def test_a_few_random_blanks_in_many_columns_are_seldom_called_a_signal(study):
    def alarmed(seed):
        rng = np.random.default_rng(seed)
        features = pd.DataFrame(np.where(rng.random((4000, 20)) < 0.004, np.nan, 1.0)).add_prefix("x")
        dataset = dataset_of(features, study.dataset.outcome)
        return blanks.analyse(replace(study, dataset=dataset)).facts["blanks.telling"].value > 0

    assert sum(map(alarmed, range(30))) <= 3


def test_the_trees_rules_are_disjoint_and_quoted_on_held_out_rows(study):
    answer, rows = tree.analyse(study), study.comparison.evaluated
    features, outcome = study.dataset.labelled.features.iloc[rows], study.dataset.outcome[rows]
    members = [row["rule"].value.holds(features) for row in answer.tables["tree.leaves"]]
    assert np.sum(members, axis=0).max() == 1
    assert np.sum(members) + answer.facts["tree.unplaced"].value == len(rows)
    rates = [row["actual"].value for row in answer.tables["tree.leaves"]]
    assert rates == pytest.approx([outcome[own].mean() for own in members])
    assert answer.facts["tree.first_column"].value in ("tickets", "tenure", "contract")


def test_a_rule_says_one_thing_of_a_columns_levels():
    rng = np.random.default_rng(0)
    team = pd.DataFrame({"team": rng.choice(list("abcd"), 1200)})
    pay = team.team.map({"a": 0, "b": 10, "c": 30, "d": 90}) + rng.normal(0, 1, 1200)
    leaves = tree.analyse(with_drivers(team, pay, {"tree": {}})).tables["tree.leaves"]
    assert [len(row["rule"].value.conditions) for row in leaves] == [1] * 4
    assert [set(team.team[row["rule"].value.holds(team)]) for row in leaves] == [{"d"}, {"c"}, {"b"}, {"a"}]
    assert not any(row["rule"].value.conditions[0].negated for row in leaves)


def test_the_lists_profile_and_reasons_are_counted_from_the_list_itself(study):
    study = study.including(shortlist.analyse(study))
    tables, features = profile.analyse(study).tables, study.dataset.labelled.features
    listed = features.iloc[study.selection.people["row"]]
    for row in tables["profile.signs"]:
        shares = [row["rule"].value.holds(each).mean() for each in (listed, features)]
        assert [row["listed"].value, row["everyone"].value] == pytest.approx(shares)
    given = pd.Series([reason.column for own in study.selection.reasons for reason in own]).value_counts()
    counted = {row["column"].value: row["share"].value for row in tables["profile.reasons"]}
    assert counted == pytest.approx((given[:4] / len(listed)).to_dict())


def test_residuals_are_binned_truly_and_show_the_planted_spread():
    study = staff(1200, 0)
    answer, model = fit.analyse(study), study.comparison
    tables, facts = answer.tables, answer.facts
    errors = study.dataset.outcome[model.evaluated] - model.predicted
    edges = [-np.inf, *(row["end"].value for row in tables["fit.residuals"][:-1]), np.inf]
    assert [row["rows"].value for row in tables["fit.residuals"]] == np.histogram(errors, edges)[0].tolist()
    assert facts["fit.inner_errors"].value == np.sum((errors >= edges[1]) & (errors < edges[-2]))
    assert facts["fit.lowest_miss"].value == pytest.approx(1000 * np.sqrt(2 / np.pi), rel=0.4)
    assert facts["fit.highest_miss"].value > 3 * facts["fit.lowest_miss"].value


@pytest.mark.parametrize(("rows", "seed"), [(55, 0), (90, 1), (1200, 2)])
def test_no_amount_is_shown_for_under_five_people_or_exactly_enough_to_subtract(rows, seed):
    study = staff(rows, seed)
    tables = evidence.analyse(study).tables
    for name in ("fit.bands", "fit.residuals", "segments.tested", "gradients.bands", "tree.leaves"):
        assert min(cell.rows for row in tables[name] for cell in row.values()) >= 5
    for name in ("fit.bands", "segments.tested", "gradients.bands", "tree.leaves"):
        assert all(row["actual"].value % 10 == 0 for row in tables[name] if row["actual"].rows < 100)
    # With red and blue both shown, the board's pay would follow from the overall mean.
    teams = [row for row in tables["segments.tested"] if row["rule"].value.conditions[0].column == "team"]
    assert len(teams) < 2 or rows == 1200


def test_a_group_whose_total_is_mostly_one_persons_is_hidden_with_the_next_smallest():
    teams = np.repeat(["head office", "stores", "plant"], [8, 20, 40])
    pay = np.where(np.arange(68) == 0, 2_000_000, 40_000.0)
    scored = Scored(dataset_of(pd.DataFrame({"team": teams}), pay), np.arange(68), pay, pay, np.arange(68), np.ones(68))
    assert scored.showable([teams == name for name in ("head office", "stores", "plant")]).tolist() == [0, 0, 1]


def test_no_rate_is_shown_for_under_five_people(study):
    everyone = Scored.everyone(study, study.comparison)
    assert everyone.showable([everyone.rows < 4, (everyone.rows >= 4) & (everyone.rows < 9)]).tolist() == [0, 1]


def test_partial_dependence_is_never_taken_at_a_value_that_few_people_reach():
    rng = np.random.default_rng(0)
    features = pd.DataFrame({"years": [90, 80, *rng.uniform(0, 20, 68)], "team": ["board"] * 2 + ["red", "blue"] * 34})
    pay = 1000 * features.years + 9000 * (features.team == "red") + rng.normal(0, 500, 70)
    study = with_drivers(features, pay, {"linear": {}})
    settings = [row["rule"].value.conditions[0] for row in dependence.analyse(study).tables["dependence.effects"]]
    assert max(each.exactly for each in settings if each.column == "years") <= features.years.nlargest(5).min()
    assert [each.levels for each in settings if each.column == "team"] in ([("red",)], [("blue",)])
