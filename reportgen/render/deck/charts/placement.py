"""Finds places for labels where they cover neither one another nor a line."""

from __future__ import annotations

from dataclasses import dataclass, field

from reportgen.render.deck.charts.labels import Position
from reportgen.render.deck.geometry import Box
from reportgen.render.labels import Side, Spot, beside, place

GAP = 8
"""About how far from a point's centre PowerPoint sets its label."""
_PADDING = 3
_POSITIONS: dict[Side, Position] = {(1, 0): "r", (-1, 0): "l", (0, -1): "t", (0, 1): "b"}


@dataclass
class Obstacles:
    bounds: Box
    lines: list[list[Spot]] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)

    def allow(self, box: Box) -> bool:
        return box.overlap(self.bounds) > box.area - 1 and not any(box.grown(1).overlap(other) for other in self.boxes)

    def label(self, point: Spot, size: Spot) -> tuple[Position, Spot]:
        """The nearest clear place, as one of PowerPoint's positions and an offset from it. It becomes an obstacle."""
        padded = size[0] + 2 * _PADDING, size[1] + 2 * _PADDING
        side, found = place(point, padded, self.bounds, self.lines, self.boxes, range(GAP - _PADDING, 60, 8))
        box = Box(found.left, found.top, *padded).grown(-_PADDING)
        self.boxes.append(box)
        nearest = (side[0], 0) if side[0] else side
        usual = beside(point, size, nearest, GAP)
        return _POSITIONS[nearest], (round(box.left - usual.left), round(box.top - usual.top))
