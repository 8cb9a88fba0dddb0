"""Finds places for labels where they cover neither one another nor a line."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from reportgen.render.deck.charts.labels import Position
from reportgen.render.deck.geometry import Box, Spot

GAP = 8
"""About how far from a marked point's centre PowerPoint sets its label."""
_SIDES: dict[Position, Spot] = {"r": (1, 0), "l": (-1, 0), "t": (0, -1), "b": (0, 1)}


def beside_point(point: Spot, side: Position, size: Spot, offset: Spot = (0, 0)) -> Box:
    across, down = _SIDES[side]
    centre = point[0] + across * (GAP + size[0] / 2) + offset[0], point[1] + down * (GAP + size[1] / 2) + offset[1]
    return Box.around(centre, *size)


@dataclass
class Obstacles:
    bounds: Box
    segments: list[tuple[Spot, Spot]] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)

    def cost(self, box: Box) -> float:
        """Zero for a clear place. Leaving the chart or covering words is worse than crossing a line."""
        padded = box.grown(3)
        covered = box.area - box.shared(self.bounds).area + sum(padded.shared(other).area for other in self.boxes)
        return round(covered, 3) * 10 + 100 * sum(padded.is_crossed(*segment) for segment in self.segments)

    def place(self, point: Spot, size: Spot, sides: Sequence[Position]) -> tuple[Position, Spot]:
        """The nearest clear place, as a side of the point and an offset from there. It becomes an obstacle."""
        best: tuple[float, Position, Spot] | None = None
        for side, offset in _candidates(size, sides):
            cost = self.cost(beside_point(point, side, size, offset))
            if best is None or cost < best[0]:
                best = cost, side, offset
            if not cost:
                break
        assert best is not None
        self.boxes.append(beside_point(point, best[1], size, best[2]))
        return best[1], best[2]


def _candidates(size: Spot, sides: Sequence[Position]) -> list[tuple[Position, Spot]]:
    places: list[tuple[Position, Spot]] = [(side, (0, 0)) for side in sides]
    for step in range(12):
        rise = size[1] / 2 + 4 + 8 * step
        places += [("l", (0, -rise)), ("r", (0, rise)), ("r", (0, -rise)), ("l", (0, rise))]
        places += [("t", (0, -8 * step)), ("b", (0, 8 * step))]
    return places


def spread(centres: Sequence[float], sizes: Sequence[float], low: float, high: float) -> list[float]:
    """Centres moved along a line, in their order, until the things around them neither overlap nor pass its ends."""
    order = sorted(range(len(centres)), key=centres.__getitem__)
    moved, edge = list(centres), low
    for index in order:
        moved[index] = max(moved[index], edge + sizes[index] / 2)
        edge = moved[index] + sizes[index] / 2
    edge = high
    for index in reversed(order):
        moved[index] = min(moved[index], edge - sizes[index] / 2)
        edge = moved[index] - sizes[index] / 2
    return moved
