"""The marks of a line chart, drawn by matplotlib. It gets no text and no Axes, which is where its time would go."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from io import StringIO
from typing import Any

from matplotlib.artist import Artist
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon

from reportgen.render.geometry import Scale, Spot
from reportgen.render.web.assets import data_url
from reportgen.story.exhibits import Line, Lines, Point

BREAK = (math.nan, math.nan)
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" {frame} stroke-linejoin="round">'
    "<style>path{{vector-effect:non-scaling-stroke}}</style>{paths}</svg>"
)


@dataclass(frozen=True)
class Plot:
    chart: Lines
    x: Scale
    y: Scale
    width: float
    height: float

    def spot(self, point: Point) -> Spot | None:
        if point.x.value is None or point.y.value is None:
            return None
        return self.x(point.x.value), self.y(point.y.value)

    def spots(self, line: Line) -> list[Spot]:
        return [spot for point in line.points if (spot := self.spot(point))]

    def picture(self, colours: Mapping[str, str]) -> str:
        """An SVG, as a data address, that stretches with its column and keeps its strokes' widths."""
        svg = StringIO()
        renderer = RendererSVG(self.width, self.height, svg)
        for artist in self._artists(colours):
            artist.draw(renderer)
        paths = "".join(re.findall(r"<path .*?/>", svg.getvalue(), re.DOTALL))
        lean = re.sub(r"(\.\d\d)\d+|\s+(?=\s)", r"\1", paths)
        frame = f'viewBox="0 0 {self.width:.1f} {self.height:.1f}" preserveAspectRatio="none"'
        return data_url(SVG.format(frame=frame, paths=lean).encode(), "image/svg+xml")

    def _artists(self, colours: Mapping[str, str]) -> Iterator[Artist]:
        for value, _ in self.chart.y.ticks:
            level = self.y(value)
            yield self._stroke([(self.x.start, level), (self.x.end, level)], colours["rule" if value else "soft"], 1)
        for line in sorted(self.chart.lines, key=lambda line: line.tone == "subject"):
            yield from self._line(line, colours[line.tone])
        for marker in self.chart.markers:
            if spot := self.spot(marker.point):
                yield self._dots([spot], colours["paper"], 14)
                yield self._dots([spot], colours[marker.tone], 11)
                if marker.tone == "assumed":
                    yield self._dots([spot], colours["paper"], 6)

    def _line(self, line: Line, colour: str) -> Iterator[Artist]:
        ranges = [
            ((spot[0], self.y(point.y.low)), (spot[0], self.y(point.y.high)))
            for point in line.points
            if (spot := self.spot(point)) and point.y.low is not None and point.y.high is not None
        ]
        if ranges and (line.style == "dots" or len(ranges) == 1):
            yield self._stroke([spot for ends in ranges for spot in (*ends, BREAK)], colour, 1.5, alpha=0.5)
        elif ranges:
            outline = [low for low, _ in ranges] + [high for _, high in reversed(ranges)]
            yield Polygon(self._upwards(outline), facecolor=colour, alpha=0.15, linewidth=0, snap=False)
        if line.style != "dots":
            dashed = line.style == "dashed" or line.tone == "assumed"
            course = [self.spot(point) or BREAK for point in line.points]
            yield self._stroke(course, colour, 1.75 if dashed else 2.5, linestyle=(0, (3.5, 2.5)) if dashed else "-")
        if line.style in ("dots", "marked") or len(self.spots(line)) == 1:
            yield self._dots(self.spots(line), colour, 8)

    def _dots(self, spots: Sequence[Spot], colour: str, size: float) -> Line2D:
        """Very short strokes with round ends: one path for all the dots, and they stay round when stretched."""
        return self._stroke([spot for x, y in spots for spot in ((x, y), (x + 0.05, y), BREAK)], colour, size)

    def _stroke(self, spots: Sequence[Spot], colour: str, thickness: float, **style: Any) -> Line2D:
        xs, ys = [x for x, _ in spots], [y for _, y in self._upwards(spots)]
        return Line2D(xs, ys, color=colour, linewidth=thickness, solid_capstyle="round", snap=False, **style)

    def _upwards(self, spots: Sequence[Spot]) -> list[Spot]:
        return [(x, self.height - y) for x, y in spots]
