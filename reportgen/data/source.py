"""The rows to work on, from wherever the config says, with its `recode` and `keep` applied."""

import hashlib
import os
import pkgutil
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from reportgen import examples
from reportgen.config.data import Data
from reportgen.config.schema import Config
from reportgen.data.cells import Cells, NoRowsError, Sheet
from reportgen.data.dataset import Task
from reportgen.data.formats.database import run_query
from reportgen.data.formats.files import digest, files_at, read_file
from reportgen.data.formats.frames import read_frame
from reportgen.data.formats.furniture import without_furniture
from reportgen.data.formats.header import Wanted
from reportgen.data.guards.identity import named_as_id
from reportgen.data.log import Step
from reportgen.data.names import find_column, folded, matches
from reportgen.data.values.dates import month_named
from reportgen.data.values.edits import filtered_out, recoded
from reportgen.data.values.event import suggested_task
from reportgen.data.values.ids import as_ids, as_series
from reportgen.errors import InputError, nearest

DERIVED_TARGET = "inactive"


@dataclass(frozen=True)
class Source:
    """The training rows, then those of `data.test`, then those of `data.score`, under the training table's names."""

    columns: Mapping[str, Cells]
    numbers: np.ndarray
    """Each row's number in its own table."""
    training: slice
    test: slice
    score: slice
    target: str
    task: Task
    """As the target's values suggest."""
    filtered: np.ndarray
    """The rows that `data.keep` leaves out."""
    file_months: np.ndarray | None
    """For each training row, the month in its file's name, counted from January 1970."""
    absent_from_test: Mapping[str, str]
    absent_from_score: Mapping[str, str]
    """Each column that is lacking, and the file that lacks it."""
    decimal: str | None
    steps: tuple[Step, ...]
    digests: Mapping[str, str]
    synthetic: bool

    def find(self, name: str, setting: str) -> str:
        return find_column(name, self.columns, setting)


def load_source(config: Config, frame: pd.DataFrame | None) -> Source:
    data = config.data
    wanted = Wanted(data.inactive.column if data.inactive else data.target, data.columns, data.sheet, data.encoding)
    paths = files_at(data.path) if data.path and frame is None else []
    sheets = [read_file(path, wanted) for path in paths] or [_unfiled_sheet(data, frame)]
    names = _all_names(sheets)
    target = _target(data, names)
    test, test_paths = _companions(data.test, wanted)
    score, score_paths = _companions(data.score, Wanted(data.id, data.columns, encoding=data.encoding, optional=target))
    extra = _list_only_names(config, score, names)
    columns, steps = recoded(_stacked([*sheets, *test, *score], names + extra), data.recode)
    ends = np.cumsum([sum(map(len, part)) for part in (sheets, test, score)]).tolist()
    filtered = filtered_out(columns, data.keep, target, slice(0, ends[0]))
    task: Task = "binary"
    if not (data.inactive or data.positive):
        task = suggested_task(columns[target], np.flatnonzero(~filtered[: ends[0]]))
    digests = {} if paths else {"query" if data.query and frame is None else "table": _digest(sheets[0])}
    return Source(
        columns,
        np.concatenate([_numbers(part) for part in (sheets, test, score) if part]),
        training=slice(0, ends[0]),
        test=slice(ends[0], ends[1]),
        score=slice(ends[1], ends[2]),
        target=target,
        task=task,
        filtered=filtered,
        file_months=_file_months(paths, sheets),
        absent_from_test=_absent(test, names),
        absent_from_score=_absent(score, names),
        decimal=sheets[0].decimal,
        steps=(*_reading_steps(sheets, names), *steps),
        digests=digests | {str(path): digest(path) for path in (*paths, *test_paths, *score_paths)},
        synthetic=bool(data.example) and frame is None and not (data.path or data.query),
    )


def read_ids(path: Path, id_column: str) -> pd.Series:
    """The ids in a file of any supported kind: its column of that name, else its only column or its only id column."""
    try:
        sheet = read_file(path, Wanted(id_column, bare_list=True))
    except NoRowsError:
        return as_series(pa.array([], pa.string()), id_column)
    names = list(sheet.columns)
    found = matches(id_column, names) or (names if len(names) == 1 else list(filter(named_as_id, names)))
    if len(found) != 1:
        raise InputError(
            f"{path.name} has no column '{id_column}'. Give its ids that heading. {nearest(id_column, names)}"
        )
    cells = as_ids(found[0], sheet.columns[found[0]])
    return as_series(cells.text.filter(~cells.empty), id_column)


