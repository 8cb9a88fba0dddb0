"""Line charts: the words, set around and over the plot."""

from __future__ import annotations

from reportgen.render.geometry import Box, Scale
from reportgen.render.labels import named_at_ends, spread
from reportgen.render.web.drawing import LEADING, SMALL, SMALL_LEADING, Band, Drawing, axis_bands, key_band, wrapped
from reportgen.render.web.plot import Plot
from reportgen.render.web.plot_labels import label_plot
from reportgen.render.web.widths import width
from reportgen.story.exhibits import Line, Lines

LOWEST, TALLEST = 135, 320
INSET = 9
"""Keeps a marker at the end of an axis inside the picture."""
NAMES_SHARE = 0.24


def draw_lines(chart: Lines, room: float, stretch: float) -> Drawing:
    band = Band(room, max(LOWEST + stretch * (TALLEST - LOWEST), (LEADING + 2) * len(chart.lines)))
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
    wordy = any(height > LEADING for _, height in sizes)
    at_ends = [named[index] for index in named_at_ends([plot.spots(line) for line in named], room, wordy)]
    if at_ends:
        gutter = max(size[0] for line, size in zip(named, sizes, strict=True) if line in at_ends)
        plot = Plot(chart, Scale(x.low, x.high, left, x.end - gutter), plot.y, room, band.height)

    band.put("plot", Box(0, 0, room, band.height), plot=plot)
    for value, words in chart.y.ticks:
        band.label("tick right", Box(0, plot.y(value) - SMALL_LEADING / 2, left - INSET, SMALL_LEADING), words)
    _name_at_ends(band, plot, at_ends)
    label_plot(band, plot, [line for line in named if line not in at_ends])
    return drawing + axis_bands(chart.x, plot.x, room)


def _name_at_ends(band: Band, plot: Plot, lines: list[Line]) -> None:
    left = max((max(plot.spots(line))[0] for line in lines), default=0) + INSET
    heights = [wrapped(line.name, band.width - left, bold=True)[1] for line in lines]
    centres = spread([round(max(plot.spots(line))[1]) for line in lines], heights, 0, band.height)
    for line, centre, height in zip(lines, centres, heights, strict=True):
        band.label(f"masked in-{line.tone}", Box(left, centre - height / 2, band.width - left, height), line.name)
