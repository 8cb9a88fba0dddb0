"""The numbers behind a chart, as a table."""

from __future__ import annotations

from reportgen.story.exhibits import Bars, Cell, Exhibit, Grid, GridRow, Lines, Ranges
from reportgen.story.text import Text


def table_behind(exhibit: Exhibit | None, heading: Text, value: Text) -> Grid | None:
    """`heading` stands over the labels, and `value` over numbers whose series or axis has no name."""
    if isinstance(exhibit, Bars | Ranges):
        names = [key.name for key in exhibit.series] if isinstance(exhibit, Bars) else [exhibit.axis.title]
        rows = [[Cell(each.label, each.detail), *(_cell(d.text) for d in each.values)] for each in exhibit.categories]
        return _grid([heading, *(name or value for name in names)], rows)
    if isinstance(exhibit, Lines):
        return _lines(exhibit, heading, value)
    return None


def _lines(chart: Lines, heading: Text, value: Text) -> Grid:
    across, up = chart.x.title or heading, chart.y.title or value
    if len({tuple(point.x.value for point in line.points) for line in chart.lines}) == 1:
        steps = zip(*(line.points for line in chart.lines), strict=True)
        rows = [[_cell(points[0].x.text), *(_cell(point.y.text) for point in points)] for points in steps]
        return _grid([across, *(line.name or up for line in chart.lines)], rows)
    rows = [[_cell(line.name), _cell(at.x.text), _cell(at.y.text)] for line in chart.lines for at in line.points]
    return _grid([heading, across, up], rows)


def _cell(text: Text) -> Cell:
    return Cell(text, Text())


def _grid(headings: list[Text], rows: list[list[Cell]]) -> Grid:
    return Grid(
        tuple(headings),
        tuple("right" if at else "left" for at in range(len(headings))),
        tuple(GridRow(tuple(row)) for row in rows),
    )
