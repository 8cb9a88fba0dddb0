"""Fills an exhibit's declaration with facts."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, Literal, get_args

from reportgen.errors import InputError, nearest
from reportgen.findings import Unit
from reportgen.story import exhibits, spec
from reportgen.story.axes import axis_for, plotted
from reportgen.story.exhibits import Axis, Category, Cell, Datum, Exhibit, Figure, Point, Reference, Tone
from reportgen.story.formats import NUMERIC
from reportgen.story.scope import Scope
from reportgen.story.text import Text
from reportgen.yamlfile import place_of

SERIES_TONES: tuple[Tone, ...] = ("subject", "muted", "second", "third")


def exhibit_for(declared: spec.ExhibitSpec, scope: Scope) -> Exhibit | None:
    """None where the facts leave nothing to show."""
    match declared:
        case spec.BarsSpec():
            return _bars(declared, scope)
        case spec.RangesSpec():
            return _ranges(declared, scope)
        case spec.LinesSpec():
            return _lines(declared, scope)
        case spec.GridSpec():
            return _grid(declared, scope)
        case spec.FiguresSpec():
            return exhibits.Figures(items) if (items := figures_for(declared.items, scope)) else None
        case spec.BulletsSpec():
            bullets = tuple(cell for cell in cells_for(declared.items, scope) if cell.text)
            return exhibits.Bullets(bullets) if bullets else None


def figure_for(declared: spec.FigureSpec | spec.ArgumentSpec, scope: Scope) -> Figure:
    number, headline = scope.text(declared.number), scope.text(declared.headline)
    # With no headline between them, the text carries on from the number.
    return Figure(number, headline, scope.text(declared.text, capital=bool(headline or not number)))


def figures_for(declared: Sequence[spec.FigureSpec], scope: Scope) -> tuple[Figure, ...]:
    figures = (figure_for(item, inner) for item, inner in scope.expand(declared))
    return tuple(figure for figure in figures if figure.number or figure.text)


def cells_for(declared: Sequence[spec.CellSpec], scope: Scope) -> tuple[Cell, ...]:
    return tuple(
        Cell(
            inner.text(cell.text, capital=not _is_label(cell.text, inner)),
            inner.text(cell.detail),
            inner.holds(cell.assumed, default=False),
        )
        for cell, inner in scope.expand(declared)
    )


def _is_label(wording: str, scope: Scope) -> bool:
    """Whether a cell holds nothing but the user's own text, which stays as the file spells it."""
    alone = re.fullmatch(r"\s*\{\{ *([\w.]+) *\}\}\s*", wording)
    return alone is not None and scope.unit_of(alone[1]) is Unit.LABEL


class _Scale:
    """Gathers what is plotted along one axis."""

    def __init__(self, scope: Scope, zero: bool) -> None:
        self._formats = scope.printer.formats
        self._unit: Unit | None = None
        self.positions: list[float] = [0] if zero else []

    def datum(self, expression: str, scope: Scope, ranged: bool = False) -> Datum:
        value = scope.value(expression)
        fact = value.fact
        if fact.unit not in (*NUMERIC, Unit.PERIOD):
            raise InputError(f"{place_of(expression)}'{expression}' is a {fact.unit}. A chart needs a number here.")
        self._unit = self._unit or fact.unit
        ends: list[Any] = [fact.value, *((fact.low, fact.high) if ranged else (None, None))]
        at, low, high = (None if end is None else plotted(end, fact.unit) for end in ends)
        self.positions += [end for end in (at, low, high) if end is not None]
        return Datum(at, Text((scope.printer.span(value),)), low, high)

    def axis(self, title: Text) -> Axis:
        return axis_for(self.positions, self._unit or Unit.NUMBER, title, self._formats)


def _tone(item: spec.Toned, scope: Scope, default: Tone = "subject") -> Tone:
    if item.highlight:
        return "subject" if scope.holds(item.highlight) else _named_tone(item, scope, "muted")
    return _named_tone(item, scope, default)


def _named_tone(item: spec.Toned, scope: Scope, default: Tone) -> Tone:
    tone: Any = scope.rendered(item.tone).strip() or default
    if tone not in get_args(Tone):
        raise InputError(f"{place_of(item.tone)}there is no tone '{tone}'. {nearest(tone, get_args(Tone))}")
    return tone


