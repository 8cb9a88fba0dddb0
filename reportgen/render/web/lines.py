"""Line charts: the words, set around and over the plot."""

from __future__ import annotations

import math
from itertools import pairwise

from reportgen.render.labels import Box, Spot, faults, place, spread
from reportgen.render.web.drawing import (
    GAP,
    LEADING,
    SMALL,
    SMALL_LEADING,
    TYPE,
    Band,
    Drawing,
    Scale,
    axis_bands,
    key_band,
    wrapped,
)
from reportgen.render.web.plot import Plot
from reportgen.render.web.widths import longest_word, width
from reportgen.story.exhibits import Line, Lines, Tone
from reportgen.story.text import Text

LOWEST, TALLEST = 135, 320
INSET = 9
"""Keeps a marker at the end of an axis inside the picture."""
NAMES_SHARE = 0.24
GAPS = (6, 12, 20)
ALIGN = {-1: "right", 0: "centre", 1: "left"}


def draw_lines(chart: Lines, room: float, stretch: float) -> Drawing:
    band = Band(room, LOWEST + stretch * (TALLEST - LOWEST))
    left = max(width(words, SMALL) for _, words in chart.y.ticks) + INSET
    x = Scale(chart.x.low, chart.x.high, left, room - INSET)
    plot = Plot(chart, x, Scale(chart.y.low, chart.y.high, band.height - INSET, INSET), room, band.height)
    named = [line for line in chart.lines if line.name and plot.spots(line)]
    heading = Band(room, 0)
    heading.flow("note", chart.y.title)
    drawing = [heading, band]

    sizes = [wrapped(line.name, room * NAMES_SHARE, bold=True) for line in named]
    if any(height > 2 * LEADING for _, height in sizes):
        drawing.insert(0, key_band([(line.name, f"{line.style} {line.tone}") for line in named], room))
        named = []
    at_ends = [line for line in named if _ends_apart(plot, line)]
    if at_ends:
        gutter = max(size[0] for line, size in zip(named, sizes, strict=True) if line in at_ends)
        plot = Plot(chart, Scale(x.low, x.high, left, x.end - gutter), plot.y, room, band.height)

    band.put("plot", Box(0, 0, room, band.height), plot=plot)
    for value, words in chart.y.ticks:
        band.label("tick right", Box(0, plot.y(value) - SMALL_LEADING / 2, left - INSET, SMALL_LEADING), words)
    _name_at_ends(band, plot, at_ends)
    _label_within(band, plot, [line for line in named if line not in at_ends])
    return drawing + axis_bands(chart.x, plot.x, room)


def _ends_apart(plot: Plot, line: Line) -> bool:
    """Whether the line reaches the right-hand side, at a point where no other ends."""
    end = max(plot.spots(line))
    others = [max(spots) for other in plot.chart.lines if other is not line and (spots := plot.spots(other))]
    near_edge = end[0] >= plot.x.end - (plot.x.end - plot.x.start) / 20
    return near_edge and all(math.dist(end, other) > 0.5 for other in others)


def _name_at_ends(band: Band, plot: Plot, lines: list[Line]) -> None:
    left = plot.x.end + INSET
    heights = [wrapped(line.name, band.width - left, bold=True)[1] for line in lines]
    centres = spread([max(plot.spots(line))[1] for line in lines], heights, 0, band.height)
    for line, centre, height in zip(lines, centres, heights, strict=True):
        band.label(f"series in-{line.tone}", Box(left, centre - height / 2, band.width - left, height), line.name)


def _label_within(band: Band, plot: Plot, lines: list[Line]) -> None:
    """Label the markers, and name these lines where they stand furthest from the others."""
    labels: list[tuple[Spot, Text, Tone]] = [
        (spot, marker.label, marker.tone) for marker in plot.chart.markers if (spot := plot.spot(marker.point))
    ]
    taken = [Box(x - 5, y - 5, 10, 10) for (x, y), _, _ in labels]
    labels += [(_loneliest(plot, line), line.name, line.tone) for line in lines]
    frame = Box(plot.x.start, 0, plot.x.end - plot.x.start + GAP, band.height)
    courses = [plot.spots(line) for line in plot.chart.lines]
    courses.append([(frame.left, plot.y(0)), (frame.right, plot.y(0))])
    for spot, text, tone in labels:
        widest = min(width(text, TYPE, bold=True), max(frame.width * 0.45, 110))
        narrower = min(widest, max(widest * 0.62, longest_word(text, TYPE, bold=True)))
        sizes = [wrapped(text, room, bold=True) for room in (widest, narrower)]
        options = (place(spot, size, frame, courses, taken, [gap]) for gap in GAPS for size in sizes)
        side, box = min(options, key=lambda option: faults(option[1], frame, courses, taken))
        taken.append(box)
        band.label(f"series {ALIGN[side[0]]} in-{tone}", box, text)


def _loneliest(plot: Plot, line: Line) -> Spot:
    others = [spot for other in plot.chart.lines if other is not line for spot in _along(plot.spots(other))]
    own = plot.spots(line) if line.style == "dots" else _along(plot.spots(line))
    return max(reversed(own), key=lambda spot: min((math.dist(spot, other) for other in others), default=0))


def _along(spots: list[Spot], count: int = 40) -> list[Spot]:
    """About `count` places on a line, whether it has two points or thousands."""
    parts = max(count // len(spots), 1) if spots else 1
    between = [
        (x0 + (x1 - x0) * part / parts, y0 + (y1 - y0) * part / parts)
        for (x0, y0), (x1, y1) in pairwise(spots)
        for part in range(parts)
    ]
    return between[:: max(len(between) // count, 1)] + spots[-1:]
