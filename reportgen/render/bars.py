"""Where each bar of a chart starts and ends, in the data's own unit."""

from __future__ import annotations

from dataclasses import dataclass

from reportgen.story.exhibits import Bars, Datum


@dataclass(frozen=True)
class Bar:
    row: int
    series: int
    lane: int
    """Its place among the bars of its category that stand side by side."""
    datum: Datum
    start: float
    end: float
    tone: str

    @property
    def direction(self) -> int:
        """Which end has the label. In a waterfall that is the one further from zero."""
        return -1 if self.high <= 0 and self.low < 0 else 1

    @property
    def low(self) -> float:
        return min(self.start, self.end)

    @property
    def high(self) -> float:
        return max(self.start, self.end)

    @property
    def tip(self) -> float:
        return self.high if self.direction > 0 else self.low


def is_stacked(bars: Bars) -> bool:
    return bars.stacked and len(bars.series) > 1


def is_waterfall(bars: Bars) -> bool:
    return len(bars.series) == 1 and any(category.start for category in bars.categories)


def abreast(bars: Bars) -> int:
    """How many bars of one category stand side by side."""
    return 1 if bars.stacked else len(bars.series)


def each_bar(bars: Bars) -> list[Bar]:
    found = []
    for row, category in enumerate(bars.categories):
        reached = {True: category.start, False: category.start}
        for series, (key, datum) in enumerate(zip(bars.series, category.values, strict=True)):
            if datum.value is not None:
                start = reached[datum.value < 0]
                tone = key.tone if len(bars.series) > 1 else category.tone
                found.append(Bar(row, series, 0 if bars.stacked else series, datum, start, start + datum.value, tone))
                reached[datum.value < 0] += datum.value * bars.stacked
    return found
