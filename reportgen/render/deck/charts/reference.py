"""The dashed line across a chart, and its name."""

from __future__ import annotations

from dataclasses import replace

from reportgen.render.deck.charts.chart import Chart
from reportgen.render.deck.charts.labels import CHART_TEXT
from reportgen.render.deck.charts.placement import Obstacles
from reportgen.render.deck.pen import Pen, present
from reportgen.render.deck.xml import Xml
from reportgen.render.geometry import Box
from reportgen.render.labels import spread
from reportgen.story.exhibits import Reference


def reference_stroke(pen: Pen) -> Xml:
    return pen.stroke("soft", 1.25, dashed=True)


def caption_above(chart: Chart, reference: Reference, at: float, plot: Box) -> None:
    """Names an upright line at its top."""
    label = present((reference.label, replace(CHART_TEXT, align="ctr")))
    width = min(chart.pen.width(reference.label, CHART_TEXT) * 1.05 + 8, chart.bounds.width)
    [centre] = spread([at], [width], 0, chart.bounds.width)
    height = chart.pen.height(label, width)
    chart.caption(label, Box(centre - width / 2, plot.top - 2 - height, width, height), "b")


def clear_place(reference: Reference, level: float, obstacles: Obstacles, pen: Pen) -> Box | None:
    """Just above or below a level line, as far to the right as the bars and their labels allow."""
    width, height = pen.width(reference.label, CHART_TEXT) + 8, pen.leading(CHART_TEXT, reference.label)
    bounds = obstacles.bounds
    lefts = range(int(bounds.right - width), int(bounds.left) - 1, -12)
    boxes = (Box(left, top, width, height) for top in (level - height - 4, level + 4) for left in lefts)
    return next((box for box in boxes if obstacles.allow(box)), None)
