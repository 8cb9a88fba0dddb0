"""The names of several series of bars, set by the bars themselves wherever there is room."""

from __future__ import annotations

from dataclasses import replace

from reportgen.render.bars import Bar, is_stacked
from reportgen.render.deck.charts.bar_layout import BarLayout
from reportgen.render.deck.design import Style
from reportgen.render.deck.pen import Pen
from reportgen.render.geometry import Box
from reportgen.render.labels import spread
from reportgen.story.exhibits import Bars, Key

_SWATCH = 11
Name = tuple[Key, Box]


def name_style(key: Key) -> Style:
    return Style(14, f"{key.tone} text", bold=True)


def key_line(bars: Bars, width: float, pen: Pen) -> list[Name]:
    """Above the chart, with room for a swatch before each name. For when the bars have no room for the names."""
    names, left, top, bottom = [], 0.0, 0.0, 0.0
    for key in bars.series if len(bars.series) > 1 else ():
        room = min(pen.width(key.name, name_style(key)) + _SWATCH + 22, width)
        if left + room > width:
            left, top = 0, bottom
        box = Box(left, top, room, 0).inset(left=_SWATCH + 5)
        names.append((key, box.head(pen.height([(key.name, name_style(key))], box.width))))
        left, bottom = box.right, max(bottom, names[-1][1].bottom + 2)
    return names


def swatch(name: Box) -> Box:
    return Box(name.left - _SWATCH - 5, name.top + 3, _SWATCH, _SWATCH)


def direct_names(layout: BarLayout, bounds: Box) -> list[Name]:
    """By the bars of the first category that has room for every name; none if no category has."""
    exhibit = layout.exhibit
    if len(exhibit.series) < 2:
        return []
    labels = {(bar.row, bar.series): box for bar, _, box in layout.labels()}
    for row in range(1 if is_stacked(exhibit) else len(exhibit.categories)):
        bars = [bar for bar in layout.bars if bar.row == row]
        if len(bars) < len(exhibit.series):
            continue
        obstacles = layout.obstacles(replace(layout.plot, top=0, height=bounds.height))
        boxes = [_by_its_bar(bar, labels.get((row, bar.series)) or layout.box(bar), layout) for bar in bars]
        if is_stacked(exhibit):
            centres = spread(
                [box.centre[0] for box in boxes], [box.width + 4 for box in boxes], layout.plot.left, bounds.right
            )
            boxes = [replace(box, left=centre - box.width / 2) for box, centre in zip(boxes, centres, strict=True)]
        for box in boxes:
            if not obstacles.allow(box):
                break
            obstacles.boxes.append(box)
        else:
            return list(zip(exhibit.series, boxes, strict=True))
    return []


def _by_its_bar(bar: Bar, label: Box, layout: BarLayout) -> Box:
    """After the value's label, or above a segment. Over a column it leans away from its neighbour."""
    exhibit, body = layout.exhibit, layout.box(bar)
    key = exhibit.series[bar.series]
    width, height = layout.pen.width(key.name, name_style(key)) + 6, layout.pen.leading(name_style(key), key.name)
    if is_stacked(exhibit):
        return Box(body.centre[0] - width / 2, body.top - height - 3, width, height)
    if exhibit.horizontal:
        return Box(label.right + 4, body.centre[1] - height / 2, width, height)
    lean = max(width - body.width + 4, 0) / 2 * ((bar.series == len(exhibit.series) - 1) - (bar.series == 0))
    return Box(body.centre[0] - width / 2 + lean, label.top - height - 2, width, height)
