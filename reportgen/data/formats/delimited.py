"""CSV, TSV and their like."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice
from typing import NoReturn

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv as arrow_csv

from reportgen.data.cells import Cells, NoRowsError, Sheet, check_width, mask, matching
from reportgen.data.formats.furniture import TOTAL_LABEL, is_note
from reportgen.data.formats.header import Header, Wanted, filled, find_header
from reportgen.errors import InputError
from reportgen.thresholds.data import LAYOUT_ROWS

_SEPARATORS = "\t;|,"
_OPENING_CHARACTERS = 2_000_000
_BLOCK_BYTES = 4_000_000
_MIN_SHORT_ROWS = 3
_REMARK = r"#|[-+=]{5,}$"
"""A comment, or the rule that a database's console draws under the header."""
_AS_TEXT = r'^="([\w .-]*)"$'
"""How an export keeps a spreadsheet from dropping leading zeros."""


@dataclass(frozen=True)
class _Layout:
    origin: str
    separator: str
    width: int
    first_line: int
    """The file's line on which the data starts."""

    def unclosed_quote(self, row: int | None) -> NoReturn:
        place = self.origin if row is None else f"{self.origin}, line {self.first_line + row}"
        raise InputError(f'{place}: a quote (") opens and is not closed. Close it or remove it.')


def read_delimited(text: str, wanted: Wanted, origin: str) -> Sheet:
    opening = text[:_OPENING_CHARACTERS]
    if len(re.findall(r"[\x00-\x08\x0e-\x19]", opening[:2000])) > max(2, len(opening[:2000]) / 50):
        raise InputError(f"{origin} is not a table. Give a CSV, Excel or Parquet file.")
    lines = list(islice(io.StringIO(opening, newline=""), LAYOUT_ROWS))
    separator = _separator(lines, wanted)
    rows, ends = _parse(lines, separator)
    check_width(max(map(len, rows), default=0), origin)
    if rows and re.fullmatch(r'"?sep=."?\s*', lines[0], re.IGNORECASE):
        rows[0] = []
    if any("\n" in cell.strip() and cell.count(separator) > len(row) for row in rows[:1] for cell in row):
        _Layout(origin, separator, 0, 1).unclosed_quote(0)
    header = find_header(rows, wanted, origin)
    names = _names(header, rows[header.end :], origin)
    skipped = ends[header.end - 1] if header.end else 0
    body = text[sum(map(len, lines[:skipped])) :]
    if separator == " ":
        body = re.sub(r"(?m)^ +| +(?= |\r?$)", "", body)
    elif any(re.search(rf'{re.escape(separator)} +"[^"]', line) for line in lines) and _padded(lines, separator):
        body = re.sub(rf'{re.escape(separator)} +"', f'{separator}"', body)
    columns = _columns(body.rstrip("\x1a").encode(), _Layout(origin, separator, len(names), skipped + 1))
    return Sheet.of(origin, names, columns, decimal="." if separator == "," else None)


def _padded(lines: list[str], separator: str) -> bool:
    """Whether the writer puts a space after each separator."""
    return 2 * sum(line.count(f"{separator} ") for line in lines) > sum(line.count(separator) for line in lines)


def _parse(lines: list[str], separator: str) -> tuple[list[list[str]], list[int]]:
    """The rows in some lines, and the line on which each ends."""
    reader = csv.reader(
        map(str.strip, lines) if separator == " " else lines, delimiter=separator, skipinitialspace=True
    )
    rows, ends = [], []
    try:
        for row in reader:
            rows.append(row)
            ends.append(reader.line_num)
    except csv.Error:
        # An endless field is an unclosed quote, which the reading of the whole file reports with its line.
        return rows, ends
    return rows, ends


def _separator(lines: list[str], wanted: Wanted) -> str:
    def fit(separator: str) -> tuple[bool, bool, int]:
        rows = _parse(lines[:50], separator)[0]
        width, count = Counter(len(row) for row in rows if row).most_common(1)[0] if any(rows) else (0, 0)
        return any(len(row) > 1 and wanted.is_in(row) for row in rows), width > 1, count

    fits = {separator: fit(separator) for separator in _SEPARATORS if any(separator in line for line in lines)}
    if any(names_it or splits for names_it, splits, _ in fits.values()):
        return max(fits, key=fits.__getitem__)
    return " " if (wanted.names[1:] or fit(" ")[0]) and not wanted.is_in(lines[:1]) else ","


def _names(header: Header, rows: list[list[str]], origin: str) -> list[str]:
    """One name for each field of the usual row."""
    names = header.names
    while names and not names[-1]:
        names = names[:-1]
    full = [row for row in rows if filled(row) > 1]
    width = Counter(map(len, full)).most_common(1)[0][0] if full else len(names)
    last_filled = any(row[-1].strip() for row in full if len(row) == width)
    if header.given and len(names) != width and (last_filled or len(names) > width):
        raise InputError(f"data.columns has {len(names)} names, but {origin} has {width} columns. Name each one.")
    if width > len(names) and last_filled and len(names) in map(len, full):
        # Some rows fit the header, so the longer ones hold a separator that shifts their values.
        return names
    if width == len(names) + 1 and last_filled and len({row[0] for row in full}) == len(full) and header.end == 1:
        # R leaves its column of row names out of the header.
        return ["", *names]
    return names + [""] * (width - len(names))


