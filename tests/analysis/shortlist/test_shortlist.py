from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal

import numpy as np
import pytest

from reportgen.analysis import groups, ranking, shortlist
from reportgen.errors import InputError
from reportgen.story.formats import Formats
from tests.analysis.oracle import scored

MONEY = {"save_rate": "30%", "customer_value": 300, "contact_cost": 12}


@pytest.fixture(autouse=True)
def no_reasons(monkeypatch):
    monkeypatch.setattr(ranking, "reasons", lambda *given: ())


def listed(seed=0, control=0, **assumptions):
    study = scored(4000, seed, assumptions=assumptions, control=control)
    return shortlist.analyse(study), study.comparison.out_of_fold[study.dataset.outcome == 0], study


def test_with_no_assumptions_the_list_is_the_riskiest_tenth_and_no_money_is_given():
    answer, risk, _ = listed()
    people = answer.selection.people
    assert answer.verdict == "act"
    assert list(people) == ["id", "rank", "risk", "arm"]
    assert people.risk.tolist() == sorted(risk, reverse=True)[: len(risk) // 10]
    assert answer.facts["list.events"].value == pytest.approx(people.risk.sum())
    assert not [name for name, fact in answer.facts.items() if fact.unit == "money"]


@pytest.mark.parametrize(("capacity", "limit"), [(50, "capacity"), ("25%", "capacity"), (10**6, "population")])
def test_capacity_is_a_count_or_a_share_and_may_exceed_the_population(capacity, limit):
    answer, risk, _ = listed(capacity=capacity)
    assert len(answer.selection.people) == {50: 50, "25%": len(risk) // 4}.get(capacity, len(risk))
    assert answer.facts["list.limit"].value == limit


def test_the_list_stops_where_the_next_contact_would_lose_money():
    answer, risk, _ = listed(**MONEY, offer_cost=15, capacity="100%")
    assert len(answer.selection.people) == (risk > 27 / 90).sum()
    assert answer.facts["value.net"].value == pytest.approx((90 * risk - 27).clip(0).sum(), rel=0.02)


def test_a_value_column_ranks_by_expected_value():
    answer, risk, study = listed(**{**MONEY, "customer_value": "Spend"}, capacity=100)
    gain = np.sort(risk * 0.3 * study.dataset.population.rows.features.spend - 12)[::-1][:100]
    assert answer.selection.people.expected_value.to_numpy() == pytest.approx(gain)
    assert answer.facts["value.net"].value == pytest.approx(gain.sum(), rel=0.02)


def test_a_value_column_with_no_amounts_is_refused():
    study = scored(500, 0, assumptions={"customer_value": "spend"})
    study.dataset.population.rows.features["spend"] = np.nan
    with pytest.raises(InputError, match="customer_value names the column 'spend'"):
        shortlist.analyse(study)


def test_counts_and_money_cover_only_those_called():
    answer, _, _ = listed(control=0.2, **MONEY, capacity=300)
    people = answer.selection.people
    called = people[people.arm == "contact"]
    assert len(people) == 300 > len(called) == answer.facts["list.size"].value
    assert answer.facts["value.cost"].value == 12 * len(called)
    assert answer.facts["value.net"].value == pytest.approx(90 * called.risk.sum() - 12 * len(called), rel=0.02)


def test_a_control_group_that_takes_the_whole_list_is_refused():
    with pytest.raises(InputError, match="nobody to contact"):
        listed(control=0.999, capacity=1)


def test_when_no_contact_pays_there_is_no_list_and_the_cost_that_would_pay_is_given():
    answer, risk, _ = listed(**{**MONEY, "contact_cost": 95}, capacity=200)
    assert (answer.verdict, answer.selection) == ("stop", None)
    assert answer.facts["value.break_even_cost"].value == pytest.approx(90 * np.sort(risk)[-200:].mean())


def test_with_no_save_rate_nobody_is_listed_who_would_cost_more_than_a_sure_save_brings():
    answer, risk, _ = listed(customer_value=100, contact_cost=40, capacity="100%")
    assert (answer.verdict, len(answer.selection.people)) == ("act", (risk > 0.4).sum())
    assert "value.net" not in answer.facts
    answer, _, _ = listed(customer_value=100, contact_cost=100)
    assert (answer.verdict, answer.selection) == ("stop", None)


def test_the_sum_counts_whole_people_unless_the_list_is_too_short():
    long, short = (listed(**MONEY, capacity=capacity)[0].facts for capacity in (600, 8))
    assert long["sum.events"].digits == long["sum.kept"].digits == 0
    assert long["value.kept"].value == long["sum.kept"].value
    assert short["sum.kept"].digits > 0


def test_a_thin_margin_is_a_pilot():
    answer, _, _ = listed(**{**MONEY, "contact_cost": 58})
    net = answer.facts["value.net"]
    assert answer.verdict == "pilot"
    assert net.low < 0 < net.value < net.high


def test_free_contacts_break_even_at_once():
    answer, _, _ = listed(**{**MONEY, "contact_cost": 0})
    assert (answer.verdict, answer.facts["value.break_even"].value) == ("act", 0)


@pytest.mark.parametrize(
    ("missing", "given", "withheld"),
    [
        ("save_rate", "value.break_even", "value.kept"),
        ("customer_value", "value.cost_per_kept", "value.gross"),
        ("contact_cost", "value.break_even_cost", "value.cost"),
    ],
)
def test_a_missing_assumption_is_never_filled_in(missing, given, withheld):
    answer, _, _ = listed(**{key: value for key, value in MONEY.items() if key != missing})
    assert answer.verdict == "act"
    assert given in answer.facts
    assert not {withheld, "value.net"} & set(answer.facts)


def test_the_list_is_worth_nothing_at_its_break_even_save_rate():
    answer, _, _ = listed(**MONEY)
    people = answer.selection.people
    assert people.risk.sum() * answer.facts["value.break_even"].value * 300 == pytest.approx(12 * len(people))


def test_the_alternatives_are_valued_on_the_same_terms():
    _, risk, study = listed(**MONEY, capacity=200)
    answer = shortlist.analyse(study.including(groups.analyse(study)))
    net = {row["option"].value: row["net"].value for row in answer.tables["list.options"]}
    assert net["everyone"] == pytest.approx((90 * risk - 12).sum())
    assert net["random"] == pytest.approx(200 * (90 * risk.mean() - 12))
    assert net["ranked"] > net["rule"] > net["random"]
    assert net["nothing"] == 0
    assert answer.facts["value.best_size"].value == (risk > 12 / 90).sum()


@pytest.mark.parametrize("seed", range(25))
def test_the_sum_adds_up_as_it_is_written(seed):
    rng = np.random.default_rng(seed)
    worth = "spend" if seed % 3 == 0 else round(rng.uniform(20, 2000), 2)
    terms = {"save_rate": round(rng.uniform(0.05, 0.6), 3), "contact_cost": round(rng.uniform(0, 30), 2)}
    answer, _, _ = listed(seed, **terms, customer_value=worth, offer_cost=1.5, capacity=int(rng.choice([7, 90, 1500])))

    def shown(name):
        return Decimal(Formats("en_US", "USD").fact(answer.facts[name]).translate(str.maketrans("−", "-", "$,%")))

    def gives(exact, name):
        return exact.quantize(shown(name), ROUND_HALF_UP) == shown(name)

    assert gives(shown("sum.events") * shown("assumed.save_rate") / 100, "sum.kept")
    assert gives(shown("sum.kept") * shown("sum.worth"), "value.gross")
    assert gives(shown("list.size") * shown("assumed.contact_cost"), "sum.contact_cost")
    assert shown("value.gross") - shown("sum.contact_cost") - shown("sum.offer_cost") == shown("value.net")
    assert float(shown("value.net")) == pytest.approx(answer.facts["value.net"].value)


def test_the_range_of_net_value_holds_the_truth_when_the_model_overstates_risk():
    covered = []
    for seed in range(60):
        study = scored(3000, seed, assumptions=MONEY)
        true, model = study.comparison.out_of_fold, study.comparison
        model.out_of_fold, model.predicted = true**0.8, model.predicted**0.8
        answer = shortlist.analyse(replace(study, comparison=model))
        truth = (90 * true[answer.selection.people.id.astype(int)] - 12).sum()
        assert answer.facts["value.net"].value < answer.facts["value.net"].high
        covered.append(answer.facts["value.net"].low <= truth <= answer.facts["value.net"].high)
    assert np.mean(covered) >= 0.92
