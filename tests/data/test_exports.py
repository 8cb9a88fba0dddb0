"""Exports as particular programs and teams write them."""

import pandas as pd
import pytest
import xlsxwriter

from reportgen.errors import InputError
from tests.data.tables import assert_same, customers, log, prepared, read_as, saved

TABLE = customers(90).sort_values("region", ignore_index=True)
CSV = TABLE.to_csv(index=False, lineterminator="\n")


def with_subtotals():
    rows = [["Total", "All", *TABLE.iloc[:, 2:].sum()]]
    for region, part in TABLE.groupby("region"):
        rows += [*part.to_numpy().tolist(), [f"Total {region}", region, *part.iloc[:, 2:].sum()]]
    return pd.DataFrame(rows, columns=TABLE.columns).to_csv(index=False)


FORMS = {
    "a database console": CSV.replace(",", " | ").replace("\n", "\n-----+-----+---\n", 1) + "(90 rows)\n\n",
    "rows affected": CSV + "\n(90 rows affected)\n\nCompletion time: 2026-09-30T10:00:00\n",
    "ids as formulas": TABLE.assign(customer_id='="' + TABLE.customer_id + '"').to_csv(index=False),
    "totals on top and between": with_subtotals(),
}


@pytest.mark.parametrize("form", FORMS)
def test_an_export_is_read_as_the_table_in_it(tmp_path, form):
    assert_same(prepared(saved(tmp_path, FORMS[form])), TABLE)


def test_a_separator_that_shifts_most_rows_is_refused(tmp_path):
    with pytest.raises(InputError, match="line 2 has 6 values"):
        prepared(saved(tmp_path, CSV.replace("East Coast", "East,Coast").replace("North", "North,West")))


def test_a_value_merged_down_a_column_holds_for_each_of_its_rows(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        for at, row in enumerate([TABLE.columns, *TABLE.to_numpy()]):
            sheet.write_row(at, 0, row)
        for region, part in TABLE.groupby("region"):
            sheet.merge_range(part.index[0] + 1, 1, part.index[-1] + 1, 1, region)
    assert_same(prepared(tmp_path / "a.xlsx"), TABLE)


def test_partitioned_parquet_keeps_the_column_that_names_its_folders(tmp_path):
    TABLE.to_parquet(tmp_path / "a.parquet", partition_cols=["region"])
    rows = prepared(tmp_path / "a.parquet").labelled
    assert dict(zip(rows.ids, rows.column("region"), strict=True)) == dict(TABLE.to_numpy()[:, :2])


@pytest.mark.parametrize(
    ("written", "numbers"),
    [
        (["$1,200.50", " $-   ", "$3.00"], [1200.5, 0, 3]),
        (["€ 1.200,-", "€ 45,-", "€ 7,50"], [1200, 45, 7.5]),
        (["$1.5M", "$800K", "$950"], [1_500_000, 800_000, 950]),
        (["12m", "24m", "36m"], [12, 24, 36]),
        (["1.230", "890", "4.505"], [1230, 890, 4505]),
        (["$96.244", "$8.500", "$120.990"], [96_244, 8500, 120_990]),
    ],
)
def test_amounts_are_read_as_their_writers_mean_them(written, numbers):
    assert read_as(written) == numbers


@pytest.mark.parametrize("form", ["%a %b %d %H:%M:%S UTC %Y", "%d%b%Y:%H:%M:%S", "%d-%b-%y %I.%M.%S.000 %p", "%Y%m%d"])
def test_dates_are_read_as_databases_and_servers_write_them(form):
    days = range(0, 1500, 75)
    assert read_as([(pd.Timestamp("2026-09-30") - pd.Timedelta(days=day)).strftime(form) for day in days]) == [*days]


def test_centenarians_among_people_of_working_age_and_careers_longer_than_any_life_are_blanked():
    ages, years = [95, 110, *[25, 40, 55, 61] * 100], [3, 3, 78, *[2, 15, 30] * 133]
    dataset = prepared(customers(402, age=ages, years_experience=years, tenure_months=years))
    assert log(dataset) == {("impossible", "age"): 2, ("impossible", "years_experience"): 1}


@pytest.mark.parametrize(("name", "rare"), [("price", 999), ("nps_score", -5)])
def test_a_dear_plan_and_a_negative_promoter_score_stay(name, rare):
    assert read_as([rare, *[9, 19, 49] * 50], name)[0] == rare


def test_excel_serials_under_a_heading_that_hints_at_dates_are_dates():
    assert read_as([46295, 46000, 45000], "start") == read_as([46295, 46000, 45000], "Abschlussdatum") == [0, 295, 1295]


def test_a_placeholder_among_three_decimals_does_not_make_them_thousands():
    with pytest.raises(InputError, match="could be a fraction or thousands"):
        read_as(["1.230", "999", "4.505"])
