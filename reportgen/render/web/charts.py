"""Chooses the painter for a chart."""

from __future__ import annotations

from reportgen.render.web.columns import can_stand, draw_columns
from reportgen.render.web.drawing import Drawing
from reportgen.render.web.lines import draw_lines
from reportgen.render.web.rows import draw_level_bars, draw_ranges
from reportgen.story.exhibits import Chart, Lines, Ranges


def draw(chart: Chart, room: float, stretch: float) -> Drawing:
    """For a column `room` pixels wide. The height grows evenly with `stretch`, from the lowest at 0 to the most at 1."""
    if isinstance(chart, Lines):
        return draw_lines(chart, room, stretch)
    if isinstance(chart, Ranges):
        return draw_ranges(chart, room, stretch)
    if chart.horizontal or not can_stand(chart, room):
        return draw_level_bars(chart, room, stretch)
    return draw_columns(chart, room, stretch)


def give(chart: Chart, room: float) -> float:
    """How many pixels taller a chart can usefully be than its lowest."""
    return sum(band.height for band in draw(chart, room, 1)) - sum(band.height for band in draw(chart, room, 0))
