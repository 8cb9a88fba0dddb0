import csv
from types import SimpleNamespace

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.analysis.study import Selection
from reportgen.history import History
from reportgen.rules import Condition
from reportgen.store import workbook
from reportgen.store.csv_file import read_csv, write_csv
from reportgen.store.lists import write_lists

WORDS = {"sheet": "List: [today]", "title": "A list", "footer": "R&D"}
IDS = pd.Series(["007", "12345678901234567890", "=1+1", "NA"], name="customer id")
CARRIED = pd.DataFrame({"phone": ["+56 9 1234-5678", "020 7946", "-2+3+cmd|' /C calc'!A0", None]})


def write(folder, selection, comparison=None):
    rows = SimpleNamespace(ids=IDS, carried=CARRIED)
    outcome = np.array([1.0, 0, 0, 1])
    dataset = SimpleNamespace(labelled=rows, population=SimpleNamespace(rows=rows), outcome=outcome, facts={})
    wording = SimpleNamespace(reason=lambda condition: f"@{condition.column}", words=WORDS)
    write_lists(folder, dataset, comparison, selection, History(), wording)
    return {path.name: list(csv.reader(path.read_text("utf-8").splitlines())) for path in folder.glob("*.csv")}


def selection(**figures):
    people = pd.concat([IDS, pd.DataFrame({"rank": [1, 2, 3, 4], **figures}), CARRIED], axis=1)
    return Selection(people, ((Condition("a"), Condition("b")), (Condition("a"),), (), ()))


def test_the_list_holds_the_contact_arm_and_the_record_holds_everyone(tmp_path):
    files = write(tmp_path, selection(risk=[0.5, 0.4, 0.3, 0.25], arm=["contact", "control", "contact", "contact"]))
    assert files["actions.csv"] == [
        ["customer id", "rank", "risk", "reason_1", "reason_2", "phone"],
        ["007", "1", "0.5", "'@a", "'@b", "+56 9 1234-5678"],
        ["'=1+1", "2", "0.3", "", "", "'-2+3+cmd|' /C calc'!A0"],
        ["NA", "3", "0.25", "", "", ""],
    ]
    assert files["assignments.csv"][:3] == [
        ["customer id", "arm", "risk"],
        ["007", "contact", "0.5"],
        ["12345678901234567890", "control", "0.4"],
    ]


def test_the_workbook_holds_text_as_text_and_numbers_as_numbers(tmp_path):
    write(tmp_path, selection(risk=[0.5, 0.4, 0.3, 0.25]))
    sheet = openpyxl.load_workbook(tmp_path / "actions.xlsx").active
    assert [(cell.value, cell.data_type) for cell in sheet["A"][1:]] == [(person, "s") for person in IDS]
    assert [cell.value for cell in sheet["F"]] == ["phone", *CARRIED["phone"][:3], None]
    assert (sheet["C2"].value, sheet["C2"].number_format) == (0.5, "0.0%")
    assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("B2", "A1:F5")


def test_text_that_looks_like_the_workbooks_own_markup_stays_text(tmp_path):
    workbook.write_workbook(pd.DataFrame({"name": ["<r>&</r>"]}), tmp_path / "a.xlsx", WORDS)
    assert openpyxl.load_workbook(tmp_path / "a.xlsx").active["A2"].value == "<r>&</r>"


def test_a_list_too_long_for_one_sheet_goes_on_to_the_next(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "SHEET_ROWS", 3)
    write(tmp_path, selection())
    sheets = openpyxl.load_workbook(tmp_path / "actions.xlsx").worksheets
    assert [[cell.value for cell in sheet["B"]] for sheet in sheets] == [["rank", 1, 2, 3], ["rank", 4]]


def test_a_selection_without_risks_is_only_listed(tmp_path):
    assert set(write(tmp_path, selection(amount=[900.5, 80, 70, 60]))) == {"actions.csv"}


@pytest.mark.parametrize("chosen", [None, Selection(selection().people[:0])])
def test_with_nobody_to_act_on_there_are_only_the_held_out_rows(tmp_path, chosen):
    files = write(tmp_path, chosen, SimpleNamespace(evaluated=np.array([0, 1]), predicted=np.array([0.75, 0.125])))
    assert [path.name for path in tmp_path.iterdir()] == ["holdout.csv"]
    assert files["holdout.csv"] == [
        ["customer id", "actual", "predicted"],
        ["007", "1", "0.75"],
        [IDS[1], "0", "0.125"],
    ]


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.lists(st.text("'=+-@\t\r\n\", 01aé", min_size=1), min_size=1))
def test_any_id_is_read_back_as_it_was(tmp_path_factory, ids):
    path = tmp_path_factory.getbasetemp() / "ids.csv"
    write_csv(pd.DataFrame({'the "id",\nof one': ids, "risk": 0.5}), path)
    assert read_csv(path.read_bytes())["id"].tolist() == ids
