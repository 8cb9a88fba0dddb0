"""What upright and level bars share: where each one starts and ends, and how it is labelled."""

from __future__ import annotations

from dataclasses import dataclass

from reportgen.render.labels import Box
from reportgen.render.web.drawing import LEADING, TYPE, Band, Drawing, key_band
from reportgen.render.web.widths import width
from reportgen.story.exhibits import Bars, Category, Tone
from reportgen.story.text import Text


@dataclass(frozen=True)
class Bar:
    lane: int
    """Its place among the bars that stand side by side in one category."""
    low: float
    high: float
    text: Text
    tone: Tone

    @property
    def label_width(self) -> float:
        return width(self.text, TYPE, bold=self.tone != "muted")


def lanes(chart: Bars) -> int:
    return 1 if chart.stacked else len(chart.series)


def bars_of(chart: Bars, category: Category) -> list[Bar]:
    bars = []
    reached = {True: category.start, False: category.start}
    for index, (key, datum) in enumerate(zip(chart.series, category.values, strict=True)):
        if datum.value is not None:
            start = reached[datum.value >= 0]
            low, high = sorted((start, start + datum.value))
            tone = key.tone if len(chart.series) > 1 else category.tone
            bars.append(Bar(0 if chart.stacked else index, low, high, datum.text, tone))
            if chart.stacked:
                reached[datum.value >= 0] += datum.value
    return bars


def all_bars(chart: Bars) -> list[Bar]:
    return [bar for category in chart.categories for bar in bars_of(chart, category)]


def links(chart: Bars) -> dict[int, float]:
    """In a waterfall, the level at which each category, by its index, takes over from the one before."""
    if lanes(chart) > 1 or not any(category.start for category in chart.categories):
        return {}
    ends = (each.start + sum(datum.value or 0 for datum in each.values) for each in chart.categories[:-1])
    return dict(enumerate(ends, 1))


def extent(chart: Bars) -> tuple[float, float]:
    """The axis is not drawn, so the bars can use all the room instead of stopping short of a round number."""
    values = [0, *(end for bar in all_bars(chart) for end in (bar.low, bar.high))]
    if chart.reference:
        values.append(chart.reference.value)
    return min(values), max(values)


def key_bands(chart: Bars, room: float) -> Drawing:
    return [key_band([(key.name, key.tone) for key in chart.series], room)] if len(chart.series) > 1 else []


def label_within(band: Band, bar: Bar, box: Box) -> None:
    """A part of a stack that is too small for its label goes without: the table behind the chart has it."""
    if bar.label_width + 2 <= box.width and box.height >= LEADING:
        middle = Box(box.left, box.top + (box.height - LEADING) / 2, box.width, LEADING)
        band.label(f"value centre on-{bar.tone}", middle, bar.text)
