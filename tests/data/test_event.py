import numpy as np
import pytest

from reportgen.errors import InputError
from reportgen.findings import Unit
from tests.data.tables import customers, days_ago, log, prepared


def with_target(name, values, **data):
    return prepared(customers(len(values) * 20).drop(columns="churned").assign(**{name: values * 20}), name, **data)


@pytest.mark.parametrize(
    ("name", "event", "other"),
    [
        ("y", "Yes", "No"),
        ("y", 1, 0),
        ("y", True, False),
        ("status", "Churned", "Stayed"),
        ("status", "Attrited Customer", "Existing Customer"),
        ("status", "Charged Off", "Fully Paid"),
        ("status", "not paid", "paid"),
        ("status", "Inactive", "Active"),
        ("y", "default", "not default"),
        ("y", "upgraded", "not upgraded"),
        ("fuga", "Sí", "No"),
        ("estado", "Baja", "Activo"),
        ("Status", "gekündigt", "aktiv"),
        ("statut", "résilié", "actif"),
        ("stato", "insolvente", "pagato"),
        ("situação", "inadimplente", "adimplente"),
        ("status", "opgezegd", "actief"),
        ("active", 0, 1),
        ("IsRetained", "No", "Yes"),
        ("repaid", False, True),
        ("not_churned", 0, 1),
        ("inactive", 1, 0),
        ("aktiv", "nein", "ja"),
        ("Churn (Yes/No)", "Yes", "No"),
        ("Default (1=yes 0=no)", 1, 0),
        ("Activo Sí/No", "No", "Sí"),
        ("ISACTIVE", 0, 1),
        ("nonchurn", 0, 1),
        ("verlängert", "nein", "ja"),
        ("Renovó", "No", "Sí"),
        ("Toujours client", "non", "oui"),
        ("Ativa", "Não", "Sim"),
        ("Stato", "Cessata", "Attiva"),
        ("Terugbetaald", "nee", "ja"),
    ],
)
def test_words_settle_the_event_even_where_it_is_the_common_value(name, event, other):
    assert with_target(name, [event, event, other]).outcome[:3].tolist() == [1, 1, 0]


def test_the_summary_says_which_value_was_taken_and_its_rate():
    dataset = with_target("Active", ["No", "yes", "YES", "Y"])
    assert dataset.summary == "80 rows; the event is Active = No, in 20 rows (25.0%)"
    assert dataset.facts["data.event"].value == "No"


@pytest.mark.parametrize("values", [["A", "B"], [1, 2], [2, 1]])
def test_unknown_values_give_the_rarer_when_it_is_under_a_third_and_else_a_question(values):
    common, rare = values
    assert with_target("class", [rare, common, common, common]).outcome[:2].tolist() == [1, 0]
    with pytest.raises(InputError, match="--positive"):
        with_target("class", [rare, common, common])


def test_positive_overrides_the_words_and_is_matched_loosely():
    assert with_target("churned", ["TRUE", "FALSE"], positive="false").outcome[:2].tolist() == [0, 1]
    with pytest.raises(InputError, match="Did you mean 'Stayed'"):
        with_target("status", ["Left", "Stayed"], positive="Stayd")


def test_more_than_two_values_need_positive_and_can_be_filtered():
    values = ["Paid", "Default", "Current", "Late"]
    with pytest.raises(InputError, match=r"has 4 values .* --positive"):
        with_target("status", values)
    dataset = with_target("status", values, positive=["default", "late"], keep={"status": ["paid", "default", "late"]})
    assert (dataset.outcome[:3].tolist(), log(dataset)) == ([0, 1, 1], {"filtered": 20})


def test_a_file_of_one_class_is_refused_and_blanks_can_be_recoded():
    with pytest.raises(InputError, match="'churned' is 0 in every row"):
        with_target("churned", [0])
    with pytest.raises(InputError, match=r"data\.recode"):
        with_target("churned", ["yes", ""])
    assert with_target("churned", ["yes", ""], recode={"churned": {"": "no"}}).outcome[:2].tolist() == [1, 0]


def test_a_case_and_a_target_of_different_kinds_are_refused():
    with pytest.raises(InputError, match="this case needs an event"):
        prepared(customers(), "balance", task="binary")
    with pytest.raises(InputError, match="needs an amount"):
        prepared(customers(), task="numeric")


def test_a_numeric_target_is_money_by_its_name_or_its_signs():
    assert prepared(customers(), "balance").target_unit == Unit.MONEY
    assert with_target("x", ["$10", "$20", "$35"]).target_unit == Unit.MONEY
    assert prepared(customers(), "tickets").target_unit == Unit.NUMBER


def test_inactivity_is_derived_from_a_date_which_is_then_set_aside():
    idle = np.arange(200)
    table = customers(ordered=days_ago(idle)).drop(columns="churned")
    dataset = prepared(table, None, inactive={"column": "Ordered", "days": 90})
    assert (dataset.target, dataset.outcome.tolist()) == ("inactive", (idle >= 90).tolist())
    assert dataset.columns.set_aside["ordered"] == "derived"
    later = prepared(table, "lapsed", inactive={"column": "ordered", "days": 90}, as_of="2026-10-10")
    assert later.outcome.tolist() == (idle >= 80).tolist()


def test_paid_names_the_event_where_it_is_a_rare_success():
    assert with_target("paid", [1, 0, 0]).outcome[:2].tolist() == [1, 0]
    assert with_target("paid", [1, 1, 0]).outcome[:3].tolist() == [0, 0, 1]


def test_a_stray_number_in_an_outcome_is_asked_about():
    with pytest.raises(InputError, match=r"has 3 values \(0, 1, 2\)"):
        with_target("churned", [0] * 80 + [1] * 30 + [2])
