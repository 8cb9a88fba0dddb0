"""Each exhibit's painter, and how much of an exhibit a slide can hold."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, replace
from math import ceil
from typing import Any

from reportgen.render.deck.canvas import Canvas
from reportgen.render.deck.charts.bars import bars_fit, paint_bars
from reportgen.render.deck.charts.lines import paint_lines
from reportgen.render.deck.charts.ranges import paint_ranges, ranges_fit
from reportgen.render.deck.geometry import Box
from reportgen.render.deck.pen import Pen
from reportgen.render.deck.prose import bullets_fit, figures_fit, paint_bullets, paint_figures
from reportgen.render.deck.table import paint_table, table_fits
from reportgen.story.exhibits import Bars, Bullets, Exhibit, Figures, Grid, Lines, Ranges


@dataclass(frozen=True)
class Painter:
    paint: Callable[[Any, Box, Canvas, str], None]
    items: str
    """The field that can be shared out over several slides."""
    fits: Callable[[Any, Box, Pen], bool] = lambda *_: True


PAINTERS: dict[type, Painter] = {
    Bars: Painter(paint_bars, "categories", bars_fit),
    Ranges: Painter(paint_ranges, "categories", ranges_fit),
    Lines: Painter(paint_lines, "lines"),
    Grid: Painter(paint_table, "rows", table_fits),
    Figures: Painter(paint_figures, "items", figures_fit),
    Bullets: Painter(paint_bullets, "items", bullets_fit),
}


def _items(exhibit: Exhibit) -> tuple[Any, ...]:
    return getattr(exhibit, PAINTERS[type(exhibit)].items)


def fits(exhibit: Exhibit, box: Box, pen: Pen) -> bool:
    """A single item counts as fitting, for no further slide could help it."""
    return len(_items(exhibit)) < 2 or PAINTERS[type(exhibit)].fits(exhibit, box, pen)


def split(exhibit: Exhibit, box: Box, pen: Pen) -> tuple[Exhibit, Exhibit]:
    """What this slide shows and the rest, shared evenly so that the last slide is not left with one row."""
    items = _items(exhibit)
    if isinstance(exhibit, Bars):
        exhibit = replace(exhibit, horizontal=True, ends=None)

    def part(some: tuple[Any, ...]) -> Exhibit:
        changes: dict[str, Any] = {PAINTERS[type(exhibit)].items: some}
        return replace(exhibit, **changes)

    most = bisect_left(range(1, len(items)), True, key=lambda count: not fits(part(items[:count]), box, pen))
    shown = ceil(len(items) / ceil(len(items) / most))
    return part(items[:shown]), part(items[shown:])


def paint(exhibit: Exhibit, box: Box, canvas: Canvas, alt: str) -> None:
    if _items(exhibit):
        PAINTERS[type(exhibit)].paint(exhibit, box, canvas, alt)
