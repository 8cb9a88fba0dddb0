"""One layout of a company's template, and what it offers."""

from __future__ import annotations

from functools import cached_property
from math import ceil
from typing import Any

from reportgen.render.deck.company.artwork import Sketch
from reportgen.render.deck.company.ground import POINTS_PER_PIXEL, Ground
from reportgen.render.deck.company.placeholders import Field, fields_of
from reportgen.render.deck.company.scheme import Scheme
from reportgen.render.deck.design import EMU_PER_POINT
from reportgen.render.geometry import Box

_EDGE = 20
_LEAST_CALM = 0.45
_FOOT_KINDS = ("ftr", "dt", "sldNum")


def is_roomy(box: Box) -> bool:
    return box.width >= 480 and box.height >= 250


class Candidate:
    def __init__(self, layout: Any, position: tuple[int, int], many_masters: bool, slide: Box, scale: float) -> None:
        self.name: str = layout.name
        self.type: str | None = layout.element.get("type")
        self.position, self.slide = position, slide
        self.scheme = Scheme(layout)
        self._layout, self._unit = layout, scale * EMU_PER_POINT
        self.fields = fields_of(layout, many_masters, self.scheme, self._unit)

    def field(self, *kinds: str) -> Field | None:
        return next((field for field in self.fields if field.kind in kinds), None)

    @property
    def has_title(self) -> bool:
        return self.field("title", "ctrTitle") is not None

    @property
    def title(self) -> Field:
        title = self.field("title", "ctrTitle")
        assert title is not None
        return title

    @property
    def is_cover(self) -> bool:
        return self.type == "title" or self.field("ctrTitle") is not None

    @property
    def contents(self) -> list[Field]:
        """The placeholders large enough for an exhibit, largest first."""
        others = [field for field in self.fields if field.kind not in ("title", "ctrTitle", *_FOOT_KINDS)]
        large = [field for field in others if field.outline.height > self.slide.height / 5]
        return sorted(large, key=lambda field: -field.outline.area)

    @property
    def strips(self) -> list[Field]:
        """The placeholders for a line or two of text."""
        texts = [field for field in self.fields if field.kind in ("body", "subTitle", "obj")]
        return [field for field in texts if field not in self.contents]

    @cached_property
    def sketch(self) -> Sketch:
        size = ceil(self.slide.width / POINTS_PER_PIXEL), ceil(self.slide.height / POINTS_PER_PIXEL)
        return Sketch(self._layout, self.scheme, size, self._unit * POINTS_PER_PIXEL)

    @property
    def ground(self) -> Ground:
        return Ground(self.sketch.image)

    @cached_property
    def room(self) -> Box:
        """For the content. A background too busy to leave any gives way to a panel."""
        clear = self.ground.clear(self._between_title_and_footer(), margin=10)
        return clear if is_roomy(clear) else self._between_title_and_footer()

    @cached_property
    def needs_panel(self) -> bool:
        clear = self.ground.clear(self.room)
        return not is_roomy(clear) or self.ground.calm(clear) < _LEAST_CALM

    def _between_title_and_footer(self) -> Box:
        """As wide as the layout's own content."""
        title, contents = self.title.box, [field.box for field in self.contents]
        sides = contents or [title]
        left, right = min(box.left for box in sides), max(box.right for box in sides)
        if right - left < 0.7 * self.slide.width:
            left = min(left, title.left)
            right = max(right, title.right, self.slide.right - left)
        top = max(self.title.outline.bottom + 4, min([box.top for box in contents] or [0]) - 12)
        feet = [field.outline for field in self.fields if field.kind in _FOOT_KINDS]
        feet = [box for box in feet if box.top > self.slide.height * 0.75 and box.right > left and box.left < right]
        wanted = Box.between(left, top, right, min((box.top for box in feet), default=self.slide.bottom))
        return wanted.shared(self.slide.inset(_EDGE, 0, _EDGE, _EDGE / 2))
