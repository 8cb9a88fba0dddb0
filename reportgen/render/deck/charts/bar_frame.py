"""The room around the bars: category labels, the key and the reference's name."""

from __future__ import annotations

from dataclasses import dataclass, replace

from reportgen.render.bars import abreast, each_bar, is_stacked
from reportgen.render.deck.charts.bar_key import key_line
from reportgen.render.deck.charts.bar_layout import BarLayout
from reportgen.render.deck.charts.labels import CHART_TEXT
from reportgen.render.deck.charts.reference import clear_place
from reportgen.render.deck.design import Style
from reportgen.render.deck.pen import Paragraph, Pen
from reportgen.render.geometry import Box
from reportgen.story.exhibits import Bars, Category
from reportgen.story.text import Text

_ROW_LABELS = (
    (16, 0.45, "\n", 1),
    (14, 0.5, "\n", 1),
    (16, 0.42, "\n", 2),
    (14, 0.5, "\n", 2),
    (14, 0.6, "\n", 3),
    (14, 0.6, " · ", 3),
)
"""Ways to label rows, best first: the size, share of the width, what precedes the detail, and most lines."""
_MOST_PITCH = 150
_MOST_TO_TURN = 12
_AXIS_GAP = 14


@dataclass(frozen=True)
class BarFrame:
    layout: BarLayout
    labels: list[str]
    """The categories of the chart's data."""
    label_size: float
    fits: bool
    captions: tuple[tuple[Paragraph, Box], ...] = ()
    shows_labels: bool = True
    reference_box: Box | None = None
    """Of the name of a level reference line."""


def frame_bars(bars: Bars, box: Box, pen: Pen) -> BarFrame:
    """Stacks in which a segment cannot hold its value are set side by side, for there is no axis to read."""
    frame = _frame(bars, box, pen)
    labelled = {bar for bar, _, _ in frame.layout.labels()} if is_stacked(bars) else frame.layout.bars
    if any(bar.datum.text and bar.datum.value and bar not in labelled for bar in frame.layout.bars):
        return _frame(replace(bars, stacked=False), box, pen)
    return frame


def _frame(bars: Bars, box: Box, pen: Pen) -> BarFrame:
    """Columns whose labels do not fit side by side are laid down as rows."""
    key = key_line(bars, box.width, pen)
    room = replace(box, left=0, top=0).below(max((place.bottom + 4 for _, place in key), default=0))
    if not bars.horizontal and (frame := _columns(bars, room, pen)).fits:
        return frame
    bars = replace(bars, horizontal=True, ends=None)
    if bars.reference:
        room = room.inset(top=pen.height([(bars.reference.label, CHART_TEXT)], room.width) + 4)
    for way in _ROW_LABELS:
        if (frame := _rows(bars, room, pen, *way)).fits:
            break
    return frame


def _joined(category: Category, separator: str) -> str:
    return separator.join(str(text) for text in (category.label, category.detail) if text)


def _height(label: str, style: Style, width: float, pen: Pen) -> float:
    return pen.height([(line, style) for line in label.split("\n")], width)


def _least_plot(bars: Bars, pen: Pen) -> float:
    """Room for short bars and the widest value on either side of them."""
    widest = {-1: 0.0, 1: 0.0}
    for bar in each_bar(bars):
        widest[bar.direction] = max(widest[bar.direction], pen.width(bar.datum.text, Style(16, bold=True)))
    return sum(widest.values()) + 120


def _rows(bars: Bars, room: Box, pen: Pen, size: int, share: float, separator: str, most_lines: int) -> BarFrame:
    """An axis has one style for its labels, so a detail is a quieter caption under its label where there is room."""
    rows, style, quiet = bars.categories, Style(size), replace(CHART_TEXT, align="r")
    under = separator == "\n"
    texts = [str(row.label) if under else _joined(row, separator) for row in rows]
    details = [row.detail if under else "" for row in rows]
    natural = max(*(pen.width(text, style) for text in texts), *(pen.width(text, quiet) for text in details))
    width = min(natural + 2, room.width * share, max(room.width - _least_plot(bars, pen), room.width / 4))
    lines = [pen.lines(text, style, pen.balanced(text, style, width)) for text in texts]
    heights = [sum(pen.leading(style, line) for line in label) for label in lines]
    hangs = [pen.height([(text, quiet)], width) if text else 0 for text in details]
    count, last_reach = len(rows), heights[-1] / 2 + hangs[-1]
    pitch = min((room.height - 2) / count, (room.height - last_reach) / (count - 0.5), _MOST_PITCH * abreast(bars))
    plot = room.head(pitch * count).inset(left=width + _AXIS_GAP, right=2)
    captions = tuple(
        ((text, quiet), Box(0, plot.top + (index + 0.5) * pitch + heights[index] / 2, plot.left - 6, hangs[index]))
        for index, text in enumerate(details)
        if text
    )
    thinnest = pen.leading(CHART_TEXT) * (abreast(bars) / 0.8 if abreast(bars) > 1 else 1)
    needed = max(thinnest, *(height + hang + 2 for height, hang in zip(heights, hangs, strict=True)))
    fits = max(needed, max(heights) + max(hangs)) <= pitch and (max(map(len, lines)) <= most_lines or not under)
    layout = BarLayout(bars, plot, 16 if pitch / abreast(bars) >= 28 and not is_stacked(bars) else 14, pen)
    return BarFrame(layout, ["\n".join(label) for label in lines], size, fits, captions)


