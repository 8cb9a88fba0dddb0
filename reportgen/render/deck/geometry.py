"""Rectangles, in points on a slide that is at least 720 wide and 540 high."""

from __future__ import annotations

from dataclasses import dataclass, replace

from reportgen.render import labels
from reportgen.render.labels import Spot

EMU_PER_POINT = 12700


@dataclass(frozen=True)
class Box(labels.Box):
    @classmethod
    def between(cls, left: float, top: float, right: float, bottom: float) -> Box:
        return cls(left, top, max(right - left, 0), max(bottom - top, 0))

    @classmethod
    def around(cls, spot: Spot, width: float, height: float) -> Box:
        return cls(spot[0] - width / 2, spot[1] - height / 2, width, height)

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

    def columns(self, count: int, gap: float) -> list[Box]:
        width = (self.width - gap * (count - 1)) / count
        return [replace(self, left=self.left + index * (width + gap), width=width) for index in range(count)]

    def fitted(self, aspect: float) -> Box:
        """The largest box of this width-to-height ratio that stands at the right, centred in height."""
        width = min(self.width, self.height * aspect)
        return Box.around((self.right - width / 2, self.centre[1]), width, width / aspect)
