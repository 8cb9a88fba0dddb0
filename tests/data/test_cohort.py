from datetime import date

import numpy as np
import pandas as pd
import pytest

from reportgen.errors import InputError
from reportgen.findings import RARE
from tests.data.tables import customers, days_ago, log, prepared, saved

TABLE = customers()
STAYED = TABLE.customer_id[TABLE.churned == 0].tolist()
MONTHS = ["2026-05", "2026-06", "2026-07", "2026-08", "2026-09"]


def test_the_population_is_those_who_stayed_with_their_places_among_the_labelled():
    dataset = prepared(TABLE)
    population = dataset.population
    assert (population.source, population.rows.ids.tolist()) == ("stayed", STAYED)
    assert dataset.labelled.ids[population.labelled_at].tolist() == STAYED


def test_someone_with_several_rows_is_listed_once_and_never_after_the_event():
    extra = TABLE[TABLE.churned == 0][:2].assign(tickets=9, churned=[1, 0])
    assert prepared(pd.concat([TABLE, extra])).population.rows.ids.tolist() == [*STAYED[2:], STAYED[1]]


@pytest.mark.parametrize(
    ("blank", "source"), [(range(0, 200, 4), "blank"), (range(188, 200), "blank"), (range(3, 200, 17), "stayed")]
)
def test_blank_outcomes_are_the_population_unless_they_are_stray_gaps(blank, source):
    dataset = prepared(TABLE.assign(churned=TABLE.churned.mask(TABLE.index.isin(blank))))
    assert (dataset.population.source, len(dataset.outcome)) == (source, 200 - len(blank))
    assert (dataset.population.rows.ids.tolist() == TABLE.customer_id[blank].tolist()) == (source == "blank")
    assert dataset.facts["data.file_rows"].value == 200


def test_a_numeric_targets_population_is_its_labelled_rows():
    dataset = prepared(TABLE.assign(balance=TABLE.balance.mask(TABLE.index < 50)), "balance")
    assert dataset.population.rows.ids.tolist() == dataset.labelled.ids.tolist() == TABLE.customer_id[50:].tolist()


def test_a_score_file_gets_the_training_tables_cleaning_and_levels(tmp_path):
    training = TABLE.assign(age=np.arange(200) % 50 + 20)
    leaver = TABLE.customer_id[TABLE.churned == 1].iloc[0]
    rows = [
        "Customer ID;REGION;tickets;balance;age",
        "new1;NORTH ;1;1.234,5;999",
        "new2;Mars;2;3;40",
        f"{leaver};Süd;1;2;30",
    ]
    dataset = prepared(training, score=saved(tmp_path, "\n".join(rows)))
    scored = dataset.population.rows
    assert (dataset.population.source, scored.ids.tolist()) == ("score", ["new1", "new2"])
    assert scored.features.to_dict("list") == {
        "region": ["North", RARE],
        "tickets": [1, 2],
        "balance": [1234.5, 3],
        "age": pytest.approx([np.nan, 40], nan_ok=True),
    }
    assert scored.features.region.dtype == dataset.labelled.features.region.dtype
    assert log(dataset) == {"already_event": 1}


def test_a_score_file_without_a_column_in_use_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"export\.csv has no column 'tickets'"):
        prepared(TABLE, score=saved(tmp_path, TABLE.drop(columns=["tickets", "churned"])))


def test_a_later_score_file_counts_its_dates_from_its_own_latest(tmp_path):
    later = customers(20, 1, signup=days_ago(np.arange(20) - 31), churned=None).assign(
        customer_id=[f"N{n}" for n in range(20)]
    )
    dataset = prepared(TABLE.assign(signup=days_ago(np.arange(200) % 70)), score=saved(tmp_path, later))
    assert (dataset.population.rows.column("signup").tolist(), dataset.period) == (list(range(20)), "2026-10")