def _columns(body: bytes, layout: _Layout) -> list[Cells]:
    if not body.strip():
        raise NoRowsError(layout.origin)
    ragged: dict[int, str] = {}

    def set_apart(row: arrow_csv.InvalidRow) -> str:
        ragged[row.number - 1] = row.text
        return "skip"

    names = [str(position) for position in range(layout.width)]
    try:
        table = arrow_csv.read_csv(
            pa.BufferReader(body),
            # Only a single thread knows the number of a ragged row.
            arrow_csv.ReadOptions(column_names=names, use_threads=False, block_size=_BLOCK_BYTES),
            arrow_csv.ParseOptions(
                delimiter=layout.separator,
                newlines_in_values=True,
                ignore_empty_lines=False,
                invalid_row_handler=set_apart,
            ),
            arrow_csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
        )
    except pa.ArrowInvalid:
        odd = (at for at, line in enumerate(io.BytesIO(body)) if line.count(b'"') % 2)
        layout.unclosed_quote(next(odd, None))
    if ragged:
        table = _mended(table, ragged, layout, complete=body.endswith((b"\n", b"\r")))
    columns = [Cells.of(column) for column in table.columns]
    if b'"' in body:
        _check_quotes(columns, body, layout)
    return list(map(_unwrapped, columns)) if b'="' in body else columns


def _unwrapped(cells: Cells) -> Cells:
    return cells.reworded(pc.replace_substring_regex(cells.values, _AS_TEXT, r"\1"))


def _swallowed_row(layout: _Layout) -> str:
    """A pattern for a whole row inside one cell."""
    mark = re.escape(layout.separator)
    return rf"[\r\n](?:[^\r\n{mark}]*{mark}){{{min(layout.width - 1, 900)}}}"


def _check_quotes(columns: list[Cells], body: bytes, layout: _Layout) -> None:
    for cells in columns:
        broken = np.flatnonzero(matching(cells.values, r"[\r\n]"))
        swallowing = broken[matching(cells.values.take(broken), _swallowed_row(layout))] if len(broken) else broken
        if len(swallowing):
            layout.unclosed_quote(int(np.isin(cells.codes, swallowing).argmax()))
    last_cell = columns[-1].values[int(columns[-1].codes[-1])].as_py()
    if body.endswith(f'{layout.separator}"{last_cell}'.encode()) and last_cell != '"':
        layout.unclosed_quote(len(columns[-1].codes) - 1)


def _mended(table: pa.Table, ragged: dict[int, str], layout: _Layout, complete: bool) -> pa.Table:
    """The table with its ragged rows back in place. One whose values may have shifted is refused."""
    count = table.num_rows + len(ragged)
    regular = np.setdiff1d(np.arange(count), list(ragged))
    rows = {at: _fields(text, at, layout) for at, text in ragged.items()}
    holding = regular[np.any([mask(pc.not_equal(column, "").combine_chunks()) for column in table.columns[:2]], 0)]
    closing = holding[-1] if len(holding) else count
    short = [at for at, row in rows.items() if len(row) < layout.width and not _is_furniture(row, at > closing)]
    omits_blanks = len(short) >= _MIN_SHORT_ROWS and not matching(table.columns[-1].combine_chunks(), "^$").any()
    if not complete and count - 1 in short and not omits_blanks:
        raise InputError(f"{layout.origin} stops in the middle of its last row. Export or copy it again.")
    for at in [at for at, row in rows.items() if filled(row[layout.width :])] + ([] if omits_blanks else short):
        raise InputError(
            f"{layout.origin}, line {layout.first_line + at} has {len(rows[at])} values where other rows have "
            f"{layout.width}. Mend that line, and put quotes around any value that holds the separator."
        )
    padded = [([] if row and re.match(_REMARK, row[0]) else row) + [""] * layout.width for row in rows.values()]
    extra = pa.table({name: [row[at] for row in padded] for at, name in enumerate(table.column_names)})
    return pa.concat_tables([table, extra]).take(np.argsort(np.concatenate([regular, list(rows)])))


def _fields(text: str, at: int, layout: _Layout) -> list[str]:
    if re.search(r"[\r\n]", text.strip()) or (text.count('"') % 2 and f'{layout.separator}"' in text):
        layout.unclosed_quote(at)
    return next(iter(_parse([text], layout.separator)[0]), [])


def _is_furniture(row: list[str], closing: bool) -> bool:
    first = next((cell.strip() for cell in row if cell.strip()), "#")
    labelled = re.match(_REMARK, first) or re.match(TOTAL_LABEL, first)
    return bool(labelled or (closing and len(row) <= 2 and is_note(first, len(row))))
