"""CSV files in which text stays text: a spreadsheet runs none of it, and ids and phone numbers are not altered."""

from __future__ import annotations

import csv
import io
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

_FORMULA = r"'*(?:\s*[=+@-]|[\t\r])"
"""Apostrophes count too, so that taking one off again always gives back the text as it was."""
_HARMLESS = r"^[+-][\d ()./,-]*$"
"""A phone number or a signed figure, which can call nothing."""


def write_csv(frame: pd.DataFrame, path: Path) -> None:
    columns = [pa.array(values) for _, values in frame.items()]
    texts = {at: _defused(column) for at, column in enumerate(columns) if not pa.types.is_primitive(column.type)}
    quoted = any(pc.any(pc.match_substring_regex(text, r'[",\r\n]')).as_py() for text in texts.values())
    header = io.StringIO()
    csv.writer(header).writerow(_defused(pa.array(list(frame.columns))).to_pylist())
    body = pa.table({str(at): texts.get(at, column) for at, column in enumerate(columns)})
    options = pyarrow.csv.WriteOptions(include_header=False, quoting_style="needed" if quoted else "none")
    with path.open("wb") as file:
        file.write(header.getvalue().removesuffix("\r\n").encode() + b"\n")
        pyarrow.csv.write_csv(body, file, options)


def read_csv(content: bytes) -> pd.DataFrame:
    """What `write_csv` wrote, with the first column as text under the name `id`. Raises ValueError on anything else."""
    _, *others = next(csv.reader(io.StringIO(content[:65536].decode(errors="replace"), newline="")), [""])
    read = pyarrow.csv.read_csv(
        pa.BufferReader(content),
        pyarrow.csv.ReadOptions(column_names=["id", *others], skip_rows_after_names=1),
        pyarrow.csv.ParseOptions(newlines_in_values=True),
        pyarrow.csv.ConvertOptions(column_types={"id": pa.string()}),
    )
    return read.set_column(0, "id", pc.replace_substring_regex(read["id"], f"^'({_FORMULA})", r"\1")).to_pandas()


def _defused(column: pa.Array) -> pa.Array:
    text = column.cast(pa.string())
    runs = pc.match_substring_regex(text, f"^{_FORMULA}")
    if not pc.any(runs).as_py():
        return text
    runs = pc.and_not(runs, pc.match_substring_regex(text, _HARMLESS))
    return pc.if_else(runs, pc.binary_join_element_wise("'", text, ""), text)
