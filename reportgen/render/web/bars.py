"""What upright and level bars share."""

from __future__ import annotations

from reportgen.render.bars import Bar, each_bar, is_waterfall
from reportgen.render.geometry import Box
from reportgen.render.web.drawing import LEADING, TYPE, Band, Drawing, key_band
from reportgen.render.web.widths import width
from reportgen.story.exhibits import Bars


class NoRoomError(Exception):
    """A part of a stack cannot hold its label."""


def label_width(bar: Bar) -> float:
    return width(bar.datum.text, TYPE, bold=bar.tone != "muted")


def links(chart: Bars) -> dict[int, float]:
    """In a waterfall, the level at which each category, by its index, takes over from the one before."""
    if not is_waterfall(chart):
        return {}
    ends = (each.start + sum(datum.value or 0 for datum in each.values) for each in chart.categories[:-1])
    return dict(enumerate(ends, 1))


def extent(chart: Bars) -> tuple[float, float]:
    """The axis is not drawn, so the bars can use all the room instead of stopping short of a round number."""
    values = [0, *(end for bar in each_bar(chart) for end in (bar.low, bar.high))]
    if chart.reference:
        values.append(chart.reference.value)
    return min(values), max(values)


def key_bands(chart: Bars, room: float) -> Drawing:
    return [key_band([(key.name, key.tone) for key in chart.series], room)] if len(chart.series) > 1 else []


def label_within(band: Band, bar: Bar, box: Box) -> None:
    if label_width(bar) + 2 <= box.width and box.height >= LEADING:
        band.label(f"value centre on-{bar.tone}", Box.around(box.centre, box.width, LEADING), bar.datum.text)
    elif bar.datum.text and bar.datum.value:
        raise NoRoomError
