"""Excel and OpenDocument workbooks."""

import io
import re
import zipfile
from datetime import timedelta
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from reportgen.data.cells import Cells, NoRowsError, Sheet, check_width, unmistakable
from reportgen.data.formats.header import Wanted, filled, find_header
from reportgen.data.names import matches
from reportgen.errors import InputError, nearest
from reportgen.thresholds.data import LAYOUT_ROWS

Grid = list[list[Any]]
Merges = list[tuple[tuple[int, int], tuple[int, int]]]

_HEADER_ROWS = 30


def read_workbook(raw: bytes, wanted: Wanted, origin: str) -> Sheet:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
        # Calamine cannot tell which cells of an OpenDocument file are merged.
        name, grid, merges = _chosen_sheet(book, wanted, origin, with_merges=b"opendocument" not in raw[:100])
    except CalamineError:
        raise InputError(f"{origin} is damaged or locked by a password. Save it again without one.") from None
    origin = f"{origin}, sheet '{name}'"
    check_width(len(grid[0]) if grid else 0, origin)
    header = find_header(_as_text(grid[:LAYOUT_ROWS]), wanted, origin)
    if len(grid) == header.end:
        raise NoRowsError(origin)
    for (top, left), (bottom, right) in merges:
        # A value that is merged down a column holds for each of those rows.
        for row in grid[top + 1 : bottom + 1] if top >= header.end and left == right < len(grid[0]) else ():
            row[left] = grid[top][left]
    padding = _zero_padding(raw, book.sheet_names.index(name))
    columns = [_cells(column, padding.get(at, 0)) for at, column in enumerate(zip(*grid[header.end :], strict=True))]
    if header.given:
        columns = [cells for cells in columns if not cells.empty.all()] if len(columns) > len(header.names) else columns
        if len(columns) != len(header.names):
            raise InputError(f"data.columns has {len(header.names)} names, but {origin} has {len(columns)} columns.")
    return Sheet.of(origin, header.names, columns)


def _chosen_sheet(book: CalamineWorkbook, wanted: Wanted, origin: str, with_merges: bool) -> tuple[str, Grid, Merges]:
    """The sheet that was asked for, else the visible one with the widest header that holds the wanted column."""
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    if wanted.sheet and not (names := matches(wanted.sheet, book.sheet_names)[:1]):
        raise InputError(
            f"data.sheet: {origin} has no sheet '{wanted.sheet}'. {nearest(wanted.sheet, book.sheet_names)}"
        )
    loaded = {name: book.get_sheet_by_name(name, load_merged_cells=with_merges) for name in names}
    grids = {name: sheet.to_python(skip_empty_area=False) for name, sheet in loaded.items()}
    heads = {name: _naming_row(grid, wanted) for name, grid in grids.items()}
    if not grids:
        raise InputError(f"{origin} has no visible sheet of cells. Name a sheet in data.sheet.")
    best = max(names, key=lambda name: (filled(heads[name]), len(grids[name])))
    if len(alike := [name for name in names if heads[name] and heads[name] == heads[best]]) > 1:
        raise InputError(f"{origin} has the same table on the sheets {', '.join(alike)}. Choose one with data.sheet.")
    return best, grids[best], loaded[best].merged_cell_ranges if with_merges else []


def _naming_row(grid: Grid, wanted: Wanted) -> list[str]:
    return next((row for row in _as_text(grid[:_HEADER_ROWS]) if filled(row) > 1 and wanted.is_in(row)), [])


def _as_text(grid: Grid) -> list[list[str]]:
    return [[_text(value) for value in row] for row in grid]


def _text(value: Any) -> str:
    if isinstance(value, timedelta):
        value = value / timedelta(days=1)
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else f"{value:.15g}"
    return str(value)


def _cells(column: tuple[Any, ...], digits: int) -> Cells:
    kinds = {type(value) for value in column if value != ""}
    if kinds <= {float, int} and not digits:
        return Cells.of(pa.array([None if value == "" else value for value in column], pa.float64()))
    if kinds == {str}:
        return Cells.of(pa.array(column, pa.string()))
    numeric = [isinstance(value, float | int) for value in column]
    text = pa.array([_text(value).zfill(digits * number) for value, number in zip(column, numeric, strict=True)])
    return Cells.of(pc.if_else(numeric, unmistakable(text), text))


def _zero_padding(raw: bytes, position: int) -> dict[int, int]:
    """The width of each column shown through a format such as 00000, which calamine does not apply."""
    if not zipfile.is_zipfile(io.BytesIO(raw)):
        return {}
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        part = f"xl/worksheets/sheet{position + 1}.xml"
        if not {"xl/styles.xml", part} <= set(archive.namelist()):
            return {}
        styles = archive.read("xl/styles.xml")
        formats = dict(re.findall(rb'numFmtId="(\d+)" formatCode="(00+)"', styles))
        if not formats:
            return {}
        used = re.findall(rb'<xf [^>]*?numFmtId="(\d+)"', styles.partition(b"<cellXfs")[2])
        cells = set(re.findall(rb'<c r="([A-Z]+)\d+" s="(\d+)"(?:[^>]*[^/>])?>', archive.read(part)))
    widths = {style: len(formats[number]) for style, number in enumerate(used) if number in formats}
    return {_column_position(letters): widths[int(style)] for letters, style in cells if int(style) in widths}


def _column_position(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters))) - 1
