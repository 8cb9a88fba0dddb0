"""Where the bars of a chart and their value labels go."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from reportgen.render.bars import Bar, abreast, each_bar, is_stacked, is_waterfall
from reportgen.render.deck.charts.labels import Label, Position
from reportgen.render.deck.charts.placement import Obstacles
from reportgen.render.deck.design import Style
from reportgen.render.deck.pen import Pen
from reportgen.render.geometry import Box, Scale
from reportgen.story.exhibits import Bars

_GAP = 5
_THICKEST = 120


class BarLayout:
    """Lengths run along the bars, the way they grow, or across them, from one category to the next."""

    def __init__(self, bars: Bars, plot: Box, size: float, pen: Pen) -> None:
        self.exhibit, self.plot, self.size, self.pen = bars, plot, size, pen
        self.bars = each_bar(bars)
        self.pitch = (plot.height if bars.horizontal else plot.width) / len(bars.categories)
        share = 0.8 if not bars.horizontal or abreast(bars) > 1 else 0.64
        self.thickness = min(self.pitch * share / abreast(bars), _THICKEST * 0.65 if bars.horizontal else _THICKEST)
        self.scale = self._scale()

    @property
    def gap_width(self) -> int:
        """Between categories, in percent of a bar's thickness."""
        return min(round(100 * (self.pitch / self.thickness - abreast(self.exhibit))), 500)

    def style(self, bar: Bar) -> Style:
        return Style(self.size, f"{bar.tone} text", bold=bar.tone != "muted")

    def extent(self, bar: Bar) -> tuple[float, float]:
        """Of its label, along and across."""
        width, height = self.pen.width(bar.datum.text, self.style(bar)), self.pen.leading(self.style(bar))
        return (width, height) if self.exhibit.horizontal else (height, width)

    def box(self, bar: Bar) -> Box:
        return self._box(bar, self.scale(bar.start), self.scale(bar.end), self.thickness)

    def labels(self) -> list[tuple[Bar, Label, Box]]:
        """A label with no room, as between crowded columns, is left to the chart's data."""
        kept: list[tuple[Bar, Label, Box]] = []
        for bar in sorted(self.bars, key=lambda bar: bar.tone != "subject"):
            placed = self._label(bar) if bar.datum.text else None
            if placed and not any(placed[1].shared(box).area > 1 for _, _, box in kept):
                kept.append((bar, *placed))
        return kept

    def obstacles(self, bounds: Box) -> Obstacles:
        return Obstacles(bounds, boxes=[self.box(bar) for bar in self.bars] + [box for _, _, box in self.labels()])

    def _scale(self) -> Scale:
        """The axis is hidden, so it can be stretched until the labels fit beyond the bars."""
        bars, plot = self.exhibit, self.plot
        low, high = bars.axis.low, bars.axis.high
        length = plot.width if bars.horizontal else plot.height
        outside: Sequence[Bar] = () if is_stacked(bars) else self.bars
        room = {-1: 0.0, 1: 0.0}
        for _ in range(6):
            per_unit = max(length - sum(room.values()), length / 5) / (high - low)
            for bar in outside:
                spare = (high - bar.tip if bar.direction > 0 else bar.tip - low) * per_unit
                room[bar.direction] = max(room[bar.direction], self.extent(bar)[0] + 2 * _GAP - spare)
        ends = (plot.left, plot.right) if bars.horizontal else (plot.bottom, plot.top)
        return Scale(float(f"{low - room[-1] / per_unit:.6g}"), float(f"{high + room[1] / per_unit:.6g}"), *ends)

    def _box(self, bar: Bar, start: float, end: float, across: float) -> Box:
        place = bar.lane - (abreast(self.exhibit) - 1) / 2
        middle = (bar.row + 0.5) * self.pitch + place * self.thickness
        if self.exhibit.horizontal:
            return Box.around(((start + end) / 2, self.plot.top + middle), abs(end - start), across)
        return Box.around((self.plot.left + middle, (start + end) / 2), across, abs(end - start))

    def _label(self, bar: Bar) -> tuple[Label, Box] | None:
        along, across = self.extent(bar)
        start, end, tip = self.scale(bar.start), self.scale(bar.end), self.scale(bar.tip)
        outward = bar.direction * (1 if self.exhibit.horizontal else -1)
        label = Label(str(bar.datum.text), self.style(bar), "outEnd", bar.datum.value)
        has_room = along + 2 <= abs(end - start) and across <= self.thickness + 4

        def inside(position: Position, middle: float) -> tuple[Label, Box]:
            colour = "ink" if bar.tone == "assumed" else f"on {bar.tone}"
            box = self._box(bar, middle - along / 2, middle + along / 2, across)
            return replace(label, position=position, style=replace(label.style, colour=colour)), box

        if is_stacked(self.exhibit):
            return inside("ctr", (start + end) / 2) if has_room else None
        shift = 0.0
        if self.exhibit.reference:
            line = self.scale(self.exhibit.reference.value)
            if 0 <= (line - tip) * outward < along + 3 * _GAP:
                stands = not self.exhibit.horizontal and not is_waterfall(self.exhibit)
                if stands and has_room and along + 2 * _GAP <= abs(end - start):
                    return inside("inBase", start + outward * (_GAP + along / 2))
                shift = line - tip + outward * _GAP
        near = tip + shift + outward * _GAP
        offset = (shift, 0.0) if self.exhibit.horizontal else (0.0, shift)
        return replace(label, offset=offset), self._box(bar, near, near + outward * along, across)
