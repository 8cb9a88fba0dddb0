"""Column widths for printed tables. Left to the engine, they would take it three times as long."""

from __future__ import annotations

from dataclasses import dataclass

from reportgen.render.geometry import column_widths
from reportgen.render.web.widths import longest_word, width
from reportgen.story.exhibits import Grid

PADDING = 16
LONGEST_WORD = 9
"""In ems. A longer word in a column of text may be broken, which a number never is."""


@dataclass(frozen=True)
class TableFit:
    size: float
    """Of the type, in pixels."""
    shares: tuple[float, ...]
    """Of the table's width, in percent."""


def fit_table(grid: Grid, room: float, size: float) -> TableFit:
    """Every column gets its longest word, in smaller type if need be, and the rest goes to those that would wrap."""
    least, most = zip(*(_needs(grid, column) for column in range(len(grid.align))), strict=True)
    free = room - PADDING * len(least)
    size = min(size, free / sum(least))
    ems = column_widths(least, most, free / size)
    return TableFit(round(size, 2), tuple(round(100 * (em * size + PADDING) / room, 2) for em in ems))


def _needs(grid: Grid, column: int) -> tuple[float, float]:
    """The narrowest and the widest that a column could use, in ems.

    An assumed value has a ring before it, and text that follows a column of numbers is indented.
    """
    texts = [(grid.headings[column], 0.9, True)]
    for row in grid.rows:
        cell = row.cells[column]
        bold = row.style != "plain" or any(span.strong for span in cell.text.spans)
        texts += [(cell.text, 1, bold), (cell.detail, 0.9, False)]
    ring = any(row.cells[column].assumed for row in grid.rows)
    extra = ring + (grid.align[column - 1 : column + 1] == ("right", "left"))
    least = max(1, *(longest_word(*text) for text in texts))
    if grid.align[column] == "left":
        least = min(least, LONGEST_WORD)
    return least + extra, max(least, *(width(*text) for text in texts)) + extra
