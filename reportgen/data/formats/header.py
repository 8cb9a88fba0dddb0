"""Which of a file's first rows name its columns."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from statistics import median

from reportgen.data.names import folded
from reportgen.data.vocabulary import MISSING_NUMBER
from reportgen.errors import InputError

Line = Sequence[str]

_FIGURE = re.compile(r"[-+−(]?[$€£¥]?\s?[-.,]?\d[\d\s.,:/'’T+eE-]*[%€)Z]?")


class NoHeaderError(InputError):
    def __init__(self, origin: str, width: int) -> None:
        super().__init__(
            f"{origin} seems to have no header row. Add one, or name the columns in data.columns, "
            "which `reportgen init` starts for you."
        )
        self.width = width


@dataclass(frozen=True)
class Wanted:
    """What the user said that helps to find a table in a file."""

    column: str | None = None
    """A column that the table holds."""
    names: tuple[str, ...] = ()
    """The names of the columns, where the file has none."""
    sheet: str | None = None
    encoding: str | None = None
    optional: str = ""
    """The one of those names that a file may lack, as a file to score lacks the target."""
    bare_list: bool = False
    """Whether one column with no header will do."""

    def is_in(self, line: Line) -> bool:
        return self.column is not None and folded(self.column) in map(folded, line)


@dataclass(frozen=True)
class Header:
    names: list[str]
    end: int
    """How many rows come before the data."""
    given: bool = False
    """Whether the names are the user's."""


def filled(line: Line) -> int:
    return len(list(filter(None, map(str.strip, line))))


def find_header(lines: Sequence[Line], wanted: Wanted, origin: str) -> Header:
    """Skips titles, and joins a header of two rows."""
    width = max(map(len, lines), default=0)
    rows = [[" ".join(cell.split()) for cell in line] + [""] * (width - len(line)) for line in lines]
    sizes = [filled(row) for row in rows]
    if not any(sizes):
        raise InputError(f"{origin} is empty. Export the table again.")
    usual = median([size for size in sizes if size][-len(sizes) // 2 :])
    wide = [at for at, size in enumerate(sizes) if size > usual / 2]
    figures = _figure_columns([rows[at] for at in wide[len(wide) // 2 :]])
    if wanted.names and 2 * len(set(map(folded, wanted.names)) & set(map(folded, rows[wide[0]]))) <= sizes[wide[0]]:
        lacking = wanted.optional if len(lines[wide[0]]) == len(wanted.names) - 1 else ""
        names = [name for name in wanted.names if folded(name) != folded(lacking)]
        return Header(names, wide[0] + _is_labels(rows, wide[0], figures), given=True)
    if wanted.bare_list and max(sizes) == 1 and not any(map(wanted.is_in, rows)):
        # A heading that is taken for an id matches nobody, whereas an id taken for a heading would be lost.
        return Header([(wanted.column or "") if any(column) else "" for column in zip(*rows, strict=True)], 0)
    naming = (at for at, row in enumerate(rows) if wanted.is_in(row) and _leads_table(at, wide, rows, figures))
    start = next(chain(naming, (at for at in wide if sizes[at] >= usual - 1), wide))
    if not wanted.is_in(rows[start]) and figures and all(_FIGURE.fullmatch(rows[start][at]) for at in figures):
        raise NoHeaderError(origin, sum(map(any, zip(*rows, strict=True))))
    if start + 1 < len(rows) and _is_labels(rows, start + 1, figures):
        return Header(_joined(rows[start], rows[start + 1], wanted), start + 2)
    if start and sizes[start - 1] > 1 and _lacks_names(rows[start]):
        return Header(_joined(rows[start - 1], rows[start], wanted), start + 1)
    return Header(rows[start], start + 1)


def _leads_table(at: int, wide: list[int], rows: list[list[str]], figures: list[int]) -> bool:
    """Whether a row that names the wanted column is a header, and neither a title nor a row of data."""
    if at > wide[0] and figures and all(_FIGURE.fullmatch(rows[at][column]) for column in figures):
        return False
    return at in wide or (at + 1 in wide and not all(rows[at + 1]) and _is_labels(rows, at + 1, figures))


def _figure_columns(rows: Sequence[Line]) -> list[int]:
    columns = [
        [cell for cell in column if cell.lower() not in MISSING_NUMBER] for column in zip(*rows[:20], strict=True)
    ]
    return [at for at, cells in enumerate(columns) if cells and all(map(_FIGURE.fullmatch, cells))]


def _is_labels(rows: Sequence[Line], at: int, figures: list[int]) -> bool:
    """Whether a row has words where the data has figures, and no word that the data has."""
    row = rows[at]
    over_figures = [row[column] for column in figures if row[column].lower() not in MISSING_NUMBER]
    if not over_figures or any(map(_FIGURE.fullmatch, over_figures)):
        return False
    return not any(
        cell and cell == below[column] for below in rows[at + 1 : at + 20] for column, cell in enumerate(row)
    )


def _lacks_names(row: Line) -> bool:
    return len(set(row) - {""}) < len(row)


def _joined(upper: Line, lower: Line, wanted: Wanted) -> list[str]:
    """The fuller row names the columns. The other fills its gaps and tells its repeated names apart."""
    upper_rank, lower_rank = ((len(set(row) - {""}), wanted.is_in(row)) for row in (upper, lower))
    grouped = any(below and not above for above, below in zip(upper, lower, strict=True))
    main, other = (upper, lower) if upper_rank > lower_rank and not grouped else (lower, upper)
    repeats, names, group = Counter(main), [], ""
    for name, spare in zip(main, other, strict=True):
        group = spare or group
        if not name or (wanted.is_in([spare]) and not wanted.is_in(main)):
            names.append(spare)
        else:
            names.append(f"{group} {name}".strip() if repeats[name] > 1 else name)
    return names
