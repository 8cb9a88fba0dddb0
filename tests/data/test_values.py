import numpy as np
import pandas as pd
import pytest
from babel.numbers import format_currency, format_decimal

from reportgen.errors import InputError
from reportgen.findings import NO, RARE, YES, Kind
from tests.data.tables import column_of, customers, days_ago, log, prepared, read_as, saved


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (["$1,234.50", "($20.00)", "-$3", "$ 7"], [1234.5, -20, -3, 7]),
        (["1.234,5 €", "1.234 €", "12 €", "3,5- €"], [1234.5, 1234, 12, -3.5]),
        (["1 234,5", "1\u202f000", "−2"], [1234.5, 1000, -2]),
        (["1'234.5", "12,34,567", "1e3", "１２"], [1234.5, 1234567, 1000, 12]),
        (["8.45", "21.47%", "3"], [8.45, 21.47, 3]),
        (["0.08", "21%", "0.3"], [0.08, 0.21, 0.3]),
        ([" 36 months", "1 month", "60"], [36, 1, 60]),
        (["45k", "52000", "EUR 7"], [45000, 52000, 7]),
        (["5", " ", "NA", "n/a", ".", "None", "#DIV/0!", "inf", "7"], [5, *[None] * 7, 7]),
    ],
)
def test_numbers_are_read_as_written(written, meant):
    assert read_as(written) == meant


@pytest.mark.parametrize("locale", ["en_US", "de_DE", "fr_FR", "de_CH", "pt_BR", "sv_SE", "en_IN", "nl_NL"])
def test_numbers_that_babel_writes_come_back(locale):
    amounts = (np.random.default_rng(1).normal(size=60) * 10.0 ** np.arange(1, 7).repeat(10)).round(2).tolist()
    assert read_as([format_decimal(amount, locale=locale) for amount in amounts]) == amounts
    assert read_as([format_currency(amount, "EUR", locale=locale) for amount in amounts]) == amounts


def test_a_doubtful_mark_follows_the_other_columns_or_is_asked_about(tmp_path):
    table = customers(80, fee=["1.234", "950"] * 40)
    settled = saved(tmp_path, table.to_csv(index=False, sep=";", decimal=","))
    assert prepared(settled).labelled.column("fee")[0] == 1234
    doubtful = saved(tmp_path, table.drop(columns="balance").to_csv(index=False, sep=";"))
    with pytest.raises(InputError, match=r"'fee', 1\.234 .* data\.decimal"):
        prepared(doubtful)
    assert prepared(doubtful, decimal=".").labelled.column("fee")[0] == 1.234
    assert "fee" not in prepared(doubtful, exclude=["fee"]).columns.used


@pytest.mark.parametrize(
    "spelling",
    ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%d-%b-%y", "%B %d, %Y", "%Y%m%d", "%Y-%m-%dT%H:%M:%SZ", "%d%b%Y"],
)
def test_dates_become_days_before_the_datas_own_latest(spelling):
    days = [0, 29, 45, 400, 3000]
    assert read_as(days_ago(days).strftime(spelling), "signup_date") == days


def test_serial_dates_and_mixed_spellings_are_dates():
    assert read_as([46295, 46290, 45930], "signup_date") == [0, 5, 365]
    assert read_as(["2026-09-30", "25/09/2026", "3 de enero de 2026", "46290", "1. März 2026"], "fecha") == [
        0,
        5,
        270,
        5,
        213,
    ]
    assert read_as([46295, 46290, 45930], "salary") == [46295, 46290, 45930]


def test_a_doubtful_date_is_asked_about():
    written = ["01/02/2026", "03/02/2026"]
    with pytest.raises(InputError, match=r"01/02/2026 .* data\.date_order"):
        read_as(written)
    assert (read_as(written, date_order="dmy"), read_as(written, date_order="mdy")) == ([2, 0], [59, 0])


@pytest.mark.parametrize(
    "written",
    [("1", "0"), (True, False), ("Sí", "No"), ("JA", "nein"), ("t", "f"), ("1.0", "0.0"), ("1. Yes", "2. No")],
)
def test_yes_and_no_in_any_spelling_are_a_flag(written):
    assert (read_as(written), column_of(written).columns.kinds["x"]) == ([YES, NO], Kind.FLAG)


def test_a_count_that_is_mostly_zero_or_one_stays_a_number():
    assert column_of([0, 1] * 100 + [2]).columns.kinds["x"] == Kind.INTEGER


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("region", ["NA", "Europe"]),
        ("x", ["NA", "EMEA", "APAC"]),
        ("region", ["N", "S"]),
        ("x", ["None", "Unknown", "DSL"]),
        ("x", ["A", "A-", "A+"]),
        ("x", ["1-2", "12", "1.2", "3+"]),
        ("x", ["12 months", "24 months", "Month-to-month"]),
        ("x", ["3G", "4G"]),
        ("x", ["01234", "05678"]),
        ("x", ["Iceland"] + ["Ireland"] * 20),
        ("x", ["Engineer III"] + ["Engineer II"] * 20),
        ("x", ["Austria"] + ["Australia"] * 20),
    ],
)
def test_categories_that_mean_different_things_survive(name, written):
    assert read_as(written, name) == written


