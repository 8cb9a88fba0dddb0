"""A Grid as a native table, with hairlines between its rows."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import pairwise

from reportgen.render.deck.canvas import Canvas
from reportgen.render.deck.design import Style
from reportgen.render.deck.pen import NO_FILL, Paragraph, Pen, present
from reportgen.render.deck.xml import Xml, el
from reportgen.render.geometry import Box, column_widths
from reportgen.story.exhibits import Cell, Grid

_NO_STYLE_NO_GRID = "{2D5ABB26-0587-4C30-8999-92F81FD0307C}"
_SIZES = ((20, 18, 12), (18, 16, 8), (16, 16, 5), (16, 14, 4), (14, 14, 3))
"""Of a cell's text, its detail and the least padding above and below."""
_MOST_PADDING = 32
_SIDE = 8
_AFTER_NUMBERS = 20
"""More room before words that follow right-aligned numbers, which they would otherwise touch."""

Cells = list[list[Paragraph]]


@dataclass(frozen=True)
class _Plan:
    rows: list[Cells]
    """The heading row included."""
    widths: list[float]
    heights: list[float]
    """Of the text alone."""
    padding: float

    @property
    def height(self) -> float:
        return sum(self.heights) + 2 * self.padding * len(self.rows)


def _cell(cell: Cell, style: Style, detail_size: float) -> list[Paragraph]:
    if cell.assumed:
        style = replace(style, colour="assumed text", italic=True)
    detail = Style(detail_size, "soft", align=style.align)
    return present((cell.text, style), (cell.detail, detail)) or [("", style)]


def _rows(grid: Grid, size: float, detail_size: float) -> list[Cells]:
    styles = [Style(size, align=side[0]) for side in grid.align]
    rows = [
        [
            _cell(cell, replace(style, bold=row.style == "total" or (column == 0 and bool(cell.detail))), detail_size)
            for column, (cell, style) in enumerate(zip(row.cells, styles, strict=True))
        ]
        for row in grid.rows
    ]
    headings: Cells = [
        [(heading, replace(style, size=14, colour="soft", bold=True))]
        for heading, style in zip(grid.headings, styles, strict=True)
    ]
    return [headings, *rows] if any(grid.headings) else rows


def _indents(grid: Grid) -> list[float]:
    return [0, *(_AFTER_NUMBERS * (pair == ("right", "left")) for pair in pairwise(grid.align))]


def _widths(rows: list[Cells], total: float, pen: Pen) -> tuple[list[float], bool]:
    """Each column's width, and whether every word stays whole."""
    columns = [[paragraph for cell in column for paragraph in cell] for column in zip(*rows, strict=True)]
    natural = [max(pen.width(*each) for each in column) + 2 * _SIDE + 6 for column in columns]
    if sum(natural) <= total:
        return column_widths(natural, natural, total), True
    words = [1.05 * max(pen.longest_word(*each) for each in column) + 2 * _SIDE for column in columns]
    # One endless name must not squeeze every other column.
    least = [min(word, width, total / 3) for word, width in zip(words, natural, strict=True)]
    if sum(least) <= total:
        return column_widths(least, natural, total), True
    # Where words must break, those in columns of numbers are the last to.
    numbers = [width * (column[0][1].align == "r") for width, column in zip(least, columns, strict=True)]
    return column_widths(numbers if sum(numbers) <= total * 2 / 3 else [0] * len(least), least, total), False


def _plan(grid: Grid, box: Box, pen: Pen) -> _Plan:
    for size, detail_size, padding in _SIZES:
        is_last = size == _SIZES[-1][0]
        if not is_last and len(grid.rows) * (pen.leading(Style(size)) + 2 * padding) > box.height:
            continue
        rows = _rows(grid, size, detail_size)
        widths, whole = _widths(rows, box.width - sum(_indents(grid)), pen)
        heights = [max(pen.height(cell, w - 2 * _SIDE) for cell, w in zip(row, widths, strict=True)) for row in rows]
        plan = _Plan(rows, widths, heights, padding)
        if whole and plan.height <= box.height * (0.85 if size > 18 else 1):
            break
    return plan


def table_fits(grid: Grid, box: Box, pen: Pen) -> bool:
    too_many = len(grid.rows) * pen.leading(Style(_SIZES[-1][0])) > box.height
    return not too_many and _plan(grid, box, pen).height <= box.height


def paint_table(grid: Grid, box: Box, canvas: Canvas, alt: str) -> None:
    pen = canvas.pen
    plan = _plan(grid, box, pen)
    kinds = ["heading"] * any(grid.headings) + [row.style for row in grid.rows]
    padding = min(plan.padding + max(box.height - plan.height, 0) / (2 * len(kinds)), _MOST_PADDING)
    heights = [
        height + 2 * (min(padding, 8) if kind == "heading" else padding)
        for height, kind in zip(plan.heights, kinds, strict=True)
    ]
    indents = _indents(grid)
    heavy = [kind == "heading" or following == "total" for kind, following in zip(kinds, [*kinds[1:], ""], strict=True)]
    rows = [
        el(
            "a:tr",
            [_written(*pair, kind, above, below, pen) for pair in zip(cells, indents, strict=True)],
            h=pen.emu(height),
        )
        for cells, kind, height, above, below in zip(plan.rows, kinds, heights, [None, *heavy], heavy, strict=False)
    ]
    options = el(
        "a:tblPr", el("a:tableStyleId", _NO_STYLE_NO_GRID), firstRow=any(grid.headings), lastRow=kinds[-1] == "total"
    )
    columns = el(
        "a:tblGrid", [el("a:gridCol", w=pen.emu(sum(pair))) for pair in zip(plan.widths, indents, strict=True)]
    )
    placed = box.inset(top=min(max(box.height - sum(heights), 0) / 3, 24)).head(sum(heights))
    canvas.graphic("table", placed, alt, el("a:tbl", options, columns, rows))


def _written(
    cell: list[Paragraph], indent: float, kind: str, heavy_above: bool | None, heavy_below: bool, pen: Pen
) -> Xml:
    def border(tag: str, heavy: bool | None) -> Xml:
        if heavy is None:
            return el(tag, NO_FILL, w=0)
        return pen.stroke("ink", 1.5, tag=tag) if heavy else pen.stroke("rule", 0.75, tag=tag)

    borders = map(border, ("a:lnL", "a:lnR", "a:lnT", "a:lnB"), (None, None, heavy_above, heavy_below))
    fill = pen.fill("subject", 12) if kind == "highlight" else NO_FILL
    left, right, edge = pen.emu(_SIDE + indent), pen.emu(_SIDE), pen.emu(_SIZES[-1][2])
    anchor = "b" if kind == "heading" else "ctr"
    body = el("a:txBody", el("a:bodyPr"), el("a:lstStyle"), [pen.paragraph(*each) for each in cell])
    return el("a:tc", body, el("a:tcPr", borders, fill, marL=left, marR=right, marT=edge, marB=edge, anchor=anchor))
