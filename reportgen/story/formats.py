"""The one place where a value becomes text."""

from __future__ import annotations

import copy
import re
from datetime import date
from decimal import Decimal
from functools import cache, lru_cache

from babel import Locale
from babel.dates import format_date, format_skeleton
from babel.numbers import NumberPattern, format_compact_currency, format_compact_decimal, get_currency_precision

from reportgen.findings import Fact, Unit
from reportgen.rounding import digits_for, on_display, rounded, usual_digits

UNKNOWN = "–"
COMPACT_FROM = 1_000_000
NUMERIC = (Unit.SHARE, Unit.POINTS, Unit.COUNT, Unit.RATIO, Unit.MONEY, Unit.SCORE, Unit.NUMBER)


class Formats:
    def __init__(self, locale: str, currency: str) -> None:
        self.locale = Locale.parse(locale)
        self.currency = currency
        self._pattern = cache(self._make_pattern)
        self._written = lru_cache(4096)(self._write)

    def fact(self, fact: Fact) -> str:
        if fact.value is None:
            return UNKNOWN
        if fact.unit is Unit.DATE:
            return format_date(date.fromisoformat(str(fact.value)[:10]), "long", self.locale)
        if fact.unit is Unit.PERIOD:
            return self.month(str(fact.value))
        return self.number(fact.number, fact.unit, usual_digits(fact))

    def number(self, value: float, unit: Unit, digits: int) -> str:
        return self._written(rounded(on_display(value, unit), digits), unit, max(digits, 0))

    def _write(self, amount: Decimal, unit: Unit, digits: int) -> str:
        written = self._pattern(unit, digits).apply(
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