def test_na_among_ordinary_categories_is_a_blank():
    assert read_as(["Basic", "NA", " nan", "Plus"]) == ["Basic", None, None, "Plus"]


def test_variants_and_unmistakable_misspellings_merge_and_are_logged():
    written = ["full_time"] * 8 + ["Full-Time", "FULL TIME "] + ["education"] * 8 + ["Eduaction", "educcation"]
    assert read_as(written) == ["full_time"] * 10 + ["education"] * 10
    assert log(column_of(written)) == {("variant", "x"): 12, ("misspelling", "x"): 12}


def test_recode_replaces_and_blanks_values():
    settings = {"recode": {"X": {"AUTO": "car", "n.k.": "", "absent": "car"}}}
    assert read_as(["auto", "car", "n.k.", "home"], **settings) == ["car", "car", None, "home"]
    assert log(column_of(["auto", "car", "n.k.", "home"], **settings)) == {("recode", "x"): 60}


def test_rare_categories_are_pooled():
    dataset = column_of(["a"] * 60 + ["b"] * 57 + ["c", "c", "d"])
    assert dataset.labelled.column("x").value_counts().to_dict() == {"a": 60, "b": 57, RARE: 3}
    assert log(dataset) == {("rare_level", "x"): 3}


AGES = list(range(20, 70)) * 6
BILLS = (20.01 + np.arange(300) * 0.13).round(2).tolist()


@pytest.mark.parametrize(
    ("name", "sound", "wrong"),
    [
        ("age", AGES, [999, -1, 0]),
        ("Edad", AGES, [150]),
        ("tenure_months", AGES, [-3]),
        ("x", AGES, [9999, -99]),
        ("monthly_bill", BILLS, [-12.5, 4689]),
    ],
)
def test_impossible_values_are_blanked_and_their_rows_stay(name, sound, wrong):
    assert read_as(sound + wrong, name) == sound + [None] * len(wrong)
    assert log(column_of(sound + wrong, name)) == {("impossible", name): len(wrong)}


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("age", [*AGES, 97]),
        ("age", list(range(90))),
        ("account_age", [*AGES, 150, 1]),
        ("profit", [*BILLS, -12.5]),
        ("price_change", [*BILLS, -12.5]),
        ("salary", [*BILLS, 2000]),
        ("price", [*AGES, 99]),
        ("days_since_contact", [3, 6, 999, 999]),
    ],
)
def test_unusual_values_stay(name, values):
    assert read_as(values, name) == values


def test_ranges_blank_what_lies_outside():
    assert read_as([1, 5, 6, 0], ranges={"X": [1, 5]}) == [1, 5, None, None]
    assert log(column_of([1, 5, 6, 0], ranges={"x": [1, None]})) == {("out_of_range", "x"): 30}


def test_a_stray_word_among_numbers_is_blanked_and_logged():
    assert log(column_of([*map(str, AGES), "ask Ana"])) == {("unreadable", "x"): 1}


def test_exact_duplicates_go_where_there_is_an_id_and_stay_where_there_is_none():
    table = pd.concat([customers(), customers()[:7]])
    with_id, without = prepared(table), prepared(table.drop(columns="customer_id"))
    assert (len(with_id.outcome), log(with_id)) == (200, {"duplicate": 7})
    assert (len(without.outcome), log(without)) == (207, {"identical": 7})
    assert (without.labelled.ids.name, without.labelled.ids.iloc[-1], without.has_id) == ("row", "207", False)


def test_the_dictionary_describes_columns_without_anyones_value():
    table = customers()
    region, _, balance = prepared(table).tables["data.dictionary"]
    assert (region["commonest"].value, region["levels"].value) == (table.region.mode()[0], 3)
    assert balance["mean"].value == pytest.approx(table.balance.mean())
    assert not {fact.value for fact in balance.values()} & set(table.balance)


@pytest.mark.parametrize("name", ["data_mb", "on_net", "created_tickets", "last_payment"])
def test_numbers_are_not_dates_under_a_name_that_only_holds_a_dates_word(name):
    assert read_as([46295, 31000, 45930], name) == [46295, 31000, 45930]


def test_an_export_pasted_in_twice_keeps_its_id_and_loses_the_copy():
    table = customers().rename(columns={"customer_id": "ref"})
    assert log(prepared(pd.concat([table, table]))) == {"duplicate": 200}
