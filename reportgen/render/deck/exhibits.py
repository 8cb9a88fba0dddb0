"""Each exhibit's painter, and how much of an exhibit a slide can hold."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, replace
from math import ceil
from typing import Any

from reportgen.render.deck.canvas import Canvas
from reportgen.render.deck.charts.bars import bars_fit, paint_bars
from reportgen.render.deck.charts.lines import lines_fit, paint_lines
from reportgen.render.deck.charts.ranges import paint_ranges, ranges_fit
from reportgen.render.deck.pen import Pen
from reportgen.render.deck.prose import bullets_fit, figures_fit, paint_bullets, paint_figures
from reportgen.render.deck.table import paint_table, table_fits
from reportgen.render.geometry import Box
from reportgen.story.exhibits import Bars, Bullets, Exhibit, Figures, Grid, Lines, Ranges


@dataclass(frozen=True)
class Painter:
    paint: Callable[[Any, Box, Canvas, str], None]
    items: str
    """The field that holds its rows, or the like."""
    fits: Callable[[Any, Box, Pen], bool]


PAINTERS: dict[type, Painter] = {
    Bars: Painter(paint_bars, "categories", bars_fit),
    Ranges: Painter(paint_ranges, "categories", ranges_fit),
    Lines: Painter(paint_lines, "lines", lines_fit),
    Grid: Painter(paint_table, "rows", table_fits),
    Figures: Painter(paint_figures, "items", figures_fit),
    Bullets: Painter(paint_bullets, "items", bullets_fit),
}


def _items(exhibit: Exhibit) -> tuple[Any, ...]:
    return getattr(exhibit, PAINTERS[type(exhibit)].items)


def fits(exhibit: Exhibit, box: Box, pen: Pen) -> bool:
    """A single item counts as fitting, for no further slide could help it."""
    return len(_items(exhibit)) < 2 or PAINTERS[type(exhibit)].fits(exhibit, box, pen)


def needs_split(exhibit: Exhibit, box: Box, pen: Pen) -> bool:
    """Lines are read against one another, so they stay together however tight the fit."""
    return not isinstance(exhibit, Lines) and not fits(exhibit, box, pen)


def split(exhibit: Exhibit, box: Box, pen: Pen) -> tuple[Exhibit, Exhibit]:
    """What this slide shows and the rest. The last two slides share evenly, so that neither has a lone row."""
    items = _items(exhibit)
    if isinstance(exhibit, Bars):
        exhibit = replace(exhibit, horizontal=True, ends=None)

    def part(some: tuple[Any, ...]) -> Exhibit:
        changes: dict[str, Any] = {PAINTERS[type(exhibit)].items: some}
        return replace(exhibit, **changes)

    most = bisect_left(range(1, len(items)), True, key=lambda count: not fits(part(items[:count]), box, pen))
    shown = most if len(items) > 2 * most else ceil(len(items) / 2)
    return part(items[:shown]), part(items[shown:])


def paint(exhibit: Exhibit, box: Box, canvas: Canvas, alt: str) -> None:
    if _items(exhibit):
        PAINTERS[type(exhibit)].paint(exhibit, box, canvas, alt)
