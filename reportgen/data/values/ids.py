"""Ids as text, with their leading zeros."""

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from reportgen.data.cells import Cells, matching, spelled_as
from reportgen.data.vocabulary import MISSING
from reportgen.errors import InputError


def as_ids(name: str, cells: Cells) -> Cells:
    """One value for each id, without padding or the ".0" that a spreadsheet adds. A missing id is empty."""
    if cells.typed:
        return cells
    text = cells.text
    dotted = text.filter(pc.match_substring(text, "."))
    if (rounded := matching(dotted, r"^\d\.\d+E\+\d+$")).any():
        example = dotted[int(rounded.argmax())].as_py()
        raise InputError(f"A spreadsheet has rounded the ids in '{name}', as in {example}. Export them as text.")
    if len(dotted):
        text = pc.replace_substring_regex(text, r"^(\d+)\.0$", r"\1")
    text = pc.if_else(spelled_as(text, MISSING), "", text)
    return cells if text.equals(cells.values) else cells.reworded(text)


def as_series(text: pa.Array, name: str) -> pd.Series:
    return pd.Series(pd.array(text, dtype="str"), name=name)
