"""Bars and columns: plain, side by side, stacked or as a waterfall."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from reportgen.render.bars import abreast, is_stacked, is_waterfall
from reportgen.render.deck.canvas import Canvas
from reportgen.render.deck.charts.bar_frame import BarFrame, frame_bars
from reportgen.render.deck.charts.bar_key import direct_names, key_line, name_style, swatch
from reportgen.render.deck.charts.bar_layout import BarLayout
from reportgen.render.deck.charts.chart import Chart, scaling
from reportgen.render.deck.charts.labels import CHART_TEXT, Label
from reportgen.render.deck.charts.reference import caption_above, reference_stroke
from reportgen.render.deck.pen import NO_FILL, NO_LINE, Pen, present
from reportgen.render.deck.xml import Content, Xml, el, settings
from reportgen.render.geometry import Box
from reportgen.story.exhibits import Bars, Reference


def bars_fit(bars: Bars, box: Box, pen: Pen) -> bool:
    return frame_bars(bars, box, pen).fits


def paint_bars(bars: Bars, box: Box, canvas: Canvas, alt: str) -> None:
    chart, frame = Chart(canvas, box, len(bars.categories)), frame_bars(bars, box, canvas.pen)
    layout, bars = frame.layout, frame.layout.exhibit
    categories = el("c:cat", chart.sheet.labels(frame.labels))
    (_add_waterfall if is_waterfall(bars) else _add_bars)(chart, layout, categories)
    if bars.reference:
        _add_reference(chart, frame, bars.reference, categories)
    for paragraph, place in frame.captions:
        chart.caption(present(paragraph), place, "t")
    _name_series(chart, layout)

    grouping = "stacked" if is_stacked(bars) or is_waterfall(bars) else "clustered"
    before = settings(barDir="bar" if bars.horizontal else "col", grouping=grouping, varyColors=0)
    after = settings(gapWidth=layout.gap_width, overlap=100 if abreast(bars) == 1 else 0)
    chart.finish("c:barChart", before, after, _axes(chart, frame), layout.plot, alt)


def _name_series(chart: Chart, layout: BarLayout) -> None:
    direct = direct_names(layout, chart.bounds)
    for key, place in direct or key_line(layout.exhibit, chart.bounds.width, chart.pen):
        chart.caption(present((key.name, replace(name_style(key), align="ctr" if direct else "l"))), place, "t")
        if not direct:
            chart.swatch(swatch(place), _paint(key.tone, chart.pen))


def _axes(chart: Chart, frame: BarFrame) -> Content:
    bars = frame.layout.exhibit
    order = el("c:scaling", settings(orientation="maxMin" if bars.horizontal else "minMax"))
    ticks = chart.ticks(frame.shows_labels, chart.pen.stroke("muted", 0.75), frame.label_size, "ink")
    options = settings(crosses="autoZero", auto=0, lblAlgn="ctr", lblOffset=100, tickLblSkip=1, noMultiLvlLbl=1)
    sides = "lt" if bars.horizontal else "bl"
    crossing = settings(crosses="autoZero", crossBetween="between")
    return (
        chart.axis("c:catAx", 0, order, sides[0], ticks, options),
        chart.axis("c:valAx", 1, scaling(frame.layout.scale), sides[1], None, crossing),
    )


def _paint(tone: str | None, pen: Pen) -> Content:
    """An assumed bar is pale with a dashed outline, and one with no tone is invisible."""
    if tone == "assumed":
        return pen.fill(tone, 25), pen.stroke(tone, 1.25, dashed=True)
    return pen.fill(tone) if tone else NO_FILL, NO_LINE


def _add_series(
    chart: Chart,
    name: str,
    categories: Xml,
    values: Sequence[float | None],
    tones: Sequence[str] = (),
    labels: Mapping[int, Label] | None = None,
    trend: Xml | None = None,
) -> None:
    usual = max(tones, key=tones.count, default=None)
    # PowerPoint paints a negative bar white unless its own point says otherwise.
    points = [
        el("c:dPt", settings(idx=index, invertIfNegative=0, bubble3D=0), el("c:spPr", _paint(tone, chart.pen)))
        for index, tone in enumerate(tones)
        if tone != usual
    ]
    numbers = el("c:val", chart.sheet.numbers(name, values))
    look = el("c:spPr", _paint(usual, chart.pen)), settings(invertIfNegative=0), points
    labelled = chart.labelled(labels or {}, len(values))
    chart.add_series(chart.sheet.last_heading(), look, labelled, trend, categories, numbers)


def _add_bars(chart: Chart, layout: BarLayout, categories: Xml) -> None:
    bars, placed = layout.exhibit, layout.labels()
    for series, key in enumerate(bars.series):
        values = [category.values[series].value for category in bars.categories]
        tones = [key.tone if len(bars.series) > 1 else category.tone for category in bars.categories]
        labels = {bar.row: label for bar, label, _ in placed if bar.series == series}
        _add_series(chart, str(key.name), categories, values, tones, labels)


def _add_waterfall(chart: Chart, layout: BarLayout, categories: Xml) -> None:
    """Stacked: an unseen lift, the parts above and below zero, and an unseen bar of the value's size for the label."""
    rows = layout.exhibit.categories
    spans = [sorted((row.start, row.start + (row.values[0].value or 0))) for row in rows]
    tones = [row.tone for row in rows]
    _add_series(chart, "↕", categories, [max(low, 0) + min(high, 0) for low, high in spans])
    _add_series(chart, "+", categories, [max(high, 0) - max(low, 0) for low, high in spans], tones)
    _add_series(chart, "−", categories, [min(low, 0) - min(high, 0) for low, high in spans], tones)
    carried = {bar.row: abs(bar.end - bar.start) * bar.direction for bar in layout.bars}
    labels = {bar.row: replace(label, position="inBase", value=carried[bar.row]) for bar, label, _ in layout.labels()}
    name = str(layout.exhibit.series[0].name)
    _add_series(chart, name, categories, [carried.get(index) for index in range(len(rows))], labels=labels)


def _add_reference(chart: Chart, frame: BarFrame, reference: Reference, categories: Xml) -> None:
    """The trend line of a constant series, which follows the data; among several series, a line drawn on the chart."""
    layout, stroke = frame.layout, reference_stroke(chart.pen)
    bars, plot, at = layout.exhibit, layout.plot, layout.scale(reference.value)
    if len(bars.series) == 1 and len(bars.categories) > 1 and not is_waterfall(bars):
        reach = settings(trendlineType="linear", forward=0.5, backward=0.5, dispRSqr=0, dispEq=0)
        trend = el("c:trendline", el("c:spPr", stroke), reach)
        _add_series(chart, str(reference.label), categories, [reference.value] * len(bars.categories), trend=trend)
    else:
        chart.draw_line(replace(plot, left=at, width=0) if bars.horizontal else replace(plot, top=at, height=0), stroke)
    if frame.reference_box:
        chart.caption(present((reference.label, CHART_TEXT)), frame.reference_box)
    else:
        caption_above(chart, reference, at, plot)
