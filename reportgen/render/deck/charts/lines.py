"""Lines, named at their ends, with labelled markers."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise
from math import dist

from reportgen.render.deck.canvas import Canvas
from reportgen.render.deck.charts.chart import Chart
from reportgen.render.deck.charts.labels import CHART_TEXT, Label, Position
from reportgen.render.deck.charts.placement import GAP, Obstacles, reach
from reportgen.render.deck.charts.scatter import (
    NO_DOT,
    TICK_GAP,
    add_points,
    dot,
    finish_scatter,
    room_under,
    tick_width,
    value_axis,
)
from reportgen.render.deck.design import Style
from reportgen.render.deck.pen import NO_LINE, Pen, present
from reportgen.render.deck.xml import Xml, el, settings
from reportgen.render.geometry import Box, Scale, Spot
from reportgen.render.labels import along, loneliest, named_at_ends, spread
from reportgen.story.exhibits import Datum, Line, Lines, Marker, Point
from reportgen.story.text import Text

_NAME_SHARE, _MARKER_SHARE = 0.28, 0.4
"""Of the chart's width, beyond which a label wraps."""

_LEAST_PLOT_SHARE = 0.42
_FAR = 20

Locate = Callable[[Point], Spot | None]


@dataclass(frozen=True)
class _Name:
    """A label broken into lines here, because PowerPoint and LibreOffice would each break it their own way."""

    text: str
    style: Style
    size: Spot

    @classmethod
    def of(cls, text: Text, tone: str, width: float, pen: Pen) -> _Name:
        style = replace(CHART_TEXT, colour=f"{tone} text", bold=True)
        lines = pen.lines(text, style, width)
        size = max(pen.width(line, style) for line in lines), sum(pen.leading(style, line) for line in lines)
        return cls("\n".join(lines), style, size)

    def label(self, side: Position, offset: Spot) -> Label:
        return Label(self.text, self.style, side, is_name=True, offset=offset)


def lines_fit(lines: Lines, box: Box, pen: Pen) -> bool:
    return _plot_area(lines, _names(lines, box, pen), box, pen).width >= _LEAST_PLOT_SHARE * box.width


def paint_lines(lines: Lines, box: Box, canvas: Canvas, alt: str) -> None:
    chart, pen = Chart(canvas, box, max(len(line.points) for line in lines.lines) or 1), canvas.pen
    names = _names(lines, box, pen)
    plot = _plot_area(lines, names, chart.bounds, pen)
    chart.caption(present((lines.y.title, CHART_TEXT)), Box(0, 0, plot.right, plot.top - 8), "t")
    x, y = (
        Scale(lines.x.low, lines.x.high, plot.left, plot.right),
        Scale(lines.y.low, lines.y.high, plot.bottom, plot.top),
    )

    def locate(point: Point) -> Spot | None:
        return None if point.x.value is None or point.y.value is None else (x(point.x.value), y(point.y.value))

    obstacles = _obstacles(lines, locate, y, Box.between(plot.left, plot.top - 10, box.width, plot.bottom))
    labels = _name_labels(lines, names, locate, plot, obstacles)
    # The subject is drawn last, on top.
    for index in sorted(range(len(names)), key=lambda index: lines.lines[index].tone == "subject"):
        _add_line(chart, lines.lines[index], names[index].text, labels[index])
    for marker in lines.markers:
        if spot := locate(marker.point):
            _add_marker(chart, marker, spot, obstacles)
    axes = value_axis(chart, lines.x, x, plot, across=True), value_axis(chart, lines.y, y, plot, across=False)
    finish_scatter(chart, axes, plot, alt)


def _names(lines: Lines, box: Box, pen: Pen) -> list[_Name]:
    return [_Name.of(line.name, line.tone, box.width * _NAME_SHARE, pen) for line in lines.lines]


def _plot_area(lines: Lines, names: list[_Name], bounds: Box, pen: Pen) -> Box:
    """The y axis has its title above it, where it reads level."""
    overhang = tick_width(lines.x, pen) / 2 + 4
    left = max(tick_width(lines.y, pen) + TICK_GAP + 4, overhang)
    right = max(overhang, *(name.size[0] + GAP + 8 for name in names))
    title = pen.height(present((lines.y.title, CHART_TEXT)), bounds.width - right)
    return bounds.inset(left, title + 14, right, room_under(lines.x, bounds.width - right, pen))


