"""Finds places for labels where they cover neither one another nor a line."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import hypot

from reportgen.render.deck.charts.labels import Position
from reportgen.render.geometry import Box, Spot
from reportgen.render.labels import Side, beside, place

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

    def nearest(self, point: Spot, size: Spot) -> Box:
        """The nearest clear place for a point's label."""
        padded = size[0] + 2 * _PADDING, size[1] + 2 * _PADDING
        _, found = place(point, padded, self.bounds, self.lines, self.boxes, (3, *range(GAP, 80, 8)))
        return Box(found.left, found.top, *padded).grown(-_PADDING)

    def take(self, point: Spot, box: Box) -> tuple[Position, Spot]:
        """Makes the place an obstacle, and gives it as one of PowerPoint's positions and an offset from there."""
        self.boxes.append(box)
        usual = {position: beside(point, (box.width, box.height), side, GAP) for side, position in _POSITIONS.items()}
        offsets = {key: (round(box.left - start.left), round(box.top - start.top)) for key, start in usual.items()}
        return min(offsets.items(), key=lambda entry: hypot(*entry[1]))


def reach(point: Spot, box: Box) -> float:
    """From a point to the nearest edge of its label."""
    return max(box.left - point[0], point[0] - box.right, box.top - point[1], point[1] - box.bottom)
