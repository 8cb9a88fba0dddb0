"""Series and axes of an XY chart, which draws both lines and ranges."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from reportgen.render.deck.charts.chart import Chart, scaling
from reportgen.render.deck.charts.labels import CHART_TEXT, Label, rich_text
from reportgen.render.deck.pen import NO_LINE, Pen
from reportgen.render.deck.xml import Content, Xml, el, settings
from reportgen.render.geometry import Box, Scale
from reportgen.story.exhibits import Axis

CENTRED = replace(CHART_TEXT, align="ctr")
NO_DOT = el("c:marker", settings(symbol="none"))
TICK_GAP = 8


def dot(tone: str, size: float, pen: Pen) -> Xml:
    """An assumed value is a diamond."""
    symbol, size = ("diamond", size + 4) if tone == "assumed" else ("circle", size)
    look = el("c:spPr", pen.fill(tone), NO_LINE)
    return el("c:marker", settings(symbol=symbol, size=min(max(2, round(size * pen.scale)), 72)), look)


def add_points(
    chart: Chart,
    name: str,
    xs: Sequence[float | None],
    ys: Sequence[float | None],
    labels: Mapping[int, Label],
    stroke: Xml = NO_LINE,
    marker: Xml = NO_DOT,
    ranges: Xml | None = None,
) -> None:
    values = el("c:xVal", chart.sheet.numbers("", xs)), el("c:yVal", chart.sheet.numbers(name, ys))
    look = el("c:spPr", stroke), marker, chart.labelled(labels, len(xs))
    chart.add_series(chart.sheet.last_heading(), look, ranges, values, settings(smooth=0))


def gridlines(pen: Pen) -> Xml:
    return el("c:majorGridlines", el("c:spPr", pen.stroke("rule", 0.75)))


def tick_width(axis: Axis, pen: Pen) -> float:
    return max(pen.width(text, CHART_TEXT) for _, text in axis.ticks)


def room_under(axis: Axis, width: float, pen: Pen) -> float:
    """For the ticks and title of a horizontal axis that ends this far from the chart's left."""
    title = pen.height([(axis.title, CHART_TEXT)], width) + 6 if axis.title else 0
    return TICK_GAP + pen.leading(CHART_TEXT) + title + 4


def value_axis(chart: Chart, axis: Axis, scale: Scale, plot: Box, across: bool) -> Xml:
    """Ticks are thinned until they stand apart. Those that no number format can write are captions."""
    pen, leading = chart.pen, chart.pen.leading(CHART_TEXT)
    extent = tick_width(axis, pen) + 14 if across else leading
    pitch = abs(scale(axis.ticks[1][0]) - scale(axis.low))
    ticks = axis.ticks[:: int(extent // pitch) + 1]
    if axis.excel_format is None:
        for value, text in ticks:
            if across:
                middle = scale(value), plot.bottom + TICK_GAP + leading / 2
                chart.caption([(text, CENTRED)], Box.around(middle, extent, leading))
            else:
                box = Box(0, scale(value) - leading / 2, plot.left - TICK_GAP + 2, leading)
                chart.caption([(text, replace(CHART_TEXT, align="r"))], box)
    title = _title(chart, axis, plot) if across and axis.title else None
    look: Content = (
        None if across else gridlines(pen),
        title,
        el("c:numFmt", formatCode=axis.excel_format or "General", sourceLinked=0),
        chart.ticks(axis.excel_format is not None, pen.stroke("soft", 0.75) if across else NO_LINE),
    )
    step = float(f"{(ticks[1][0] if len(ticks) > 1 else axis.high) - axis.low:.12g}")
    options = settings(crosses="autoZero", crossBetween="midCat", majorUnit=step)
    return chart.axis("c:valAx", int(not across), scaling(scale), "b" if across else "l", look, options)


def _title(chart: Chart, axis: Axis, plot: Box) -> Xml | None:
    """A caption where the axis's own title would cover ticks that are captions, or reach beyond the plot."""
    pen, within = chart.pen, chart.pen.width(axis.title, CHART_TEXT) <= plot.width
    if within and axis.excel_format:
        return el("c:title", rich_text(str(axis.title), CHART_TEXT, pen, el("a:bodyPr")), settings(overlay=0))
    top = plot.bottom + TICK_GAP + pen.leading(CHART_TEXT) + 6
    chart.caption([(axis.title, CENTRED)], Box.between(plot.left * within, top, plot.right, chart.bounds.bottom), "t")
    return None


def finish_scatter(chart: Chart, axes: Content, plot: Box, alt: str) -> None:
    chart.finish("c:scatterChart", settings(scatterStyle="lineMarker", varyColors=0), None, axes, plot, alt)