def test_a_test_file_stays_whole_and_in_order_and_teaches_the_guards_nothing(tmp_path):
    test = pd.concat([customers(400, 1)] * 2).assign(x=lambda table: table.churned * 9.5, region="Mars")
    dataset = prepared(TABLE.assign(x=np.arange(200) % 7), test=saved(tmp_path, test))
    assert dataset.test_rows == 800
    assert dataset.labelled.ids[200:].tolist() == test.customer_id.tolist()
    assert dataset.outcome[200:].tolist() == test.churned.tolist()
    assert "x" in dataset.columns.used
    assert set(dataset.labelled.column("region")[200:]) == {RARE}


def test_a_test_row_without_an_outcome_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"data\.test: row 3 has no outcome"):
        prepared(TABLE, test=saved(tmp_path, TABLE.assign(churned=TABLE.churned.mask(TABLE.index == 2))))


def monthly(month, at):
    return customers(100, at).assign(customer_id=[f"C{n}" for n in range(100)], month=month)


PANEL = pd.concat([monthly(month, at) for at, month in enumerate(MONTHS)])


@pytest.mark.parametrize(("window", "months"), [(None, 1), ("3 months", 3), ("90 days", 3), ("6 weeks", 2)])
def test_immature_outcomes_are_unknown_and_the_newest_period_is_the_population(window, months):
    table = PANEL.assign(churned=PANEL.churned.where(PANEL.month < "2026-09", 0))
    dataset = prepared(table, period="Month", window=window)
    assert (dataset.window, dataset.period, dataset.population.source) == (months, "2026-09", "latest")
    assert sorted(set(dataset.labelled.periods)) == MONTHS[:-months]
    assert log(dataset)["immature"] == 100 * months
    assert set(dataset.population.rows.periods) == {"2026-09"}
    assert dataset.units.max() == 99
    assert ("data.window" in dataset.facts) == (window is not None)


def test_someone_whose_last_known_outcome_is_the_event_is_not_in_the_newest_population():
    table = PANEL.assign(churned=PANEL.churned.where(PANEL.month < "2026-09"))
    august = table[table.month == "2026-08"]
    assert (
        prepared(table, period="month").population.rows.ids.tolist() == august.customer_id[august.churned == 0].tolist()
    )


def test_a_run_for_an_earlier_period_sees_nothing_later():
    dataset = prepared(PANEL, period="month", settings={"period": "2026-07"})
    assert (set(dataset.labelled.periods), log(dataset)["later_period"]) == ({"2026-05", "2026-06"}, 200)


@pytest.mark.parametrize("spelling", ["%Y%m", "%b %Y", "%m/%Y", "%Y-%m-%d"])
def test_periods_are_read_in_their_usual_spellings(spelling):
    table = PANEL.assign(month=pd.to_datetime(PANEL.month).dt.strftime(spelling))
    assert sorted(set(prepared(table, period="month").labelled.periods)) == MONTHS[:-1]


def test_dates_count_back_from_each_rows_period_and_a_later_one_is_a_leak():
    table = PANEL.assign(
        signup=np.tile(pd.date_range("2026-01-01", periods=100), 5), called=days_ago(np.arange(500) % 97)
    )
    dataset = prepared(table, period="month")
    assert dataset.labelled.column("signup")[[0, 100]].tolist() == [150, 180]
    assert dataset.columns.set_aside["called"] == "leak_window"


def test_a_table_with_no_matured_period_is_refused():
    with pytest.raises(InputError, match="No period is old enough"):
        prepared(PANEL, period="month", window="1 year")


def test_monthly_files_of_the_same_people_form_periods(tmp_path):
    for month, rows in PANEL.groupby("month"):
        saved(tmp_path, rows.drop(columns="month"), f"customers_{month}.csv")
    dataset = prepared(tmp_path / "customers_*.csv")
    assert (sorted(set(dataset.labelled.periods)), dataset.period, len(dataset.sources)) == (MONTHS[:-1], "2026-09", 5)


def test_monthly_files_of_different_people_are_one_table(tmp_path):
    saved(tmp_path, TABLE[:120], "loans_202608.csv")
    saved(
        tmp_path, TABLE[120:].rename(columns=str.upper).iloc[:, ::-1].to_csv(index=False, sep=";"), "loans_202609.csv"
    )
    dataset = prepared(tmp_path / "loans_*.csv")
    assert (dataset.labelled.periods, dataset.period) == (None, "2026-09")
    assert dataset.labelled.column("balance").tolist() == TABLE.balance.tolist()


