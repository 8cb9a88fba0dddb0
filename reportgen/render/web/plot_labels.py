"""Labels inside a line chart, for markers and for lines that cannot be named at their ends."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, product

from reportgen.render.geometry import Box, Spot
from reportgen.render.labels import along, clearest, faults, loneliest, place
from reportgen.render.web.drawing import GAP, TYPE, Band, wrapped
from reportgen.render.web.plot import Plot
from reportgen.render.web.widths import longest_word, width
from reportgen.story.exhibits import Line, Tone
from reportgen.story.text import Text

GAPS = (6, 12)
"""Any further from its point, and a label needs a leader line."""
LEADERS = range(20, 200, 10)
ALIGN = {-1: "right", 0: "centre", 1: "left"}


@dataclass(frozen=True)
class Position:
    box: Box
    align: str
    leader: Box | None = None


def label_plot(band: Band, plot: Plot, lines: list[Line]) -> None:
    labeller = _Labeller(band, plot)
    markers = [(spot, marker) for marker in plot.chart.markers if (spot := plot.spot(marker.point))]
    labeller.taken += [Box(x - 5, y - 5, 10, 10) for (x, y), _ in markers]
    for spot, marker in markers:
        labeller.write(marker.label, marker.tone, [spot])
    for line in lines:
        others = [spot for other in plot.chart.lines if other is not line for spot in along(plot.spots(other))]
        own = plot.spots(line) if line.style == "dots" else along(plot.spots(line))
        labeller.write(line.name, line.tone, loneliest(own, others + [spot for spot, _ in markers]))


class _Labeller:
    def __init__(self, band: Band, plot: Plot) -> None:
        self.band = band
        self.frame = Box(plot.x.start, 0, plot.x.end - plot.x.start + GAP, band.height)
        zero = [(self.frame.left, plot.y(0)), (self.frame.right, plot.y(0))]
        self.courses = [zero, *(plot.spots(line) for line in plot.chart.lines)]
        self.taken: list[Box] = []

    def write(self, text: Text, tone: Tone, spots: list[Spot]) -> None:
        """Beside one of the spots, wrapped if that helps; failing that, at the end of a leader line."""
        if not text:
            return
        widest = min(width(text, TYPE, bold=True), max(self.frame.width * 0.45, 110))
        word = min(longest_word(text, TYPE, bold=True), self.frame.width)
        sizes = [wrapped(text, max(room, word), bold=True) for room in (widest, widest * 0.62)]
        positions = chain(self._beside(spots, sizes), self._led(spots[0], sizes))
        position = clearest(positions, lambda each: faults(each.box, self.frame, self.courses, self.taken))
        self.band.label(f"{position.align} in-{tone}", position.box, text)
        self.taken.append(position.box)
        if position.leader:
            self.band.put("leader", position.leader)
            self.taken.append(position.leader)

    def _beside(self, spots: list[Spot], sizes: list[Spot]) -> Iterator[Position]:
        for size, gap, spot in product(sizes, GAPS, spots):
            side, box = place(spot, size, self.frame, self.courses, self.taken, [gap])
            yield Position(box, ALIGN[side[0]])

    def _led(self, spot: Spot, sizes: list[Spot]) -> Iterator[Position]:
        x, y = spot
        for length, (across, down), (side, align) in product(LEADERS, sizes, ALIGN.items()):
            left = x - across / 2 + side * (across / 2 - GAP / 2)
            for top, leader_top in ((y - length - down, y - length), (y + length, y + GAP)):
                leader = Box(x - 0.5, leader_top, 1, length - GAP)
                if not any(leader.overlap(other) for other in self.taken):
                    yield Position(Box(max(left, self.frame.left), top, across, down), align, leader)
