"""Exhibits made of words: big numbers, statements and callouts. Each takes the largest type that fits."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from reportgen.render.deck.canvas import Canvas
from reportgen.render.deck.design import GUTTER, Style
from reportgen.render.deck.measure import is_exact
from reportgen.render.deck.pen import Paragraph, Pen, present
from reportgen.render.geometry import Box
from reportgen.story.exhibits import Bullets, Figure, Figures

_FIGURE_SIZES = ((54, 20, 18), (54, 18, 18), (44, 18, 16), (32, 18, 16), (24, 16, 16))
"""Of the number, the headline and the text."""
_CALLOUT_SIZES = ((36, 18, 24), (32, 16, 18), (24, 16, 12))
"""Of the number, the text and the gap between callouts."""
_BULLET_SIZES = ((20, 18), (18, 16), (16, 16))
"""Of a statement and its detail."""
_QUOTED_SIZES = (24, 20)
_DOUBT = 1.04
"""A line measured as this much too long may yet fit."""
_LEAST_GAP = 8
_UNDER_RULE = 12
_NARROWEST_FIGURE = 150


def _number_style(items: Sequence[Figure], largest: float, width: float, pen: Pen) -> Style:
    """One size, at which every number stays on its line."""
    style = Style(largest, "subject text", bold=True)
    widest = max(pen.width(item.number, style) for item in items)
    return replace(style, size=max(16, int(largest * width / widest))) if widest > width else style


def _figure_rows(figures: Figures, box: Box, pen: Pen) -> tuple[list[Box], list[list[list[Paragraph]]], list[float]]:
    """The columns, each row's figures and each row's height."""
    items = figures.items
    most_across = max(1, min(4, int((box.width + GUTTER) // (_NARROWEST_FIGURE + GUTTER))))
    across = ceil(len(items) / ceil(len(items) / most_across))
    columns = box.columns(across, 1.5 * GUTTER if box.width > 700 else GUTTER)
    width = columns[0].width
    for number, headline, text in _FIGURE_SIZES:
        big = _number_style(items, number, width, pen)
        lead = Style(headline, bold=True, before=2)
        heads = [pen.height([(item.headline, lead)], width) for item in items]
        # Texts start level, where it is known how many lines each headline takes. A near thing tries smaller type.
        known = is_exact(pen.font(lead).name) and heads == [
            pen.height([(item.headline, lead)], width * _DOUBT) for item in items
        ]
        cells = [
            present((item.number, big), (item.headline, lead), (item.text, Style(text, "soft", before=gap)))
            for item, gap in zip(items, (8 + known * (max(heads) - head) for head in heads), strict=True)
        ]
        rows = [cells[start : start + across] for start in range(0, len(cells), across)]
        heights = [_UNDER_RULE + max(pen.height(cell, width) for cell in row) + 8 for row in rows]
        if sum(heights) <= box.height and (known or len(set(heads)) == 1 or headline < _FIGURE_SIZES[0][1]):
            break
    return columns, rows, heights


def figures_fit(figures: Figures, box: Box, pen: Pen) -> bool:
    return sum(_figure_rows(figures, box, pen)[2]) <= box.height


def paint_figures(figures: Figures, box: Box, canvas: Canvas, alt: str) -> None:
    columns, rows, heights = _figure_rows(figures, box, canvas.pen)
    gap = max(box.height - sum(heights), 0) / (len(rows) + 1.4)
    top, number = box.top + gap, 0
    for row, height in zip(rows, heights, strict=True):
        for column, paragraphs in zip(columns, row, strict=False):
            number += 1
            cell = replace(column, top=top, height=height)
            canvas.rule(cell.head(0), "subject", 2.25)
            canvas.write(f"exhibit {number}", paragraphs, cell.inset(top=_UNDER_RULE))
        top += height + gap


def callout_paragraphs(callouts: Sequence[Figure], box: Box, pen: Pen) -> list[Paragraph] | None:
    """None where they do not fit."""
    for number, text, gap in _CALLOUT_SIZES:
        styles = _number_style(callouts, number, box.width, pen), Style(text, bold=True), Style(text)
        paragraphs: list[Paragraph] = []
        for item in callouts:
            own = present(*zip((item.number, item.headline, item.text), styles, strict=True))
            paragraphs += [(words, replace(style, before=0 if n else gap)) for n, (words, style) in enumerate(own)]
        if pen.height(present(*paragraphs), box.width) <= box.height:
            return present(*paragraphs)
    return None


def _statements(bullets: Bullets, sizes: tuple[int, int], gap: float) -> list[Paragraph]:
    """Statements with lead-ins need no bullets to tell them apart, and nor does a single one."""
    led = any(item.detail for item in bullets.items)
    paragraphs: list[Paragraph] = []
    for item in bullets.items:
        colour = "assumed text" if item.assumed else "ink"
        lead = Style(sizes[0], colour, bold=bool(item.detail), italic=item.assumed, before=gap)
        paragraphs.append((item.text, replace(lead, bullet=not led and len(bullets.items) > 1)))
        paragraphs.append((item.detail, Style(sizes[1], "soft", before=2)))
    return present(*paragraphs)


def bullets_fit(bullets: Bullets, box: Box, pen: Pen) -> bool:
    return pen.height(_statements(bullets, _BULLET_SIZES[-1], _LEAST_GAP), box.width) <= box.height


def paint_bullets(bullets: Bullets, box: Box, canvas: Canvas, alt: str) -> None:
    """A few short statements stand in the middle of the slide, against a rule, so that it does not look unfinished."""
    count, pen = len(bullets.items), canvas.pen
    quoted, quote = _statements(bullets, _QUOTED_SIZES, 32), box.inset(left=GUTTER, right=box.width / 8)
    if (height := pen.height(quoted, quote.width)) <= 0.85 * box.height:
        top = box.top + 0.4 * (box.height - height)
        canvas.rule(Box(box.left + 2, top, 0, height), "subject", 3)
        canvas.write("exhibit", [(text, replace(style, bullet=False)) for text, style in quoted], quote.below(top))
        return
    for sizes in _BULLET_SIZES:
        spare = box.height - pen.height(_statements(bullets, sizes, 0), box.width)
        if spare >= 16 * count:
            break
    gap = min(max(spare // count, _LEAST_GAP), 44)
    canvas.write("exhibit", _statements(bullets, sizes, gap), box.inset(top=max(spare - gap * (count - 1), 0) / 3))
