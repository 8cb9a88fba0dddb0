import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

from reportgen.errors import InputError
from tests.data.tables import customers, days_ago, log, prepared

ROWS = 1500
TABLE = customers(ROWS)
LEFT = TABLE.churned.to_numpy() == 1
RANDOM = np.random.default_rng(5)
NOISE, CHANCE, ORDER = RANDOM.normal(size=ROWS), RANDOM.random(ROWS), RANDOM.permutation(ROWS)
SINCE_SIGNUP = RANDOM.integers(400, 2500, ROWS)


def reason(name, values, table=TABLE, **data):
    return prepared(table.assign(**{name: values}), **data).columns.set_aside.get(name)


def spelled(number):
    return "".join("abcdefghij"[int(digit)] for digit in f"{number:04}")


@pytest.mark.parametrize(
    ("name", "values", "why"),
    [
        ("RowNumber", np.arange(ROWS), "id"),
        ("x", ORDER + 70_000, "id"),
        ("x", [f"K-{number}" for number in ORDER], "id"),
        ("x", 10**11 + ORDER * 7919, "id"),
        ("Surname", [spelled(number % 400) for number in ORDER], "name"),
        ("x", [f"+34 600 {number:06}" for number in ORDER], "contact"),
        ("Teléfono", 600_000_000 + ORDER * 7919, "contact"),
        ("x", [f"{spelled(number)}@example.com" for number in ORDER], "contact"),
        ("x", [f"asked about {spelled(number % 700)} once more" for number in ORDER], "text"),
        ("city", [spelled(number % 500) for number in ORDER], "many_levels"),
        ("x", "Chile", "constant"),
        ("x", "", "empty"),
        ("salary", 30_000 + ORDER, None),
        ("x", 30_000 + ORDER * 37, None),
        ("x", [f"${number * 31:,}" for number in ORDER], None),
        ("mobile_data_bytes", 10**8 + ORDER * 7919, None),
        ("index", CHANCE, None),
        ("Employee", [f"{number}.0" for number in 1000 + ORDER], "id"),
        ("LOAN", 1000 + ORDER * 37, None),
        ("x", [1.08, *[None] * (ROWS - 1)], "empty"),
        ("mobile_minutes", ORDER * 3, None),
        ("plan_name", np.where(CHANCE < 0.5, "Basic", "Plus"), None),
        ("coupon", np.where(CHANCE < 0.5, "x", ""), None),
        ("signup", days_ago(ORDER).strftime("%d%b%Y"), None),
    ],
)
def test_identifiers_and_constants_are_set_aside_and_measurements_stay(name, values, why):
    assert reason(name, values) == why


def test_the_id_that_names_a_person_wins_over_a_row_counter():
    dataset = prepared(TABLE.assign(id=np.arange(ROWS))[["id", *TABLE]])
    assert (dataset.labelled.ids.name, dataset.has_id) == ("customer_id", True)


@pytest.mark.parametrize(
    ("name", "shift", "aucs", "why"),
    [
        ("x", 3.4, (0.98, 1), "leak"),
        ("x", 2.2, (0.92, 0.96), None),
        ("ChurnScore", 2.2, (0.92, 0.96), "leak_namesake"),
        ("ChurnScore", 1.4, (0.8, 0.88), None),
    ],
)
def test_a_column_leaks_by_its_auc_and_sooner_when_named_like_the_target(name, shift, aucs, why):
    values = NOISE + shift * LEFT
    assert aucs[0] < roc_auc_score(LEFT, values) <= aucs[1]
    assert reason(name, values) == why


@pytest.mark.parametrize(
    ("values", "why"),
    [
        (np.where(LEFT & (CHANCE < 0.4), np.where(NOISE < 0, "price", "moved"), ""), "leak_telltale"),
        (np.where(LEFT & (CHANCE < 0.3), np.exp(NOISE), 0), "leak_telltale"),
        (np.where(LEFT & (CHANCE < 0.5), np.nan, NOISE), "leak_telltale"),
        (np.where(LEFT & (CHANCE < 0.5), "closed", np.where(NOISE < 0, "gold", "silver")), "leak_telltale"),
        (np.where(LEFT & (CHANCE < 0.1), np.exp(NOISE), 0), "leak_telltale"),
        (np.where(LEFT & (CHANCE < 0.3), "closed", np.array(["a", "b", "d"])[ORDER % 3]), "leak_telltale"),
        (np.where(LEFT & (CHANCE < 0.5), -1, 1) * np.exp(NOISE), "leak_telltale"),
        (np.where(~LEFT & (CHANCE < 0.7), NOISE, np.nan), "leak_telltale"),
        (np.where(~LEFT & (CHANCE < 0.4), "two years", "monthly"), None),
        (np.where(np.where(LEFT, 0.3, 0.02) > CHANCE, 1, 0), None),
        (np.where(np.where(LEFT, 0.66, 0.1) > CHANCE, np.nan, NOISE), None),
    ],
)
def test_a_value_that_only_events_show_is_a_leak(values, why):
    assert reason("x", values) == why


def test_a_numeric_target_leaks_through_a_transform_of_itself():
    pay = np.exp(10 + 1.5 * NOISE)
    other = np.random.default_rng(1).normal(size=ROWS)
    table = TABLE.assign(pay=pay, tax=pay * 0.3, z=np.log(pay), pay_band=NOISE + other / 3, skill=NOISE + other / 3)
    aside = prepared(table, "pay").columns.set_aside
    assert aside == {"customer_id": "id", "tax": "leak", "z": "leak", "pay_band": "leak_namesake"}


