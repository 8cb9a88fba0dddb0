"""A dot on the line of its range, one row for each category."""

from __future__ import annotations

from dataclasses import replace

from reportgen.render.deck.canvas import Canvas
from reportgen.render.deck.charts.chart import Chart, scaling
from reportgen.render.deck.charts.labels import CHART_TEXT, Label
from reportgen.render.deck.charts.reference import caption_above, reference_stroke
from reportgen.render.deck.charts.scatter import (
    add_points,
    dot,
    finish_scatter,
    gridlines,
    room_under,
    tick_width,
    value_axis,
)
from reportgen.render.deck.design import Style
from reportgen.render.deck.pen import NO_LINE, Paragraph, Pen, present
from reportgen.render.deck.xml import settings
from reportgen.render.geometry import Box, Scale
from reportgen.story.exhibits import Category, Ranges

_LABEL_SHARE = 0.45
_LEAST_PITCH, _MOST_PITCH = 22, 140
_ROOM_ABOVE_A_DOT = 58


def _heading(category: Category, size: float) -> list[Paragraph]:
    return present((category.label, Style(size)), (category.detail, CHART_TEXT))


def _under(ranges: Ranges, box: Box, pen: Pen) -> float:
    return room_under(ranges.axis, box.width * 0.75, pen)


def _plan(ranges: Ranges, box: Box, pen: Pen) -> tuple[Box, float, float, bool]:
    """The plot area, the width and type size of the row headings, and whether the rows fit."""
    rows, bounds = ranges.categories, replace(box, left=0, top=0)
    top = pen.height([(ranges.reference.label, CHART_TEXT)], box.width) + 4 if ranges.reference else 4
    band = bounds.inset(top=top, bottom=_under(ranges, box, pen))
    band = band.head(min(band.height, _MOST_PITCH * len(rows)))
    pitch = band.height / len(rows)
    for size in (16, 14):
        headings = [_heading(row, size) for row in rows]
        natural = max((pen.width(*paragraph) for heading in headings for paragraph in heading), default=0)
        width = min(natural + 4, box.width * _LABEL_SHARE)
        if fits := max(_LEAST_PITCH, *(pen.height(heading, width) + 2 for heading in headings)) <= pitch:
            break
    widest_value = max(pen.width(row.values[0].text, Style(14, bold=True)) for row in rows)
    overhang = max(tick_width(ranges.axis, pen), widest_value) / 2 + 6
    right = overhang if pitch >= _ROOM_ABOVE_A_DOT else max(overhang, widest_value + 14)
    return band.inset(left=width + overhang, right=right), width, size, fits


def ranges_fit(ranges: Ranges, box: Box, pen: Pen) -> bool:
    return _plan(ranges, box, pen)[3]


def paint_ranges(ranges: Ranges, box: Box, canvas: Canvas, alt: str) -> None:
    pen, count = canvas.pen, len(ranges.categories)
    plot, width, size, _ = _plan(ranges, box, pen)
    chart = Chart(canvas, box.head(plot.bottom + _under(ranges, box, pen)), 2)
    x = Scale(ranges.axis.low, ranges.axis.high, plot.left, plot.right)
    y = Scale(0.5, count + 0.5, plot.bottom, plot.top)
    pitch, line = plot.height / count, None
    if reference := ranges.reference:
        add_points(chart, str(reference.label), [reference.value] * 2, [y.low, y.high], {}, reference_stroke(pen))
        line = x(reference.value)
        caption_above(chart, reference, line, plot)
    for index, row in enumerate(ranges.categories):
        datum, level = row.values[0], count - index
        strip = Box(0, y(level) - pitch / 2, box.width, pitch)
        chart.caption(_heading(row, size), replace(strip, width=width))
        if datum.value is not None:
            label = _value_label(row, datum.value, x, strip.inset(left=width), line, pen)
            if datum.low is not None and datum.high is not None:
                stroke = pen.stroke(row.tone, 3, dashed=row.tone == "assumed")
                add_points(chart, f"{row.label} ↔", [datum.low, datum.high], [level] * 2, {}, stroke)
            add_points(chart, str(row.label), [datum.value], [level], label, marker=dot(row.tone, 12, pen))
    options = settings(crosses="min", crossBetween="midCat", majorUnit=1)
    rows = chart.axis("c:valAx", 1, scaling(y), "l", (gridlines(pen), chart.ticks(False, NO_LINE)), options)
    finish_scatter(chart, (value_axis(chart, ranges.axis, x, plot, across=True), rows), plot, alt)


def _value_label(row: Category, value: float, x: Scale, strip: Box, line: float | None, pen: Pen) -> dict[int, Label]:
    """Above the dot where the rows are far enough apart, else after the range; and clear of the reference."""
    datum, style = row.values[0], Style(14, f"{row.tone} text", bold=row.tone != "muted")
    width, at = pen.width(datum.text, style), x(value)
    above = strip.height >= _ROOM_ABOVE_A_DOT
    start = at - width / 2 if above else x(value if datum.high is None else datum.high) + 8
    moved = start
    if line is not None and start - 4 < line < start + width + 4:
        moved = line - 5 - width if above and at < line and line - 5 - width > strip.left else line + 5
    offset = moved - start if above else moved - at - 8
    return {0: Label(str(datum.text), style, "t" if above else "r", offset=(offset, 0))} if datum.text else {}