def _unfiled_sheet(data: Data, frame: pd.DataFrame | None) -> Sheet:
    if frame is None and data.query:
        return without_furniture(read_frame(run_query(data.query, data.url_env), "The query's result"))
    if frame is None and data.example:
        known = [module.name for module in pkgutil.iter_modules(examples.__path__)]
        if data.example not in known:
            raise InputError(f"data.example: there is no example '{data.example}'. {nearest(data.example, known)}")
        frame = import_module(f"{examples.__name__}.{data.example}").generate()
    if frame is None:
        raise InputError("There is no data to read. Give a file in data.path, or a SQL query in data.query.")
    return without_furniture(read_frame(frame, "The table"))


def _companions(pattern: Path | None, wanted: Wanted) -> tuple[list[Sheet], list[Path]]:
    paths = files_at(pattern) if pattern else []
    return [read_file(path, wanted) for path in paths], paths


def _target(data: Data, names: list[str]) -> str:
    if data.inactive:
        target = data.target or DERIVED_TARGET
        if matches(target, names):
            raise InputError(
                f"data.inactive makes a new column, and '{target}' is taken. Put a new name in data.target."
            )
        return target
    if not data.target:
        raise InputError(f"Name the column to predict, with --target or data.target. {nearest('', names)}")
    return find_column(data.target, names, "data.target")


def _all_names(sheets: Sequence[Sheet]) -> list[str]:
    names = list(sheets[0].columns)
    for sheet in sheets[1:]:
        known = set(map(folded, names))
        new = [name for name in sheet.columns if folded(name) not in known]
        if len(new) > len(sheet.columns) / 2:
            raise InputError(f"{sheet.origin} has other columns than {sheets[0].origin}. Narrow the pattern.")
        names += new
    return names


def _list_only_names(config: Config, score: Sequence[Sheet], names: list[str]) -> list[str]:
    """The id and the columns to carry, where only the people to act on have them."""
    wanted = [name for name in (config.data.id, *config.contacts.carry) if name and not matches(name, names)]
    return list(
        dict.fromkeys(found for sheet in score[:1] for name in wanted for found in matches(name, sheet.columns))
    )


def _absent(sheets: Sequence[Sheet], names: list[str]) -> dict[str, str]:
    return {name: sheet.origin for sheet in sheets for name in names if not matches(name, sheet.columns)}


def _stacked(sheets: Sequence[Sheet], names: list[str]) -> dict[str, Cells]:
    def part(sheet: Sheet, name: str) -> Cells:
        found = matches(name, sheet.columns)
        return sheet.columns[found[0]] if found else Cells.blank(len(sheet))

    if len(sheets) == 1:
        return dict(sheets[0].columns)
    return {name: Cells.stacked([part(sheet, name) for sheet in sheets]) for name in names}


def _numbers(sheets: Sequence[Sheet]) -> np.ndarray:
    starts = np.cumsum([0, *(sheet.numbers[-1] for sheet in sheets)], dtype=np.int32)
    return np.concatenate([start + sheet.numbers for start, sheet in zip(starts, sheets, strict=False)])


def _reading_steps(sheets: Sequence[Sheet], names: list[str]) -> list[Step]:
    dropped = sum((sheet.dropped for sheet in sheets), Counter[str]())
    lacking = {name: sum(len(sheet) for sheet in sheets if not matches(name, sheet.columns)) for name in names}
    steps = [Step(issue, "left_out", rows) for issue, rows in dropped.items()]
    return steps + [Step("absent_column", "blanked", rows, name) for name, rows in lacking.items()]


def _file_months(paths: Sequence[Path], sheets: Sequence[Sheet]) -> np.ndarray | None:
    """From each file's name, or from the folders by which the files' paths differ."""
    root = os.path.commonpath([path.parent for path in paths]) if paths else ""
    months = [month_named(path.name) or month_named(str(path.parent.relative_to(root))) for path in paths]
    return np.repeat(np.array(months, np.int16), list(map(len, sheets))) if months and all(months) else None


def _digest(sheet: Sheet) -> str:
    summed = hashlib.sha256()
    for name, cells in sheet.columns.items():
        summed.update(name.encode())
        summed.update(pa.record_batch([cells.values], ["values"]).serialize())
        summed.update(cells.codes.tobytes())
    return summed.hexdigest()
