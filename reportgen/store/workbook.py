"""The list as a workbook that is ready to filter, print and hand out."""

from __future__ import annotations

import io
import re
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.worksheet import Worksheet

SHEET_ROWS = 1_048_575
"""What fits under the heading of one Excel sheet. A longer list goes on to further sheets."""
_HEADING = {"bold": True, "bottom": 2, "bg_color": "#EEEEEE", "valign": "vcenter"}
_STREAMED_FROM = 50_000
"""A longer list is not held in memory. Its text is then stored inline, which Excel rewrites when it saves."""
_WIDEST = 48
_ROWS_MEASURED = 500


def write_workbook(people: pd.DataFrame, path: Path, words: Mapping[str, str]) -> None:
    content = io.BytesIO()
    name = re.sub(r"[\[\]:*?/\\']", " ", words["sheet"])[:26]
    try:
        with (
            TemporaryDirectory(dir=path.parent) as scratch,
            Workbook(content, {"constant_memory": len(people) > _STREAMED_FROM, "tmpdir": scratch}) as book,
        ):
            # A fixed date gives the same bytes for the same list.
            book.set_properties({"title": words["title"], "created": datetime(2000, 1, 1)})
            for number, start in enumerate(range(0, len(people), SHEET_ROWS), 1):
                sheet = book.add_worksheet(name if number == 1 else f"{name} {number}")
                part = people.iloc[start : start + SHEET_ROWS]
                _lay_out(book, sheet, part, words["footer"])
                _fill(sheet, part)
    except FileCreateError as error:
        raise error.args[0] from None  # The OSError, such as a full disk.
    path.write_bytes(content.getvalue())


def _lay_out(book: Workbook, sheet: Worksheet, people: pd.DataFrame, footer: str) -> None:
    sheet.set_row(0, 22)
    for at, (name, values) in enumerate(people.items()):
        numeric = pd.api.types.is_numeric_dtype(values)
        # The indent keeps a heading clear of its filter button.
        align = {"align": "right", "indent": 2} if numeric else {"align": "left", "indent": 1}
        sheet.set_column(at, at, _width(values, numeric), book.add_format({"num_format": _format(values), **align}))
        sheet.write_string(0, at, name, book.add_format({**_HEADING, **align}))
    sheet.freeze_panes(1, 1)
    sheet.autofilter(0, 0, len(people), len(people.columns) - 1)
    sheet.ignore_errors({"number_stored_as_text": "A:XFD"})
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.repeat_rows(0)
    sheet.set_footer(f"&L{footer[:120].replace('&', '&&')}&R&P / &N")


def _fill(sheet: Worksheet, people: pd.DataFrame) -> None:
    columns = [values.to_numpy(object, na_value=None) for _, values in people.items()]
    for row, cells in enumerate(zip(*columns, strict=True), 1):
        for at, value in enumerate(cells):
            if not isinstance(value, str):
                sheet.write(row, at, value)
            elif value.startswith("<r>"):
                # XlsxWriter would copy this into the file as its own markup.
                sheet.write_rich_string(row, at, value[0], value[1], value[2:])
            elif value:
                sheet.write_string(row, at, value)


def _format(values: pd.Series) -> str:
    if not pd.api.types.is_numeric_dtype(values):
        return "@"
    if values.name == "risk":
        return "0.0%"
    return "#,##0" if (values.dropna() % 1 == 0).all() else "#,##0.00"


def _width(values: pd.Series, numeric: bool) -> int:
    sample = values.head(_ROWS_MEASURED).dropna()
    longest = max((len(f"{value:,.2f}" if numeric else str(value)) for value in sample), default=0)
    return min(_WIDEST, max(longest + 4, len(str(values.name)) + 6))
