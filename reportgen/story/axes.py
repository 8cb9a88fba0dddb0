"""Round ticks for a chart's values."""

from __future__ import annotations

import math
from collections.abc import Sequence

from reportgen.findings import Unit
from reportgen.rounding import digits_needed
from reportgen.story.exhibits import Axis
from reportgen.story.formats import COMPACT_FROM, Formats
from reportgen.story.text import Text

MOST_STEPS = 6


def plotted(value: float | str, unit: Unit) -> float:
    """Where a value stands on an axis. Months are counted, and percentage points are plotted as they are written."""
    if isinstance(value, str):
        year, month = value.split("-")[:2]
        return int(year) * 12 + int(month) - 1
    return round(value * 100, 10) if unit is Unit.POINTS else value


def axis_for(positions: Sequence[float], unit: Unit, title: Text, formats: Formats) -> Axis:
    low, high = min(positions, default=0), max(positions, default=0)
    if unit is Unit.PERIOD:
        return _months(int(low), int(high), title, formats)
    if low == high:
        low, high = min(low, 0), max(high, 0) or float(low == 0)
    step = _step(low, high, whole=unit is Unit.COUNT)
    ticks = [round(step * at, 12) for at in range(_below(low, step), -_below(-high, step) + 1)]
    if max(map(abs, ticks)) >= 10 * COMPACT_FROM and step >= max(map(abs, ticks)) / 100:
        return Axis(tuple((tick, formats.compact(tick, unit)) for tick in ticks), title, None)
    unit = Unit.NUMBER if unit is Unit.POINTS else unit
    digits = digits_needed(step * (100 if unit is Unit.SHARE else 1), 10)
    digits = max(digits, 2) if digits and unit is Unit.MONEY else digits
    return Axis(tuple((tick, formats.number(tick, unit, digits)) for tick in ticks), title, formats.excel(unit, digits))


def _below(value: float, step: float) -> int:
    return math.floor(value / step + 1e-9)


def _step(low: float, high: float, whole: bool) -> float:
    magnitude = 10.0 ** math.floor(math.log10((high - low) / MOST_STEPS))
    steps = (max(magnitude * multiple, whole) for multiple in (1, 2, 5, 10, 20))
    return next(step for step in steps if -_below(-high, step) - _below(low, step) <= MOST_STEPS)


def _months(first: int, last: int, title: Text, formats: Formats) -> Axis:
    step = max(1, math.ceil((last - first) / (MOST_STEPS - 1)))
    months = range(last - max(1, math.ceil((last - first) / step)) * step, last + 1, step)
    ticks = tuple((float(at), formats.month(f"{at // 12}-{at % 12 + 1:02}", short=True)) for at in months)
    return Axis(ticks, title, None)
