"""The room around the bars: category labels, the key and the reference's name."""

from __future__ import annotations

from dataclasses import dataclass, replace

from reportgen.render.deck.charts.bar_layout import BarLayout, abreast, is_stacked
from reportgen.render.deck.charts.labels import CHART_TEXT
from reportgen.render.deck.charts.placement import Obstacles
from reportgen.render.deck.charts.reference import clear_place
from reportgen.render.deck.design import Style
from reportgen.render.deck.geometry import Box
from reportgen.render.deck.pen import Paragraph, Pen
from reportgen.story.exhibits import Bars, Category

_LABEL_SHARES = (0.36, 0.48, 0.6)
"""Of the width, that the labels of horizontal bars may take."""
_MOST_PITCH = 84
_MOST_TO_TURN = 12
_AXIS_GAP = 14


@dataclass(frozen=True)
class BarFrame:
    layout: BarLayout
    labels: list[str]
    label_size: float
    fits: bool
    skip: int = 1
    """Every how many categories one is labelled."""
    reference_box: Box | None = None
    """Of the name of a level reference line."""


def key_entries(bars: Bars, width: float, pen: Pen) -> list[tuple[Paragraph, Box]]:
    """Several series are named above the bars, each in its own colour and in their order."""
    entries, left, top, bottom = [], 0.0, 0.0, 0.0
    for key in bars.series if len(bars.series) > 1 else ():
        entry = f"{'▨' if key.tone == 'assumed' else '■'} {key.name}", Style(14, f"{key.tone} text", bold=True)
        room = min(pen.width(*entry) + 16, width)
        if left + room > width:
            left, top = 0, bottom
        box = Box(left, top, room, pen.height([entry], room) + 4)
        entries.append((entry, box))
        left, bottom = box.right, max(bottom, box.bottom)
    return entries


def frame_bars(bars: Bars, box: Box, pen: Pen) -> BarFrame:
    """Columns whose labels do not fit side by side are laid down as rows."""
    key = key_entries(bars, box.width, pen)
    room = replace(box, left=0, top=0).below(max((place.bottom + 4 for _, place in key), default=0))
    if not bars.horizontal and (frame := _columns(bars, room, pen)).fits:
        return frame
    return _rows(replace(bars, horizontal=True, ends=None), room, pen)


def _joined(category: Category, separator: str) -> str:
    return separator.join(str(text) for text in (category.label, category.detail) if text)


def _height(label: str, style: Style, width: float, pen: Pen) -> float:
    return pen.height([(line, style) for line in label.split("\n")], width)


def _rows(bars: Bars, room: Box, pen: Pen) -> BarFrame:
    count = len(bars.categories)
    if bars.reference:
        room = room.inset(top=pen.height([(bars.reference.label, CHART_TEXT)], room.width) + 4)
    room = room.head(min(room.height - 2, _MOST_PITCH * count * abreast(bars)))
    pitch = room.height / count
    choices = [(size, "\n", share) for size in (16, 14) for share in _LABEL_SHARES[:2]]
    for size, separator, share in [*choices, *((14, joint, _LABEL_SHARES[2]) for joint in ("\n", " · "))]:
        style = Style(size)
        labels = [_joined(category, separator) for category in bars.categories]
        natural = max(pen.width(line, style) for label in labels for line in label.split("\n"))
        width = min(natural + 2, room.width * share)
        whole = all(pen.longest_word(label.replace("\n", " "), style) <= width for label in labels)
        tallest = max(_height(label, style, width, pen) for label in labels)
        fits = max(tallest + 2, abreast(bars) * pen.leading(CHART_TEXT) / (0.8 if abreast(bars) > 1 else 1)) <= pitch
        if fits and whole and tallest < 3.5 * pen.leading(style):
            break
    broken = [
        "\n".join(part for line in label.split("\n") for part in pen.lines(line, style, width)) for label in labels
    ]
    roomy = pitch / abreast(bars) >= 28 and not is_stacked(bars)
    return BarFrame(
        BarLayout(bars, room.inset(left=width + _AXIS_GAP, right=2), 16 if roomy else 14, pen), broken, size, fits
    )


def _columns(bars: Bars, room: Box, pen: Pen) -> BarFrame:
    frame = _standing(bars, room, pen)
    if not bars.reference or not frame.fits:
        return frame
    layout = frame.layout
    taken = [layout.box(bar) for bar in layout.bars] + [box for _, _, box in layout.labels()]
    level = layout.scale(bars.reference.value)
    if place := clear_place(bars.reference, level, Obstacles(layout.plot, boxes=taken), pen):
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
    skip = int(longest // pitch) + 1 if crowded else 1
    under = max(_height(label, style, pitch * skip - 8, pen) for label in labels)
    if bars.ends:
        under = max(pen.height([(end, Style(14, bold=True))], room.width / 2) for end in bars.ends)
    plot = room.inset(top=2, bottom=min(under + _AXIS_GAP, room.height / 2))
    for size in (16, 14):
        layout = BarLayout(bars, plot, size, pen)
        lane = layout.thickness if len(bars.series) > 1 else pitch - 4
        if values_fit := all(layout.extent(bar)[1] <= lane for bar in layout.bars):
            break
    labels_fit = bool(bars.ends) or (longest <= pitch * skip and under <= 4.5 * pen.leading(style))
    return BarFrame(layout, labels, style.size, labels_fit and (values_fit or crowded), skip)
