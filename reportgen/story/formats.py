"""The one place where a value becomes text."""

from __future__ import annotations

import copy
import math
import re
from datetime import date
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cache

from babel import Locale
from babel.dates import format_date, format_skeleton
from babel.numbers import NumberPattern, format_compact_currency, format_compact_decimal, get_currency_precision

from reportgen.findings import Basis, Fact, Unit

UNKNOWN = "–"
COMPACT_FROM = 1_000_000
PER_HUNDRED = (Unit.SHARE, Unit.POINTS)
NUMERIC = (*PER_HUNDRED, Unit.COUNT, Unit.RATIO, Unit.MONEY, Unit.SCORE, Unit.NUMBER)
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


def on_display(value: float, unit: Unit) -> float:
    """The value on the scale that it is written in: 16 for the share 0.16."""
    return value * 100 if unit in PER_HUNDRED else value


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


class Formats:
    def __init__(self, locale: str, currency: str) -> None:
        self.locale = Locale.parse(locale)
        self.currency = currency
        self._pattern = cache(self._make_pattern)

    def fact(self, fact: Fact) -> str:
        if fact.value is None:
            return UNKNOWN
        if fact.unit is Unit.DATE:
            return format_date(date.fromisoformat(str(fact.value)[:10]), "long", self.locale)
        if fact.unit is Unit.PERIOD:
            return self.month(str(fact.value))
        return self.number(fact.number, fact.unit, usual_digits(fact))

    def number(self, value: float, unit: Unit, digits: int) -> str:
        amount = rounded(on_display(value, unit), digits)
        written = self._pattern(unit, max(digits, 0)).apply(
            amount / 100 if unit is Unit.SHARE else amount,
            self.locale,
            currency=self.currency if unit is Unit.MONEY else None,
            currency_digits=False,
        )
        return _true_minus(written)

    def about(self, value: float, unit: Unit) -> str:
        """Two significant figures, but never more exact than usual."""
        digits = min(digits_for(on_display(value, unit), 2), usual_digits(Fact(value, unit)))
        if unit is Unit.MONEY and digits == 1:
            digits = 2 * (get_currency_precision(self.currency) > 0)
        if abs(amount := float(rounded(value, digits))) >= COMPACT_FROM:
            return self.compact(amount, unit)
        return self.number(value, unit, digits)

    def compact(self, value: float, unit: Unit) -> str:
        if unit is Unit.MONEY:
            return _true_minus(format_compact_currency(value, self.currency, locale=self.locale, fraction_digits=2))
        return _true_minus(format_compact_decimal(value, locale=self.locale, fraction_digits=2))

    def month(self, period: str, short: bool = False) -> str:
        first_day = date.fromisoformat(f"{period}-01")
        return format_skeleton("yMMM" if short else "yMMMM", first_day, locale=self.locale)

    def excel(self, unit: Unit, digits: int) -> str | None:
        """A spreadsheet number format that writes what `number` writes, where the locale's marks allow one."""
        sample = 12345678 / (100 if unit is Unit.SHARE else 1)
        sections = []
        for value in (sample, -sample):
            parts = re.fullmatch(r"(\D*)12,345,678(\.0+)?(\D*)", self.number(value, unit, digits))
            if parts is None or unit is Unit.POINTS:
                return None
            before, after = (re.sub(r"[^%]+", r'"\g<0>"', affix) for affix in (parts[1], parts[3]))
            sections.append(f"{before}#,##0{parts[2] or ''}{after}")
        return ";".join(sections)

    def _make_pattern(self, unit: Unit, digits: int) -> NumberPattern:
        patterns = {
            Unit.SHARE: self.locale.percent_formats[None],
            Unit.MONEY: self.locale.currency_formats["standard"],
        }
        pattern = copy.copy(patterns.get(unit, self.locale.decimal_formats[None]))
        pattern.frac_prec = (digits, digits)
        return pattern


def _true_minus(number: str) -> str:
    return number.replace("-", "−")
