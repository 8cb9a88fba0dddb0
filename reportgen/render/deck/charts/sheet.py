"""The workbook behind a chart, which opens on "Edit Data"."""

from __future__ import annotations

from collections.abc import Sequence
from io import BytesIO
from math import isfinite

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_col_to_name

from reportgen.render.deck.xml import Xml, el, legal


class Sheet:
    """Columns with a heading each. Adding one gives the reference that a chart makes to it."""

    def __init__(self, rows: int) -> None:
        # LibreOffice drops a series that is shorter than a later one, so all are padded with blanks.
        self._rows = rows
        self._columns: list[tuple[str, Sequence[str | float | None]]] = []

    def labels(self, labels: Sequence[str]) -> Xml:
        self._columns.append(("", labels))
        return _text_reference(self._last_range(), labels)

    def numbers(self, heading: str, values: Sequence[float | None]) -> Xml:
        known = [float(value) if value is not None and isfinite(value) else None for value in values]
        self._columns.append((heading, known))
        points = [el("c:pt", el("c:v", repr(value)), idx=n) for n, value in enumerate(known) if value is not None]
        cache = el("c:numCache", el("c:formatCode", "General"), el("c:ptCount", val=self._rows), points)
        return el("c:numRef", el("c:f", self._last_range()), cache)

    def last_heading(self) -> Xml:
        return _text_reference(f"Sheet1!${xl_col_to_name(len(self._columns) - 1)}$1", [self._columns[-1][0]])

    def workbook(self) -> bytes:
        file = BytesIO()
        with Workbook(file, {"in_memory": True}) as book:
            sheet = book.add_worksheet()
            sheet.set_column(0, len(self._columns), 22)
            for column, (heading, values) in enumerate(self._columns):
                for row, value in enumerate((heading, *values)):
                    # write() would turn a label such as =A1 into a formula.
                    if isinstance(value, str):
                        sheet.write_string(row, column, legal(value))
                    elif value is not None:
                        sheet.write_number(row, column, value)
        return file.getvalue()

    def _last_range(self) -> str:
        letter = xl_col_to_name(len(self._columns) - 1)
        return f"Sheet1!${letter}$2:${letter}${self._rows + 1}"


def _text_reference(cells: str, texts: Sequence[str]) -> Xml:
    points = [el("c:pt", el("c:v", text), idx=index) for index, text in enumerate(texts)]
    return el("c:strRef", el("c:f", cells), el("c:strCache", el("c:ptCount", val=len(texts)), points))
