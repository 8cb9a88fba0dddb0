"""The few shapes that evidence takes. Each has one PowerPoint painter and one HTML painter."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from reportgen.story.text import Text

Tone = Literal["subject", "muted", "second", "third", "assumed"]
"""The thing to look at, its grey context, two more series, and what is assumed (never shown by colour alone)."""


@dataclass(frozen=True)
class Datum:
    """A plotted number and how it is written. A value of None leaves a gap."""

    value: float | None
    text: Text
    low: float | None = None
    high: float | None = None


@dataclass(frozen=True)
class Axis:
    """Round, evenly spaced ticks. The first and last are the axis's ends, and they enclose all that is plotted."""

    ticks: tuple[tuple[float, str], ...]
    title: Text
    excel_format: str | None
    """Writes the ticks as they are written here. None where no format can, as for months or some locales."""

    @property
    def low(self) -> float:
        return self.ticks[0][0]

    @property
    def high(self) -> float:
        return self.ticks[-1][0]


@dataclass(frozen=True)
class Reference:
    """A dashed line across a chart at one value."""

    value: float
    label: Text


@dataclass(frozen=True)
class Key:
    """A series of bars. It is named only where there are several."""

    name: Text
    tone: Tone


@dataclass(frozen=True)
class Category:
    label: Text
    detail: Text
    """A quieter second line, such as "61 customers"."""
    values: tuple[Datum, ...]
    """One for each series."""
    tone: Tone
    """Used where there is one series."""
    start: float = 0
    """Where the bar begins, in a waterfall. It ends at start + value."""


@dataclass(frozen=True)
class Bars:
    """Bars labelled with their values; the axis gives the scale and is not drawn."""

    categories: tuple[Category, ...]
    series: tuple[Key, ...]
    axis: Axis
    horizontal: bool
    stacked: bool
    reference: Reference | None
    ends: tuple[Text, Text] | None
    """Captions under the first and last vertical bar, shown in place of the category labels."""


@dataclass(frozen=True)
class Ranges:
    """One row per category: a dot, labelled with its value, on the line of its range."""

    categories: tuple[Category, ...]
    axis: Axis
    reference: Reference | None


@dataclass(frozen=True)
class Point:
    x: Datum
    y: Datum


@dataclass(frozen=True)
class Line:
    """Named at its end, with no legend. Where its points have ranges, they are drawn too."""

    name: Text
    points: tuple[Point, ...]
    tone: Tone
    style: Literal["solid", "dashed", "marked", "dots"]


@dataclass(frozen=True)
class Marker:
    point: Point
    label: Text
    tone: Tone


@dataclass(frozen=True)
class Lines:
    lines: tuple[Line, ...]
    markers: tuple[Marker, ...]
    x: Axis
    y: Axis


@dataclass(frozen=True)
class Cell:
    text: Text
    detail: Text
    """A second line."""
    assumed: bool = False


@dataclass(frozen=True)
class GridRow:
    cells: tuple[Cell, ...]
    style: Literal["plain", "highlight", "total"] = "plain"


@dataclass(frozen=True)
class Grid:
    """A table. Where every heading is empty there is no heading row."""

    headings: tuple[Text, ...]
    align: tuple[Literal["left", "right"], ...]
    rows: tuple[GridRow, ...]


@dataclass(frozen=True)
class Figure:
    """A big number with a few words."""

    number: Text
    headline: Text
    text: Text


@dataclass(frozen=True)
class Figures:
    items: tuple[Figure, ...]


@dataclass(frozen=True)
class Bullets:
    """Short statements, each with an optional lead-in."""

    items: tuple[Cell, ...]


Chart = Bars | Ranges | Lines
Exhibit = Chart | Grid | Figures | Bullets