def _obstacles(lines: Lines, locate: Locate, y: Scale, bounds: Box) -> Obstacles:
    obstacles = Obstacles(bounds)
    if y.low < 0 < y.high:
        obstacles.lines.append([(bounds.left, y(0)), (bounds.right, y(0))])
    for line in lines.lines:
        spots = [locate(point) for point in line.points]
        joined = zip(spots, spots, strict=True) if line.style == "dots" else pairwise(spots)
        obstacles.lines += [[start, end] for start, end in joined if start and end]
        for point, spot in zip(line.points, spots, strict=True):
            if spot and point.y.low is not None and point.y.high is not None:
                obstacles.lines.append([(spot[0], y(point.y.low)), (spot[0], y(point.y.high))])
    obstacles.boxes += [Box.around(spot, 8, 8) for marker in lines.markers if (spot := locate(marker.point))]
    return obstacles


def _name_labels(
    lines: Lines, names: list[_Name], locate: Locate, plot: Box, obstacles: Obstacles
) -> list[dict[int, Label]]:
    """For each line, its name as the label of one of its points."""
    labels: list[dict[int, Label]] = [{} for _ in names]
    indexes = [{spot: at for at, point in enumerate(line.points) if (spot := locate(point))} for line in lines.lines]
    courses = [list(spots) if name.text else [] for spots, name in zip(indexes, names, strict=True)]
    column = named_at_ends(courses, plot.width, wordy=any("\n" in name.text for name in names))
    ends = [max(courses[number]) for number in column]
    heights = [names[number].size[1] + 2 for number in column]
    top = max(min(obstacles.bounds.top, plot.bottom - sum(heights)), 0)
    for number, end, level in zip(
        column, ends, spread([round(y) for _, y in ends], heights, top, plot.bottom), strict=True
    ):
        edge, (width, height) = max(ends)[0], names[number].size
        labels[number][indexes[number][end]] = names[number].label("r", (edge - end[0] + 3, level - end[1]))
        obstacles.boxes.append(Box(edge + GAP, level - height / 2, width, height))
    for number, course in enumerate(courses):
        if course and number not in column:
            others = [spot for other in indexes if other is not indexes[number] for spot in along(list(other))]
            spots = loneliest(course if lines.lines[number].style == "dots" else along(course), others)
            places = {spot: obstacles.nearest(spot, names[number].size) for spot in spots[:3]}
            spot = min(places, key=lambda spot: reach(spot, places[spot]) // _FAR)
            point = min(course, key=lambda point: dist(point, spot))
            labels[number][indexes[number][point]] = names[number].label(*obstacles.take(point, places[spot]))
    return labels


def _add_marker(chart: Chart, marker: Marker, spot: Spot, obstacles: Obstacles) -> None:
    """Its label takes a second line if that lets it stand nearer, and a leader line if it is still far off."""
    wide = _Name.of(marker.label, marker.tone, chart.bounds.width * _MARKER_SHARE, chart.pen)
    narrow = max(0.65 * wide.size[0], chart.pen.longest_word(marker.label, wide.style))
    names = wide, _Name.of(marker.label, marker.tone, narrow, chart.pen)
    places = {name: obstacles.nearest(spot, name.size) for name in names}
    name = min(names, key=lambda name: (not obstacles.allow(places[name]), reach(spot, places[name]) // _FAR))
    label = replace(name.label(*obstacles.take(spot, places[name])), leader=reach(spot, places[name]) >= _FAR)
    point, labels = marker.point, {0: label} if marker.label else {}
    add_points(chart, name.text, [point.x.value], [point.y.value], labels, marker=dot(marker.tone, 10, chart.pen))


def _add_line(chart: Chart, line: Line, name: str, labels: dict[int, Label]) -> None:
    if not line.points:
        return
    pen, dashed = chart.pen, line.style == "dashed" or line.tone == "assumed"
    stroke = NO_LINE if line.style == "dots" else pen.stroke(line.tone, 1.75 if dashed else 2.75, dashed)
    dotted = line.style in ("marked", "dots") or len(line.points) == 1
    marker = dot(line.tone, 8 if len(line.points) <= 30 else 4, pen) if dotted else NO_DOT
    ranges = _error_bars(chart, [point.y for point in line.points], pen.stroke(line.tone, 1))
    xs, ys = [point.x.value for point in line.points], [point.y.value for point in line.points]
    add_points(chart, name, xs, ys, labels, stroke, marker, ranges)


def _error_bars(chart: Chart, data: list[Datum], stroke: Xml) -> Xml | None:
    def reach(heading: str, ends: list[float | None]) -> Xml:
        lengths = [
            0 if end is None or d.value is None else abs(end - d.value) for end, d in zip(ends, data, strict=True)
        ]
        return chart.sheet.numbers(heading, lengths)

    if all(datum.low is None and datum.high is None for datum in data):
        return None
    options = settings(errDir="y", errBarType="both", errValType="cust", noEndCap=1)
    plus, minus = reach("+", [datum.high for datum in data]), reach("−", [datum.low for datum in data])
    return el("c:errBars", options, el("c:plus", plus), el("c:minus", minus), el("c:spPr", stroke))
