"""A chart as bands of positioned HTML elements, so that its words stay text and its numbers can be traced."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING

from reportgen.render.geometry import Box, Scale
from reportgen.render.web.widths import line_count, width
from reportgen.story.exhibits import Axis
from reportgen.story.text import Text

if TYPE_CHECKING:
    from reportgen.render.web.plot import Plot

# Type sizes and line heights in CSS pixels, which the layouts read from here.
TYPE, LEADING = 13, 17
SMALL, SMALL_LEADING = 12, 15
GAP = 6
PHONE = 343
"""The column's width on a phone of 375 pixels."""


@dataclass(frozen=True)
class Piece:
    classes: str
    style: str
    text: Text | str = ""
    plot: Plot | None = None


@dataclass
class Band:
    """A strip of a chart. Text in its flow can make it taller than planned, and so never runs into the next."""

    width: float
    height: float
    pieces: list[Piece] = field(default_factory=list)

    def put(self, classes: str, box: Box, text: Text | str = "", plot: Plot | None = None) -> None:
        height = "" if text else f";height:{box.height:.1f}px"
        style = f"left:{self._share(box.left)};top:{box.top:.1f}px;width:{self._share(box.width)}{height}"
        self.pieces.append(Piece(f"at {classes}", style, text, plot))

    def label(self, classes: str, box: Box, text: Text | str) -> None:
        if text:
            self.put(classes, box, text)

    def upright(self, classes: str, x: float) -> None:
        """A line from the band's top to its bottom."""
        self.pieces.append(Piece(f"at upright {classes}", f"left:{self._share(x)};min-height:{self.height:.1f}px"))

    def flow(self, classes: str, text: Text, left: float = 0, room: float | None = None, top: float = 0) -> None:
        if text:
            style = f"margin-left:{self._share(left)};width:{self._share(room or self.width - left)}"
            self.pieces.append(Piece(classes, f"{style};padding-top:{top:.1f}px", text))

    def centred(self, x: float, top: float, length: float, edge: float = 0) -> Box:
        """Room for one line around x, moved in so that it lies between `edge` and the chart's right."""
        length = min(length, self.width)
        return Box(min(max(x - length / 2, edge), self.width - length), top, length, LEADING)

    def _share(self, length: float) -> str:
        return f"{100 * length / self.width:.2f}%"


Drawing = list[Band]


def wrapped(text: Text, room: float, bold: bool = False) -> tuple[float, float]:
    """The width and height of a label that may be as wide as `room`."""
    return min(width(text, TYPE, bold), room), LEADING * line_count(text, TYPE, room, bold)


def key_band(entries: Iterable[tuple[Text, str]], room: float) -> Band:
    """Names with their swatches' classes, for series that cannot be labelled where they are."""
    return Band(room, LEADING + 2 * GAP, [Piece(f"key {classes}", "", name) for name, classes in entries])


def axis_bands(axis: Axis, x: Scale, room: float) -> Drawing:
    """A horizontal axis's ticks, as many as stay apart, and its title."""
    ticks, title = Band(room, SMALL_LEADING + GAP), Band(room, 0)
    labels = [(ticks.centred(x(value), GAP, width(words, SMALL)), words) for value, words in axis.ticks]
    step = next(step for step in range(1, len(labels) + 1) if _apart([box for box, _ in labels[::step]]))
    for box, words in labels[::step]:
        ticks.label("tick centre", box, words)
    title.flow("note centre", axis.title, x.start, x.end - x.start, top=GAP / 2)
    return [ticks, title]


def _apart(boxes: Sequence[Box]) -> bool:
    return all(first.right + GAP <= second.left for first, second in pairwise(boxes))