def _columns(bars: Bars, room: Box, pen: Pen) -> BarFrame:
    frame = _standing(bars, room, pen)
    if not bars.reference or not frame.fits:
        return frame
    layout = frame.layout
    level = layout.scale(bars.reference.value)
    if place := clear_place(bars.reference, level, layout.obstacles(layout.plot), pen):
        return replace(frame, reference_box=place)
    margin = min(pen.width(bars.reference.label, CHART_TEXT) + 4, room.width * 0.17)
    frame = _standing(bars, room.inset(right=margin + 6), pen)
    height = pen.height([(bars.reference.label, CHART_TEXT)], margin)
    top = min(max(frame.layout.scale(bars.reference.value) - height / 2, room.top), room.bottom - height)
    return replace(frame, reference_box=Box(room.right - margin, top, margin, height))


def _standing(bars: Bars, room: Box, pen: Pen) -> BarFrame:
    count = len(bars.categories)
    pitch = room.width / count
    labels = [_joined(category, "\n") for category in bars.categories]
    style = Style(16 if pitch >= 130 else 14)
    longest = max(pen.longest_word(label.replace("\n", " "), style) for label in labels) + 8
    # A long run of columns is a scale, which can be read from every second or third label.
    crowded = count > _MOST_TO_TURN and longest < room.width / 5
    whole = max(pen.width(label.replace("\n", " "), style) for label in labels) + 12
    skip = int(min(whole, room.width / 5) // pitch) + 1 if crowded else 1
    under = max(_height(label, style, pitch * skip - 8, pen) for label in labels)
    if bars.ends:
        under = max(pen.height([(end, Style(14, bold=True))], room.width / 2) for end in bars.ends)
    plot = room.inset(top=2, bottom=min(under + _AXIS_GAP, room.height / 2))
    for size in (16, 14):
        layout = BarLayout(bars, plot, size, pen)
        # A label may reach over the gaps on both sides, as long as it meets no other label.
        lane = layout.thickness if len(bars.series) > 1 else 2 * pitch - layout.thickness if size == 14 else pitch - 4
        all_shown = is_stacked(bars) or len(layout.labels()) == sum(bool(bar.datum.text) for bar in layout.bars)
        if values_fit := all_shown and all(layout.extent(bar)[1] <= lane for bar in layout.bars):
            break
    labels_fit = bool(bars.ends) or (longest <= pitch * skip and under <= 4.5 * pen.leading(style))
    captions = _end_captions(bars.ends, layout, room) if bars.ends else _scale_captions(labels, skip, layout, room)
    return BarFrame(layout, labels, style.size, labels_fit and (values_fit or crowded), captions, not captions)


def _end_captions(ends: tuple[Text, Text], layout: BarLayout, room: Box) -> tuple[tuple[Paragraph, Box], ...]:
    bars = layout.exhibit
    margin = (layout.pitch - layout.thickness * abreast(bars)) / 2
    halves = room.below(layout.plot.bottom + 6).inset(left=margin, right=margin).columns(2, 0)
    tones = bars.categories[0].tone, bars.categories[-1].tone
    return tuple(
        ((text, Style(14, f"{tone} text", bold=tone != "muted", align=align)), half)
        for text, half, tone, align in zip(ends, halves, tones, "lr", strict=True)
    )


def _scale_captions(labels: list[str], skip: int, layout: BarLayout, room: Box) -> tuple[tuple[Paragraph, Box], ...]:
    """In place of the axis's own labels when some are skipped, which LibreOffice cannot do."""
    strip, width = room.below(layout.plot.bottom + 6), layout.pitch * skip
    return tuple(
        ((labels[index].replace("\n", " "), Style(14, align="ctr")), replace(strip, left=left, width=width))
        for index in range(len(labels) if skip > 1 else 0)
        if index % skip == skip // 2 and (left := (index + 0.5) * layout.pitch - width / 2) + width <= room.right + 1
    )
