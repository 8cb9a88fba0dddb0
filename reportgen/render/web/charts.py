"""Chooses the painter for a chart."""

from __future__ import annotations

from dataclasses import replace

from reportgen.render.web.bars import NoRoomError
from reportgen.render.web.columns import can_stand, draw_columns
from reportgen.render.web.drawing import Drawing
from reportgen.render.web.lines import draw_lines
from reportgen.render.web.rows import draw_level_bars, draw_ranges
from reportgen.story.exhibits import Bars, Chart, Lines, Ranges


def draw(chart: Chart, room: float, stretch: float) -> Drawing:
    """For a column `room` pixels wide. A `stretch` of 0 gives the lowest chart that reads well, and 1 the tallest."""
    if isinstance(chart, Lines):
        return draw_lines(chart, room, stretch)
    if isinstance(chart, Ranges):
        return draw_ranges(chart, room, stretch)
    try:
        return _draw_bars(chart, room, stretch)
    except NoRoomError:  # There is no axis to read a value from, so each gets a bar of its own.
        return _draw_bars(replace(chart, stacked=False), room, stretch)


def _draw_bars(chart: Bars, room: float, stretch: float) -> Drawing:
    stands = not chart.horizontal and can_stand(chart, room)
    return (draw_columns if stands else draw_level_bars)(chart, room, stretch)


def height(chart: Chart, room: float, stretch: float) -> float:
    return sum(band.height for band in draw(chart, room, stretch))