def test_the_period_comes_from_dates_that_look_back():
    signup = days_ago(np.append(np.arange(199) + 40, -4000))
    table = TABLE.assign(signup=signup, renewal_date=days_ago(-np.arange(200) % 77 - 300))
    assert prepared(table).period == "2026-08"
    assert prepared(table, settings={"period": "2026-12"}).period == "2026-12"
    assert prepared(TABLE.assign(birth_date=days_ago(np.arange(200) + 9000))).period == f"{date.today():%Y-%m}"


def test_people_in_a_score_file_who_are_also_labelled_are_traced_to_their_rows(tmp_path):
    score = pd.concat([TABLE[TABLE.churned == 0][:3], TABLE[:1].assign(customer_id="new")]).drop(columns="churned")
    population = prepared(TABLE, score=saved(tmp_path, score)).population
    assert population.labelled_at.tolist() == [*TABLE.index[TABLE.churned == 0][:3], -1]


def test_an_id_that_starts_again_in_the_score_file_is_not_the_same_person(tmp_path):
    def numbered(table):
        return table.drop(columns="customer_id").assign(ID=range(len(table)))

    strangers = saved(tmp_path, numbered(customers(100, 1)).drop(columns="churned"))
    assert len(prepared(numbered(TABLE), score=strangers).population.rows) == 100
    same = saved(tmp_path, numbered(TABLE).drop(columns="churned"))
    assert len(prepared(numbered(TABLE), score=same).population.rows) == len(STAYED)


def test_the_id_and_carried_columns_need_only_be_in_the_score_file(tmp_path):
    score = saved(tmp_path, TABLE[:2].drop(columns="churned").assign(phone=["0044 1", "0044 2"]))
    dataset = prepared(
        TABLE.drop(columns="customer_id"), id="customer_id", score=score, settings={"contacts.carry": "phone"}
    )
    assert dataset.population.rows.ids.tolist() == TABLE.customer_id[:2].tolist()
    assert dataset.population.rows.carried.phone.tolist() == ["0044 1", "0044 2"]


def test_a_score_file_that_writes_a_column_another_way_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"data\.score: 'autopay' holds values such as 'enabled'"):
        prepared(TABLE.assign(autopay=[0, 1] * 100), score=saved(tmp_path, TABLE.assign(autopay="enabled")))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"balance": TABLE.balance.abs() * 10_000}, "'balance' is typically"),
        ({"balance": None}, "'balance' is blank in every row"),
        ({"region": TABLE.region.str[0]}, "'region' holds values such as '.', none of which"),
    ],
)
def test_a_score_file_in_other_units_or_codes_is_refused(tmp_path, change, message):
    with pytest.raises(InputError, match=message):
        prepared(TABLE, score=saved(tmp_path, TABLE.assign(**change)))


def test_a_score_file_of_newcomers_with_small_balances_and_a_new_region_is_scored(tmp_path):
    score = TABLE.assign(customer_id="N" + TABLE.customer_id, balance=TABLE.balance / 20, region="West")
    assert len(prepared(TABLE, score=saved(tmp_path, score.drop(columns="churned"))).population.rows) == len(TABLE)


@pytest.mark.parametrize(
    "names",
    [("Aug 2026", "Sep 2026"), ("k_08.2026", "k_09.2026"), ("31-08-2026", "30-09-2026"), ("2026-08/a", "2026-09/a")],
)
def test_monthly_files_are_dated_however_their_names_or_folders_spell_the_month(tmp_path, names):
    for name in names:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        saved(tmp_path, TABLE, f"{name}.csv")
    dataset = prepared(tmp_path / "**" / "*.csv")
    assert (dataset.period, set(dataset.labelled.periods)) == ("2026-09", {"2026-08"})


def test_a_row_counter_does_not_hide_duplicates():
    table = pd.concat([TABLE, TABLE[:7]]).assign(row=range(207))
    assert log(prepared(table)) == {"duplicate": 7}
