"""Upright bars."""

from __future__ import annotations

from reportgen.render.bars import Bar, abreast, each_bar, is_stacked
from reportgen.render.geometry import Box, Scale
from reportgen.render.web.bars import extent, key_bands, label_width, label_within, links
from reportgen.render.web.drawing import GAP, LEADING, SMALL, SMALL_LEADING, TYPE, Band, Drawing, key_band
from reportgen.render.web.widths import line_count, longest_word, width
from reportgen.story.exhibits import Bars, Reference

LOWEST, TALLEST = 115, 300
WIDEST_BAR = 96
FILL = 0.86
"""The part of a category's slot that its bars take."""


def can_stand(chart: Bars, room: float) -> bool:
    """Whether every label has room. Where not, the bars are better laid level."""
    if not chart.categories:
        return False
    slot = room / len(chart.categories)
    names = [] if chart.ends else [text for each in chart.categories for text in (each.label, each.detail)]
    return all(label_width(bar) <= slot / abreast(chart) for bar in each_bar(chart)) and all(
        longest_word(name, TYPE) <= slot - 2 and line_count(name, TYPE, slot - 2) <= 3 for name in names
    )


def draw_columns(chart: Bars, room: float, stretch: float) -> Drawing:
    plot = Band(room, LOWEST + stretch * (TALLEST - LOWEST))
    y = Scale(*extent(chart), plot.height, GAP if is_stacked(chart) else LEADING + GAP)
    slot = room / len(chart.categories)
    lane = min(slot * FILL / abreast(chart), WIDEST_BAR)
    line = y(chart.reference.value) if chart.reference else None
    if line is not None:
        plot.put("level reference", Box(0, line, room, 0))
    for index, level in links(chart).items():
        plot.put("link", Box((index - 0.5) * slot, y(level) - 0.5, slot, 1))
    taken = []
    for bar in each_bar(chart):
        left = (bar.row + 0.5) * slot + (bar.lane - abreast(chart) / 2) * lane
        box = Box(left + 1, y(bar.high), lane - 2, max(y(bar.low) - y(bar.high), 1))
        plot.put(f"bar {bar.tone}", box)
        taken.append(box)
        if is_stacked(chart):
            label_within(plot, bar, box)
        else:
            taken.append(_label(plot, bar, box, line))
    plot.put("level zero", Box(0, y(0), room, 0))
    drawing = [*key_bands(chart, room), plot, _captions(chart, room, slot)]
    if chart.reference and not _name_line(plot, chart.reference, y, taken):
        drawing.insert(0, key_band([(chart.reference.label, "dashed reference")], room))
    return drawing


def _label(plot: Band, bar: Bar, box: Box, line: float | None) -> Box:
    """Above the bar. Where the reference line runs there, inside the bar, or failing that above the line."""
    top, colour = box.top - LEADING - 2, f"in-{bar.tone}"
    if line is not None and top - 3 < line < box.top - 1:
        if box.height >= LEADING + 2 and label_width(bar) <= box.width + 2:
            top, colour = box.top + 2, f"on-{bar.tone}"
        elif line > top + 1:
            top = line - LEADING - 1
    label = plot.centred(box.left + box.width / 2, top, label_width(bar))
    plot.label(f"value centre {colour}", label, bar.datum.text)
    return label


def _name_line(plot: Band, reference: Reference, y: Scale, taken: list[Box]) -> bool:
    """Write the reference's label on its line, at either end, if there is a clear place."""
    length = width(reference.label, SMALL)
    for left, align in ((plot.width - length, "right"), (0, "left")):
        box = Box(left, y(reference.value) - SMALL_LEADING - 3, length, SMALL_LEADING)
        if length <= plot.width and not any(box.overlap(other) for other in taken):
            plot.label(f"tick {align}", box, reference.label)
            return True
    return False


def _captions(chart: Bars, room: float, slot: float) -> Band:
    band = Band(room, LEADING + GAP)
    if chart.ends:
        inset, half = slot * (1 - FILL) / 2, room / 2 - GAP
        band.label(f"in-{chart.categories[0].tone}", Box(inset, GAP, half - inset, 0), chart.ends[0])
        band.label(f"right in-{chart.categories[-1].tone}", Box(room - half, GAP, half - inset, 0), chart.ends[1])
        band.height = GAP + LEADING * max(line_count(end, TYPE, half - inset, bold=True) for end in chart.ends)
        return band
    for index, category in enumerate(chart.categories):
        name = Box(index * slot + 1, GAP, slot - 2, LEADING * line_count(category.label, TYPE, slot - 2))
        detail = Box(name.left, name.bottom, name.width, SMALL_LEADING * line_count(category.detail, SMALL, name.width))
        band.label("name centre", name, category.label)
        band.label("note centre", detail, category.detail)
        band.height = max(band.height, detail.bottom)
    return band
