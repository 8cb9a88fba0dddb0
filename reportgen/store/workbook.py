"""The list as a workbook that is ready to filter, print and hand out."""

from __future__ import annotations

import io
import re
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path

import pandas as pd
from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

SHEET_ROWS = 1_048_575
"""What fits under the heading of one Excel sheet. A longer list goes on to further sheets."""
_WIDEST = 48
_ROWS_MEASURED = 500


def write_workbook(people: pd.DataFrame, path: Path, words: Mapping[str, str]) -> None:
    content = io.BytesIO()
    name = re.sub(r"[\[\]:*?/\\']", " ", words["sheet"])[:26]
    with Workbook(content, {"in_memory": True}) as book:
        # A fixed date gives the same bytes for the same list.
        book.set_properties({"title": words["title"], "created": datetime(2000, 1, 1)})
        for number, start in enumerate(range(0, len(people), SHEET_ROWS), 1):
            sheet = book.add_worksheet(name if number == 1 else f"{name} {number}")
            _fill(book, sheet, people.iloc[start : start + SHEET_ROWS])
            sheet.set_footer(f"&L{words['footer'].replace('&', '&&')[:200]}&R&P / &N")
    path.write_bytes(content.getvalue())


def _fill(book: Workbook, sheet: Worksheet, people: pd.DataFrame) -> None:
    for at, (name, values) in enumerate(people.items()):
        numeric = pd.api.types.is_numeric_dtype(values)
        align = {"align": "right" if numeric else "left", "indent": 1}
        heading = {"bold": True, "bottom": 2, "bg_color": "#EEEEEE", "valign": "vcenter", "align": "left", "indent": 1}
        sheet.write_string(0, at, name, book.add_format(heading))
        sheet.set_column(at, at, _width(values, numeric), book.add_format({"num_format": _format(values), **align}))
        write = sheet.write_number if numeric else sheet.write_string
        for row, value in enumerate((values if numeric else values.astype("str")).tolist(), 1):
            if value == value and value != "":  # A blank is NaN, which differs from itself.
                write(row, at, value)
    last_row, last_column = people.shape[0], people.shape[1] - 1
    sheet.set_row(0, 22)
    sheet.freeze_panes(1, 1)
    sheet.autofilter(0, 0, last_row, last_column)
    sheet.ignore_errors({"number_stored_as_text": "A:XFD"})
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.repeat_rows(0)


def _format(values: pd.Series) -> str:
    if not pd.api.types.is_numeric_dtype(values):
        return "@"
    if values.name == "risk":
        return "0.0%"
    return "#,##0" if (values.dropna() % 1 == 0).all() else "#,##0.00"


def _width(values: pd.Series, numeric: bool) -> int:
    sample = values.head(_ROWS_MEASURED).dropna()
    longest = max((len(f"{value:,.2f}" if numeric else str(value)) for value in sample), default=0)
    # The heading shares its cell with the filter's button.
    return min(_WIDEST, max(longest + 3, len(str(values.name)) + 6))
