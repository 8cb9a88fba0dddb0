"""How far values are rounded. Analyses use it too, so that a sum shown to a reader adds up as it is shown."""

import math
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Context, Decimal

from reportgen.findings import Basis, Fact, Unit

SUM_TOLERANCE = 0.02
"""A sum shown to a reader counts whole people unless that moves its result by more than this."""
SUM_MAX_DIGITS = 2

_FIXED_DIGITS = {Unit.COUNT: 0, Unit.POINTS: 1, Unit.RATIO: 1, Unit.SCORE: 3}
_HALF_UP = Context(prec=400, rounding=ROUND_HALF_UP)


def rounded(value: float, digits: int) -> Decimal:
    """Halves go up, as people round. Zero has no sign."""
    return Decimal(f"{value:.15g}").quantize(Decimal(1).scaleb(-digits), context=_HALF_UP) or Decimal(0)


def digits_for(value: float, figures: int) -> int:
    """The decimals that show this many significant figures; negative for tens, hundreds and so on."""
    return figures - 1 - math.floor(math.log10(abs(value))) if value else 0


def digits_needed(value: float, most: int) -> int:
    """The decimals left, of at most `most`, once trailing zeros are gone."""
    return len(f"{rounded(value, max(most, 0)):f}".partition(".")[2].rstrip("0"))


def digits_for_sum(result_with: Callable[[int], float], exact: float) -> int:
    """The fewest decimals on a sum's counts that keep its result, `result_with(digits)`, close to the exact one."""
    for digits in range(SUM_MAX_DIGITS):
        if abs(result_with(digits) - exact) <= SUM_TOLERANCE * abs(exact):
            return digits
    return SUM_MAX_DIGITS


def on_display(value: float, unit: Unit) -> float:
    """The value on the scale that it is written in: 16 for the share 0.16."""
    return value * 100 if unit in (Unit.SHARE, Unit.POINTS) else value


def usual_digits(fact: Fact) -> int:
    """The fact's own digits; an assumption in full; else what a person would round to."""
    if fact.digits is not None:
        return fact.digits
    size = abs(on_display(fact.number, fact.unit))
    if fact.basis is Basis.ASSUMED and (exact := digits_needed(size, 6)) <= 4 and fact.unit is not Unit.COUNT:
        return max(exact, 2) if exact and fact.unit is Unit.MONEY else exact
    if fact.unit is Unit.SHARE:
        from_edge = min(size, abs(100 - size))
        return 0 if from_edge >= 2.95 else digits_needed(size, 1 if from_edge >= 0.095 else 3)
    if fact.unit is Unit.MONEY:
        if 0 < size < 0.1:
            return max(2, digits_needed(size, digits_for(size, 2)))
        return 2 if size < 100 and digits_needed(size, 2) else 0
    return _FIXED_DIGITS.get(fact.unit, digits_needed(size, min(digits_for(size, 3), 6)))