def test_a_tenure_that_stops_while_the_signup_date_ages_sets_the_date_aside():
    gone = np.where(LEFT, 1 + CHANCE * 90, 0)
    table = TABLE.assign(signup=days_ago(SINCE_SIGNUP - 400), tenure=(SINCE_SIGNUP - 400 - gone).clip(0) // 30.44)
    assert prepared(table).columns.set_aside == {"customer_id": "id", "signup": "leak_pair"}


def test_a_date_that_only_repeats_a_duration_is_not_called_a_leak():
    table = TABLE.assign(signup=days_ago(SINCE_SIGNUP), tenure=SINCE_SIGNUP // 30.44)
    assert prepared(table).columns.set_aside == {"customer_id": "id", "signup": "repeats"}


def test_two_dates_can_leak_through_their_difference():
    table = TABLE.assign(
        start=days_ago(SINCE_SIGNUP), end=days_ago(SINCE_SIGNUP - np.where(LEFT, CHANCE * 300, 365) // 1)
    )
    assert prepared(table).columns.set_aside == {"customer_id": "id", "end": "leak_pair"}


def test_a_last_activity_date_is_set_aside_only_inside_the_outcome_window():
    dates = days_ago(ORDER % 300)
    assert reason("last_login", dates, window="3 months") == "leak_window"
    assert reason("last_login", dates, window="3 months", as_of="2026-12-31") is None


def test_include_overrides_a_guard():
    assert reason("x", LEFT, include=["X"]) is None


def test_a_table_with_nothing_left_to_learn_from_is_refused():
    with pytest.raises(InputError, match="No column is left"):
        prepared(TABLE[["customer_id", "churned"]])


def test_pure_noise_is_never_called_a_leak_even_in_small_tables():
    for seed in range(8):
        noise = np.random.default_rng(seed).normal(size=(60, 25)).round(2)
        table = customers(60, seed, **{f"x{at}": noise[:, at] for at in range(25)})
        assert prepared(table).columns.set_aside == {"customer_id": "id"}


def test_protected_traits_stay_out_of_the_models_and_within_reach():
    sexes = np.where(CHANCE < 0.5, "Female", "Male")
    table = TABLE.assign(x=sexes, Edad=20 + ORDER % 50, account_age=ORDER % 9, MaritalStatus=ORDER % 3)
    dataset = prepared(table, protected=("sex", "age", "marital_status"), include=["edad"])
    assert dataset.traits == prepared(table).traits == {"x": "sex", "Edad": "age", "MaritalStatus": "marital_status"}
    assert dataset.columns.set_aside == {"customer_id": "id", "x": "protected", "MaritalStatus": "protected"}
    assert dataset.labelled.column("x").tolist() == sexes.tolist()


def test_a_column_that_the_config_names_is_within_reach_although_excluded():
    dataset = prepared(TABLE, exclude=["balance"], settings={"assumptions.customer_value": "Balance"})
    assert "balance" not in dataset.labelled.features
    assert dataset.population.rows.column("balance").tolist() == TABLE.balance[~LEFT].tolist()


def test_rows_of_one_id_and_twins_share_a_unit():
    twins = TABLE[:100].assign(customer_id=[f"T{number}" for number in range(100)])
    again = twins[:5].assign(balance=range(5))
    dataset = prepared(pd.concat([TABLE, twins, again]))
    assert dataset.units.tolist() == [*range(ROWS), *range(100), *range(5)]
    assert log(dataset) == {"twin": 100}


def test_identical_rows_in_coarse_data_are_different_people():
    assert len(set(prepared(TABLE.drop(columns="balance")).units)) == ROWS


def test_a_quantity_named_after_a_trait_is_not_that_trait():
    assert prepared(TABLE.assign(female_share=CHANCE)).traits == {}


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("grade", None),
        ("Job Title", None),
        ("pay_grade", None),
        ("Level", None),
        ("salary_band", "leak"),
        ("x", "leak"),
    ],
)
def test_a_job_grade_that_fixes_pay_is_no_leak_but_a_bracket_of_pay_is(name, why):
    grade = 1 + ORDER % 8
    assert reason(name, grade, target="salary", table=TABLE.assign(salary=30_000 * 1.15**grade + 300 * NOISE)) == why


def test_a_date_of_birth_becomes_the_age_at_the_end_of_the_period():
    births = ["30/09/1996", "01/10/1996", "15/03/41", "", "31/12/2000"] * (ROWS // 5)
    dataset = prepared(TABLE.assign(date_of_birth=births), settings={"period": "2026-09"})
    np.testing.assert_array_equal(dataset.labelled.column("date_of_birth")[:5], [30, 29, 85, np.nan, 25])
    assert (dataset.traits, dataset.columns.kinds["date_of_birth"]) == ({"date_of_birth": "age"}, "integer")
    assert "data.as_of" not in dataset.facts


def test_pay_can_be_compared_by_gender_with_no_other_column():
    table = pd.DataFrame({"gender": np.where(CHANCE < 0.5, "Female", "Male"), "salary": 30_000 + ORDER * 7})
    dataset = prepared(table, "salary", protected=("sex",))
    assert (dataset.columns.used, dataset.labelled.column("gender").tolist()) == ((), table.gender.tolist())


def test_a_cancellation_date_leaks_although_a_few_who_came_back_have_one():
    dates = days_ago(ORDER % 300).where(np.where(LEFT, 0.7, 0.025) > CHANCE)
    assert (reason("cancel_date", dates), reason("complaint_date", dates)) == ("leak_telltale", None)


def test_activity_within_the_days_that_define_the_outcome_is_set_aside():
    idle = ORDER % 200
    table = TABLE.assign(last_order=days_ago(idle), orders_30d=(idle < 30) * (1 + ORDER % 3))
    aside = prepared(table, None, inactive={"column": "last_order", "days": 90}).columns.set_aside
    assert aside == {"customer_id": "id", "last_order": "derived", "orders_30d": "leak_window"}
