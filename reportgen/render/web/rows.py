"""Charts with one row for each category: level bars, and ranges."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from reportgen.render.bars import abreast, each_bar, is_stacked
from reportgen.render.geometry import Box, Scale
from reportgen.render.web.bars import extent, key_bands, label_width, label_within, links
from reportgen.render.web.drawing import (
    GAP,
    LEADING,
    PHONE,
    SMALL,
    SMALL_LEADING,
    TYPE,
    Band,
    Drawing,
    axis_bands,
    wrapped,
)
from reportgen.render.web.widths import line_count, width
from reportgen.story.exhibits import Bars, Category, Ranges, Reference

NAMES_SHARE = 0.44
DOT = 11


@dataclass(frozen=True)
class Rows:
    """The category names stand in a column on the left or, on a phone, each above its row."""

    room: float
    indent: float
    padding: float

    @classmethod
    def of(cls, categories: Sequence[Category], room: float, stretch: float) -> Rows:
        widest = max((max(width(each.label, TYPE), width(each.detail, SMALL)) for each in categories), default=0)
        indent = min(widest, room * NAMES_SHARE) + 2 * GAP
        if room <= PHONE and widest > room / 4:
            return cls(room, 0, GAP)
        return cls(room, indent, GAP + stretch * min(20, 110 / max(len(categories), 1)))

    def add(self, drawing: Drawing, category: Category, thickness: float) -> tuple[Band, float]:
        """Append a category's row. Returns its band, and the top of the marks in it."""
        if not self.indent:
            name, band = Band(self.room, 0), Band(self.room, thickness + self.padding)
            name.flow("name", category.label, top=GAP)
            name.flow("note", category.detail)
            drawing += [name, band]
            return band, self.padding / 2
        room = self.indent - 2 * GAP or 1
        words = wrapped(category.label, room)[1] + SMALL_LEADING * line_count(category.detail, SMALL, room)
        band = Band(self.room, max(words, thickness) + self.padding)
        band.flow("name", category.label, room=room, top=(band.height - words) / 2)
        band.flow("note", category.detail, room=room)
        drawing.append(band)
        return band, (band.height - thickness) / 2


def draw_level_bars(chart: Bars, room: float, stretch: float) -> Drawing:
    rows, bars = Rows.of(chart.categories, room, stretch), each_bar(chart)
    margin = 0 if is_stacked(chart) else max((label_width(bar) for bar in bars), default=0) + 2 * GAP
    x = Scale(*extent(chart), rows.indent, room - margin)
    pitch = 24 if abreast(chart) == 1 else LEADING + 1
    drawing, joins = key_bands(chart, room), links(chart) if rows.indent else {}
    for index, category in enumerate(chart.categories):
        band, top = rows.add(drawing, category, pitch * abreast(chart))
        if index in joins:
            band.put("link", Box(x(joins[index]) - 0.5, -top - 2, 1, 2 * top + 2))
        if x.low < 0:
            band.upright("zero", x(0))
        if chart.reference:
            band.upright("reference", x(chart.reference.value))
        for bar in (bar for bar in bars if bar.row == index):
            box = Box(x(bar.low), top + bar.lane * pitch, max(x(bar.high) - x(bar.low), 1), pitch - 2)
            band.put(f"bar {bar.tone}", box)
            if is_stacked(chart):
                label_within(band, bar, box)
            else:
                label = Box(box.right + GAP, box.top + (box.height - LEADING) / 2, label_width(bar), LEADING)
                band.label(f"value in-{bar.tone}", _off_the_line(label, chart.reference, x), bar.datum.text)
    return drawing + _reference_bands(chart.reference, x, room)


def draw_ranges(chart: Ranges, room: float, stretch: float) -> Drawing:
    rows = Rows.of(chart.categories, room, stretch)
    widest = max((width(each.values[0].text, TYPE, bold=True) for each in chart.categories), default=0)
    x = Scale(chart.axis.low, chart.axis.high, rows.indent + DOT, room - widest - 2 * DOT)
    drawing = _reference_bands(chart.reference, x, room)
    for category in chart.categories:
        band, top = rows.add(drawing, category, LEADING)
        level, datum = top + LEADING / 2, category.values[0]
        band.put("track", Box(x.start, level - 0.5, x.end - x.start, 1))
        if chart.reference:
            band.upright("reference", x(chart.reference.value))
        if datum.low is not None and datum.high is not None:
            band.put(f"bar {category.tone}", Box(x(datum.low), level - 1.5, x(datum.high) - x(datum.low), 3))
        if datum.value is not None:
            band.put(f"dot {category.tone}", Box(x(datum.value), level - DOT / 2, DOT, DOT))
            left = max(x(datum.value) + DOT / 2, x(datum.value if datum.high is None else datum.high)) + GAP / 2
            label = Box(left, top, width(datum.text, TYPE, bold=True) + GAP / 2, LEADING)
            band.label(f"value masked centre in-{category.tone}", _off_the_line(label, chart.reference, x), datum.text)
    return drawing + axis_bands(chart.axis, x, room)


def _off_the_line(label: Box, reference: Reference | None, x: Scale) -> Box:
    if not reference or not label.left - GAP < (line := x(reference.value)) < label.right + GAP / 2:
        return label
    return replace(label, left=line + GAP)


def _reference_bands(reference: Reference | None, x: Scale, room: float) -> Drawing:
    if not reference:
        return []
    band = Band(room, SMALL_LEADING + GAP)
    box = band.centred(x(reference.value), 0, width(reference.label, SMALL))
    band.flow("note centre", reference.label, box.left, box.width, top=GAP / 2)
    return [band]