def _categories(declared: spec.CategoriesSpec, scope: Scope, scale: _Scale, ranged: bool) -> tuple[Category, ...]:
    return tuple(
        Category(
            inner.text(row.label),
            inner.text(row.detail),
            tuple(scale.datum(value, inner, ranged) for value in row.values or (row.value,)),
            _tone(row, inner),
            (scale.datum(row.start, inner).value or 0) if row.start else 0,
        )
        for row, inner in scope.expand(declared.rows)
    )


def _reference(declared: spec.CategoriesSpec, scope: Scope, scale: _Scale) -> Reference | None:
    for line, inner in scope.expand([declared.reference] if declared.reference else []):
        if (value := scale.datum(line.value, inner).value) is not None:
            return Reference(value, inner.text(line.label))
    return None


def _bars(declared: spec.BarsSpec, scope: Scope) -> exhibits.Bars | None:
    scale = _Scale(scope, zero=True)
    categories = _categories(declared, scope, scale, ranged=False)
    series = tuple(
        exhibits.Key(inner.text(key.name), _tone(key, inner, SERIES_TONES[at % len(SERIES_TONES)]))
        for at, (key, inner) in enumerate(scope.expand(declared.series))
    ) or (exhibits.Key(Text(), "subject"),)
    for row, _ in scope.expand([row for row in declared.rows if len(row.values or (row.value,)) != len(series)]):
        raise InputError(f"{place_of(row.label)}this row needs a value for each series, which is {len(series)}.")
    # What a bar reaches counts, which in a waterfall or a stack is not its own value.
    scale.positions = [0, *(end for category in categories for end in _reach(category, declared.stacked))]
    reference = _reference(declared, scope, scale)
    ends = (scope.text(declared.ends[0]), scope.text(declared.ends[1])) if declared.ends else None
    horizontal = declared.direction == "horizontal"
    bars = exhibits.Bars(categories, series, scale.axis(Text()), horizontal, declared.stacked, reference, ends)
    return bars if categories else None


def _reach(category: Category, stacked: bool) -> list[float]:
    values = [datum.value or 0 for datum in category.values]
    return [category.start + length for length in (0, *([sum(values)] if stacked else values))]


def _ranges(declared: spec.RangesSpec, scope: Scope) -> exhibits.Ranges | None:
    scale = _Scale(scope, zero=False)
    categories = _categories(declared, scope, scale, ranged=True)
    reference = _reference(declared, scope, scale)
    return exhibits.Ranges(categories, scale.axis(scope.text(declared.axis_title)), reference) if categories else None


def _lines(declared: spec.LinesSpec, scope: Scope) -> exhibits.Lines | None:
    across, up = _Scale(scope, zero=False), _Scale(scope, declared.zero)

    def point(at: spec.PointSpec, inner: Scope, ranged: bool = False) -> Point:
        return Point(across.datum(at.x, inner), up.datum(at.y, inner, ranged))

    lines = tuple(
        exhibits.Line(
            inner.text(line.name),
            points,
            _tone(line, inner, SERIES_TONES[at % len(SERIES_TONES)]),
            line.style,
        )
        for at, (line, inner) in enumerate(scope.expand(declared.series))
        if (points := tuple(point(each, row, line.ranges) for each, row in inner.expand(line.points)))
    )
    markers = tuple(
        exhibits.Marker(where, inner.text(marker.label), _tone(marker, inner))
        for marker, inner in scope.expand(declared.markers)
        if (where := point(marker, inner)).x.value is not None and where.y.value is not None
    )
    x, y = across.axis(scope.text(declared.x_title)), up.axis(scope.text(declared.y_title))
    return exhibits.Lines(lines, markers, x, y) if lines else None


def _grid(declared: spec.GridSpec, scope: Scope) -> exhibits.Grid | None:
    columns = list(scope.expand(declared.columns))
    rows = tuple(_grid_row(row, inner, len(columns)) for row, inner in scope.expand(declared.rows))
    headings = tuple(inner.text(column.heading) for column, inner in columns)
    return exhibits.Grid(headings, tuple(column.align for column, _ in columns), rows) if rows else None


def _grid_row(row: spec.GridRowSpec, scope: Scope, width: int) -> exhibits.GridRow:
    cells = cells_for(row.cells, scope)
    if len(cells) != width:
        raise InputError(row.misfit(len(cells), width))
    return exhibits.GridRow(cells, _row_style(row, scope))


def _row_style(row: spec.GridRowSpec, scope: Scope) -> Literal["plain", "highlight", "total"]:
    if scope.holds(row.total, default=False):
        return "total"
    return "highlight" if scope.holds(row.highlight, default=False) else "plain"
