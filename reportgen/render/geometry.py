"""Rectangles and scales, in any format. Lengths are in the caller's unit, and y runs downwards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

Spot = tuple[float, float]


@dataclass(frozen=True)
class Scale:
    """From values to lengths."""

    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        return self.start + (value - self.low) / ((self.high - self.low) or 1) * (self.end - self.start)


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def between(cls, left: float, top: float, right: float, bottom: float) -> Box:
        return cls(left, top, max(right - left, 0), max(bottom - top, 0))

    @classmethod
    def around(cls, spot: Spot, width: float, height: float) -> Box:
        return cls(spot[0] - width / 2, spot[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Spot:
        return self.left + self.width / 2, self.top + self.height / 2

    @property
    def area(self) -> float:
        return self.width * self.height

    def inset(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> Box:
        return Box.between(self.left + left, self.top + top, self.right - right, self.bottom - bottom)

    def grown(self, margin: float) -> Box:
        return self.inset(-margin, -margin, -margin, -margin)

    def head(self, height: float) -> Box:
        return replace(self, height=height)

    def foot(self, height: float) -> Box:
        return replace(self, top=self.bottom - height, height=height)

    def below(self, top: float) -> Box:
        return self.inset(top=max(top - self.top, 0))

    def above(self, bottom: float) -> Box:
        return self.inset(bottom=max(self.bottom - bottom, 0))

    def shared(self, other: Box) -> Box:
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Box.between(left, top, min(self.right, other.right), min(self.bottom, other.bottom))

    def overlap(self, other: Box) -> float:
        """The area that both cover."""
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return max(across, 0) * max(down, 0)

    def crossed_by(self, start: Spot, end: Spot) -> bool:
        """Liang and Barsky's test of a segment against a rectangle."""
        if max(start[0], end[0]) < self.left or min(start[0], end[0]) > self.right:
            return False
        enters, leaves = 0.0, 1.0
        for origin, target, low, high in zip(start, end, (self.left, self.top), (self.right, self.bottom), strict=True):
            if origin != target:
                first, last = sorted(((low - origin) / (target - origin), (high - origin) / (target - origin)))
                enters, leaves = max(enters, first), min(leaves, last)
            elif not low <= origin <= high:
                return False
        return enters <= leaves

    def columns(self, count: int, gap: float) -> list[Box]:
        width = (self.width - gap * (count - 1)) / count
        return [replace(self, left=self.left + index * (width + gap), width=width) for index in range(count)]

    def fitted(self, aspect: float) -> Box:
        """The largest box of this width-to-height ratio that stands at the right, centred in height."""
        width = min(self.width, self.height * aspect)
        return Box.around((self.right - width / 2, self.centre[1]), width, width / aspect)


def column_widths(least: Sequence[float], most: Sequence[float], total: float) -> list[float]:
    """Widths that add up to the total. Only the widest columns give way, so that short cells stay on one line."""
    if sum(most) <= total:
        return [width + (total - sum(most)) / len(most) for width in most]

    def capped(cap: float) -> list[float]:
        return [max(floor, min(ceiling, cap)) for floor, ceiling in zip(least, most, strict=True)]

    low, high = 0.0, total
    while high - low > 0.01:
        middle = (low + high) / 2
        low, high = (middle, high) if sum(capped(middle)) <= total else (low, middle)
    return capped(low)
