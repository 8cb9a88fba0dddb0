import bz2
import gzip
import hashlib
import lzma
import zipfile

import pandas as pd
import pyarrow as pa
import pytest
import xlsxwriter

from reportgen.data.formats import files
from reportgen.data.source import read_ids
from reportgen.decoding import decode
from reportgen.errors import InputError
from tests.data.tables import assert_same, customers, log, prepared, saved

TABLE = customers(80)
CSV = TABLE.to_csv(index=False, lineterminator="\n")
HEADER, *ROWS = CSV.splitlines()


def lines(*parts):
    return "\n".join(parts) + "\n"


FORMS = {
    "plain": CSV,
    "tabs": TABLE.to_csv(index=False, sep="\t"),
    "bars": TABLE.to_csv(index=False, sep="|"),
    "spaces": TABLE.to_csv(index=False, sep=" "),
    "semicolons and decimal commas": TABLE.to_csv(index=False, sep=";", decimal=","),
    "quoted decimal commas": TABLE.to_csv(index=False, decimal=","),
    "a sep line": "sep=;\n" + TABLE.to_csv(index=False, sep=";"),
    "a space after each comma": TABLE.to_csv(index=False, quoting=1).replace(",", ", "),
    "a byte-order mark": CSV.encode("utf-8-sig"),
    "UTF-16": TABLE.to_csv(index=False, sep="\t").encode("utf-16"),
    "Windows-1252": CSV.encode("cp1252"),
    "Windows line ends": CSV.replace("\n", "\r\n"),
    "old Mac line ends": CSV.replace("\n", "\r"),
    "no last line end": CSV.rstrip(),
    "bare titles": lines("Customers who churned", "Exported, by finance", "", HEADER, *ROWS),
    "padded titles": lines("Report,,,,", "Target,churned,,,", ",,,,", HEADER, *ROWS),
    "codes above the names": lines(",X1,X2,X3,Y", HEADER, *ROWS),
    "groups above the names": lines("customer_id,Profile,Usage,,churned", ",region,tickets,balance,", *ROWS),
    "units below the names": lines(HEADER, ",,count,EUR,flag", *ROWS),
    "trailing commas on the data": lines(HEADER, *(f"{row}," for row in ROWS)),
    "a trailing comma on the header": lines(f"{HEADER},", *ROWS),
    "an unlabelled total": lines(HEADER, *ROWS, f",,{TABLE.tickets.sum()},,"),
    "a short total": lines(HEADER, *ROWS, "Total,80"),
    "a row count": lines(HEADER, *ROWS, "(80 rows)"),
    "a comment": lines(HEADER, *ROWS[:9], "# checked, twice", *ROWS[9:]),
    "gzip": gzip.compress(CSV.encode()),
    "bzip2": bz2.compress(CSV.encode()),
    "zstd": pa.compress(CSV.encode(), "zstd", asbytes=True),
    "xz": lzma.compress(CSV.encode()),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_csv_reads_the_same(tmp_path, form):
    assert_same(prepared(saved(tmp_path, FORMS[form])), TABLE)


def test_a_zipped_csv_a_parquet_file_and_an_indexed_frame_read_the_same(tmp_path):
    with zipfile.ZipFile(tmp_path / "export.zip", "w") as archive:
        archive.writestr("export.csv", CSV)
    TABLE.astype({"region": "category"}).to_parquet(tmp_path / "export.parquet")
    indexed = TABLE.astype({"region": "category", "tickets": "Int16"}).set_index("customer_id")
    for table in (tmp_path / "export.zip", tmp_path / "export.parquet", indexed):
        assert_same(prepared(table), TABLE)


def test_rows_that_are_not_data_are_logged_and_reconcile_to_the_file(tmp_path):
    body = [
        *ROWS[:40],
        "",
        "Total North,,7,1.5,",
        HEADER,
        ",,,,",
        *ROWS[40:],
        ROWS[0],
        "TOTAL,,160,9.5,24",
        "Source: CRM",
    ]
    dataset = prepared(saved(tmp_path, lines(HEADER, *body)))
    assert_same(dataset, TABLE)
    assert log(dataset) == {"blank_row": 2, "total_row": 2, "repeated_header": 1, "note": 1, "duplicate": 1}
    assert dataset.facts["data.file_rows"].value == len(body)


def test_a_plan_called_total_is_not_a_totals_row(tmp_path):
    table = TABLE.drop(columns="customer_id").assign(region=["Basic", "Total"] * 40)
    table.loc[5, "balance"] = None
    assert len(prepared(saved(tmp_path, table)).outcome) == 80


def test_a_writer_may_leave_off_trailing_blanks(tmp_path):
    table = TABLE.assign(coupon=["A", None, "B", "A"] * 20)
    dataset = prepared(saved(tmp_path, table.to_csv(index=False).replace(",\n", "\n")))
    assert dataset.labelled.column("coupon").isna().tolist() == table.coupon.isna().tolist()


def test_quoted_values_may_hold_separators_quotes_and_line_breaks(tmp_path):
    notes = ['said "no", twice\nthen left', "fine"] * 40
    dataset = prepared(saved(tmp_path, TABLE.assign(note=notes)), settings={"contacts.carry": ["Note"]})
    assert dataset.labelled.carried["note"].tolist() == notes


def test_headers_in_any_script_are_kept_and_found_whatever_their_case_or_spacing(tmp_path):
    table = TABLE.rename(columns={"region": "地域", "tickets": "Обращения (шт.)", "churned": "Has Churned"})
    dataset = prepared(saved(tmp_path, table), target="has_churned", id="Customer ID", exclude=["BALANCE "])
    assert (dataset.target, dataset.columns.used) == ("Has Churned", ("地域", "Обращения (шт.)"))
    assert dataset.find("обращения (ШТ.)", "x") == "Обращения (шт.)"
    with pytest.raises(InputError, match=r"pay\.group: .* Did you mean 'balance'"):
        dataset.find("balanse", "pay.group")


def test_a_file_with_no_header_is_read_through_columns(tmp_path):
    path = saved(tmp_path, lines(*ROWS))
    assert_same(prepared(path, columns=list(TABLE)), TABLE)
    with pytest.raises(InputError, match=r"no header row.*data\.columns"):
        prepared(path)
    with pytest.raises(InputError, match=r"has 4 names, but export\.csv has 5"):
        prepared(path, columns=list(TABLE)[1:])


def test_another_encoding_is_read_when_named(tmp_path):
    path = saved(tmp_path, CSV.replace("Süd", "Łódź").encode("cp1250"))
    assert "Łódź" in prepared(path, encoding="cp1250").labelled.column("region").cat.categories


def test_valid_utf8_is_never_taken_for_windows_text(tmp_path):
    text = CSV.replace("Süd", "South").replace("-", "−")
    assert decode(text.encode(), tmp_path) == text


def with_line(number, line):
    return lines(HEADER, *ROWS[: number - 2], line, *ROWS[number - 1 :])


BAD = {
    "is empty": "",
    "has no rows of data": HEADER,
    "is not a table": b"%PDF-1.7 \x00\x01",
    "is not (a table|text)": bytes(range(256)) * 20,
    "is damaged or cut short": gzip.compress(CSV.encode())[:200],
    "damaged or cut short": b"PK\x03\x04" + b"half a workbook",
    "or cut short": b"PAR1" + b"half a file",
    "stops in the middle of its last row": CSV[:-14],
    "line 12: a quote .* is not closed": with_line(12, '1,"North,2,3.5,0'),
    "line 13: a quote .* is not closed": with_line(13, '1,North,2,3.5,"0'),
    "line 81: a quote .* is not closed": with_line(81, '1,North,2,3.5,"0'),
    "line 7 has 6 values where other rows have 5": with_line(7, "1,North, upper,2,3.5,0"),
    "line 8 has 4 values where other rows have 5": with_line(8, "1,2,3.5,0"),
    "rounded the ids": with_line(9, "1.23457E+15,North,2,3.5,0"),
    "5,001 columns, and the limit is 5,000": lines(",".join(["a"] * 5001), ",".join(["1"] * 5001)),
}


@pytest.mark.parametrize("message", BAD)
def test_a_broken_file_gets_a_short_message_that_names_the_cause(tmp_path, message):
    with pytest.raises(InputError, match=message) as refusal:
        prepared(saved(tmp_path, BAD[message]))
    assert len(str(refusal.value).replace(str(tmp_path), "")) < 170


@pytest.mark.parametrize("content", [CSV.encode(), gzip.compress(CSV.encode() * 50)], ids=["plain", "compressed"])
def test_a_file_over_the_size_limit_is_refused(tmp_path, monkeypatch, content):
    monkeypatch.setattr(files, "MAX_TEXT_BYTES", 2000)
    with pytest.raises(InputError, match="the limit for CSV and Excel"):
        prepared(saved(tmp_path, content))


def test_a_missing_file_gets_the_nearest_name(tmp_path):
    saved(tmp_path, CSV)
    with pytest.raises(InputError, match=r"Did you mean 'export\.csv'"):
        prepared(tmp_path / "exprot.csv")


def test_a_file_is_recorded_with_its_hash(tmp_path):
    path = saved(tmp_path, CSV)
    assert prepared(path).sources == {str(path): hashlib.sha256(CSV.encode()).hexdigest()}


def test_a_frames_hash_follows_its_content():
    assert prepared(TABLE).sources == prepared(TABLE.copy()).sources != prepared(TABLE.assign(tickets=1)).sources


def workbook(path, sheets, hidden=(), id_format=None):
    with xlsxwriter.Workbook(path) as book:
        style = book.add_format({"num_format": id_format})
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(rows):
                sheet.write_row(at + 1, 1, row)
                if id_format and at:
                    sheet.write_number(at + 1, 1, int(row[0]), style)
            sheet.hide() if name in hidden else sheet.activate()
    return path


GRID = [list(TABLE), *TABLE.to_numpy().tolist()]


def test_a_workbook_is_read_from_the_visible_sheet_that_holds_the_target(tmp_path):
    notes = [["Column", "Meaning"], ["churned", "Left us"], *[["other", "more"]] * 300]
    sheets = {"Old": GRID * 2, "Notes": notes, "Data": [["September"], [], *GRID]}
    assert_same(prepared(workbook(tmp_path / "a.xlsx", sheets, hidden=["Old"])), TABLE)


def test_the_same_table_on_two_sheets_needs_a_choice(tmp_path):
    path = workbook(tmp_path / "a.xlsx", {"August": GRID[:50], "September": GRID})
    with pytest.raises(InputError, match=r"August, September\. Choose one with data\.sheet"):
        prepared(path)
    assert len(prepared(path, sheet="august").outcome) == 49
    with pytest.raises(InputError, match="Did you mean 'August'"):
        prepared(path, sheet="Agust")


def test_ids_shown_with_leading_zeros_keep_them(tmp_path):
    assert_same(prepared(workbook(tmp_path / "a.xlsx", {"Data": GRID}, id_format="00000")), TABLE)


@pytest.mark.parametrize(
    "content",
    ["007\nA-2\n", "Customer ID\n007\n\n A-2 \n", "why;customer_id\nasked;007\nmoved;A-2\n", "id,why\n007,a\nA-2,b"],
)
def test_an_id_list_is_read_with_or_without_a_header(tmp_path, content):
    assert read_ids(saved(tmp_path, content), "customer_id").tolist() == ["007", "A-2"]


def test_an_id_list_is_read_from_a_workbook_of_numbers(tmp_path):
    assert read_ids(workbook(tmp_path / "a.xlsx", {"Ids": [[15], [16]]}), "customer_id").tolist() == ["15", "16"]


@pytest.mark.parametrize("content", ["customer_id\n", "customer_id,why\n"])
def test_an_id_list_may_hold_nobody_yet(tmp_path, content):
    assert read_ids(saved(tmp_path, content), "customer_id").tolist() == []


def test_an_id_list_without_the_id_column_is_refused(tmp_path):
    with pytest.raises(InputError, match="has no column 'customer_id'"):
        read_ids(saved(tmp_path, "name,why\nAna,asked\n"), "customer_id")


def test_an_example_is_marked_synthetic_unless_a_path_wins(tmp_path):
    assert prepared(None, example="churn").facts["data.synthetic"].value is True
    assert prepared(saved(tmp_path, CSV), example="churn").facts["data.synthetic"].value is False


def test_a_frame_of_odd_types_is_read():
    table = TABLE.assign(
        mixed=[1, "2", None, 3.5] * 20,
        month=pd.period_range("2020-01", periods=80, freq="M"),
        seen=pd.date_range("2026-01-01", periods=80, tz="Europe/Madrid")[::-1],
        wait=pd.to_timedelta([12, 36] * 40, "h"),
        tags=[["a"], ["b"]] * 40,
        nothing=None,
    )
    features = prepared(table, include=["month", "seen"]).labelled.features
    assert features.mixed[:4].fillna(0).tolist() == [1, 2, 0, 3.5]
    assert (features.seen[3], features.month[0] - features.month[1], features.wait[1]) == (
        features.seen[0] + 3,
        31,
        1.5,
    )


def test_a_score_file_beside_a_file_with_no_header_may_have_one_or_lack_the_target(tmp_path):
    new = TABLE.assign(customer_id="N" + TABLE.customer_id).drop(columns="churned")
    for score in (new.to_csv(index=False, header=False), new.iloc[:, ::-1]):
        dataset = prepared(saved(tmp_path, lines(*ROWS)), columns=list(TABLE), score=saved(tmp_path, score, "new.csv"))
        assert dataset.population.rows.column("balance").tolist() == TABLE.balance.tolist()


def test_a_last_row_that_is_mostly_blank_is_still_data(tmp_path):
    table = TABLE.assign(**{f"offer{number}": ["x", ""] * 40 for number in range(8)}).drop(
        columns=["region", "tickets", "balance"]
    )
    assert len(prepared(saved(tmp_path, table)).outcome) == 80


def test_an_opendocument_workbook_is_read(tmp_path):
    def cell(value):
        kind = "string" if isinstance(value, str) else "float"
        stored = "string-value" if isinstance(value, str) else "value"
        return f'<table:table-cell office:value-type="{kind}" office:{stored}="{value}"/>'

    rows = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in GRID)
    with zipfile.ZipFile(tmp_path / "a.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="Data">{rows}</table:table>')
    assert_same(prepared(tmp_path / "a.ods"), TABLE)
